"""How the cards, characters and roles look, and their rules in words."""

from functools import lru_cache

from game.bang.facts import CHARACTERS, KINDS, NAME, rank, suit
from game.ui.faces import Face, Zoom
from game.ui.words import Words

BACK = "backs/bang"


@lru_cache(maxsize=128)
def card_face(say: Words, card: str) -> Face:
    """For one card, such as `beer-6H`, or for all of a name, such as `beer`."""
    name = NAME.get(card, card)
    face = Face(f"bang/cards/{name}", "blue" if KINDS[name].blue else "brown", say(f"bang.card.{name}"))
    return face._replace(footer=rank(card), suit=suit(card)) if card in NAME else face


@lru_cache(maxsize=128)
def card_zoom(say: Words, card: str, more: str = "") -> Zoom:
    face, name = card_face(say, card), NAME.get(card, card)
    key = f"bang.rule.{name}"
    rule = say(key if say.has(key) else "bang.rule.gun", reach=KINDS[name].reach)
    return Zoom(face.title, f"{rule}\n{more}".strip(), face)


def character_zoom(say: Words, character: str) -> Zoom:
    name, life = say(f"bang.character.{character}"), say("bang.life", count=CHARACTERS[character].life)
    return Zoom(name, say(f"bang.ability.{character}"), Face(f"bang/characters/{character}", "wanted", name, life))


def role_zoom(say: Words, role: str) -> Zoom:
    return Zoom(say(f"bang.role.{role}"), say(f"bang.aim.{role}"), f"bang/roles/{role}")
