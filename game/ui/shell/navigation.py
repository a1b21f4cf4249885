"""The places that a scene can ask to go to. None of the ways there loses an unfinished game."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Protocol

from game.core.match import Match
from game.core.table import Player, Table
from game.store.evening import Evening
from game.store.unfinished import Unfinished


class Navigation(Protocol):
    def saloon(self) -> None: ...

    def settings(self) -> None: ...

    def badges(self) -> None: ...

    def rule_book(self, game: str | None = None) -> None: ...

    def help(self) -> None:
        """Open the rule book at the keys, or close it."""

    def lesson(self, game: str, topic: str = "", afterwards: Callable[[], object] | None = None) -> None:
        """A topic's lesson leads on to `afterwards`, or else to the screen where such a game is set up."""

    def offer_lesson(self, game: str, otherwise: Callable[[], object]) -> None:
        """The offer is made once for each game."""

    def set_up(self, game: str) -> None: ...

    def bring(self, game: str, players: Sequence[Player], evening: Evening) -> None:
        """Take a table's people to another game. It is dealt at once, unless there is a choice of who is to play."""

    def climb(self, game: str, rung: int) -> None: ...

    def deal_of_the_day(self, game: str, day: date | None = None) -> None:
        """Its screen, at this day or else at today."""

    def after_giving_up(self, table: Table) -> None:
        """To its day's calendar, its ride's summary, or the saloon."""

    def deal(self, table: Table, seed: int | None) -> None:
        """Start a game, from a fresh deal unless a number is given."""

    def sit(self, match: Match) -> None:
        """Begin the fight that a ride has come to. It has its save already."""

    def resume(self, save: Unfinished) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def replay(self, match: Match) -> None: ...

    def play_on_from(self, match: Match, moves: int) -> None: ...
