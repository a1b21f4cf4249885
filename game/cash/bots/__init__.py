"""The bots of Ca$h 'n Gun$. Each is given one seat's view, and nothing else of the game."""

from game.cash.bots.easy import EASY
from game.cash.bots.hard import HARD
from game.cash.bots.normal import NORMAL
from game.core.rules import Bot

BOTS: dict[str, Bot] = {"easy": EASY, "normal": NORMAL, "hard": HARD}
