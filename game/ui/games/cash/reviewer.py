"""The gangsters' review in words, and a move drawn on the table."""

from collections.abc import Iterable

from game.cash import review
from game.cash.view import CashView
from game.core.hindsight import Doubt, Gamble
from game.core.match import Match
from game.ui.games.cash import layout, pieces
from game.ui.games.cash.routes import Aim, routes, shown_aims
from game.ui.table.review.counting import CountingReviewer
from game.ui.table.reviewer import Breathe, Sketch


class CashReviewer(CountingReviewer[CashView]):
    def prepare(self, view: CashView, move: str) -> None:
        review.preferred(view, move)

    def account(self, match: Match) -> str:
        """The winner's rounds, and those of the one person."""
        say, view, sentences = self.narrator.say, self.view_of(match), []
        for seat in dict.fromkeys([*(view.winners or ())[:1], *(match.people if match.alone else ())]):
            if rounds := review.fortunes(match, seat):
                ways = [way for way in ("shared", "withdrew", "wounded") if rounds[way]]
                listed = say.listed(say(f"review.cash.{way}", count=rounds[way]) for way in ways)
                sentences.append(say("review.cash.account", seat=self.narrator.name(view, seat), ways=listed))
        return " ".join(sentences)

    def gambles(self, match: Match, breathe: Breathe) -> Iterable[Gamble]:
        return review.gambles(match, breathe)

    def doubts(self, match: Match, breathe: Breathe) -> Iterable[Doubt]:
        return review.doubts(match, breathe)

    def name_move(self, view: CashView, move: str) -> str:
        say, (verb, *words) = self.narrator.say, move.split()
        if verb == "aim":
            target = self.narrator.name(view, int(words[0]))
            return say("review.cash.aim-grenade" if words[1:] else "review.cash.aim", target=target)
        return say(f"review.cash.{verb}", card=self.narrator.card_name(words[0])) if words else say(f"move.{verb}")

    def sketch(self, view: CashView, move: str) -> Sketch:
        (verb, *words), count = move.split(), len(view.seats)
        if verb == "aim":
            secrets, target = view.seats[view.viewer - 1].secrets, int(words[0])
            aim = Aim(view.viewer, len(secrets.aims) if secrets else 0, target)
            arrow = routes(view, (*shown_aims(view), aim))[aim]
            return Sketch(self.narrator.portrait(view, target), [layout.Seat(count, target).plate], arrow)
        plate = layout.Seat(count, view.viewer).plate
        if words:
            return Sketch(pieces.bullet_face(self.narrator.say, words[0]), [plate])
        return Sketch(boxes=[{"stay": layout.LOOT, "share": layout.LOOT, "call": layout.TELEPHONE}.get(verb, plate)])
