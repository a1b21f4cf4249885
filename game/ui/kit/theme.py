"""Colours, and the stage on which everything is laid out."""

from typing import NamedTuple

from pygame import FRect

# Every screen is laid out on this stage, which is scaled to fit the window. The room fills what is left over.
STAGE = FRect(0, 0, 1280, 720)
SMALLEST_WINDOW = (1024, 640)

INK = "#22170f"
PAPER = "#f1e3c4"
PARCHMENT = "#dfcba0"
BRASS = "#d9a441"
GOLD = "#ffd873"
WHITE = "#fffaf0"
FADED = "#c9b999"  # quiet text on dark
SEPIA = "#5c452c"  # quiet text on paper
WOOD = "#4a3120"
RUST = "#97331e"
BLOOD = "#c8322f"
LAW_BLUE = "#2f5c88"
FELT = "#35523f"
TEAL = "#35d0c0"
MAGENTA = "#ff7ab4"
MINT = "#a9e0a0"
SALMON = "#ffab94"


class Room(NamedTuple):
    name: str
    panel: str
    edge: str
    accent: str


SALOON = Room("saloon", "#2a1b11", "#7a5730", BRASS)
