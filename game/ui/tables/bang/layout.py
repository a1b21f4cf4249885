"""Where things lie. Drawing and motion both ask here."""

from pygame import FRect, Vector2

from game.bang.view import BangView, SeatView
from game.ui.canvas import Point, around, part, row
from game.ui.faces import CARD_H, CARD_W, grid
from game.ui.tables.board import TRAY

TABLE = FRect(32, 26, 960, 460)
CENTRE = (514, 256)
DECK = around((452, 256), CARD_W, CARD_H)
DISCARDS = around((576, 256), CARD_W, CARD_H)
STORE = around(CENTRE, 330, 152)
_SEATS = [(352, 338), (10, 264), (10, 78), (352, 6), (694, 78), (694, 264)]
_MOST_WHOLE, _MOST_STRIPS = 9, 18


def seat_box(number: int) -> FRect:
    return FRect(*_SEATS[number - 1], 324, 168)


def portrait_box(number: int) -> FRect:
    return part(seat_box(number), 6, 6, 78, 78)


def hand_boxes(seat: SeatView) -> list[FRect]:
    """One for each card, and one more for the mark of the top."""
    return grid(part(seat_box(seat.number), 7, 88, 311, 75), len(seat.hand) + 1, 58)


def table_boxes(seat: SeatView) -> list[FRect]:
    return [part(seat_box(seat.number), 90 + 37 * n, 50, 35, 35) for n in range(len(seat.table))]


def store_boxes(count: int) -> list[FRect]:
    return grid(around(CENTRE, 222, 146), count, 72)


def tray_boxes(count: int) -> list[FRect]:
    """Whole cards while they fit, then strips with names, then bare pictures."""
    area = TRAY.inflate(-16, -10)
    if count <= _MOST_WHOLE:
        return row((TRAY.centerx, TRAY.centery), count, CARD_W, CARD_H, 7)
    if count > _MOST_STRIPS:
        return grid(area, count, 68, 5)
    rows = 2 if count <= 12 else 3
    across, height = -(-count // rows), (area.h + 6) / rows - 6
    width = min(200, (area.w + 8) / across - 8)
    lines = [row((area.centerx, area.y + n * (height + 6) + height / 2), across, width, height, 8) for n in range(rows)]
    return [box for line in lines for box in line][:count]


def tray_seat(view: BangView) -> SeatView:
    """Whose hand is large: the law seat that is acting, or else the Sheriff."""
    acting = view.seats[(view.to_act or view.turn) - 1]
    return acting if acting.role in ("sheriff", "deputy") else next(s for s in view.seats if s.role == "sheriff")


def find(view: BangView, card: str, first: int, tray: bool) -> FRect:
    """Where a card lies, looking at the seat `first` before the others."""
    for seat in (view.seats[first - 1], *view.seats):
        if card in seat.hand:
            boxes = tray_boxes(len(seat.hand)) if tray and seat is tray_seat(view) else hand_boxes(seat)
            return boxes[len(seat.hand) - 1 - seat.hand[::-1].index(card)]
        if card in seat.table:
            return table_boxes(seat)[seat.table.index(card)]
    if card in view.store:
        return store_boxes(len(view.store))[view.store.index(card)]
    return DISCARDS if card in view.discards else DECK


def sight_line(seat: int, target: int) -> tuple[Point, Point]:
    """From one portrait to another, stopping short of the second so as not to hide it."""
    a, b = Vector2(portrait_box(seat).center), Vector2(portrait_box(target).center)
    step = (b - a).normalize() if a != b else Vector2()
    a, b = a + step * 34, b - step * 34
    return (a.x, a.y), (b.x, b.y)
