"""The body of the poster at a game's end."""

from typing import Generic

from pygame import FRect

from game.core.match import Match
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table.board import Board
from game.ui.table.narrator import V
from game.ui.table.reveal import Reveal
from game.ui.table.review.study import Study


class Poster(Generic[V]):
    """One is made for each ending. This one is the board's, and stands still."""

    def __init__(self, shell: Shell, board: Board[V], match: Match, study: Study) -> None:
        self.board, self.reveal = board, Reveal(shell)

    def begin(self) -> None:
        """It has just come into sight."""

    def update(self, seconds: float) -> bool:
        return self.reveal.update(seconds)

    def draw(self, ui: Ui, view: V, box: FRect) -> None:
        self.board.draw_result(ui, view, box)
