"""One thread that makes pictures beside the event loop, the smallest first."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from threading import Lock, Thread, get_native_id
from typing import Any, TypeVar

from game.core.giving_way import give_way

T = TypeVar("T")
_NICER = 8


class Workshop:
    def __init__(self) -> None:
        self._orders: list[tuple[float, int, Callable[[], Any], Future[Any]]] = []
        self._numbers = count()
        self._lock = Lock()
        self._thread: Thread | None = None
        self._closed = False

    def order(self, make: Callable[[], T], size: float) -> Future[T]:
        """`make` must use no font, and no surface that the window draws."""
        future: Future[T] = Future()
        with self._lock:
            if self._closed:
                future.cancel()
                return future
            heappush(self._orders, (size, next(self._numbers), make, future))
            if self._thread is None:
                self._thread = Thread(target=self._work, daemon=True, name="workshop")
                self._thread.start()
        return future

    def finish(self) -> None:
        """Wait until all that has been ordered is made."""
        if thread := self._thread:
            thread.join()

    def close(self) -> None:
        """Call off the rest. It waits for the picture in hand, since SDL must not be shut down under it."""
        with self._lock:
            self._closed = True
            for *_, future in self._orders:
                future.cancel()
        self.finish()

    def _work(self) -> None:
        _step_back()
        while True:
            give_way()  # nothing is begun during a frame, which would have to share the interpreter
            with self._lock:
                if not self._orders:
                    self._thread = None
                    return
                *_, make, future = heappop(self._orders)
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(make())
                except Exception as error:
                    future.set_exception(error)


def _step_back() -> None:
    """Linux may put a waking frame in line behind this thread, for as long as two frames."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, get_native_id(), os.getpriority(os.PRIO_PROCESS, os.getpid()) + _NICER)
