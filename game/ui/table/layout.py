"""The boxes that every table shares. All the rest of the window is the game's own."""

from pygame import FRect

FELT = FRect(0, 0, 1280, 560)
HEART = FRect(340, 140, 600, 330)  # where arrows run, so a tooltip keeps out if it can
TOOLS = FRect(8, 8, 38, 38)  # the first; the others follow to its right
METER = FRect(8, 52, 238, 30)
PROMPT = FRect(8, 606, 318, 106)  # it grows upwards, for a hint or a lesson's note
TRAY = FRect(336, 566, 608, 148)  # the hand
LOG = FRect(954, 570, 318, 80)
BUTTONS = FRect(954, 658, 318, 54)
DRAWER = FRect(880, 8, 392, 642)  # the log, open
# The hand-over, a replay's controls and the ending take the log's place too, and then the buttons stand above them.
WIDE_TRAY = TRAY.union(BUTTONS)
RAISED_BUTTONS = FRect(1032, 514, 240, 46)
POSTER = FRect(296, 16, 840, 490)
