"""Showdown's review in words, and a move drawn on the table."""

from collections.abc import Iterable, Sequence

from game.core.hindsight import Doubt, Gamble
from game.core.match import Match
from game.showdown import review
from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown import layout, pieces
from game.ui.table.review.counting import CountingReviewer
from game.ui.table.reviewer import Breathe, Sketch


class ShowdownReviewer(CountingReviewer[ShowdownView]):
    def account(self, match: Match) -> str:
        """The loser's rounds, or in an unfinished game those of the first person."""
        say, view = self.narrator.say, self.view_of(match)
        seat = 3 - view.winners[0] if view.winners else (match.people or [1])[0]
        if not (lost := review.losses(view, seat)):
            return ""
        ways = say.listed(say(f"review.showdown.lost-{way}", count=count) for way, count in lost.most_common())
        return say("review.showdown.account", seat=self.narrator.name(view, seat), count=lost.total(), ways=ways)

    def gambles(self, match: Match, breathe: Breathe) -> Iterable[Gamble]:
        return review.gambles(match, breathe)

    def doubts(self, match: Match, breathe: Breathe) -> Iterable[Doubt]:
        return review.doubts(match, breathe)

    def seats_of_interest(self, match: Match) -> Sequence[int]:
        return 1, 2

    def name_move(self, view: ShowdownView, move: str) -> str:
        say, (verb, _, what) = self.narrator.say, move.partition(" ")
        if verb == "stack":
            return say("review.showdown.stack", card=self.narrator.card_name(what))
        if verb == "bid":
            return say("showdown.bid-of", count=int(what))
        return say(f"review.showdown.flip-{what}") if verb == "flip" else say("move.fold")

    def sketch(self, view: ShowdownView, move: str) -> Sketch:
        (verb, _, what), seat = move.partition(" "), view.viewer
        if verb == "stack":
            place = view.seats[seat - 1].hand.index(what)
            return Sketch(pieces.card_face(self.narrator.say, what), [layout.beside(seat, place).box])
        if verb == "flip":
            pile, cards = (RIVER, view.river) if what == "river" else (3 - seat, view.seats[2 - seat].stack)
            return Sketch(boxes=[layout.pile_box(pile, len(cards))])
        return Sketch(boxes=[layout.DIAL] if verb == "bid" else [layout.plate(seat)])
