"""Playing until one of two has won enough games."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.table import Player, Series, Table


def after(series: Series, winners: Sequence[int] | None) -> Series:
    """The series with this game's result in it, if it has one."""
    return replace(series, winners=(*series.winners, *(winners or ())))


def champion(series: Series) -> int | None:
    return next((seat for seat in series.winners if series.winners.count(seat) >= series.first_to), None)


def next_game(game: str, players: Sequence[Player], series: Series) -> Table:
    """The start alternates, whoever has won."""
    starter = series.starter if len(series.winners) % 2 == 0 else 3 - series.starter
    return Table(game=game, players=list(players), position={"turn": starter} if starter != 1 else {}, series=series)
