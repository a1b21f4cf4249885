"""How two robots share one screen: only stacking is secret."""

from collections.abc import Sequence

from game.showdown.view import ShowdownView
from game.ui.games.showdown.reading import forced_pile
from game.ui.table.narrator import Narrator
from game.ui.table.pass_and_play import PassAndPlay


class ShowdownPassAndPlay(PassAndPlay[ShowdownView]):
    spectacles = ("flip",)  # one that was chosen during a peek
    peeks = lingers = True
    turning = "flip"

    def seats_may_change(self, view: ShowdownView) -> bool:
        return True

    def between_rounds(self, view: ShowdownView) -> bool:
        """The starter has no choice but to stack."""
        return len(view.calls) <= 1

    def is_secret(self, moves: Sequence[str]) -> bool:
        """Everyone knows who may still stack: the bidding is not open, and they hold a card."""
        return any(move.startswith("stack") for move in moves)

    def recite(self, narrator: Narrator[ShowdownView], view: ShowdownView, moves: Sequence[str]) -> str:
        verb, _, what = moves[-1].partition(" ")
        if verb == "stack":
            return narrator.say("peek.chosen.stack", card=narrator.card_name(what))
        return narrator.say(f"peek.chosen.{what if verb == 'flip' else verb}", bid=what)

    def turner(self, view: ShowdownView) -> int | None:
        return None if forced_pile(view) is None else view.bidder
