"""Slow work, such as a bot's thinking, done beside the event loop."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start `work`, which must touch nothing that the window changes. To call it off, drop the future."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    # A daemon, so that closing the window never waits for a thought to end.
    Thread(target=run, daemon=True, name="worker").start()
    return future
