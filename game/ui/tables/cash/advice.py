"""What can be said in a line for the move that a hint marks."""

from game.cash.view import CashView


def reason_for(view: CashView, move: str) -> str:
    verb, *words = move.split()
    if verb == "load":
        return "click" if words[0] == "click" else "bullet"
    if verb == "aim":
        others = [seat.money for seat in view.seats if seat.alive and seat.number != view.viewer]
        richest = view.seats[int(words[0]) - 1].money == max(others) > min(others)
        return "richest" if richest else "aim"
    return verb
