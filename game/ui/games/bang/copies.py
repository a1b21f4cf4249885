"""The abilities that Vera Custer may copy, listed in the middle of the table."""

from functools import partial

from game.bang.engine.steps import Question
from game.bang.engine.view import BangView
from game.ui.games.bang import layout, pieces
from game.ui.kit import shapes
from game.ui.kit.canvas import around, part
from game.ui.kit.controls import Hotspot
from game.ui.kit.theme import GOLD, INK, PAPER, RUST, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.offer import Offer

_WIDTH, _ROW, _GAP = 288, 42, 3


def draw_copies(ui: Ui, view: BangView, offer: Offer, question: Question) -> None:
    panel = around(layout.CENTRE, _WIDTH, len(question.moves) * (_ROW + _GAP) - _GAP)
    ui.cover(panel)
    for place, move in enumerate(question.moves):
        seat, box = view.seats[move.target - 1], part(panel, 0, place * (_ROW + _GAP), _WIDTH, _ROW)
        assert seat.character
        tooltip = partial(pieces.character_tooltip, ui.say, seat.character)
        hot = ui.controls.add(Hotspot(move.text, box, offer.action(move.text), tooltip, lead=True, about=panel))
        ui.canvas.plate(box, WHITE if hot else PAPER, GOLD if hot else INK, 2)
        portrait = part(box, 4, 3, 36, 36)
        ui.canvas.put(shapes.disc(ui.canvas, pieces.seat_picture(seat), portrait.w, INK, 1), portrait)
        ui.canvas.text(pieces.seat_name(ui.say, seat), part(box, 47, 2, _WIDTH - 53, 19), 14, RUST, "display")
        ui.canvas.text(ui.say(f"bang.announce.{seat.character}"), part(box, 47, 20, _WIDTH - 53, 20), 15, INK)
