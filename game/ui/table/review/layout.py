"""The boxes of the review."""

from game.ui.kit.canvas import part
from game.ui.kit.sheet import BODY
from game.ui.table.layout import PROMPT, WIDE_TRAY

# The summary.
STORY = part(BODY, 0, -4, BODY.w, 74)
PICTURES = part(BODY, 0, 76, BODY.w, 214)
CHART = part(PICTURES, 0, 0, 620, PICTURES.h)
BARS_BESIDE_CHART = part(PICTURES, 644, 0, PICTURES.w - 644, PICTURES.h)
BARS_ALONE = PICTURES.inflate(-200, 0)
TURNING_POINTS = part(BODY, 0, 298, 506, 206)
STROKES = part(BODY, 530, 298, 506, 206)
FOOTNOTE = part(BODY, 0, 512, 680, 52)
ONWARDS = part(BODY, BODY.w - 336, 512, 336, 52)
HEADING, ROW = 28, 59  # heights

# A turning point.
STRIP = WIDE_TRAY.union(PROMPT)
MADE = part(STRIP, 8, 7, 500, 134)
BETTER = part(STRIP, 516, 7, 500, 134)
PAGE = part(STRIP, 1024, 7, 228, 42)
TRY_AGAIN = part(STRIP, 1024, 52, 228, 42)
STEPPERS = part(STRIP, 1024, 100, 228, 38)
