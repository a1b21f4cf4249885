"""A move shown on the table, and named on a plate. The two inks differ in sign as well as in colour."""

from typing import NamedTuple

from pygame import FRect

from game.ui.kit import cards, shapes
from game.ui.kit.canvas import Point, part, square
from game.ui.kit.cards import Pose
from game.ui.kit.faces import Face
from game.ui.kit.routing import WIDTH
from game.ui.kit.theme import INK, PAPER, RUST, SEPIA, STAGE, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.prompt import ADVICE
from game.ui.table.reviewer import Option, Sketch


class Ink(NamedTuple):
    bright: str
    dark: str
    icon: str
    arrow: float  # its width, so that one shows from under the other


MADE = Ink("#ff6a4a", RUST, "close", WIDTH)
BETTER = Ink("#5cff5c", ADVICE, "hint", 0.7 * WIDTH)
_BADGE, _PICTURE, _LABEL = 28, 68, 146


def draw_marks(ui: Ui, *moves: tuple[Sketch, Ink]) -> None:
    """A card that is part of both moves has two rings, and two signs side by side."""
    for sketch, ink in moves:
        if sketch.arrow:
            shapes.arrow(ui.canvas, sketch.arrow, ink.bright, ink.arrow)
    marks = [(box, ink) for sketch, ink in moves for box in sketch.boxes]
    signs = []
    for place, (box, ink) in enumerate(marks):
        beneath, above = (sum(box == other for other, _ in some) for some in (marks[:place], marks[place + 1 :]))
        ring = box.inflate(4 + 11 * above, 4 + 11 * above)
        ui.canvas.plate(ring.inflate(3, 3), None, INK, 7, 12)
        ui.canvas.plate(ring, None, ink.bright, 4, 10)
        signs.append(((box.centerx + (beneath - above) * _BADGE / 2, box.y - _BADGE / 3), ink))
    for centre, ink in signs:
        _draw_badge(ui, centre, ink)


def draw_option(ui: Ui, box: FRect, option: Option, sketch: Sketch, ink: Ink) -> None:
    canvas = ui.canvas
    canvas.plate(box, PAPER, ink.bright, 3.5, 10)
    room = part(box, 9, 8, _PICTURE, box.h - 16)
    if isinstance(sketch.picture, Face):
        cards.draw(canvas, sketch.picture, Pose.filling(room))
    elif sketch.picture:
        side = square(room.center, _PICTURE)
        canvas.put(shapes.disc(canvas, sketch.picture, side.w, SEPIA, 2), side)
    left = _PICTURE + 19 if sketch.picture else 14
    words = part(box, left, 5, box.w - left - 10, box.h - 10)
    _draw_badge(ui, (words.x + _BADGE / 2, words.y + _BADGE / 2), ink)
    canvas.text(option.label, part(words, _BADGE + 6, 0, _LABEL, _BADGE), 16, ink.dark, "display")
    figure = part(words, _BADGE + 6 + _LABEL, 0, words.w - _BADGE - 6 - _LABEL, _BADGE)
    canvas.text(option.figure, figure, 15, ink.dark, "bold", "right")
    canvas.text(option.name, part(words, 0, _BADGE, words.w, 24), 18, INK, "bold")
    canvas.text(option.why, part(words, 0, _BADGE + 24, words.w, words.h - _BADGE - 24), 16, INK, at="top")


def _draw_badge(ui: Ui, centre: Point, ink: Ink) -> None:
    badge = square(centre, _BADGE).clamp(STAGE)
    ui.canvas.plate(badge, ink.dark, WHITE, 2, _BADGE / 2)
    ui.icon(ink.icon, badge.inflate(-10, -10), WHITE)
