"""How games of The Lone Gunslinger count: the ladder, the deal of the day, and what a result is."""

from collections import Counter
from collections.abc import Sequence

from game.core.daily import DailyDeals, Twist
from game.core.events import Event
from game.core.resources import load_data
from game.core.rules import Game, Rung, Score

RUNGS = tuple(Rung(number, **rung) for number, rung in enumerate(load_data("ladder"), 1))
_TWISTS = load_data("daily")
DAILY = DailyDeals("bang", tuple(Twist(**twist) for twist in _TWISTS["week"]), Twist(**_TWISTS["plain"]))


def score(game: Game, events: Sequence[Event], people: Sequence[int]) -> Score:
    """The player wins with the law, and a round is a turn of the Sheriff's, unless it is an extra one."""
    sheriff = [seat["role"] for seat in game.details()["seats"]].index("sheriff") + 1
    his = Counter(event.key for event in events if event.args.get("seat") == sheriff)
    rounds = his["turn"] - his["extra-turn"]
    return Score(sheriff in (game.winners or ()), rounds)
