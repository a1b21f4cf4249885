"""The bullets that a gangster has shown, which stand in a rack on their plate."""

from functools import partial

from game.cash import bullets
from game.cash.catalog import in_order
from game.cash.view import CashView, GangsterView
from game.ui.games.cash.layout import Seat
from game.ui.kit.canvas import part
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui

_WIDTHS = {"click": 10, "bang": 12, "triple": 22}
_PAD = 4
_RACK = "#4b4650"


def draw_shells(ui: Ui, view: CashView, seat: GangsterView) -> None:
    if shown := in_order(bullets.shown(view, seat.number)):
        inputs = Seat(len(view.seats), seat.number), shown
        ui.steady(("shells", seat.number), inputs, partial(_draw, ui, *inputs))


def _draw(ui: Ui, place: Seat, shown: tuple[str, ...]) -> None:
    rack, wanted = place.shells, sum(_WIDTHS[card] for card in shown)
    # The Second Gun's may be too many, and then they overlap.
    squeeze = min(1, (rack.w - 2 * _PAD) / wanted)
    ui.canvas.plate(rack.move_to(width=wanted * squeeze + 2 * _PAD), _RACK, INK, 2, 6)
    x = float(_PAD)
    for card in shown:
        width = _WIDTHS[card]
        ui.canvas.sprite(f"cash/shells/{card}", part(rack, x + width * (squeeze - 1) / 2, 2, width, rack.h - 4))
        x += width * squeeze
