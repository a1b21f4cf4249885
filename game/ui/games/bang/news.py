"""What is waiting in The Lone Gunslinger, for the saloon."""

from collections.abc import Callable
from functools import partial

from game.bang.ladder import DAILY
from game.core.errors import TableError
from game.core.giving_way import give_way
from game.core.table import Table
from game.store.daily import what_is_waiting
from game.store.ladder import standings
from game.store.puzzles import PuzzleFiles
from game.store.rides import highest_open_grade, last_fights
from game.ui.shell.scene import Scene, Shell
from game.ui.table.news import Line, News, Past, line

_RIDE = News("ride/sunset", line("saloon.ride.pitch"))
_PUZZLES = News("bang/cards/dynamite", line("saloon.puzzles.pitch"))


def next_rung(past: Past) -> Line | None:
    if not any(game.game == "bang" for game in past.games):
        return None
    highest = [standing for standing in standings(past.games, "bang") if standing.open][-1]
    if highest.wins:
        return line("saloon.ladder-climbed")
    rung = highest.rung
    return lambda say: say("saloon.rung", number=rung.number, name=say(f"ladder.name.{rung.key}"))


def of_today(past: Past) -> News:
    twist, state, streak = what_is_waiting(DAILY, past.games, past.saves, past.today)
    news = News(twist.picture, line(f"daily.twist.{twist.key}"))
    if past.is_empty:
        return news
    lines = [line(f"saloon.daily.{state}"), *[line("saloon.streak", count=streak)] * bool(streak)]
    return news._replace(state=lines, mark="waiting" if state in ("waiting", "begun") else "done")


def of_the_ride(past: Past) -> News:
    under_way, rides = next((save.table.ride for save in past.saves if save.table.ride), None), last_fights(past.games)
    if not (under_way or rides):
        return _RIDE
    from game.bang.ride.catalog import catalog

    length, top = len(catalog().stops), len(catalog().grades) - 1
    if under_way and 1 <= under_way.fight <= length:  # a save is checked only when it is continued
        fight = line("saloon.ride.fight", number=under_way.fight, total=length)
        return _RIDE._replace(subject=line(f"ride.stop.{under_way.fight}"), state=[fight], mark="waiting")
    if (grade := highest_open_grade(rides, length, top + 1)) > top:
        return _RIDE._replace(state=[line("saloon.ride.ridden")], mark="done")
    return _RIDE._replace(state=[line("saloon.ride.open", number=grade)])


def of_puzzles(wall: Callable[[Shell, str], Scene], past: Past) -> News:
    """`wall` opens at the puzzle with this key."""
    unsolved = dict(filter(None, past.puzzles.read(partial(_if_unsolved, past.puzzles)))) if past.puzzles else {}
    if not unsolved:
        return _PUZZLES
    newest, state = max(unsolved, key=unsolved.__getitem__), line("saloon.puzzles.own", count=len(unsolved))
    return _PUZZLES._replace(state=[state], mark="waiting", screen=lambda shell: wall(shell, newest))


def _if_unsolved(files: PuzzleFiles, table: Table) -> tuple[str, str] | None:
    """Its key, and when it was made. What is wrong with one is told on the wall, and not at every start."""
    from game.bang.puzzles import key_of
    from game.ui.games.bang.puzzles.shelf import task_of

    give_way()
    try:
        task = None if files.is_solved(key_of(table)) else task_of(table)
    except TableError:
        return None
    return (task.key, task.made) if task else None
