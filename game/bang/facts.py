"""The cards and the characters, read from data/."""

from typing import Literal

import msgspec

from game.core.resources import load_data

SHERIFF, DEPUTY, OUTLAW, RENEGADE = ROLES = ("sheriff", "deputy", "outlaw", "renegade")
LAW = (SHERIFF, DEPUTY)


class Kind(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What all cards of one name share."""

    faces: str
    blue: bool = False
    reach: int = 0  # above 0 for a gun
    draws: int = 0
    aim: Literal["seat", "card"] | None = None


class Character(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    life: int = 4
    wanted: bool = False
    barrels: int = 0
    mustangs: int = 0
    scopes: int = 0
    test_cards: int = 1
    missed_needed: int = 1
    any_number_of_bangs: bool = False
    draws_for_wounds: bool = False
    draws_on_red: bool = False
    draws_when_empty: bool = False
    robs_the_dead: bool = False


KINDS = msgspec.convert(load_data("bang/cards"), dict[str, Kind])
CHARACTERS = msgspec.convert(load_data("bang/characters"), dict[str, Character])
NOBODY = Character(life=0)

DECK = tuple(f"{name}-{face}" for name, kind in KINDS.items() for face in kind.faces.split())
DECK_ORDER = {card: place for place, card in enumerate(DECK)}
NAME = {card: card.rpartition("-")[0] for card in DECK}
KIND = {card: KINDS[NAME[card]] for card in DECK}


def rank(card: str) -> str:
    return card.rpartition("-")[2][:-1]


def suit(card: str) -> str:
    return card[-1]


HEARTS = frozenset(card for card in DECK if suit(card) == "H")
RED = frozenset(card for card in DECK if suit(card) in "HD")
NO_SPARK = frozenset(card for card in DECK if suit(card) != "S" or rank(card) in ("10", "J", "Q", "K", "A"))
