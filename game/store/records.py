"""Played, won and streaks, from summaries that are newest first, as `Home.finished` gives them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec import Struct, field

from game.games import GAMES
from game.store.people import credited, person_key
from game.store.summary import Summary

Key = TypeVar("Key")


class Tally(Struct):
    played: int = 0
    won: int = 0
    streak: int = 0  # wins since the last loss
    best_streak: int = 0
    results: list[bool] = field(default_factory=list)  # oldest first

    def add(self, won: bool) -> None:
        self.played += 1
        self.won += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.results.append(won)


def by_game(summaries: Sequence[Summary]) -> dict[str, Tally]:
    """Games of one person. Here and below, only what has been played has a tally."""
    return _tallies((game.game, game.won) for game in _counted(summaries) if not game.among_friends)


def by_rung(summaries: Sequence[Summary], game: str) -> dict[int, Tally]:
    return _tallies((one.record.rung, one.won) for one in _counted(summaries) if one.game == game and one.record.rung)


def by_player(summaries: Sequence[Summary], game: str) -> dict[str, Tally]:
    """The named people, as each name was last spelled. Bots, and those who went by a seat's nickname, are left out."""
    names: dict[str, str] = {}
    tallies = _tallies(
        result for one in _counted(summaries) if one.game == game for result in _people(one, names).items()
    )
    return {names[key]: tally for key, tally in tallies.items()}


def by_opponent(summaries: Sequence[Summary], game: str) -> dict[str, Tally]:
    """One person's duels, by the name of the bot. A game in which a seat changed hands had no one opponent."""
    duels = (one for one in _counted(summaries) if one.game == game and len(one.players) == 2 and not one.changes)
    return _tallies((player.bot, one.won) for one in duels for player in one.players if player.bot)


def _people(game: Summary, names: dict[str, str]) -> dict[str, bool]:
    """Whether each won, by a key whose spelling goes into `names`. One name in several seats has played one game."""
    results: dict[str, bool] = {}
    for seat, player in enumerate(credited(game), 1):
        if key := person_key(player):
            won = game.won if GAMES[game.game].solo else seat in game.winners
            results[key], names[key] = results.get(key, False) or won, player.name.strip()
    return results


def _counted(summaries: Sequence[Summary]) -> Iterator[Summary]:
    return (game for game in reversed(summaries) if game.counted)


def _tallies(results: Iterable[tuple[Key, bool]]) -> dict[Key, Tally]:
    tallies: dict[Key, Tally] = {}
    for key, won in results:
        tallies.setdefault(key, Tally()).add(won)
    return tallies
