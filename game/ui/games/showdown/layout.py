"""Where Showdown's pieces lie. Seat 1 is on the left, and seat 2 is its mirror image."""

from pygame import FRect

from game.showdown.view import RIVER
from game.ui.kit.canvas import Point, around, part, row, square
from game.ui.kit.cards import Pose
from game.ui.kit.faces import CARD_H, CARD_W, grid
from game.ui.kit.theme import STAGE

MOST_CARDS = 8
TABLE = FRect(0, 226, 1280, 390)
CHANNEL = FRect(562, 258, 156, 240)
MIDDLE = FRect(336, 0, 608, 564)  # the dial, the piles and the bids: all that a bid is judged by

DIAL = square((640, 110), 212)
DIAL_ASIDE = square((436, 110), 212)  # while the flips have the wall
FLIPS = FRect(552, 10, 396, 200)
FLIPS_HEADING = part(FLIPS, 12, 6, FLIPS.w - 24, 26)
STAKES = around((640, 234), 560, 30)
SPOTLIGHT = Pose(640, 330, 224)
OVER_THE_RIVER = Pose(640, 214, 150)
SPLASH = square((640, 330), 320)

CONSOLE = FRect(336, 504, 608, 58)
CONSOLE_NOTE = CONSOLE.inflate(-28, -8)
BID_LABEL = part(CONSOLE, 8, 6, 86, 46)
# Fold has a place to itself, where no bid, card or curtain ever has a button.
FOLD = part(CONSOLE, CONSOLE.w - 104, 6, 96, 44)
TRACKER = FRect(956, 486, 308, 81)
LOST_LABEL = FRect(340, 596, 136, 24)
NO_HAND = FRect(356, 626, 568, 70)

_PILE_WIDTH = 104
_STACK_STEP, _RIVER_STEP = 27, 10  # a stack is spread so far that every name shows
_SMALL = 56


def _across(seat: int, x: float) -> float:
    return x if seat == 1 else STAGE.w - x


def outwards(seat: int) -> int:
    return -1 if seat == 1 else 1


def robot(seat: int) -> FRect:
    return around((_across(seat, 172), 238), 324, 410)


def halo(seat: int) -> FRect:
    return square((_across(seat, 172), 192), 316)


def head(seat: int) -> Point:
    return _across(seat, 176), 160


def blow(seat: int) -> Pose:
    """A Hit, as it lands on the robot's jaw."""
    return Pose(_across(seat, 272), 176, 128, 22 * outwards(seat))


def crown(seat: int) -> FRect:
    return square((_across(seat, 184), 70), 104)


def speech(seat: int) -> Point:
    return _across(seat, 398), 132


def shout(seat: int) -> Point:
    return _across(seat, 172), 296


def plate(seat: int) -> FRect:
    return around((_across(seat, 170), 442), 308, 78)


def seat_box(seat: int) -> FRect:
    """The robot and its plate, below the tools."""
    return plate(seat).union(plate(seat).move_to(top=58))


def name(seat: int) -> FRect:
    return part(plate(seat), 12, 5, 184, 30)


def badge(seat: int) -> Point:
    """On the plate's upper edge, clear of the robot's hand."""
    return _across(seat, 58), plate(seat).y - 9


def warning(seat: int) -> Point:
    return _across(seat, 248), plate(seat).y - 9


def life(seat: int, place: int) -> FRect:
    return part(plate(seat), 204 + 24 * place, 7, 20, 28)


def cell(seat: int, place: int) -> FRect:
    return part(plate(seat), 12 + 24 * place, 38, 19, 35)


def energy(seat: int) -> FRect:
    return part(plate(seat), 252, 38, 44, 35)


def beside(seat: int, place: int) -> Pose:
    """A small card under the plate."""
    return Pose(_across(seat, 294 - (_SMALL + 3) * place), 526, _SMALL)


def held(seat: int, place: int, has_tray: bool) -> Pose:
    """A card in a hand that is not the fan. With a tray it is face down, and leaves the row under the plate free."""
    if not has_tray:
        return beside(seat, place)
    return Pose(_across(seat, 378 - 6 * place), 440, 44, 5 * (place - 1) * outwards(seat))


def held_label(seat: int) -> Point:
    return _across(seat, 360), 488


def lost(place: int) -> Pose:
    """Beside the fan, which is the narrower for each card that is lost."""
    return Pose(LOST_LABEL.x + _SMALL / 2 + (_SMALL + 3) * place, 664, _SMALL)


def tracker_cell(line: int, place: int) -> FRect:
    """Line 0 has the cards' pictures."""
    return part(TRACKER, 110 + 49 * place, (4, 36, 57)[line], 46, (30, 20, 20)[line])


def tracker_label(line: int) -> FRect:
    return tracker_cell(line, 0).move_to(left=TRACKER.x + 8, width=100)


def water(card: Pose) -> FRect:
    """Over the foot of a small card's picture."""
    return around(card.at(0, -0.04), card.width, card.width / 2.8)


def beside_label(seat: int, count: int) -> FRect:
    """What is left of that row, past `count` cards."""
    width = min(110, plate(seat).w - (_SMALL + 3) * count - 12)
    return around((_across(seat, 320 - (_SMALL + 3) * count - width / 2), 526), width, 60)


def pile(number: int, height: int) -> Pose:
    """The card that lies on `height` others."""
    if number == RIVER:
        return Pose(CHANNEL.centerx, 352 + _RIVER_STEP * height, _PILE_WIDTH)
    return Pose(_across(number, 454), 346 + _STACK_STEP * height, _PILE_WIDTH)


def pile_box(number: int, count: int) -> FRect:
    return CHANNEL if number == RIVER else pile(number, 0).box.union(pile(number, max(0, count - 1)).box)


def turn_to_flip(seat: int, card: Pose) -> FRect:
    """Beside the name of a card in a stack."""
    return square(card.at(0.6 * outwards(seat), -0.38), 24)


def pile_label(number: int) -> Point:
    return pile(number, 0).x, 264 if number == RIVER else 262


def flips(bid: int) -> list[Pose]:
    area = part(FLIPS, 7, 34, FLIPS.w - 14, FLIPS.h - 40)
    return [Pose.filling(box) for box in grid(area, bid, _PILE_WIDTH, 2, CARD_H / CARD_W)]


def bid_key(count: int) -> FRect:
    """Each number is always in the same place."""
    return row((CONSOLE.x + 290, FOLD.centery), MOST_CARDS, 45, FOLD.h, 4)[count - 1]
