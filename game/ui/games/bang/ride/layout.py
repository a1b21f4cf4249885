"""Where things lie between the fights."""

from pygame import FRect

from game.ui.kit.canvas import part

# Where the trail of rooms/ride-map passes.
STOPS = ((130, 470), (290, 330), (450, 480), (640, 350), (830, 490), (990, 340), (1150, 450))
MAP_TITLE = FRect(190, 14, 900, 54)
MAP_NOTE = FRect(190, 66, 900, 46)

MENU = FRect(16, 14, 48, 48)
HEADER = FRect(72, 14, 1192, 48)
RIDE_NAME = part(HEADER, 14, 2, 330, 44)
STRIP = part(HEADER, 370, 0, 560, 48)
PURSE = part(HEADER, HEADER.w - 190, 0, 180, 48)

LAWMEN = {"sheriff": FRect(16, 74, 280, 312), "deputy": FRect(16, 394, 280, 312)}
MAIN = FRect(308, 74, 956, 632)
HEADING = part(MAIN, 0, 0, MAIN.w, 38)
BODY = part(MAIN, 0, 46, MAIN.w, 526)
FOOT = part(MAIN, 0, 582, MAIN.w, 50)
BACK_STEP = part(FOOT, 0, 0, 330, FOOT.h)
NEXT_STEP = part(FOOT, FOOT.w - 340, 0, 340, FOOT.h)
