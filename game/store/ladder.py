"""How far a ladder has been climbed, and whether a deal is new, worked out from the finished games."""

from collections.abc import Sequence

from msgspec import Struct

from game.core.rules import Rung
from game.core.table import Table
from game.games import GAMES
from game.store.summary import Summary


class Standing(Struct, frozen=True):
    rung: Rung
    open: bool
    tries: int
    wins: int
    best: Summary | None  # the win in the fewest rounds
    clean: bool  # some win had no undo, no hint and a deal not seen before


def standings(summaries: Sequence[Summary], name: str) -> list[Standing]:
    climbs = [game for game in summaries if game.game == name and game.record.rung and game.counted]
    ladder: list[Standing] = []
    for rung in GAMES[name].ladder:
        tries = [game for game in climbs if game.record.rung == rung.number]
        wins = [game for game in tries if game.won]
        best = min(wins, key=lambda game: (game.rounds, game.moves, game.record.finished), default=None)
        clean = any(game.clean for game in wins)
        is_open = not ladder or ladder[-1].wins > 0 or bool(wins)
        ladder.append(Standing(rung, is_open, len(tries), len(wins), best, clean))
    return ladder


def seen_before(summaries: Sequence[Summary], table: Table) -> bool:
    """Whatever the options, since one seed gives the same seats and deck at every level."""
    deal = table.game, table.seed
    return any((game.game, game.seed) == deal and not (game.id and game.id == table.record.id) for game in summaries)
