"""A screen that is drawn from the finished games, which are read and counted beside the event loop."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.store.summary import Summary
from game.ui.kit.background import in_background
from game.ui.shell.scene import Scene, Shell

T = TypeVar("T")


class HistoryScene(Scene, Generic[T]):
    def __init__(self, shell: Shell, count: Callable[[list[Summary]], T]) -> None:
        super().__init__(shell)
        self.reading: Future[T] | None = in_background(lambda: count(shell.home.finished()))

    def take(self, counted: T) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        if not (self.reading and self.reading.done()):
            return False
        self.take(self.reading.result())
        self.reading = None
        return True
