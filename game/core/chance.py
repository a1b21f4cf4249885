"""The one source of chance in a game. Saves are lists of moves, so nothing here may ever change."""

from typing import Any

SEEDS = 1 << 64
_MASK = SEEDS - 1


class Chance:
    """SplitMix64."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed

    def next(self) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, n: int) -> int:
        return self.next() % n

    def shuffle(self, items: list[Any]) -> None:
        """Shuffle in place. The first item is the top."""
        for i in range(len(items) - 1, 0, -1):
            j = self.next() % (i + 1)
            items[i], items[j] = items[j], items[i]

    def copy(self) -> "Chance":
        return Chance(self.state)
