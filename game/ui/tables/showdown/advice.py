"""What can be said in a line for the move that a hint marks."""

from game.showdown.view import ShowdownView


def reason_for(view: ShowdownView, move: str) -> str:
    verb, _, what = move.partition(" ")
    if verb == "stack":
        return "trap" if what in ("hit", "beartrap") else "safe"
    if verb != "bid":
        return verb
    own = view.seats[view.viewer - 1].stack
    return "bluff" if "hit" in own[: int(what)] else "covered" if int(what) <= len(own) else "gamble"
