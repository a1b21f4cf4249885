"""The one source of chance in a game. Saves are lists of moves, so what it gives may never change."""

from collections.abc import Sequence
from functools import cache
from struct import Struct
from typing import Any

SEEDS = 1 << 64
_MASK = SEEDS - 1
_STEP = 0x9E3779B97F4A7C15
_WORTH_PACKING = 4


class Chance:
    """SplitMix64."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed

    def next(self) -> int:
        self.state = z = (self.state + _STEP) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, n: int) -> int:
        return self.next() % n

    def shuffle(self, items: list[Any]) -> None:
        """Shuffle in place. The first item is the top."""
        places = range(len(items) - 1, 0, -1)
        for i, number in zip(places, self._many(len(places)), strict=True):
            j = number % (i + 1)
            items[i], items[j] = items[j], items[i]

    def copy(self) -> "Chance":
        return Chance(self.state)

    def _many(self, count: int) -> Sequence[int]:
        """What `next` would give, so many times. It is quicker to work on all of them in one long integer."""
        if count < _WORTH_PACKING:
            return [self.next() for _ in range(count)]
        ones, steps, masks, lanes = _lanes(count)
        z = (self.state * ones + steps) & masks
        z = (((z ^ (z >> 30)) & masks) * 0xBF58476D1CE4E5B9) & masks
        z = (((z ^ (z >> 27)) & masks) * 0x94D049BB133111EB) & masks
        self.state = (self.state + count * _STEP) & _MASK
        return lanes.unpack((z ^ (z >> 31)).to_bytes(lanes.size, "little"))


@cache
def _lanes(count: int) -> tuple[int, int, int, Struct]:
    """A lane has 128 bits, so that a product of two numbers never reaches the next."""
    ones = sum(1 << 128 * lane for lane in range(count))
    steps = sum((lane + 1) * _STEP << 128 * lane for lane in range(count))
    return ones, steps, ones * _MASK, Struct("<" + "Q8x" * count)
