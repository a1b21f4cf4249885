"""Explains the expansions' cards to one who has not chosen them, each once, as they come into sight."""

from collections.abc import Iterator

from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.bang.sets import CATALOG, rule_set
from game.ui.games.bang import pieces
from game.ui.kit.words import Words


class FirstMet:
    def __init__(self) -> None:
        self._known = set(rule_set().kinds)
        self._question: int | None = None
        self._met: tuple[str, Seat | None] | None = None  # a card, and whose it is unless that is plain

    def look(self, view: BangView, question: int) -> None:
        """One card to a question, and those that can be chosen come first."""
        if question == self._question:
            return
        self._question = question
        self._met = next((met for met in _in_sight(view) if met[0] not in self._known), None)
        if self._met:
            self._known.add(self._met[0])

    def words(self, say: Words) -> str:
        if not self._met:
            return ""
        tooltip, seat = pieces.card_tooltip(say, self._met[0]), self._met[1]
        if seat is None:
            return say("ride.first-met", card=tooltip.title, rule=tooltip.rule)
        return say("ride.first-met-at", card=tooltip.title, seat=pieces.seat_name(say, seat), rule=tooltip.rule)


def _in_sight(view: BangView) -> Iterator[tuple[str, Seat | None]]:
    for card in (*view.store, *view.seats[(view.to_act or view.turn) - 1].hand):
        yield CATALOG.kind_of(card).name, None
    for seat in view.seats:
        for card in (*seat.table, *seat.hand):
            yield CATALOG.kind_of(card).name, seat
