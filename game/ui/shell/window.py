"""The operating system's window."""

import os
import sys
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui.kit.allocator import keep_pictures_apart
from game.ui.kit.canvas import Point
from game.ui.kit.svg import rasterise
from game.ui.kit.theme import SMALLEST_WINDOW
from game.ui.shell import desktop
from game.ui.shell.placement import Frame, place_window


class NoDisplay(Exception):
    pass


def start_video() -> None:
    """Raises NoDisplay, since SDL by itself would run off screen without a word."""
    # A dock finds the desktop entry by this name. Importing pygame has already set it, to the script's.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "sixgun"
    # One unit is then one pixel, as in the sizes that settings files already hold.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # X11 can show a surface as it is. Starting OpenGL for that would cost more memory than the whole game.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("no screen was found")
    pygame.display.set_allow_screensaver(True)  # SDL would keep the screen awake
    pygame.font.init()
    keep_pictures_apart()


class WindowState(NamedTuple):
    area: Rect
    maximised: bool
    minimised: bool


class Window:
    def __init__(self, title: str, size: tuple[int, int], corner: tuple[int, int] | None = None) -> None:
        """One that is given a corner stays hidden until it has been placed."""
        position = corner or pygame.WINDOWPOS_UNDEFINED
        self._window = pygame.Window(title, size, position, resizable=True, allow_high_dpi=True, hidden=bool(corner))
        self._window.get_surface()
        self._window.set_icon(rasterise("icon", (64, 64)))
        self.full_screen = False
        # What full screen goes back to, and what being maximised goes back to.
        self.maximised = False
        self.usual_area = self.state.area

    @classmethod
    def on_desktop(cls, title: str, size: tuple[int, int] | None, corner: tuple[int, int] | None = None) -> "Window":
        """A window as near to the one asked as the desktop allows. With no size, one that suits the screen."""
        monitors = desktop.monitors()
        area = place_window(monitors, Frame(), size, corner)
        window = cls(title, area.size, area.topleft)
        window._move(place_window(monitors, desktop.frame_of(window._window), size, corner))
        window._window.show()
        pygame.event.pump()  # X11 has only now put a frame around it
        window._move(place_window(monitors, desktop.frame_of(window._window), size, corner))
        return window

    @property
    def state(self) -> WindowState:
        window = self._window
        return WindowState(
            Rect(window.position, window.size), desktop.is_maximised(window), desktop.is_minimised(window)
        )

    @property
    def minimised(self) -> bool:
        return desktop.is_minimised(self._window)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def to_pixels(self, point: Point) -> Point:
        """On a dense screen the pointer is reported in points, each of several pixels."""
        density = self.surface.width / self.size[0]
        return point[0] * density, point[1] * density

    def note_state(self) -> None:
        """Bring `maximised` and `usual_area` up to date. Call it only while the window is not changing."""
        state = self.state
        if not (self.full_screen or state.minimised):
            self.maximised = state.maximised
            if not state.maximised:
                self.usual_area = state.area

    def maximise(self) -> None:
        self.maximised = True
        self._window.maximize()

    def set_full_screen(self, on: bool) -> None:
        if on == self.full_screen:
            return
        self.full_screen = on
        if on:
            self._window.set_fullscreen(desktop=True)
            return
        self._window.set_windowed()
        if self.maximised:
            # Full screen makes the desktop forget one or the other: that it was maximised, or where it was before.
            pygame.event.pump()
            self._window.restore()
            pygame.event.pump()
            self._move(self.usual_area)
            self.maximise()

    def show(self, parts: Sequence[Rect]) -> None:
        if parts:
            desktop.show_parts(self._window, parts)

    def close(self) -> None:
        self._window.destroy()

    def _move(self, area: Rect) -> None:
        self.usual_area = area
        # A screen may be smaller than the smallest window.
        self._window.minimum_size = min(SMALLEST_WINDOW[0], area.w), min(SMALLEST_WINDOW[1], area.h)
        if self._window.size != area.size:
            self._window.size = area.size
        if self._window.position != area.topleft:
            self._window.position = area.topleft
