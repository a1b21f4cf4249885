"""What can be said in a line for the move that a hint marks."""

from collections.abc import Callable

from game.core.rules import View
from game.showdown.view import ShowdownView
from game.ui.table.adviser import Adviser


class ShowdownAdviser(Adviser[ShowdownView]):
    def advise(self, view: ShowdownView, strongest: Callable[[View], str]) -> tuple[str, str]:
        move = strongest(view)
        return move, self.narrator.say(f"hint.showdown.{_reason_for(view, move)}")


def _reason_for(view: ShowdownView, move: str) -> str:
    verb, _, what = move.partition(" ")
    if verb == "stack":
        return "trap" if what in ("hit", "beartrap") else "safe"
    if verb != "bid":
        return verb
    own = view.seats[view.viewer - 1].stack
    return "bluff" if "hit" in own[: int(what)] else "covered" if int(what) <= len(own) else "gamble"
