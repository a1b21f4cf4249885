"""Draws the stack of scenes into the window, and only when something has changed."""

from collections.abc import Callable

from game.store.settings import Settings
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.painter import Painter
from game.ui.shell.window import Window


class Display:
    def __init__(self, window: Window, settings: Settings, compose: Callable[[Canvas], object]) -> None:
        self._window, self._settings, self._compose = window, settings, compose
        self._painter = Painter()
        self.canvas = Canvas(window.surface.size)
        self.stale = True

    def to_stage(self, point: Point) -> Point:
        return self.canvas.to_stage(self._window.to_pixels(point))

    def from_stage(self, point: Point) -> Point:
        (x, y), density = self.canvas.to_window(point), self._window.to_pixels((1, 1))[0]
        return x / density, y / density

    def forget(self) -> None:
        """The window may no longer hold the last frame."""
        self._painter.forget()
        self.stale = True

    def draw(self) -> bool:
        """Returns whether anything was drawn."""
        surface = self._window.surface
        if surface.size != self.canvas.size:
            lettering = self.canvas.lettering
            self.canvas, self.stale = Canvas(surface.size), True
            self.canvas.lettering = lettering
        if not self.stale:
            return False
        self.stale = False
        self.canvas.text_scale = self._settings.text_size / 100
        self._compose(self.canvas)
        self._painter.paint(surface, self.canvas.strokes)
        return True
