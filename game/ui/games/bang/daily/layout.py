"""Three columns: the chosen day's twist, the streak over the calendar, and how the day went."""

from pygame import FRect

from game.ui.kit.canvas import part

BACK, TITLE, JUMP = FRect(24, 20, 140, 42), FRect(452, 10, 400, 58), FRect(924, 20, 332, 42)

POSTER = FRect(24, 78, 356, 624)
DATE = part(POSTER, 16, 12, 324, 30)
PICTURE = part(POSTER, 18, 44, 320, 256)
NAME = part(POSTER, 16, 304, 324, 42)
CHANGES = part(POSTER, 22, 346, 312, 196)
LEVEL_HEIGHT = 44
LESSON_HEIGHT = 36
PLAY = part(POSTER, 18, 548, 320, 58)

STREAK = FRect(394, 78, 516, 104)
STREAK_TOKEN = part(STREAK, 16, 12, 46, 46)
STREAK_NOW, STREAK_BEST = part(STREAK, 72, 12, 280, 46), part(STREAK, 356, 12, 142, 46)
STREAK_RULE = part(STREAK, 18, 58, 480, 38)

SHEET = FRect(394, 194, 516, 508)
MONTH = part(SHEET, 20, 16, 476, 38)
WEEKDAYS = part(SHEET, 20, 62, 476, 52)
DAYS = part(SHEET, 20, 120, 476, 318)
LEGEND = part(SHEET, 20, 444, 476, 52)

RESULTS = FRect(924, 78, 332, 624)
YOURS = part(RESULTS, 18, 12, 296, 224)
COACH = part(RESULTS, 18, 242, 296, 156)
SHARE = part(RESULTS, 18, 404, 296, 204)

RULED = "#b99d68"  # the colour of a line on paper
