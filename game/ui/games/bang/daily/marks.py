"""A picture for each way that a day can go, so that colour is never the only sign."""

from pygame import FRect

from game.store.daily import Try
from game.ui.kit.theme import INK, LAW_BLUE, WHITE
from game.ui.kit.widgets import Ui

_TOKENS = {
    "clean": "tokens/rosette",
    "won": "bang/roles/sheriff",
    "lost": "tokens/tombstone",
    "given-up": "tokens/shame",
}
MARKS = (*_TOKENS, "begun", "missed")
_CROSS = "#8f7654"


def mark_of(one: Try) -> str:
    return "clean" if one.outcome == "won" and not one.aids else one.outcome


def draw_mark(ui: Ui, mark: str, box: FRect) -> None:
    if mark == "missed":
        ui.icon("close", box.scale_by(0.6), _CROSS)
    elif mark == "begun":
        ui.canvas.plate(box.scale_by(0.9), LAW_BLUE, INK, 1.5, box.w * 0.45)
        ui.icon("pause", box.scale_by(0.5), WHITE)
    else:
        ui.canvas.sprite(_TOKENS[mark], box)
