"""A screen that is drawn from the finished games, which are read and counted beside the event loop."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from typing import Generic, TypeVar

from game.store.summary import Summary
from game.ui.kit.background import in_background
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.waiting import wait_for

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


def open_replay(shell: Shell, game: Summary) -> None:
    wait_for(shell, partial(shell.home.replay, game), lambda match: shell.go.replay(match) if match else None)


def local_time(text: str) -> str:
    try:
        return f"{datetime.fromisoformat(text).astimezone():%Y-%m-%d  %H:%M}"
    except (ValueError, OverflowError, OSError):
        return ""


def local_date(text: str) -> str:
    return local_time(text).partition(" ")[0]
