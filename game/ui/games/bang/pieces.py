"""How the cards, characters and roles look, and their rules in words."""

from functools import lru_cache

from game.bang.engine.pieces import rank, suit
from game.bang.engine.seat import ROLES, Seat
from game.bang.sets import CATALOG
from game.ui.kit.faces import Face, Frame, Tooltip
from game.ui.kit.theme import BRASS, INK, Room
from game.ui.kit.words import Words

BACK = "backs/bang"
ROOM = Room("bang", "#2a1b11", "#7a5730", BRASS)
BROWN, BLUE, WANTED = Frame("brown", "#7a4a22"), Frame("blue", "#4f8fd0", "#bcdcff", 0.24), Frame("wanted", INK)
ROLE_COLOURS = {"sheriff": "#3d7fc4", "deputy": "#3d7fc4", "outlaw": "#c8322f", "renegade": "#8a4fc0"}

EVENT = Frame("event", "#8a4fc0")
_BORDERS = {"brown": BROWN, "blue": BLUE, "green": Frame("green", "#3f9a52", "#c4ecb8", 0.16)}


@lru_cache(maxsize=128)
def card_face(say: Words, card: str) -> Face:
    """For one card, such as `beer-6H`, or for all of a name, such as `beer`."""
    name = CATALOG.kind_of(card).name
    face = Face(f"bang/cards/{name}", _BORDERS[CATALOG.kinds[name].border], say(f"bang.card.{name}"))
    return face._replace(footer=rank(card), suit=suit(card)) if card != name else face


@lru_cache(maxsize=128)
def card_tooltip(say: Words, card: str, more: str = "") -> Tooltip:
    face, name = card_face(say, card), CATALOG.kind_of(card).name
    key = f"bang.rule.{name}"
    rule = say(key if say.has(key) else "bang.rule.gun", reach=CATALOG.kinds[name].reach)
    return Tooltip(face.title, f"{rule}\n{more}".strip(), face)


def rank_and_suit(say: Words, card: str) -> str:
    return say(f"bang.suit.{suit(card)}", rank=rank(card))


def seat_name(say: Words, seat: Seat) -> str:
    return say(f"bang.character.{seat.character}" if seat.character else f"bang.role.{seat.role}")


def seat_picture(seat: Seat) -> str:
    return f"bang/characters/{seat.character}" if seat.character else f"bang/roles/{seat.role}"


def character_tooltip(say: Words, character: str, as_sheriff: bool = False) -> Tooltip:
    name = say(f"bang.character.{character}")
    life = say("bang.life", count=CATALOG.characters[character].full_life(as_sheriff))
    return Tooltip(name, say(f"bang.ability.{character}"), Face(f"bang/characters/{character}", WANTED, name, life))


def event_face(say: Words, event: str) -> Face:
    return Face(f"bang/events/{event}", EVENT, say(f"bang.event.{event}"))


def event_tooltip(say: Words, event: str, more: str = "") -> Tooltip:
    face = event_face(say, event)
    return Tooltip(face.title, f"{say(f'bang.event-rule.{event}')}\n{more}".strip(), face)


def source_name(say: Words, source: str) -> str:
    """Of the event or the character whose doing something is."""
    return say(f"bang.event.{source}" if source in CATALOG.events else f"bang.character.{source}")


def source_tooltip(say: Words, source: str) -> Tooltip:
    return event_tooltip(say, source) if source in CATALOG.events else character_tooltip(say, source)


def role_tooltip(say: Words, role: str) -> Tooltip:
    return Tooltip(say(f"bang.role.{role}"), say(f"bang.aim.{role}"), f"bang/roles/{role}")


def all_cards(say: Words) -> list[Tooltip]:
    return [card_tooltip(say, name) for name in CATALOG.kinds]


def all_characters(say: Words) -> list[Tooltip]:
    return [character_tooltip(say, name) for name in CATALOG.characters]


def all_events(say: Words) -> list[Tooltip]:
    return [event_tooltip(say, name) for name in CATALOG.events]


def all_roles(say: Words) -> list[Tooltip]:
    return [role_tooltip(say, role) for role in ROLES]
