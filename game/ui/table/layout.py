"""The boxes that every table shares. All the rest of the window is the game's own."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit.canvas import square
from game.ui.kit.theme import STAGE

FELT = FRect(0, 0, 1280, 560)
HEART = FRect(340, 140, 600, 330)  # where arrows run, so a tooltip keeps out if it can
TOOLS = FRect(8, 8, 38, 38)  # the first; the others follow to its right
METER = FRect(8, 52, 238, 30)
SERIES = FRect(966, 4, 308, 48)
PROMPT = FRect(8, 606, 318, 106)  # it grows upwards, for a hint or a lesson's note
TRAY = FRect(336, 566, 608, 148)  # the hand
LOG = FRect(954, 570, 318, 80)
BUTTONS = FRect(954, 658, 318, 54)
DRAWER = FRect(880, 8, 392, 642)  # the log, open
# The hand-over, a replay's controls and the ending take the log's place too, and then the buttons stand above them.
WIDE_TRAY = TRAY.union(BUTTONS)
RAISED_BUTTONS = FRect(1032, 514, 240, 46)
POSTER = FRect(296, 16, 840, 490)
BESIDE_POSTER = FRect(8, 54, 280, 500)
HONOURS = FRect(8, 54, 280, 544)  # they begin under the evening's score, if that is there
NEW_BADGES = FRect(1144, 16, 128, 490)
_PICTURED = 70  # anything as tall as this has a picture half way up, with its words above or below


def mark_badge(marked: FRect, words: Sequence[FRect]) -> FRect:
    """Where the badge of a hint or a lesson goes: on the edge of the thing, where it covers the least of any words."""
    inset, level = (10, marked.y + 0.4 * marked.h) if marked.h >= _PICTURED else (-9, marked.centery)
    sides = (marked.left + inset, level), (marked.right - inset, level)
    places = [*sides, marked.topleft, marked.topright, marked.bottomleft, marked.bottomright, marked.midtop]
    badges = [square(place, 30).clamp(STAGE) for place in places]
    return min(badges, key=lambda badge: sum((over := badge.clip(word)).w * over.h for word in words))
