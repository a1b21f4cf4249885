"""Getting the memory for pictures from the system, and handing it back."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import CDLL, memset

from pygame import Surface

from game.ui.kit.background import in_background

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
# A card in flight must be smaller, since fresh pages for it in every frame would cost more than scaling it.
_LARGE = 512 * 1024
_SPARE = 2 * 1024 * 1024
_BAND = 256  # rows


def keep_pictures_apart() -> None:
    """Otherwise glibc comes to put large blocks among small ones, and each resize leaves holes that stay."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # another C library
            CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
            CDLL(None).mallopt(_M_TRIM_THRESHOLD, _SPARE)
            CDLL(None).mallopt(_M_ARENA_MAX, 1)  # or one thread could not reuse what another has dropped


def hand_back() -> None:
    """Dropped pictures leave many small holes, which glibc would keep."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            CDLL(None).malloc_trim(0)


@contextmanager
def paging_in(fresh: Surface) -> Iterator[None]:
    """Clears a surface meanwhile, so it must not be used. The first touch of so much memory takes milliseconds."""
    start, pitch, height = fresh._pixels_address, fresh.get_pitch(), fresh.height
    tops = iter(range(0, height, _BAND))  # shared, so that whichever thread is free takes the next

    def clear() -> None:
        for top in tops:
            memset(start + top * pitch, 0, min(_BAND, height - top) * pitch)  # which, unlike pygame, lets Python run

    helping = in_background(clear)
    try:
        yield
    finally:
        clear()
        helping.result()
