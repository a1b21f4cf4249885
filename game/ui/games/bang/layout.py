"""Where things lie. Drawing and motion both ask here."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Vector2

from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.ui.kit.canvas import Point, around, part
from game.ui.kit.cards import NAMED, Pose
from game.ui.kit.faces import CARD_H, CARD_W, grid

CENTRE = (640, 296)
TABLE = FRect(308, 52, 664, 504)
BETWEEN_PILES = FRect(334, 20, 612, 536)
RIM = Vector2(306, 222)  # the radii of the middle of the wood
DECK, DISCARDS = Pose(600, 288, 72), Pose(680, 288, 72)
PILES = DECK.box.union(DISCARDS.box).inflate(10, 8)  # with the deck's depth, and the discards that lie askew
MIDDLE = PILES.inflate(26, 28)
BESIDE_SHERIFF, UNDER_FAN = (582, 485), (640, 709)
NEWS = (640, 206)
STORE = around(PILES.center, 262, 176)
SHEET = FRect(200, 60, 880, 480)
EVENT = FRect(262, 6, 304, 84)
EVENT_SHOWN = Pose(640, 270, 200)
ACTS = FRect(1102, 523, 170, 42)  # the first button for an ability; more stand above it
TAB = 20  # the height of a seat's distance, under its plate
PORTRAIT, DEAD_PORTRAIT, TOKEN = 100, 62, 42
SHOWN = 116  # the width of a card that is held up to be read

# Clockwise from the Sheriff's place: the middle of the portrait, the room for the pile, and that for the cards in play.
# However full the last are, they leave a lane for arrows between them and round the deck.
_PLACES: tuple[tuple[Point, FRect, FRect], ...] = (
    ((640, 474), FRect(710, 492, 564, 75), FRect(562, 362, 156, 55)),
    ((392, 392), FRect(4, 329, 322, 150), FRect(460, 307, 80, 143)),
    ((392, 190), FRect(4, 127, 322, 150), FRect(460, 142, 80, 143)),
    ((640, 54), FRect(710, 5, 564, 87), FRect(562, 160, 156, 55)),
    ((888, 190), FRect(954, 127, 322, 150), FRect(740, 142, 80, 143)),
    ((888, 392), FRect(954, 329, 322, 150), FRect(740, 307, 80, 143)),
)
_BOTTOM, _TOP = 0, 3
_PILE_CARD, _GAP, _TALL = 62, 3, CARD_H / CARD_W
_MOST_IN_A_ROW, _MOST_NAMED = 10, 12
_SPILL = 300  # the Sheriff's cards that do not fit on his right lie leftwards from here
_LANE_ABOVE = 168  # the upper mats begin here while they can, which leaves arrows a short way to the top seat
_FIGURE, _SMALLEST_WITH_A_FIGURE = 13, 25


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


def ability_number(view: BangView, seat: Seat) -> Point:
    x, y = face(view, seat.number)
    return x + 36, y - 36


def seat_box(view: BangView, number: int) -> FRect:
    return around(face(view, number), PORTRAIT, PORTRAIT).union(plate_box(view, number))


def tab_room(view: BangView, number: int) -> FRect:
    """For a seat's distance. The Sheriff's is beside him, since the fan is under his plate."""
    plate = plate_box(view, number)
    room = around((plate.centerx, plate.bottom + 9), plate.w, TAB)
    return room.move_to(midright=BESIDE_SHERIFF) if number == view.sheriff.number else room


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


def pile_room(view: BangView, seat: Seat) -> FRect:
    return _PLACES[place_of(view, seat.number)][1].copy()


def _pile(view: BangView, seat: Seat) -> tuple[list[Pose], FRect]:
    place = place_of(view, seat.number)
    return _laid_out(place, len(seat.hand), place == _BOTTOM and bool(view.deputy.traits.acts))


@lru_cache(maxsize=64)
def _laid_out(place: int, count: int, beside_acts: bool) -> tuple[list[Pose], FRect]:
    poses, area = _pile_poses(place, count, beside_acts), _PLACES[place][1]
    if boxes := [pose.box for pose in poses if place != _BOTTOM or pose.x > _SPILL]:
        return poses, boxes[0].unionall(boxes)
    return poses, FRect(area.right if area.x < CENTRE[0] else area.x, area.centery, 0, 0)


def _pile_poses(place: int, count: int, beside_acts: bool) -> list[Pose]:
    area = _PLACES[place][1]
    if beside_acts:
        area = area.move_to(width=ACTS.x - area.x - 6)
    is_strip = place in (_BOTTOM, _TOP)
    if count > _MOST_NAMED:
        return [Pose.filling(box) for box in grid(area, count, 42, 2, _TALL)]
    if place == _BOTTOM and (spilt := count - int(area.w // NAMED)) > 0:
        across_the_seat = [Pose(_SPILL - (NAMED + 1) * n, area.centery, NAMED) for n in reversed(range(spilt))]
        return across_the_seat + _pile_poses(place, count - spilt, beside_acts)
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


def banner_room(view: BangView, seat: Seat, fanned: bool = False) -> tuple[FRect, str]:
    """The room for a seat's intent, or for what is coming at it, and the corner of it to keep to."""
    place, pile = place_of(view, seat.number), pile_box(view, seat)
    area = _PLACES[place][1]
    if place == _BOTTOM:
        return FRect(334, 495, 236, 56), "bottomright"
    if place == _TOP:
        return FRect(area.x + 24, 94 if seat.hand else 40, 218, 44), "topleft"
    bottom = (pile.top if seat.hand and not fanned else area.centery) - 6
    return FRect(area.x, bottom - 42, area.w, 42), "bottomright" if area.x < CENTRE[0] else "bottomleft"


