"""Lets long work on another thread stand aside while a frame is made.

A frame gives up the interpreter at every picture that it draws, and would wait each time to get it back.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event, get_ident
from typing import TypeVar

T = TypeVar("T")
_LONGEST_WAIT = 0.25  # seconds, in case the frame is itself waiting for the work

_resting = Event()  # set while the event loop waits for its next frame
_resting.set()
_drawing_thread = 0


@contextmanager
def making_a_frame() -> Iterator[None]:
    global _drawing_thread
    _drawing_thread = get_ident()
    _resting.clear()
    try:
        yield
    finally:
        _resting.set()


def give_way() -> None:
    """For long work to call between its steps. With no window it costs next to nothing."""
    if not _resting.is_set() and get_ident() != _drawing_thread:
        _resting.wait(_LONGEST_WAIT)


def giving_way(items: Iterable[T]) -> Iterator[T]:
    """The same items, for a long loop."""
    for item in items:
        give_way()
        yield item
