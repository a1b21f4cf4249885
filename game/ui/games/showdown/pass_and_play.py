"""How two robots share one screen."""

from collections.abc import Sequence

from game.showdown.view import ShowdownView
from game.ui.table.pass_and_play import PassAndPlay


class ShowdownPassAndPlay(PassAndPlay[ShowdownView]):
    spectacles = ("fold", "must-flip")

    def is_secret(self, moves: Sequence[str]) -> bool:
        return not moves[0].startswith("flip")
