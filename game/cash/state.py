"""The state of a game."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.cash.catalog import FATAL_WOUND
from game.core.events import Announcement
from game.core.rules import Game

# What comes next in the round: a question for a seat, or a stage that asks nobody (seat 0).
Step = tuple[str, int]


class Showing(Struct, frozen=True, gc=False):
    """What the whole table has seen of one gangster in one round."""

    aims: tuple[int, ...] = ()
    cards: tuple[str | None, ...] = ()  # one for each aim; None until it is shown, if it ever is
    grenade: bool = False
    withdrew: bool = False
    wounded: bool = False
    wounds: int = 0


NOTHING_SHOWN = Showing()


class Round(Struct, frozen=True, gc=False):
    """What the whole table saw of a finished round."""

    seats: tuple[Showing, ...]
    loot: tuple[int, ...]
    telephone: tuple[int, ...]  # who held it
    called: bool
    sharers: tuple[int, ...]
    share: int
    money: tuple[int, ...]  # each gangster's, after the split


class Gangster(Struct, eq=False, gc=False):
    number: int
    hand: tuple[str, ...]
    wounds: int = 0
    shame: int = 0
    money: int = 0
    power: str | None = None
    cop: bool = False
    alive: bool = True
    power_shown: bool = False
    power_used: bool = False
    guns: int = 1
    late_shame: int = 0  # taken after the third call
    spent: tuple[str, ...] = ()  # the cards that have left the hand for good, seen or not
    # This round's secrets.
    loaded: tuple[str, ...] = ()
    aims: tuple[int, ...] = ()
    grenade: bool = False
    nerve: str | None = None
    calling: bool = False
    joining: bool = False
    shown: Showing = NOTHING_SHOWN

    @property
    def fatal_wound(self) -> int:
        return FATAL_WOUND + (self.power == "unbreakable")

    def can_use(self, power: str) -> bool:
        return self.power == power and self.alive and not self.power_used

    def give_up(self, card: str) -> None:
        place = self.hand.index(card)
        self.hand = self.hand[:place] + self.hand[place + 1 :]


class State(Game):
    __slots__ = (
        *("seats", "bank", "loot", "stake", "round", "calls", "boxed", "has_cop", "has_powers"),
        *("steps", "stage", "deaths", "telephone", "called", "sharers", "share", "suspects", "past", "ending"),
    )

    def __init__(self, seats: list[Gangster], bank: tuple[int, ...], boxed: bool) -> None:
        super().__init__()
        self.seats, self.bank, self.boxed = seats, bank, boxed
        self.has_cop = any(seat.cop for seat in seats)
        self.has_powers = any(seat.power for seat in seats)
        self.loot: tuple[int, ...] = ()
        self.stake: tuple[int, ...] = ()  # the loot before this round's split
        self.round = 1
        self.calls = 0
        self.steps: list[Step] = []  # the next is the first
        self.stage = "load"  # as much of the next step as everyone may know
        self.deaths: tuple[int, ...] = ()  # this round's
        self.telephone: tuple[int, ...] = ()
        self.called = False
        self.sharers: tuple[int, ...] = ()
        self.share = 0
        self.suspects = tuple(range(1, len(seats) + 1))  # who held the telephone at every call
        self.past: tuple[Round, ...] = ()
        self.ending: str | None = None

    @property
    def seat_count(self) -> int:
        return len(self.seats)

    def copy(self) -> Self:
        twin = self.blank_copy()
        for name in State.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.seats, twin.steps = [replace(seat) for seat in self.seats], self.steps[:]
        return twin

    def living(self) -> list[Gangster]:
        return [seat for seat in self.seats if seat.alive]

    def standing(self) -> list[Gangster]:
        """Those who stayed and are unhurt this round."""
        return [seat for seat in self.seats if seat.alive and not (seat.shown.withdrew or seat.shown.wounded)]

    def this_round(self) -> Round:
        shown, money = tuple([seat.shown for seat in self.seats]), tuple([seat.money for seat in self.seats])
        return Round(shown, self.stake, self.telephone, self.called, self.sharers, self.share, money)

    def announce(self, key: str, **args: Any) -> None:
        """Give the table a moment to dwell on. It is no part of the match's record."""
        if self.watcher:
            self.watcher(Announcement(key, args))

    def show_power(self, seat: Gangster) -> None:
        if not seat.power_shown:
            seat.power_shown = True
            self.emit("power", seat=seat.number, power=seat.power)

    def use_power(self, seat: Gangster) -> None:
        seat.power_used = True
        self.show_power(seat)
