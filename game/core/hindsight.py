"""What can be said afterwards of a game that has no coach: the risks that were run, and the doubtful choices."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.events import Reason

MOST = 3  # of each kind that a review dwells on
SURPRISING = 0.5


class Gamble(NamedTuple):
    """A hidden card that was turned on a seat."""

    place: int  # how many moves were made before the one that turned it
    round: int
    seat: int
    risk: float  # that it was a bad one
    bad: bool
    what: Reason

    @property
    def luck(self) -> float:
        return self.risk - self.bad


class Doubt(NamedTuple):
    """A person's choice at which the strongest bot clearly prefers another."""

    place: int  # how many moves were made before it
    round: int
    seat: int
    move: str
    better: str
    share_of_move: float  # how often the bot plays each
    share_of_better: float
    weight: float  # the greater, the more it is worth showing


def surprises(gambles: Iterable[Gamble]) -> list[Gamble]:
    """Those that went most against their odds, in the order of play."""
    against = sorted((each for each in gambles if abs(each.luck) > SURPRISING), key=lambda each: -abs(each.luck))
    return sorted(against[:MOST], key=lambda each: each.place)


def weightiest(doubts: Iterable[Doubt]) -> list[Doubt]:
    """One a round at most, in the order of play."""
    by_round: dict[int, Doubt] = {}
    for doubt in sorted(doubts, key=lambda doubt: -doubt.weight):
        by_round.setdefault(doubt.round, doubt)
    return sorted(list(by_round.values())[:MOST], key=lambda doubt: doubt.place)
