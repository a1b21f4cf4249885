"""The pieces that a set brings: kinds of card, characters and events."""

from typing import Literal

from msgspec import Struct

from game.bang.engine.acts import Act, Aim, Effect
from game.bang.engine.modifiers import Modifier

# A brown card is discarded when played. The others go on a table, from where a green one is used later.
Border = Literal["brown", "blue", "green"]
RED = "HD"


class Card(Struct, frozen=True, eq=False):
    """What all cards of one name share. One card is a string, `NAME-RANKSUIT`."""

    name: str
    border: Border
    effect: Effect
    play: Act  # from the hand
    use: Act | None  # from the table
    modifier: Modifier | None  # while it lies on a table
    reach: int  # above 0 for a gun
    stops_shots: bool
    saves_life: bool
    detains: bool  # it may cost the seat before which it lies a turn
    burden: bool  # the seat before which it lies would be glad to lose it

    @property
    def aim(self) -> Aim:
        return self.play.aim

    @property
    def rapid(self) -> bool:
        """Whether it lifts the limit on shots."""
        return self.modifier is not None and self.modifier.any_shots


class Character(Struct, frozen=True):
    name: str
    life: int
    wanted: bool  # one of the four most wanted
    modifier: Modifier

    def full_life(self, as_sheriff: bool) -> int:
        return self.life + as_sheriff


class EventCard(Struct, frozen=True):
    name: str
    last: bool  # it goes beneath the others, and stays for good
    modifier: Modifier


def name_of(card: str) -> str:
    return card.rpartition("-")[0]


def rank(card: str) -> str:
    return card.rpartition("-")[2][:-1]


def suit(card: str) -> str:
    """As printed. An event may change what it counts as: see `Public.suit_of`."""
    return card[-1]
