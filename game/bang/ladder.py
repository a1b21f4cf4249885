"""How games of The Lone Gunslinger count: the ladder, the deal of the day, and what a result is."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from game.core.events import Event
from game.core.resources import load_data
from game.core.rules import Game, Rung, Score
from game.core.table import Record, Table

RUNGS = tuple(Rung(number, **rung) for number, rung in enumerate(load_data("ladder"), 1))
DAILY_LEVEL = 1


def daily_table(day: date) -> Table:
    """The same for everyone: the deal's number is the date, as in 20260131."""
    seed = day.year * 10_000 + day.month * 100 + day.day
    return Table(game="bang", seed=seed, options={"level": DAILY_LEVEL}, record=Record(daily=f"{day:%Y-%m-%d}"))


def score(game: Game, events: Sequence[Event], people: Sequence[int]) -> Score:
    """The player wins with the law, and a round is a turn of the Sheriff's, unless it is an extra one."""
    sheriff = [seat["role"] for seat in game.details()["seats"]].index("sheriff") + 1
    his = Counter(event.key for event in events if event.args.get("seat") == sheriff)
    rounds = his["turn"] - his["extra-turn"]
    return Score(sheriff in (game.winners or ()), rounds)
