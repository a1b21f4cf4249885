"""All that the window knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect

from game.core.match import Match
from game.core.rules import Rules
from game.core.table import Player, Ride, Table
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import Room
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.scene import Scene, Shell
from game.ui.table.adviser import Adviser
from game.ui.table.board import Board
from game.ui.table.narrator import Narrator
from game.ui.table.news import Feature, Line, Past
from game.ui.table.offer import Choice
from game.ui.table.pass_and_play import PassAndPlay
from game.ui.table.poster import Poster
from game.ui.table.reviewer import Reviewer


class TableParts(NamedTuple):
    narrator: type[Narrator[Any]]
    board: type[Board[Any]]
    pass_and_play: type[PassAndPlay[Any]] = PassAndPlay
    adviser: type[Adviser[Any]] = Adviser
    reviewer: type[Reviewer[Any]] = Reviewer
    poster: type[Poster[Any]] = Poster


class Entrance(NamedTuple):
    """A further button, on the game's poster or in the records."""

    name: str  # its label is the phrase `button.NAME`
    icon: str
    screen: Callable[[Shell], Scene]


class Topic(NamedTuple):
    """A further lesson."""

    file: Path
    screen: Callable[[Shell], Scene]  # where a game with what it teaches is set up


class Puzzles(NamedTuple):
    """For a game that has them."""

    open: Callable[[Shell, Table], None]  # play this one
    missed: Callable[[Table], Mapping[str, Table]]  # the wins passed up in a finished game, by key; run on a worker


class RideScreens(NamedTuple):
    """For a game that has rides."""

    town: Callable[[Shell, Match, Ride], Scene | None]  # if the ride stands between two fights
    setting: Callable[[Ride], str]  # the room of a fight that has its own
    step_after: Callable[[Shell, Match, Ride], Choice]  # from the end of a fight
    given_up: Callable[[Shell, Ride], Scene | None]  # how far it got, if there is anything to tell


class Diagram(NamedTuple):
    """A picture in the rule book."""

    rule: str  # it stands under `rules.GAME.RULE`
    name: str  # its caption is the phrase `diagram.GAME.NAME`
    draw: Callable[[Ui, FRect], None]


@dataclass(frozen=True)
class Declaration:
    """Its poster is the sprite `posters/NAME`, and its words begin with `game.NAME`, `blurb.NAME` and `goal.NAME`."""

    rules: Rules
    room: Room
    table: Callable[[], TableParts]  # it imports them, so that the saloon's first frame does not wait for that
    set_up: Callable[[Shell], Scene]  # what Play opens
    nickname: Callable[[Words, int], str] | None = None  # of a seat, unless one player has them all
    next_up: Callable[[Past], Line | None] | None = None  # a few words on Play; run on a worker
    features: tuple[Feature, ...] = ()
    entrances: tuple[Entrance, ...] = ()
    records: tuple[Entrance, ...] = ()
    chapters: Mapping[str, Callable[[Words], list[Tooltip]]] = field(default_factory=dict)  # the rule book's pieces
    # For a chapter whose pieces come from several sets, the name of each piece's set, in the chapter's order.
    origins: Mapping[str, Callable[[Words], list[str]]] = field(default_factory=dict)
    diagrams: Callable[[], Sequence[Diagram]] = tuple  # it imports them, as `table` does
    lesson: Path | None = None
    group_lesson: Callable[[Shell, Sequence[Player]], Scene] | None = None  # for these people, at one screen
    topics: Mapping[str, Topic] = field(default_factory=dict)
    next_step: Callable[[Shell, Match], Choice | None] | None = None  # what an ending offers before all else
    climbed: Callable[[Shell, int], Scene] | None = None  # its ladder, just after a win on this rung
    puzzles: Puzzles | None = None
    rides: Callable[[], RideScreens] | None = None  # it imports them, as `table` does
    daily: Callable[[Shell, date | None], Scene] | None = None  # the screen of the deal of the day, open at that day
    folder: Path | None = None  # for a game whose words and pictures are not in the package

    @property
    def name(self) -> str:
        return self.rules.name