def token_boxes(view: BangView, seat: Seat) -> list[FRect]:
    """Each is as wide as its token, and taller if there is room for the figure beneath it."""
    return [box.copy() for box in _tokens(place_of(view, seat.number), len(seat.table))]


def mat_box(view: BangView, seat: Seat) -> FRect:
    """What a seat's cards in play lie on, if it has any. No two mats touch."""
    boxes = _tokens(place_of(view, seat.number), len(seat.table))
    return boxes[0].unionall(boxes).inflate(7, 7)


@lru_cache(maxsize=64)
def _tokens(place: int, count: int) -> list[FRect]:
    (_, level), _, area = _PLACES[place]
    if not count:
        return []

    def widest(across: int, below: float) -> int:
        return int(min(TOKEN, (area.w + 1) / across - 1, (area.h + 1) / -(-count // across) - 1 - below))

    for below in (_FIGURE, 0):
        across, width = max(((n, widest(n, below)) for n in range(1, count + 1)), key=lambda fit: (fit[1] // 3, fit[0]))
        if width >= _SMALLEST_WITH_A_FIGURE:
            break
    height = width + below
    block = around((area.centerx, level), across * (width + 1) - 1, -(-count // across) * (height + 1) - 1)
    # They keep close to their owner, and the first lies nearest.
    is_right = area.x > CENTRE[0]
    if place not in (_BOTTOM, _TOP):
        block.x = area.right - block.w if is_right else area.x
    if area.y < _LANE_ABOVE and place != _TOP:
        block.y = _LANE_ABOVE
    block.clamp_ip(area)
    cells = [((width + 1) * (n % across), (height + 1) * (n // across)) for n in range(count)]
    return [part(block, block.w - width - x if is_right else x, y, width, height) for x, y in cells]


def store_poses(count: int) -> list[Pose]:
    """Five or six lie in two rows, as small as still have their names, so that they cover little of the mats."""
    area, width = (STORE.inflate(-12, -4), 60) if count <= 4 else (STORE.inflate(-80, -4), NAMED + 1)
    return [Pose.filling(box) for box in grid(area, count, width, 4, _TALL)]


def store_tray(poses: Sequence[Pose]) -> FRect:
    boxes = [pose.box for pose in poses]
    return boxes[0].unionall(boxes).inflate(10, 8)


def spotlight(view: BangView, number: int) -> Pose:
    """Where a seat holds a card up: on its own side of the table."""
    x, y = Vector2(CENTRE).lerp(face(view, number), 0.12)
    return Pose(x, y, SHOWN)


def before_face(view: BangView, number: int) -> Point:
    """Where words about a seat go, so that its face can still be seen."""
    x, y = face(view, number)
    side = 0 if x == CENTRE[0] else 1 if x < CENTRE[0] else -1
    return (x + 104 * side, y - 18) if side else (x - 112, y - 4)
