"""The opponents. Each gives odds for its moves, and the bot's own luck picks one."""

from collections.abc import Callable
from random import Random

from game.core.rules import Bot
from game.showdown.bots import habits, strategy
from game.showdown.bots.habits import LOW_ENERGY, Odds
from game.showdown.bots.info_set import InfoSet, info_set_of
from game.showdown.view import ShowdownView


def _pick(odds: Odds, luck: Random) -> str:
    return luck.choices(list(odds), list(odds.values()))[0]


def _by_habit(habit: Callable[[InfoSet, bool], Odds]) -> Bot:
    def bot(view: ShowdownView, luck: Random) -> str:
        return _pick(habit(info_set_of(view), view.seats[view.viewer - 1].energy <= LOW_ENERGY), luck)

    return bot


def _hard(view: ShowdownView, luck: Random) -> str:
    return _pick(strategy.hard(view), luck)


BOTS = {"easy": _by_habit(habits.easy), "normal": _by_habit(habits.normal), "hard": _hard}
