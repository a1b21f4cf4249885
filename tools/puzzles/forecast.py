"""The real rules for the rest of one turn, with every way that chance can go."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Self

from game.bang.engine.modifiers import CardTest
from game.bang.engine.pieces import Card
from game.bang.engine.ruleset import RuleSet
from game.bang.engine.seat import Seat
from game.bang.engine.steps import Step
from game.bang.engine.turn import PassTurn
from game.bang.forks import Forks, Path
from game.bang.rules import Bang

MOST_OUTCOMES = 30  # of one move; with more, a puzzle would be about the gang's draws


class TooWide(Exception):
    """There are more ways to go than are worth following."""


class Forecast(Bang):
    """A test forks into both results, a blind theft into each card, and a draw into each card that could matter."""

    __slots__ = ()
    forecast = True
    chance: Forks

    @classmethod
    def of(cls, game: Bang) -> Self:
        twin = game.copy_as(cls)
        twin.deck, twin.chance = tuple(sorted(game.deck)), Forks()
        return twin

    @property
    def won(self) -> bool:
        return self.lawmen[0] in (self.winners or ())

    @property
    def key(self) -> Hashable:
        """Equal for two games that the rest of the turn cannot tell apart."""
        seats = tuple([(s.life, tuple(sorted(s.hand)) if s.law else s.hand, frozenset(s.table)) for s in self.seats])
        return seats, self.legal, self.shots, self.acts, self.resolving, tuple(self.stack[2:])

    def outcomes(self, move: str) -> list[Self]:
        paths: list[Path] = [()]
        games = []
        while paths:
            after = self.copy()
            after.chance.path = paths.pop()
            after.play(move)
            paths += after.chance.untried
            games.append(after)
            if len(games) + len(paths) > MOST_OUTCOMES:
                raise TooWide
        return games

    def stops_at(self, step: Step) -> bool:
        return isinstance(step, PassTurn)

    def take(self, count: int) -> list[str]:
        cards = []
        for _ in range(count):
            ways = _ways_to_draw(self.rules, self.deck)
            cards.append(ways[self.chance.below(len(ways))])
            place = self.deck.index(cards[-1])
            self.deck = self.deck[:place] + self.deck[place + 1 :]
        return cards

    def test(self, seat: Seat, test: CardTest) -> bool:
        good = self.rules.good_cards(test, self.sheriff.traits.suit)
        ways = sorted({card in good for card in self.deck})
        return ways[self.chance.below(len(ways))]


@lru_cache(maxsize=1024)
def _ways_to_draw(rules: RuleSet, deck: tuple[str, ...]) -> list[str]:
    return list({_as_answer(rules.card[card]): card for card in deck}.values())


def _as_answer(kind: Card) -> str:
    """A fixed line cannot play a drawn card, so one matters only by what it can answer. The rest are all alike."""
    return kind.name if kind.name == "bang" or kind.saves_life or (kind.stops_shots and not kind.use) else ""


def always_wins(game: Bang, line: Sequence[str]) -> bool:
    """Whether, however chance goes, every move is legal and the last one wins."""
    games = [Forecast.of(game)]
    for move in line:
        if any(move not in each.legal for each in games):
            return False
        games = list({after.key: after for each in games for after in each.outcomes(move)}.values())
    return all(each.won for each in games)
