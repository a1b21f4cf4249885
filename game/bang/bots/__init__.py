"""The bots that play the law."""

from game.bang.bots.heuristics import easy
from game.bang.bots.players import hard, normal
from game.core.rules import Bot

BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "hard": hard}
