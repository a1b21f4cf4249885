"""How a seat's keys are drawn."""

from pygame import FRect

from game.ui.kit.keyboard import key_label
from game.ui.kit.theme import INK, PAPER
from game.ui.kit.widgets import Ui

_DEPTH = 3


def draw_key(ui: Ui, box: FRect, place: int | None, colour: str = PAPER, down: bool = False) -> None:
    """With no place, it is a key that has yet to be chosen."""
    cap = box.move(0, _DEPTH * down)
    ui.canvas.plate(box.move(0, _DEPTH), "#8a7a5c", radius=6)
    ui.canvas.plate(cap, colour, INK, 1.5, 6)
    label = "?" if place is None else key_label(place)
    if label[1:]:
        ui.canvas.text(label, cap.inflate(-4, 0), box.h * 0.36, INK, "bold", "centre")
    else:
        ui.canvas.text(label, cap, box.h * 0.57, INK, "display", "centre")
