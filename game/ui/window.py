"""The operating system's window."""

import os
import sys

import pygame

from game.ui.canvas import Point
from game.ui.heap import keep_pictures_apart
from game.ui.sprites import rasterise
from game.ui.theme import SMALLEST_WINDOW


class NoDisplay(Exception):
    pass


def start_video() -> None:
    """Raises NoDisplay, since SDL by itself would run off screen without a word."""
    # A dock finds the desktop entry by this name. Importing pygame has already set it, to the script's.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "sixgun"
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
    pygame.font.init()
    keep_pictures_apart()


class Window:
    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self._window.get_surface()
        self._window.set_icon(rasterise("icon", (64, 64)))
        self.full_screen = False

    @classmethod
    def on_desktop(cls, title: str, size: tuple[int, int]) -> "Window":
        """A window of the size asked, or as near as the desktop allows."""
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = (
            max(least, min(asked, most)) for least, asked, most in zip(SMALLEST_WINDOW, size, desktop, strict=True)
        )
        window = cls(title, (width, height))
        window._window.minimum_size = SMALLEST_WINDOW
        return window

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

    def set_full_screen(self, on: bool) -> None:
        if on != self.full_screen:
            self.full_screen = on
            self._window.set_fullscreen(desktop=True) if on else self._window.set_windowed()

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
