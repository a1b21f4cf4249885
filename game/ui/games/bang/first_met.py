"""Explains the expansions' cards to one who has not chosen them, each once, as they come into sight."""

from game.bang.engine.view import BangView
from game.bang.sets import CATALOG, rule_set
from game.ui.games.bang import pieces
from game.ui.kit.words import Words


class FirstMet:
    def __init__(self) -> None:
        self._known = set(rule_set().kinds)
        self._question: int | None = None
        self._card: str | None = None

    def look(self, view: BangView, question: int) -> None:
        """One card to a question, and those of the seat that is asked come first."""
        if question == self._question:
            return
        seats = sorted(view.seats, key=lambda seat: seat.number != view.to_act)
        names = (CATALOG.kind_of(card).name for seat in seats for card in (*seat.hand, *seat.table))
        self._question, self._card = question, next((name for name in names if name not in self._known), None)
        if self._card:
            self._known.add(self._card)

    def words(self, say: Words) -> str:
        if not self._card:
            return ""
        tooltip = pieces.card_tooltip(say, self._card)
        return say("ride.first-met", card=tooltip.title, rule=tooltip.rule)
