"""The bots that play the law."""

from game.bang.bots.players import hard, normal
from game.bang.bots.thumb import easy
from game.core.rules import Bot

BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "hard": hard}
