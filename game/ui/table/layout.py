"""The boxes that every table shares."""

from pygame import FRect

FELT = FRect(0, 0, 1024, 510)
PROMPT = FRect(6, 512, 1016, 48)
TRAY = FRect(6, 563, 1016, 153)
