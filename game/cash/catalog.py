"""What is in the box, read from data/. Money is in thousands of dollars."""

from collections import Counter
from collections.abc import Iterable

from game.core.resources import load_data

_BOX = load_data("cash/box")
BULLETS: tuple[str, ...] = tuple(_BOX["bullets"])
FULL_HAND: tuple[str, ...] = tuple(Counter(_BOX["bullets"]).elements())
BANK: tuple[int, ...] = tuple(Counter(_BOX["notes"]).elements())
POWERS: tuple[str, ...] = tuple(_BOX["powers"])
GANGSTERS: tuple[str, ...] = tuple(_BOX["gangsters"])

FEWEST_SEATS, MOST_SEATS = 4, 6
ROUNDS = 8
NOTES_A_ROUND = 5
FATAL_WOUND = 3
SHAME_COST = 5
UNDERTAKER_FEE = 10
CALLS_TO_WIN = 3
BOXED_LAST_CALL = 6


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=BULLETS.index))
