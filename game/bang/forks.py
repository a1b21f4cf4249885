"""Forecasts, whose source of chance goes every way in turn in place of drawing lots."""

from collections.abc import Callable, Iterator, Sequence
from typing import Self

from game.bang.rules import Bang
from game.core.chance import Chance
from game.core.events import Event
from game.core.giving_way import give_way

Path = tuple[int, ...]  # the way taken at each fork


class Forks(Chance):
    """Follows a given path through the forks, takes the first way beyond its end, and notes the ways not taken."""

    __slots__ = ("odds", "passed", "path", "untried")

    def __init__(self, path: Path = ()) -> None:
        self.path = path
        self.passed = 0
        self.odds = 1.0
        self.untried: list[Path] = []

    def fork(self, odds: Sequence[float]) -> int:
        if self.passed == len(self.path):
            self.untried += [(*self.path, way) for way in range(1, len(odds))]
            self.path += (0,)
        way = self.path[self.passed]
        self.passed += 1
        self.odds *= odds[way]
        return way

    def below(self, n: int) -> int:
        return self.fork([1 / n] * n)

    def shuffle(self, items: list[str]) -> None:
        """A forecast never reads the deck's order."""

    def copy(self) -> "Forks":
        return Forks()


class Forking(Bang):
    """A game in which a move is played once for each way that it can turn out."""

    __slots__ = ()
    forecast = True
    chance: Forks

    def outcomes(self, move: str, watcher: Callable[[Event], None] | None = None) -> Iterator[Self]:
        """The game after each of them. The first takes the first way at every fork."""
        paths: list[Path] = [()]
        while paths:
            give_way()
            after = self.copy()
            after.chance.path, after.legal, after.watcher = paths.pop(), (), watcher
            after.apply(0, move)
            paths += after.chance.untried
            yield after
