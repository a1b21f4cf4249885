"""The small pictures that the wall and the result share."""

from game.bang.engine.seat import Seat
from game.ui.games.bang import pieces
from game.ui.kit.canvas import Point, row
from game.ui.kit.faces import Face
from game.ui.kit.widgets import Ui


def badge(unaided: bool) -> str:
    """Of a solved puzzle. They are the ladder's two."""
    return "tokens/rosette" if unaided else "bang/roles/sheriff"


def face(seat: Seat) -> Face:
    return Face(pieces.seat_picture(seat), pieces.WANTED)


def draw_life(ui: Ui, seat: Seat, centre: Point, pitch: float) -> None:
    for bullet in row(centre, seat.life, pitch * 0.75, pitch * 1.75, pitch * 0.25):
        ui.canvas.sprite("tokens/bullet", bullet)
