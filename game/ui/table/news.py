"""What a game tells the saloon is waiting, and what it works that out from."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from game.store.evening import tonight
from game.store.puzzles import PuzzleFiles
from game.store.summary import Summary
from game.store.unfinished import Unfinished
from game.ui.kit.names import short_name
from game.ui.kit.words import Words
from game.ui.shell.scene import Scene, Shell

Line = Callable[[Words], str]  # put into words only when it is drawn, since the language may change


class Past(NamedTuple):
    """The saloon's first frame knows only the date. News of such a past must import nothing, and be true for anyone."""

    today: date
    games: Sequence[Summary] = ()  # newest first
    saves: Sequence[Unfinished] = ()
    puzzles: PuzzleFiles | None = None
    evening_ended_with: str = ""

    @property
    def is_empty(self) -> bool:
        return not (self.games or self.saves)


class News(NamedTuple):
    picture: str
    subject: Line
    state: Sequence[Line] = ()  # there is room for two
    mark: Literal["waiting", "done"] | None = None
    screen: Callable[[Shell], Scene] | None = None  # if it leads further in than its feature does


class Feature(NamedTuple):
    """A way to play that has a place on the saloon's board."""

    name: str  # its title is the phrase `button.NAME`
    screen: Callable[[Shell], Scene]
    news: Callable[[Past], News]


def line(key: str, **blanks: Any) -> Line:
    return lambda say: say(key, **blanks)


def who_leads_tonight(game: str, past: Past) -> Line | None:
    """If friends have played this game in the evening that is going on."""
    people = tonight(past.games, past.evening_ended_with, time.time()).people
    if sum(bool(one.played[game]) for one in people) < 2 or not people[0].wins.total():
        return None
    if people[1].place == 1:
        return line("saloon.level-tonight")
    return line("saloon.leads-tonight", seat=short_name(people[0].person.name))
