"""The tour's stops in the saloon: a newcomer's, and that of a regular with much waiting."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from game.bang.ladder import DAILY
from game.bang.missed_wins import missed_wins
from game.bang.puzzles import key_of
from game.bang.ride.fights import table_of
from game.core.match import Match
from game.core.table import Record
from game.games import new_match
from game.store.home import Home
from tools import honours, ride_tour
from tools.daily_days import wall_clock
from tools.simulated_user import SimulatedUser

SUNDAY = date(2020, 3, 8)


def daily(day: date) -> Match:
    """Begun on its own day."""
    table = DAILY.table(day)
    table.record = Record(started=f"{day}T12:00:00", daily=table.record.daily)
    return new_match(table)


def keep_missed_wins(home: Home, match: Match) -> None:
    for puzzle in missed_wins(match.table):
        home.puzzles.keep(key_of(puzzle), puzzle)


def newcomer(you: SimulatedUser) -> Iterator[str]:
    """For a data folder with no game in it."""
    you.settle()
    yield "saloon-newcomer"


def regular(you: SimulatedUser, names: Sequence[str]) -> Iterator[str]:
    """It leaves no save behind."""
    app, home = you.app, you.app.home
    home.finish(honours.fearless(names[:4], seed=1))
    with wall_clock(datetime.combine(SUNDAY, datetime.min.time())):
        for days in (3, 2, 1):
            home.give_up_match(daily(SUNDAY - timedelta(days)))
        home.save(ride := new_match(table_of(ride_tour.in_fight(4, number=7))))
        app.go.saloon()
        you.settle()
        yield "saloon-regular"
        home.give_up_match(ride)
        home.give_up_match(daily(SUNDAY))
        you.settle()
        yield "saloon-regular-done"
