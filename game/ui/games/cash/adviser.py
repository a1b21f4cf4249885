"""What can be said in a line for the move that a hint marks."""

from collections.abc import Callable

from game.cash.view import CashView
from game.core.rules import View
from game.ui.table.adviser import Adviser


class CashAdviser(Adviser[CashView]):
    def advise(self, view: CashView, strongest: Callable[[View], str]) -> tuple[str, str]:
        move = strongest(view)
        return move, self.narrator.say(f"hint.cash.{_reason_for(view, move)}")


def _reason_for(view: CashView, move: str) -> str:
    verb, *words = move.split()
    if verb == "load":
        return "click" if words[0] == "click" else "bullet"
    if verb == "aim":
        others = [seat.money for seat in view.seats if seat.alive and seat.number != view.viewer]
        richest = view.seats[int(words[0]) - 1].money == max(others) > min(others)
        return "richest" if richest else "aim"
    return verb
