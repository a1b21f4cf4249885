"""What SDL knows about monitors and windows, and pygame does not pass on."""

import ctypes
import sys
import time
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect

from game.ui.shell.placement import Frame, Monitor

_MINIMISED, _MAXIMISED = 0x40, 0x80  # of SDL_WindowFlags
_USUAL_DPI = 96
_WAKING_DRIVERS = ("x11", "wayland", "windows", "cocoa")  # with the others SDL polls
_POLL = 0.025
_MAC_FRAME = Frame(top=28)  # SDL does not measure it there


def monitors() -> list[Monitor]:
    """The main one comes first."""
    found = []
    for number, size in enumerate(pygame.display.get_desktop_sizes()):
        area, dpi = (ctypes.c_int * 4)(0, 0, *size), ctypes.c_float(_USUAL_DPI)
        if sdl := _sdl():
            sdl.SDL_GetDisplayUsableBounds(number, area)
            if sys.platform == "win32":  # elsewhere it is a guess at the glass, and not the user's choice
                sdl.SDL_GetDisplayDPI(number, None, ctypes.byref(dpi), None)
        # X11 has one work area for all monitors, which may miss one of them altogether.
        if min(area[2:]) > 0:
            found.append(Monitor(Rect(*area), dpi.value / _USUAL_DPI))
    return found or [Monitor(Rect((0, 0), pygame.display.get_desktop_sizes()[0]))]


def frame_of(window: pygame.Window) -> Frame:
    """X11 tells only once the window is shown."""
    if pygame.display.get_driver() == "cocoa":
        return _MAC_FRAME
    sides = [ctypes.c_int() for _ in Frame._fields]
    if sdl := _sdl():
        sdl.SDL_GetWindowBordersSize(_address(sdl, window), *map(ctypes.byref, sides))
    return Frame(*(side.value for side in sides))


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MINIMISED)


def wait_for_event(seconds: float) -> None:
    """It leaves the event in the queue. pygame's own wait looks a thousand times a second."""
    if (sdl := _sdl()) and pygame.display.get_driver() in _WAKING_DRIVERS:
        sdl.SDL_WaitEventTimeout(None, max(1, round(1000 * seconds)))
    else:
        time.sleep(max(0.001, min(seconds, _POLL)))


def show_parts(window: pygame.Window, parts: Sequence[Rect]) -> None:
    sdl, sides = _sdl(), [side for part in parts for side in part]
    if not sdl or sdl.SDL_UpdateWindowSurfaceRects(
        _address(sdl, window), (ctypes.c_int * len(sides))(*sides), len(parts)
    ):
        window.flip()


def _flags(window: pygame.Window) -> int:
    sdl = _sdl()
    return int(sdl.SDL_GetWindowFlags(_address(sdl, window))) if sdl else 0


def _address(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy that pygame has loaded."""
    try:
        if sys.platform == "win32":
            # By its handle, since in the bundle the name would load a second copy, which knows of no window.
            find = ctypes.WinDLL("kernel32").GetModuleHandleW
            find.restype = ctypes.c_void_p
            sdl = ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
        else:
            sdl = ctypes.CDLL(pygame.base.__file__)  # which links to it
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None  # the game still opens, on what pygame alone can tell
    return sdl
