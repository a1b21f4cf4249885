"""The poster at the end: the winners large, and the losers beneath them."""

from pygame import FRect

from game.bang.engine.view import BangView
from game.ui.games.bang import pieces
from game.ui.kit import cards, shapes
from game.ui.kit.canvas import around, part, row
from game.ui.kit.cards import Pose
from game.ui.kit.faces import Face
from game.ui.kit.theme import SEPIA
from game.ui.kit.widgets import Ui


def draw_result(ui: Ui, view: BangView, box: FRect) -> None:
    canvas, say = ui.canvas, ui.say
    winners = [seat for seat in view.seats if seat.number in (view.winners or ())]
    losers = [seat for seat in view.seats if seat not in winners]
    for seat, cell in zip(winners, row((box.centerx, box.y + 104), len(winners), 140, 196, 30), strict=True):
        face = Face(
            pieces.seat_picture(seat), pieces.WANTED, pieces.seat_name(say, seat), say(f"bang.role.{seat.role}")
        )
        cards.draw(canvas, face, Pose.filling(cell))
        if not seat.alive:
            canvas.sprite("tokens/tombstone", part(cell, cell.w - 34, cell.h / 2, 44, 44))
    for seat, cell in zip(losers, row((box.centerx, box.y + 262), len(losers), 76, 76, 80), strict=True):
        canvas.put(shapes.disc(canvas, pieces.seat_picture(seat), cell.w, SEPIA, 2, grey=not seat.alive), cell)
        if not seat.alive:
            canvas.sprite("tokens/tombstone", part(cell, cell.w - 28, cell.h / 2, 40, 40))
        name = around((cell.centerx, cell.bottom + 18), 148, 24)
        canvas.text(pieces.seat_name(say, seat), name, 15, SEPIA, "bold", "centre")
