"""Python's full search for garbage stops every thread for two frames or more, so it waits until nothing moves."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LATEST = 1000  # partial searches after which the full one runs, at rest or not
_GAP = 5.0  # seconds, so that a long thought on a worker is not searched over and over


@contextmanager
def collected_at_rest() -> Iterator[Callable[[], None]]:
    """Gives the function to call whenever the window rests."""
    young, middling, due = gc.get_threshold()
    last = time.perf_counter()

    def at_rest() -> None:
        nonlocal last
        if gc.get_count()[2] > due and time.perf_counter() - last > _GAP:
            gc.collect()
            last = time.perf_counter()

    gc.set_threshold(young, middling, _LATEST)
    try:
        yield at_rest
    finally:
        gc.set_threshold(young, middling, due)
