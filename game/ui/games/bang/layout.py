"""Where things lie. Drawing and motion both ask here."""

from collections.abc import Collection
from functools import lru_cache

from pygame import FRect, Vector2

from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.ui.kit import shapes
from game.ui.kit.canvas import Point, around, part, row
from game.ui.kit.cards import NAMED, Pose
from game.ui.kit.faces import CARD_H, CARD_W, grid
from game.ui.table.hand import fan

CENTRE = (640, 296)
TABLE = FRect(308, 52, 664, 504)
RIM = Vector2(306, 222)  # the radii of the middle of the wood
DECK, DISCARDS = Pose(593, 296, 84), Pose(687, 296, 84)
MIDDLE = DECK.box.union(DISCARDS.box).inflate(36, 36)  # which arrows go round
BESIDE_SHERIFF, UNDER_FAN = (582, 490), (640, 709)
NEWS = (640, 206)
STORE = around(CENTRE, 262, 176)
SHEET = FRect(200, 60, 880, 480)
EVENT = FRect(262, 6, 304, 84)
EVENT_SHOWN = Pose(640, 270, 200)
ACTS = FRect(1118, 526, 154, 38)  # the first button for an ability; more stand above it
PORTRAIT, DEAD_PORTRAIT, TOKEN = 100, 62, 42
SHOWN = 116  # the width of a card that is held up to be read

# Clockwise from the Sheriff's place: the middle of the portrait, the room for the pile, and that for the cards in play.
_PLACES: tuple[tuple[Point, FRect, FRect], ...] = (
    ((640, 474), FRect(710, 492, 564, 75), FRect(530, 366, 220, 56)),
    ((392, 392), FRect(4, 329, 322, 150), FRect(448, 318, 112, 112)),
    ((392, 190), FRect(4, 127, 322, 150), FRect(448, 176, 112, 112)),
    ((640, 54), FRect(710, 5, 564, 87), FRect(562, 166, 156, 56)),
    ((888, 190), FRect(954, 127, 322, 150), FRect(720, 176, 112, 112)),
    ((888, 392), FRect(954, 329, 322, 150), FRect(720, 318, 112, 112)),
)
_BOTTOM, _TOP = 0, 3
_PILE_CARD, _GAP, _TALL = 62, 3, CARD_H / CARD_W
_MOST_IN_A_ROW, _MOST_NAMED = 10, 12
_CLEAR_ROW = 3  # so many cards in play never reach a neighbour's


def place_of(view: BangView, number: int) -> int:
    """The Sheriff is at the bottom, whatever his seat's number."""
    return (number - view.sheriff.number) % len(view.seats)


def face(view: BangView, number: int) -> Point:
    return _PLACES[place_of(view, number)][0]


def plate_box(view: BangView, number: int) -> FRect:
    x, y = face(view, number)
    return around((x, y + 55), 126, 42)


def badge_box(centre: Point) -> FRect:
    """Where a portrait wears its role."""
    return around((centre[0] - 40, centre[1] - 34), 36, 36)


def seat_box(view: BangView, number: int) -> FRect:
    return around(face(view, number), PORTRAIT, PORTRAIT).union(plate_box(view, number))


def fan_seat(view: BangView) -> Seat:
    """The acting lawman: the one who is asked, or whose turn it is, or else the Sheriff."""
    question = view.question
    acting = view.seats[(question.seat if question and question.kind != "plunder" else view.turn) - 1]
    return acting if acting.law and acting.alive else view.sheriff


def pile_poses(view: BangView, seat: Seat) -> list[Pose]:
    """In reading order, so that the top card is the last. They keep close to their seat."""
    return list(_pile(view, seat)[0])


def pile_box(view: BangView, seat: Seat) -> FRect:
    """With no cards, where the first would lie."""
    return _pile(view, seat)[1].copy()


def _pile(view: BangView, seat: Seat) -> tuple[list[Pose], FRect]:
    place = place_of(view, seat.number)
    return _laid_out(place, len(seat.hand), place == _BOTTOM and bool(view.deputy.traits.acts))


@lru_cache(maxsize=64)
def _laid_out(place: int, count: int, beside_acts: bool) -> tuple[list[Pose], FRect]:
    poses, area = _pile_poses(place, count, beside_acts), _PLACES[place][1]
    if boxes := [pose.box for pose in poses]:
        return poses, boxes[0].unionall(boxes)
    return poses, FRect(area.right if area.x < CENTRE[0] else area.x, area.centery, 0, 0)


