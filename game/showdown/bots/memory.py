"""All that `hard` keeps of past rounds: what the flipped cards prove, to both seats, about who still holds a Hit.

A memory is a set of the four cases below, as bits. Pairs are in the order (the round's starter, the other seat).
"""

from collections.abc import Callable
from functools import cache

from game.showdown.bots.info_set import HIT
from game.showdown.catalog import CARD_ORDER
from game.showdown.view import RIVER, ShowdownView

Sizes = tuple[int, int]  # how many cards each side owns

CASES = ((False, False), (False, True), (True, False), (True, True))  # whether each side holds its Hit


def _cases_where(possible: Callable[[tuple[bool, bool]], bool]) -> int:
    return sum(1 << number for number, holds in enumerate(CASES) if possible(holds))


def allows(memory: int, holds: tuple[bool, bool]) -> bool:
    return bool(memory >> CASES.index(holds) & 1)


@cache
def clue(sizes: Sizes, cleared: tuple[int, ...] = (0, 0, 0), hit_in: int | None = None) -> int:
    """The cases that fit one round's flips.

    The piles are the river, the starter's stack and the other's. `cleared` counts the cards other than a Hit that
    each showed, and `hit_in` is the pile that showed a Hit.
    """
    full = len(CARD_ORDER)
    piles = (2 * full - sum(sizes), *sizes)

    def possible(holds: tuple[bool, bool]) -> bool:
        if any(size == full and not held for size, held in zip(sizes, holds, strict=True)):
            return False
        hits = (holds.count(False), *holds)
        return all((pile == hit_in) <= hits[pile] <= piles[pile] - cleared[pile] for pile in range(3))

    return _cases_where(possible)


@cache
def next_round(memory: int, loser: int) -> int:
    """After side `loser` (0 or 1) has lost an unseen card, and the sides have changed places."""

    def possible(holds: tuple[bool, bool]) -> bool:
        kept = (holds[1], holds[0])
        sunk = (True, kept[1]) if loser == 0 else (kept[0], True)
        return allows(memory, kept) or allows(memory, sunk)

    return _cases_where(possible)


def memory_of(view: ShowdownView) -> int:
    # A table file may begin with cards already lost, so the first round's sizes are counted back from now.
    owned = {number: len(seat.hand) + len(seat.stack) for number, seat in enumerate(view.seats, 1)}
    for past in view.past:
        owned[past.loser] += 1
    first = view.past[0].starter if view.past else view.turn
    memory = clue((owned[first], owned[3 - first]))
    for past in view.past:
        piles = (RIVER, past.starter, 3 - past.starter)
        cleared = tuple(sum(pile == where and card != HIT for where, card in past.flips) for pile in piles)
        hit_in = next((piles.index(where) for where, card in past.flips if card == HIT), None)
        memory &= clue((owned[past.starter], owned[3 - past.starter]), cleared, hit_in)
        memory = next_round(memory, int(past.loser != past.starter))
        owned[past.loser] -= 1
    return memory
