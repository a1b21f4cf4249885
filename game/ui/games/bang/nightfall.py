"""Night falling down the room, in bands. Fading the whole window at once would take two frames' time."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.ui.kit.canvas import Canvas
from game.ui.table.motion import ease

_BANDS = 72
_EDGE = 0.18  # how much of the window's height is between day and night at any moment


def darken(canvas: Canvas, night: Surface, share: float) -> None:
    for band, dusk in _bands(canvas, share):
        if dusk:
            canvas.crop(night, band, dusk)


def pass_shadow(canvas: Canvas, share: float) -> None:
    """A later night, in a room that is dark already."""
    for band, dusk in _bands(canvas, share):
        if 0 < dusk < 1:
            canvas.dim(band, 1 - 1.4 * dusk * (1 - dusk))


def _bands(canvas: Canvas, share: float) -> Iterator[tuple[Rect, float]]:
    width, height = canvas.size
    for number in range(_BANDS):
        top, bottom = (height * edge // _BANDS for edge in (number, number + 1))
        yield Rect(0, top, width, bottom - top), ease((share * (1 + _EDGE) - number / _BANDS) / _EDGE)
