"""Where everything lies on the gangsters' table."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.canvas import Point, around, part, square
from game.ui.kit.cards import Pose
from game.ui.table.layout import TRAY

CENTRE = (640, 296)
TABLE = around((640, 326), 940, 470)
GODFATHER = FRect(1146, 2, 124, 136)
ROUND = (1204, 144)
TELEPHONE = FRect(24, 56, 104, 84)
CALLS = (76, 150)
COUNT = around((640, 66), 244, 100)
COUNT_ASIDE = around((1072, 42), 160, 66)  # clear of the notice
SHOWN_CARD = Pose(*CENTRE, 180)
SHOWN_RULE = around((640, 476), 420, 76)
# Between the guns of every seating. The loot is pushed together, to lie between them.
SLIPS = (FRect(306, 228, 267, 140), FRect(707, 228, 267, 140))
RECAP = FRect(32, 52, 1216, 506)
FINALE = around(RECAP.center, 1080, RECAP.h)
ALARM = around((640, 346), 840, 384)
ALARM_LAMP = square((640, 124), 136)
NOTICE = around((640, 54), 328, 100)
LESSON_BACK = FRect(170, 8, 92, 38)  # beside the tools
HIDDEN_HAND = around(TRAY.center, 420, 64)

NOTE_W, NOTE_H = 108, 52
LOOT = around((640, 302), 238, 124)  # no larger, so that two lines of fire pass it side by side
LOOT_TOTAL = around((699, 336), 116, 54)
TALLEST_STACK = 5
SMALL_NOTE_W = 62
HEAP = around((640, 298), 128, 140)
HEAP_TOTAL = LOOT_TOTAL.move_to(midbottom=HEAP.midbottom)
HEAP_NOTES = ((608, 245), (672, 245), (640, 284))
_STACKS = {20: (580, 276), 10: (699, 276), 5: (580, 337)}

GUN = 118
BARREL = 56  # from the point that a gun turns on to its muzzle
_CARD = 70


class _Place(NamedTuple):
    figure: Point
    guns: tuple[Point, Point]
    cards: tuple[Point, Point]

    def mirrored(self) -> "_Place":
        def flip(point: Point) -> Point:
            return 2 * CENTRE[0] - point[0], point[1]

        guns, cards = ((flip(first), flip(second)) for first, second in (self.guns, self.cards))
        return _Place(flip(self.figure), guns, cards)


_FAR = _Place((380, 88), ((532, 160), (392, 250)), ((248, 126), (173, 126)))
_SIDE = _Place((100, 266), ((250, 296), (250, 232)), ((62, 438), (138, 438)))
_NEAR = _Place((422, 450), ((562, 446), (572, 516)), ((288, 442), (213, 442)))
_CORNER = _Place((112, 366), ((268, 338), (252, 268)), ((246, 442), (321, 442)))
_FRONT = _Place((640, 452), ((500, 470), (470, 402)), ((778, 510), (853, 510)))
# Clockwise from the near left.
_PLACES = {
    4: (_CORNER, _FAR, _FAR.mirrored(), _CORNER.mirrored()),
    5: (_FRONT, _CORNER, _FAR, _FAR.mirrored(), _CORNER.mirrored()),
    6: (_NEAR, _SIDE, _FAR, _FAR.mirrored(), _SIDE.mirrored(), _NEAR.mirrored()),
}


class Seat(NamedTuple):
    """The boxes of one gangster."""

    seats: int
    number: int

    @property
    def figure(self) -> FRect:
        return around(self._place.figure, 154, 168)

    @property
    def face(self) -> Point:
        return self.figure.centerx, self.figure.centery - 6

    @property
    def plate(self) -> FRect:
        return around((self.figure.centerx, self.figure.bottom - 2), 180, 56)

    @property
    def box(self) -> FRect:
        return self.figure.union(self.plate)

    @property
    def name(self) -> FRect:
        return part(self.plate, 6, 3, self.plate.w - 12, 26)

    @property
    def money(self) -> FRect:
        return part(self.plate, 9, 28, 84, 24)

    @property
    def who(self) -> Point:
        return self.plate.centerx, self.plate.y - 9

    @property
    def you(self) -> Point:
        return self.figure.centerx, self.figure.y + 12

    @property
    def shells(self) -> FRect:
        return around((self.plate.centerx - 2, self.plate.y - 11), 104, 28)

    @property
    def speech(self) -> Point:
        return self.plate.centerx, self.plate.y - 12

    @property
    def shame(self) -> FRect:
        return part(self.plate, -4, -42, 40, 40)

    @property
    def shame_count(self) -> Point:
        return self.shame.centerx, self.shame.y - 8

    @property
    def threat(self) -> FRect:
        """On the side away from the table, where no arrow ends."""
        return part(self.box, 0 if self.side < 0 else self.box.w - 54, 6, 54, 30)

    @property
    def held(self) -> FRect:
        """A grenade, or the telephone."""
        return part(self.box, self.box.w - 50 if self.side < 0 else 0, 6, 50, 50)

    @property
    def tombstone(self) -> FRect:
        return part(self.figure, 20, 26, 114, 120)

    @property
    def side(self) -> int:
        return -1 if self.figure.centerx <= CENTRE[0] else 1

    def sights(self, on_target: bool) -> FRect:
        return square(self.face, 84) if on_target else square(self.threat.move(0, 10).center, 46)

    def wound(self, place: int) -> FRect:
        return square((self.plate.right - 17 - 21 * place, self.plate.y + 40), 20)

    def badge(self, place: int) -> FRect:
        return part(self.plate, self.plate.w - 40, -42 - 42 * place, 40, 40)

    def gun(self, gun: int) -> Vector2:
        return Vector2(self._place.guns[gun])

    def card(self, gun: int) -> Pose:
        return Pose(*self._place.cards[gun], _CARD)

    @property
    def _place(self) -> _Place:
        return _PLACES[self.seats][self.number - 1]


def note_box(note: int, height: int = 0) -> FRect:
    x, y = _STACKS[note]
    height = min(height, TALLEST_STACK - 1)
    return around((x + (height * 7) % 9 - 4, y - 2.5 * height), NOTE_W, NOTE_H)


def note_count(note: int, height: int) -> Point:
    top = note_box(note, height)
    return top.x + 18, top.bottom - 10
