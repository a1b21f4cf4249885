"""Where things lie. Drawing and motion both ask here."""

from pygame import FRect, Vector2

from game.bang.engine.view import BangView, SeatView
from game.ui.kit.canvas import Point, around, part, row
from game.ui.kit.faces import CARD_H, CARD_W, grid
from game.ui.table.layout import TRAY

TABLE = FRect(32, 26, 960, 460)
CENTRE = (514, 256)
DECK = around((452, 256), CARD_W, CARD_H)
DISCARDS = around((576, 256), CARD_W, CARD_H)
STORE = around(CENTRE, 330, 152)
_SEATS = [(348, 338), (6, 262), (6, 78), (348, 5), (690, 78), (690, 262)]
_MOST_WHOLE, _MOST_STRIPS = 9, 18
_ON_THE_RIGHT = (5, 6)


def seat_box(number: int) -> FRect:
    return FRect(*_SEATS[number - 1], 332, 168)


def poster_box(number: int) -> FRect:
    """On the outer side of its seat, so that the cards lie on the table."""
    return part(seat_box(number), 208 if number in _ON_THE_RIGHT else 0, 0, 124, 168)


def mat_box(number: int) -> FRect:
    return part(seat_box(number), 0 if number in _ON_THE_RIGHT else 32, 6, 300, 156)


def cards_box(number: int) -> FRect:
    return part(seat_box(number), 8 if number in _ON_THE_RIGHT else 128, 13, 197, 142)


def portrait_box(number: int) -> FRect:
    return part(poster_box(number), 7, 27, 108, 91)


def hand_boxes(seat: SeatView) -> list[FRect]:
    """Room is left above for the blue cards, and below for the mark of the top."""
    area, blue = cards_box(seat.number), table_boxes(seat)
    above = blue[0].h + 8 if blue else 0
    return grid(part(area, 0, above, area.w, area.h - above - 12), len(seat.hand), 62, 3, 1.2)


def table_boxes(seat: SeatView) -> list[FRect]:
    area, count = cards_box(seat.number), len(seat.table)
    side = min(48 if len(seat.hand) <= 4 else 38 if len(seat.hand) <= 6 else 32, (area.w - 5) // max(1, count) - 3)
    return row((area.centerx, area.y + side / 2), count, side, side, 3)


def store_boxes(count: int) -> list[FRect]:
    return grid(around(CENTRE, 222, 146), count, 72)


def tray_boxes(count: int) -> list[FRect]:
    """Whole cards while they fit, then strips with names, then bare pictures."""
    area = TRAY.inflate(-16, -10)
    if count <= _MOST_WHOLE:
        return row((TRAY.centerx, TRAY.centery), count, CARD_W, CARD_H, 14 if count < _MOST_WHOLE else 7)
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
    return acting if acting.law else view.seats[view.sheriff.number - 1]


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
    a, b = a + step * 44, b - step * 44
    return (a.x, a.y), (b.x, b.y)
