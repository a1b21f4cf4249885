"""The coach at the table. It is imported on first use, since it brings the trained bots with it."""

from collections.abc import Callable

from game.bang.engine.view import BangView
from game.core.rules import View
from game.ui.table.adviser import Coach


class BangCoach(Coach[BangView]):
    def advise(self, view: BangView, strongest: Callable[[View], str]) -> tuple[str, str]:
        from game.bang.coach import advise

        move, reason = advise(view)
        return move, self.narrator.reason("advice", view, reason)

    def chance(self, view: BangView) -> float:
        from game.bang.coach import win_chance

        return win_chance(view)

    def cost(self, view: BangView, move: str) -> float:
        from game.bang.coach import move_cost

        return move_cost(view, move)
