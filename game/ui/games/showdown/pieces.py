"""How Showdown's pieces look, and where they lie."""

from pygame import FRect

from game.showdown.catalog import CARD_ORDER
from game.showdown.view import RIVER
from game.ui.kit.canvas import around, row
from game.ui.kit.faces import Face, Frame, Tooltip
from game.ui.kit.theme import MAGENTA, TEAL, Room
from game.ui.kit.words import Words

BACK = "backs/showdown"
ROOM = Room("showdown", "#111729", "#33507a", TEAL)
FRAME = Frame("showdown", TEAL)
ROBOTS = ("teal", "magenta")
COLOURS = (TEAL, MAGENTA)
TABLE = FRect(12, 292, 1000, 300)
CHANNEL = around((512, 404), 102, 204)
DIAL = around((512, 92), 176, 176)
SPOTLIGHT = around((512, 250), 200, 280)


def card_face(say: Words, card: str) -> Face:
    return Face(f"showdown/cards/{card}", FRAME, say(f"showdown.card.{card}"), say(f"showdown.short.{card}"))


def card_tooltip(say: Words, card: str) -> Tooltip:
    return Tooltip(say(f"showdown.card.{card}"), say(f"showdown.rule.{card}"), card_face(say, card))


def all_cards(say: Words) -> list[Tooltip]:
    return [card_tooltip(say, card) for card in CARD_ORDER]


def nickname(say: Words, seat: int) -> str:
    return say(f"showdown.robot.{ROBOTS[seat - 1]}")


def robot(seat: int) -> str:
    return f"showdown/robots/{ROBOTS[seat - 1]}"


def _mirrored(seat: int, x: float) -> float:
    return x if seat == 1 else 1024 - x


def robot_box(seat: int) -> FRect:
    return around((_mirrored(seat, 146), 238), 260, 330)


def plate_box(seat: int) -> FRect:
    return around((_mirrored(seat, 146), 42), 276, 72)


def hand_box(seat: int, place: int) -> FRect:
    return around((_mirrored(seat, 56 + 52 * place), 446), 48, 67)


def pile_box(pile: int, height: int) -> FRect:
    """The card that lies on `height` others."""
    if pile == RIVER:
        return around((512, 428 - 11 * height), 76, 106)
    return around((_mirrored(pile, 356), 422 - 28 * height), 84, 118)


def flip_boxes(bid: int) -> list[FRect]:
    side = min(84, 440 / max(1, bid) - 6)
    return row((512, 236), bid, side, side, 6)
