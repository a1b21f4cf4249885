"""Slow work, such as a bot's thinking, done beside the event loop."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Event, Thread
from typing import TypeVar

T = TypeVar("T")

_resting = Event()  # set while the event loop waits for its next frame
_resting.set()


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


@contextmanager
def making_a_frame() -> Iterator[None]:
    _resting.clear()
    try:
        yield
    finally:
        _resting.set()


def give_way() -> None:
    """For long work to call between its steps. A frame that shares the interpreter waits for it at every picture."""
    _resting.wait()
