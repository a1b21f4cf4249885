"""The Lone Gunslinger's ladder and its deal of the day, worked out from the finished games."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from game.core.table import Record, Table
from game.store.rungs import RUNGS, Rung
from game.store.summary import Summary

__all__ = ["RUNGS", "Standing", "daily_table", "seen_before", "standings"]

DAILY_LEVEL = 1


class Standing(Struct, frozen=True):
    rung: Rung
    open: bool
    tries: int
    wins: int
    best: Summary | None  # the win in the fewest turns
    clean: bool  # some win had no undo, no hint and a deal not seen before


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
    deal = table.game, table.seed
    return any((game.game, game.seed) == deal and not (game.id and game.id == table.record.id) for game in summaries)
