"""When a game ends, the wins that were passed up in it become the player's own puzzles."""

from concurrent.futures import Future
from copy import deepcopy
from functools import partial

from game.core.match import Match
from game.core.table import Record, Table
from game.store.identity import now
from game.ui.kit.background import in_background
from game.ui.kit.canvas import around
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table.declaration import Puzzles
from game.ui.table.layout import POSTER, RAISED_BUTTONS

_OFFER = around((POSTER.centerx, RAISED_BUTTONS.centery), 600, RAISED_BUTTONS.h)


class MissedWins:
    def __init__(self, shell: Shell, puzzles: Puzzles | None) -> None:
        self._shell, self._puzzles = shell, puzzles
        self._moves: list[str] = []  # of the game that was looked through
        self._found: list[Table] = []
        self.looking: Future[list[Table]] | None = None

    def look_in(self, match: Match) -> None:
        """The worker keeps what it finds, so the player need not stay for it."""
        if self._puzzles and match.game.winners is not None and len(match.people) == match.game.seat_count:
            self._moves, self._found = match.table.moves[:], []
            self.looking = in_background(partial(self._keep, self._puzzles, deepcopy(match.table)))

    def update(self) -> bool:
        if not (self.looking and self.looking.done()):
            return False
        self._found, self.looking = self.looking.result(), None
        return True

    def draw(self, ui: Ui, match: Match) -> None:
        if self._puzzles and self._found and match.table.moves == self._moves:
            words = ui.say("puzzle.missed", count=len(self._found))
            act = partial(self._puzzles.open, self._shell, self._found[0])
            ui.button("missed-win", _OFFER, words, act, icon="puzzle")

    def _keep(self, puzzles: Puzzles, table: Table) -> list[Table]:
        found = puzzles.missed(table)
        for key, puzzle in found.items():
            puzzle.record = Record(started=now())
            self._shell.home.puzzles.keep(key, puzzle)
        return list(found.values())
