"""The opponents. Each gives odds for its moves, and the bot's own luck picks one."""

from collections.abc import Callable
from random import Random

from game.core.rules import Bot
from game.showdown.bots import habits, rivals, strategy
from game.showdown.bots.habits import Odds, is_low
from game.showdown.bots.info_set import InfoSet, info_set_of
from game.showdown.view import ShowdownView


def _by_odds(odds_for: Callable[[ShowdownView], Odds]) -> Bot:
    def bot(view: ShowdownView, luck: Random) -> str:
        odds = odds_for(view)
        return luck.choices(list(odds), list(odds.values()))[0]

    return bot


def _by_habit(habit: Callable[[InfoSet, bool], Odds]) -> Bot:
    return _by_odds(lambda view: habit(info_set_of(view), is_low(view)))


BOTS = {
    "easy": _by_habit(habits.easy),
    "normal": _by_habit(habits.normal),
    "hard": _by_odds(strategy.hard),
    "pail": _by_odds(rivals.pail),
    "brisket": _by_odds(rivals.brisket),
    "widow": _by_odds(rivals.widow),
    "grudge": _by_odds(rivals.grudge),
    "undertaker": _by_odds(strategy.hard),
}