def _pile_poses(place: int, count: int, beside_acts: bool) -> list[Pose]:
    area = _PLACES[place][1]
    if beside_acts:
        area = area.move_to(width=ACTS.x - area.x - 6)
    is_strip = place in (_BOTTOM, _TOP)
    if count > _MOST_NAMED or (place == _BOTTOM and count * NAMED > area.w):
        return [Pose.filling(box) for box in grid(area, count, 42, 2, _TALL)]
    across = min(count, _MOST_IN_A_ROW) if is_strip else count if count <= 5 else -(-count // 2)
    width = min(
        _PILE_CARD if (count <= across or is_strip) and place != _BOTTOM else NAMED,
        (area.w + _GAP) / max(1, across) - _GAP + 0.9,
    )
    step, rise = min(width + _GAP, (area.w - width) / max(1, across - 1)), width * _TALL + 2
    left = area.right - width / 2 - step * (across - 1) if area.x < CENTRE[0] else area.x + width / 2
    if is_strip:
        # The few that do not fit lie under the far end.
        more = [
            Pose(area.right - width / 2 - step * n, area.centery + rise * (1 if place == _TOP else -1), width)
            for n in range(count - across)
        ]
        return [Pose(left + step * n, area.centery, width) for n in range(across)] + more[::-1]
    top = area.centery - rise / 2 * (count > across)
    return [Pose(left + step * (n % across), top + rise * (n // across), width) for n in range(count)]


def banner_room(view: BangView, seat: Seat) -> tuple[FRect, str]:
    """The room for a seat's intent, or for what is coming at it, and the corner of it to keep to."""
    place, pile = place_of(view, seat.number), pile_box(view, seat)
    area = _PLACES[place][1]
    if place == _BOTTOM:
        return FRect(334, 506, 236, 56), "bottomright"
    if place == _TOP:
        return FRect(area.x, 95 if seat.hand else 40, 240, 44), "topleft"
    bottom = (pile.top if seat.hand else area.centery) - 6
    return FRect(area.x, bottom - 42, area.w, 42), "bottomright" if area.x < CENTRE[0] else "bottomleft"


def token_boxes(view: BangView, seat: Seat) -> list[FRect]:
    """Each is as wide as its token, and taller, for the figure beneath it."""
    place, count = place_of(view, seat.number), len(seat.table)
    area = _PLACES[place][2]
    if place in (_BOTTOM, _TOP):
        width = TOKEN if count <= _CLEAR_ROW else min(TOKEN, _room_for_a_row(view, area) / count - 3)
        return row(area.center, count, width, width + 12, 3)
    across = 2 if count <= 4 else 3 if count <= 9 else 4
    width, rows = min(TOKEN, area.w / across - 1), -(-count // across)
    rise = min(width + 14, area.h / max(1, rows))
    boxes = []
    for n in range(count):
        # The first lie next to their owner.
        x, y = (width + 2) * (n % across), rise * (n // across)
        x, y = x if area.x < CENTRE[0] else area.w - width - x, y if area.y < CENTRE[1] else area.h - rise - y
        boxes.append(part(area, x, y, width, rise - 2))
    return boxes


def _room_for_a_row(view: BangView, area: FRect) -> float:
    """It stops short of its neighbours' cards."""
    sides = [each for each in view.seats if place_of(view, each.number) not in (_BOTTOM, _TOP)]
    level = [box for each in sides for box in token_boxes(view, each) if box.colliderect(area.inflate(64, -8))]
    return min([area.w + 64, *(2 * abs(box.centerx - area.centerx) - box.w for box in level)])


def store_poses(count: int) -> list[Pose]:
    return [Pose.filling(box) for box in grid(STORE.inflate(-12, -4), count, 60, 4, _TALL)]


def spotlight(view: BangView, number: int) -> Pose:
    """Where a seat holds a card up: on its own side of the table."""
    x, y = Vector2(CENTRE).lerp(face(view, number), 0.12)
    return Pose(x, y, SHOWN)


def before_face(view: BangView, number: int) -> Point:
    """Where words about a seat go, so that its face can still be seen."""
    x, y = face(view, number)
    side = 0 if x == CENTRE[0] else 1 if x < CENTRE[0] else -1
    return (x + 104 * side, y - 18) if side else (x - 112, y - 4)


def find(view: BangView, card: str, first: int, has_fan: bool) -> Pose:
    """Where a card lies, looking at the seat `first` before the others."""
    for seat in (view.seats[first - 1], *view.seats):
        if card in seat.hand:
            fanned = has_fan and seat.number == fan_seat(view).number
            poses = fan(len(seat.hand)) if fanned else pile_poses(view, seat)
            return poses[len(seat.hand) - 1 - seat.hand[::-1].index(card)]
        if card in seat.table:
            box = token_boxes(view, seat)[seat.table.index(card)]
            return Pose(box.centerx, box.y + box.w / 2, box.w * 0.8)
    if card in view.store:
        return store_poses(len(view.store))[view.store.index(card)]
    return DISCARDS if card in view.discards else DECK


def sight_line(view: BangView, seat: int, target: int) -> list[Vector2]:
    """From one portrait to another, round the deck, stopping short so as to hide neither."""
    return path_between(face(view, seat), face(view, target), (seat_box(view, seat), seat_box(view, target)))


def path_between(start: Point, end: Point, clear_of: Collection[FRect]) -> list[Vector2]:
    middle = Vector2(start).lerp(end, 0.5)
    if middle.distance_to(CENTRE) > 150:
        # Between neighbours it bows inwards, over the felt.
        x, y = 2 * middle - CENTRE
        whole = shapes.curve(start, end, around((x, y), 2, 2), 0.34)
    else:
        whole = shapes.curve(start, end, MIDDLE)
    return [point for point in whole if not any(box.collidepoint(point) for box in clear_of)] or whole
