"""Plays the unread finished games through beside the event loop, newest first, and counts again as it goes."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.store.home import Home
from game.store.readings import Readings
from game.store.summary import Summary
from game.ui.kit.background import in_background
from game.ui.kit.canvas import part
from game.ui.kit.theme import BRASS, WOOD
from game.ui.kit.widgets import Ui

T = TypeVar("T")
_BATCH = 150  # games, or about a second's work


class _Place(NamedTuple):
    games: list[Summary]
    left: list[Summary]
    total: int  # of the games that count, so that every screen tells the same progress


class CatchUp(Generic[T]):
    """A batch starts only from `update`, so the work stops when its screen is left."""

    def __init__(self, home: Home, count: Callable[[list[Summary], Readings], T]) -> None:
        self._home, self._count = home, count
        self.counted: T | None = None  # from the games that have been read so far
        self.left = self.total = 0
        self.work: Future[tuple[_Place, T]] | None = in_background(self._begin)

    def update(self) -> bool:
        if not (self.work and self.work.done()):
            return False
        place, self.counted = self.work.result()
        self.left, self.total = len(place.left), place.total
        self.work = in_background(partial(self._go_on, place)) if place.left else None
        return True

    def draw(self, ui: Ui, box: FRect, colour: str) -> None:
        """How far it has got, while there is more to do."""
        if self.left:
            done = self.total - self.left
            words = ui.say("badges.reading", done=done, total=self.total)
            ui.canvas.text(words, part(box, 0, 0, box.w, box.h - 10), 15, colour, "bold", "centre")
            draw_bar(ui, part(box, 0, box.h - 8, box.w, 8), done / self.total)

    def _begin(self) -> tuple[_Place, T]:
        games, readings = self._home.finished(), self._home.readings
        place = _Place(games, readings.unread(games), sum(game.counted for game in games))
        # A few games are read at once, so that nothing is shown that is wrong a moment later.
        return self._go_on(place) if len(place.left) <= _BATCH else (place, self._count(games, readings))

    def _go_on(self, place: _Place) -> tuple[_Place, T]:
        readings = self._home.readings
        readings.read(place.left[:_BATCH])
        if not (left := readings.unread(place.left[_BATCH:])):
            readings.note()
        return place._replace(left=left), self._count(place.games, readings)


def draw_bar(ui: Ui, box: FRect, share: float) -> None:
    ui.canvas.plate(box, WOOD, radius=3)
    if share:
        ui.canvas.fill(part(box, 1.5, 1.5, (box.w - 3) * share, box.h - 3), BRASS)
