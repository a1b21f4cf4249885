"""The chance of winning from move to move, with a numbered mark at each turning point."""

from itertools import pairwise

from pygame import FRect

from game.ui.kit.canvas import Point, part, square
from game.ui.kit.theme import INK, MINT, SALMON
from game.ui.kit.widgets import Ui
from game.ui.table.reviewer import Review

_MOST_SEGMENTS = 150
_PIN = 22


def spot(box: FRect, review: Review, place: int) -> Point:
    return box.x + box.w * place / max(1, len(review.chances) - 1), box.bottom - box.h * review.chances[place]


def draw_chart(ui: Ui, box: FRect, review: Review) -> None:
    count, marked = len(review.chances), [point.place for point in review.turning_points]
    ui.canvas.fill(part(box, 0, box.h / 2, box.w, 1), "#5a4a36")
    kept = {*marked, *(place + 1 for place in marked), *(stroke.ends for stroke in review.strokes), count - 1}
    for place, following in pairwise(sorted({*range(0, count, 1 + count // _MOST_SEGMENTS), *kept})):
        ui.canvas.line(spot(box, review, place), spot(box, review, following), MINT, 2.5)


def draw_pins(ui: Ui, box: FRect, review: Review) -> list[FRect]:
    """Returns their boxes. Pins of moves that are close together stand side by side."""
    pins: list[FRect] = []
    for number, point in enumerate(review.turning_points, 1):
        pin = square(spot(box, review, point.place), _PIN)
        while (hidden := pin.collidelist(pins)) >= 0:
            pin.left = pins[hidden].right + 1
        pins.append(pin)
        draw_pin(ui, pin, number)
    return pins


def draw_pin(ui: Ui, box: FRect, number: int) -> None:
    ui.canvas.plate(box, SALMON, INK, 1.5, box.w / 2)
    ui.canvas.text(str(number), box, box.h * 0.62, INK, "bold", "centre")
