"""What data/ride.yaml holds."""

from functools import cache

import msgspec
from msgspec import Struct

from game.bang.engine.ruleset import RuleSet
from game.bang.sets import CATALOG, rule_set
from game.core.resources import load_data

GANG = 4


class Danger(Struct, frozen=True, forbid_unknown_fields=True):
    member: float
    card: float
    most: float
    characters: dict[str, float]


class Stop(Struct, frozen=True, forbid_unknown_fields=True):
    danger: float
    posters: tuple[float, ...]
    bounty: int
    skulls: int
    goods: int = 0
    dodge_city: bool = False

    @property
    def rules(self) -> RuleSet:
        """Its cards and characters."""
        return rule_set(["dodge-city"] * self.dodge_city)


class Grade(Struct, frozen=True, forbid_unknown_fields=True):
    danger: float
    rest: int
    pay: int


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """On which a character joins."""

    fee: int
    sheriff: int = 0
    deputy: int = 0


class Good(Struct, frozen=True, forbid_unknown_fields=True):
    card: str
    price: int
    in_hand: bool = False  # though it is no brown card

    @property
    def on_table(self) -> bool:
        return not self.in_hand and CATALOG.card[self.card].border != "brown"

    @property
    def is_gun(self) -> bool:
        return CATALOG.card[self.card].reach > 0


class Poster(Struct, frozen=True, forbid_unknown_fields=True):
    fights: tuple[int, ...]
    danger: float
    event: str = ""
    night: bool = False
    wounds: int = 0
    arms: tuple[tuple[str, ...], ...] = ()
    leader: str = ""
    setting: str = ""
    fewest: int = 2
    without: tuple[str, ...] = ()


class Catalog(Struct, frozen=True, forbid_unknown_fields=True):
    danger: Danger
    doctor: int
    pay_for_danger: int
    stops: tuple[Stop, ...]
    grades: tuple[Grade, ...]
    lawmen: dict[str, Terms]
    goods: dict[str, Good]
    posters: dict[str, Poster]


@cache
def catalog() -> Catalog:
    """Read when it is first needed, and so not at start-up."""
    return msgspec.convert(load_data("ride"), Catalog)
