"""The records that one finished game broke, against the games before it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.store.records import by_game
from game.store.summary import Summary

_SHORTEST_STREAK = 3
Figures = Callable[[Summary], Mapping[str, int]]  # of a game, from its moves


class Best(NamedTuple):
    key: str
    figure: int = 0
    before: int | None = None  # the record that it replaces
    rung: int | None = None  # where it was set,
    bot: str = ""  # or against whom


def broken(game: Summary, earlier: Sequence[Summary], figures: Figures) -> list[Best]:
    """The weightiest first; `earlier` is newest first. A first game breaks none, having nothing to be better than."""
    own = [one for one in earlier if one.game == game.game and one.counted and not one.among_friends]
    if not (game.counted and own) or game.among_friends:
        return []
    return [*(_of_a_win(game, own) if game.won else ()), *_most_kills(game, own, figures)]


def _of_a_win(game: Summary, own: Sequence[Summary]) -> list[Best]:
    wins = [one for one in own if one.won]
    bests = [*_at_this_table(game, wins), *_hardest(game, wins), *_streak(game, own), *_first_clean(game, wins)]
    is_told = any(best.key == "first-win" for best in bests)
    return bests if wins or is_told else [Best("first-win"), *bests]


def _most_kills(game: Summary, own: Sequence[Summary], figures: Figures) -> Iterator[Best]:
    """In one turn."""
    kills, *earlier = (figures(one).get("most_kills", 0) for one in (game, *own))
    if kills > max(1, *earlier):
        yield Best("kills", kills, max(earlier) or None)


def _at_this_table(game: Summary, wins: Sequence[Summary]) -> Iterator[Best]:
    """On its rung, or against its bots."""
    rung, bot = game.record.rung, _opponent(game)
    if not (rung or bot):
        return
    rounds = [one.rounds for one in wins if (one.record.rung, _opponent(one)) == (rung, bot)]
    if not rounds:
        yield Best("first-win", rung=rung, bot=bot)
    # At a larger table the rules fix the number of rounds.
    elif game.rounds < min(rounds) and (rung or len(game.players) == 2):
        yield Best("quickest", game.rounds, min(rounds), rung, bot)


def _hardest(game: Summary, wins: Sequence[Summary]) -> Iterator[Best]:
    before = max(map(_level, wins), default=None)
    if _level(game) > (before or 0):
        yield Best("hardest", _level(game), before)


def _streak(game: Summary, own: Sequence[Summary]) -> Iterator[Best]:
    tally = by_game(own)[game.game]
    if tally.streak == tally.best_streak >= _SHORTEST_STREAK - 1:
        yield Best("streak", tally.streak + 1, tally.best_streak)


def _first_clean(game: Summary, wins: Sequence[Summary]) -> Iterator[Best]:
    """Each rung has its rosette. Elsewhere a first win that is also clean is not told twice."""
    rung = game.record.rung
    others = [one for one in wins if not rung or one.record.rung == rung]
    if game.clean and (rung or wins) and not any(one.clean for one in others):
        yield Best("clean", rung=rung)


def _opponent(game: Summary) -> str:
    """The bot, if all at the table are alike."""
    bots = {player.bot for player in game.players if player.bot}
    return bots.pop() if len(bots) == 1 else ""


def _level(game: Summary) -> int:
    """A ride's fights are positions, in which the level deals nothing."""
    return 0 if game.ride else int(game.options.get("level", 0))
