"""Drawing with the canvas of another size, scaled, while the window's own is being got ready."""

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter
from game.ui.kit.theme import INK

_STRIP = 256  # pixels


class StandIn:
    """It is given every frame afresh, so what it shows is as current as any other frame."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._surface, self._painter = Surface(canvas.size), Painter()
        self._strip = Surface((_STRIP, canvas.size[1]))
        self.shown = False  # whether the window holds its last frame

    def paint(self) -> None:
        if self._painter.paint(self._surface, self.canvas.strokes):
            self.shown = False

    def show(self, window: Surface, real: Canvas) -> None:
        """Its stage falls on that of the real canvas, so that a click lands on what is seen."""
        if self.shown:
            return
        self.shown = True
        source = _shared(self.canvas, real).clip(self._surface.get_rect())
        goal = _shared(real, self.canvas).clip(window.get_rect())
        if goal.size != window.size:
            window.fill(INK)
        if not (source and goal):
            return
        _scale(self._surface.subsurface(source), window.subsurface(goal), self._strip)


def _scale(small: Surface, goal: Surface, spare: Surface) -> None:
    """Widened in the goal and then stretched strip by strip, since pygame would find fresh memory for a whole copy."""
    if small.height > goal.height:
        smoothscale(small, goal.size, goal)
        return
    widened = goal.subsurface(0, 0, goal.width, small.height)
    smoothscale(small, widened.size, widened)
    for x in range(0, goal.width, _STRIP):
        width = min(_STRIP, goal.width - x)
        strip = spare.subsurface(0, 0, width, small.height)
        strip.blit(widened, (-x, 0))
        smoothscale(strip, (width, goal.height), goal.subsurface(x, 0, width, goal.height))


def _shared(canvas: Canvas, other: Canvas) -> Rect:
    """Where all of the other's window would lie on this one."""
    (left, top), (right, bottom) = (canvas.to_window(other.to_stage(corner)) for corner in ((0, 0), other.size))
    return Rect(round(left), round(top), round(right) - round(left), round(bottom) - round(top))
