"""Handing the memory of dropped pictures back to the system."""

import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
# A card in flight must be smaller, since fresh pages for it in every frame would cost more than scaling it.
_LARGE = 512 * 1024
_SPARE = 2 * 1024 * 1024


def keep_pictures_apart() -> None:
    """Otherwise glibc comes to put large blocks among small ones, and each resize leaves holes that stay."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # another C library, or a Python without ctypes
            from ctypes import CDLL

            CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
            CDLL(None).mallopt(_M_TRIM_THRESHOLD, _SPARE)
            CDLL(None).mallopt(_M_ARENA_MAX, 1)  # or one thread could not reuse what another has dropped


def hand_back() -> None:
    """Dropped pictures leave many small holes, which glibc would keep."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            from ctypes import CDLL

            CDLL(None).malloc_trim(0)
