"""The body of the poster at a game's end."""

from concurrent.futures import Future
from typing import Generic, Protocol

from pygame import FRect

from game.core.match import Match
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table.board import Board
from game.ui.table.narrator import V
from game.ui.table.reveal import Reveal
from game.ui.table.reviewer import Review


class Reviewing(Protocol):
    """How far the game's review has got. A lesson has neither."""

    work: Future[Review] | None
    review: Review | None


class Poster(Generic[V]):
    """One is made for each ending. This one is the board's, and stands still."""

    def __init__(self, shell: Shell, board: Board[V], match: Match, study: Reviewing) -> None:
        self.board, self.reveal = board, Reveal(shell)

    def begin(self) -> None:
        """It has just come into sight."""

    def update(self, seconds: float) -> bool:
        return self.reveal.update(seconds)

    def draw(self, ui: Ui, view: V, box: FRect) -> None:
        self.board.draw_result(ui, view, box)
