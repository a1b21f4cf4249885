"""How the cards, characters and roles look, and their rules in words."""

from functools import lru_cache

from game.bang.engine.pieces import rank, suit
from game.bang.engine.seat import ROLES
from game.bang.sets import CATALOG
from game.ui.kit.faces import Face, Frame, Tooltip
from game.ui.kit.theme import BRASS, INK, Room
from game.ui.kit.words import Words

BACK = "backs/bang"
ROOM = Room("bang", "#2a1b11", "#7a5730", BRASS)
BROWN, BLUE, WANTED = Frame("brown", "#7a4a22"), Frame("blue", "#4f8fd0", "#bcdcff", 0.24), Frame("wanted", INK)


@lru_cache(maxsize=128)
def card_face(say: Words, card: str) -> Face:
    """For one card, such as `beer-6H`, or for all of a name, such as `beer`."""
    name = CATALOG.kind_of(card).name
    face = Face(f"bang/cards/{name}", BLUE if CATALOG.kinds[name].border == "blue" else BROWN, say(f"bang.card.{name}"))
    return face._replace(footer=rank(card), suit=suit(card)) if card != name else face


@lru_cache(maxsize=128)
def card_tooltip(say: Words, card: str, more: str = "") -> Tooltip:
    face, name = card_face(say, card), CATALOG.kind_of(card).name
    key = f"bang.rule.{name}"
    rule = say(key if say.has(key) else "bang.rule.gun", reach=CATALOG.kinds[name].reach)
    return Tooltip(face.title, f"{rule}\n{more}".strip(), face)


def character_tooltip(say: Words, character: str) -> Tooltip:
    name, life = say(f"bang.character.{character}"), say("bang.life", count=CATALOG.characters[character].life)
    return Tooltip(name, say(f"bang.ability.{character}"), Face(f"bang/characters/{character}", WANTED, name, life))


def role_tooltip(say: Words, role: str) -> Tooltip:
    return Tooltip(say(f"bang.role.{role}"), say(f"bang.aim.{role}"), f"bang/roles/{role}")


def all_cards(say: Words) -> list[Tooltip]:
    return [card_tooltip(say, name) for name in CATALOG.kinds]


def all_characters(say: Words) -> list[Tooltip]:
    return [character_tooltip(say, name) for name in CATALOG.characters]


def all_roles(say: Words) -> list[Tooltip]:
    return [role_tooltip(say, role) for role in ROLES]
