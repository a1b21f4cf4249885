"""The smaller review, of a game that has no chance of winning to show: luck is counted card by card."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import cast

from game.core.hindsight import Doubt, Gamble, surprises, weightiest
from game.core.match import Match
from game.ui.table.narrator import V
from game.ui.table.reviewer import Bar, Breathe, Option, Review, Reviewer, Stroke, TurningPoint

_LUCKY = 0.75  # so many bad cards fewer than the odds gave
_MOST_IN_FULL = 2  # seats, each with two bars


class CountingReviewer(Reviewer[V], ABC):
    """Its words are under `review.GAME`."""

    @abstractmethod
    def account(self, match: Match) -> str:
        """How the rounds went."""

    @abstractmethod
    def gambles(self, match: Match, breathe: Breathe) -> Iterable[Gamble]: ...

    @abstractmethod
    def doubts(self, match: Match, breathe: Breathe) -> Iterable[Doubt]: ...

    def seats_of_interest(self, match: Match) -> Sequence[int]:
        return match.people or range(1, match.game.seat_count + 1)

    def review(self, match: Match, breathe: Breathe) -> Review:
        say, game, view = self.narrator.say, self.narrator.game, self.view_of(match)
        seats = self.seats_of_interest(match)
        gambles = [gamble for gamble in self.gambles(match, breathe) if gamble.seat in seats]
        # What a seat's earlier player chose is not put down to whoever took it over.
        since = {change.seat: change.after for change in match.table.changes}
        doubts = [doubt for doubt in self.doubts(match, breathe) if doubt.place >= since.get(doubt.seat, 0)]
        headline, outcome = self.outcome(match)
        in_full = len(seats) <= _MOST_IN_FULL
        return Review(
            headline,
            " ".join(filter(None, (outcome, self.account(match), self._luck_in_words(match, gambles)))),
            bars=[bar for seat in seats for bar in self._bars(view, seat, gambles, in_full)],
            bars_title=say(f"review.{game}.bars" if in_full else f"review.{game}.bars-spared"),
            turning_points=[self._point(match, doubt) for doubt in weightiest(doubts)],
            if_clean=say("review.no-doubts") if match.people else "",
            strokes=[self._stroke(view, gamble) for gamble in surprises(gambles)],
            if_calm=say("review.no-surprises"),
            footnote=say(f"review.{game}.footnote"),
        )

    def _luck_in_words(self, match: Match, gambles: Sequence[Gamble]) -> str:
        """That of the one person, or else of whoever had most of it, either way."""
        luck = {
            seat: sum(gamble.luck for gamble in gambles if gamble.seat == seat)
            for seat in (match.people if len(match.people) == 1 else self.seats_of_interest(match))
        }
        seat = max(luck, key=lambda seat: abs(luck[seat]))
        key = "lucky" if luck[seat] >= _LUCKY else "unlucky" if luck[seat] <= -_LUCKY else "even"
        if not any(gamble.seat in luck for gamble in gambles):
            key = "untested"
        name = self.narrator.name(self.view_of(match), seat)
        return self.narrator.say(f"review.{self.narrator.game}.{key}", seat=name)

    def _bars(self, view: V, seat: int, gambles: Sequence[Gamble], in_full: bool) -> list[Bar]:
        say, name = self.narrator.say, self.narrator.name(view, seat)
        own = [gamble for gamble in gambles if gamble.seat == seat]
        due, met = sum(gamble.risk for gamble in own), sum(gamble.bad for gamble in own)
        if not in_full:
            spared = round(due - met, 1)
            sign = "−" if spared < 0 else "+" if spared else ""
            return [Bar(name, spared, sign + self._decimal(abs(spared)), spared >= 0)]
        return [
            Bar(say("review.due", seat=name), due, self._decimal(due)),
            Bar(say("review.met", seat=name), met, str(met), met <= due),
        ]

    def _decimal(self, amount: float) -> str:
        whole, tenths = divmod(round(10 * amount), 10)
        return self.narrator.say("review.decimal", whole=whole, tenths=tenths)

    def _stroke(self, view: V, gamble: Gamble) -> Stroke:
        say = self.narrator.say
        what = self.narrator.reason(f"review.{self.narrator.game}.stroke", view, gamble.what)
        odds = say("review.odds", chance=say.percent(1 - abs(gamble.luck)))
        when = say("review.round", number=gamble.round)
        return Stroke(gamble.place, gamble.place + 1, when, f"{what} {odds}", "", not gamble.bad)

    def _point(self, match: Match, doubt: Doubt) -> TurningPoint:
        say, view = self.narrator.say, cast(V, match.game_at(doubt.place).view(doubt.seat))

        def option(move: str, label: str, share: float) -> Option:
            figure, why = say("review.share", share=say.percent(share)), self.adviser.advise(view, lambda _: move)[1]
            return Option(move, self.name_move(view, move), label, figure, why)

        name, alone = self.narrator.name(view, doubt.seat), len(match.people) == 1
        return TurningPoint(
            doubt.place,
            doubt.seat,
            say("review.round" if alone else "review.round-of", number=doubt.round, seat=name),
            option(doubt.move, say("review.you-played") if alone else name, doubt.share_of_move),
            option(doubt.better, say("review.bots-choice"), doubt.share_of_better),
        )
