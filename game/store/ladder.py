"""The Lone Gunslinger's ladder and its deal of the day, worked out from the finished games."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from game.core.resources import load_data
from game.core.table import Record, Table
from game.store.summary import Summary

DAILY_LEVEL = 1


class Rung(Struct, frozen=True):
    number: int
    key: str
    options: dict[str, int | bool]


class Standing(Struct, frozen=True):
    rung: Rung
    open: bool
    tries: int
    wins: int
    best: Summary | None  # the win in the fewest turns
    clean: bool  # some win had no undo, no hint and a deal not seen before


RUNGS = tuple(Rung(number, **rung) for number, rung in enumerate(load_data("ladder"), 1))


def standings(summaries: Sequence[Summary]) -> list[Standing]:
    ladder: list[Standing] = []
    for rung in RUNGS:
        tries = [game for game in summaries if game.record.rung == rung.number and game.counted]
        wins = [game for game in tries if game.won]
        best = min(wins, key=lambda game: (game.rounds, game.moves, game.record.finished), default=None)
        clean = any(not (game.record.undone or game.record.hinted or game.record.seen) for game in wins)
        is_open = not ladder or ladder[-1].wins > 0 or bool(wins)
        ladder.append(Standing(rung, is_open, len(tries), len(wins), best, clean))
    return ladder


def daily_table(day: date) -> Table:
    """The same for everyone: the deal's number is the date, as in 20260131."""
    seed = day.year * 10_000 + day.month * 100 + day.day
    return Table(game="bang", seed=seed, options={"level": DAILY_LEVEL}, record=Record(daily=f"{day:%Y-%m-%d}"))


def seen_before(summaries: Sequence[Summary], table: Table) -> bool:
    """Whatever the options, since one seed gives the same seats and deck at every level."""
    return any(game.seed == table.seed and game.game == table.game for game in summaries)
