"""The real rules for the rest of one turn, with chance as the law's enemy.

A test and a blind theft go every way that they can. A card that the law draws is a blank, and one that the gang draws
is in turn each kind of card that could save it. What wins in all of these outcomes wins whatever the deck's order.
"""

from collections.abc import Sequence
from typing import Self

from game.bang.bots.purposes import Purpose, purpose
from game.bang.engine.modifiers import CardTest
from game.bang.engine.ruleset import BLANK
from game.bang.engine.seat import Seat
from game.bang.engine.steps import Step
from game.bang.engine.turn import Play
from game.bang.engine.view import BangView
from game.bang.forks import Forking, Forks

_FEW_CARDS = 3  # a deck so thin is tried in every order, since the law can count what is left in it
_SAVING = (Purpose.ANSWER, Purpose.DRINK, Purpose.LIMITED_SHOT)


class WorstCase(Forking):
    """Of a move's outcomes, one of the worst comes first."""

    __slots__ = ("counted", "dealt", "possible")
    possible: frozenset[str]  # what an unknown card off the deck may be
    counted: bool  # no blank has been dealt, so `deck` holds just the cards that are left
    dealt: bool  # some seat has been given a card that cannot be known

    @classmethod
    def of(cls, view: BangView) -> Self:
        game = cls.from_view(view)
        game.chance, game.possible, game.counted, game.dealt = Forks(), frozenset(game.deck), True, False
        return game

    @property
    def foreseen(self) -> tuple[str, ...]:
        """The cards that the law could count on drawing."""
        return self.deck if self.counted and len(self.deck) - len(self.known_top) <= _FEW_CARDS else self.known_top

    @property
    def in_turn(self) -> bool:
        """Whether the law has a move to make. Those of a play step are not listed, since most are never needed."""
        return bool(self.legal) or (isinstance(self.stack[-1], Play) and self.seats[self.turn - 1].alive)

    def stops_at(self, step: Step) -> bool:
        return True

    def take(self, count: int) -> list[str]:
        cards = []
        for _ in range(count):
            if not self.deck:
                if not self._reshuffle():
                    break
                self.possible = frozenset(self.deck) if self.counted else self.possible | set(self.deck)
            if self.known_top:
                cards += super().take(1)
            elif self.foreseen:
                place = self.chance.below(len(self.deck))
                cards.append(self.deck[place])
                self.deck = self.deck[:place] + self.deck[place + 1 :]
            else:
                cards.append(BLANK)
                self.deck, self.counted = self.deck[:-1], False
        return cards

    def draw(self, seat: Seat, count: int) -> list[str]:
        cards = self.take(count)
        self.dealt |= BLANK in cards
        cards = [self._at_worst() if card == BLANK and not seat.law else card for card in cards]
        seat.hand += tuple(cards)
        return cards

    def turn_up(self, seats: Sequence[Seat]) -> list[str]:
        if len(self.deck) <= len(self.foreseen):
            return [self._at_worst() if card == BLANK else card for card in self.take(len(seats))]
        for seat in seats:
            self.draw(seat, 1)
        return []

    def any_good(self, cards: Sequence[str], test: CardTest) -> bool:
        if super().any_good(cards, test):
            return True
        if BLANK not in cards or test.name not in self.rules.tests:
            return False
        good = self.rules.good_cards(test, self.sheriff.traits.suit)
        ways = sorted({card in good for card in self.possible - {BLANK}}, reverse=True)
        return ways[self.chance.below(len(ways))]

    def may_pass(self, test: CardTest) -> bool:
        return not self.possible.isdisjoint(self.rules.good_cards(test, self.sheriff.traits.suit))

    def gamble(self, seat: Seat, test: CardTest) -> bool:
        """A right guess brings only a blank, so the law loses nothing by counting on a wrong one."""
        return super().gamble(seat, test) if self.foreseen else False

    def _at_worst(self) -> str:
        kinds = self.rules.card
        saving = {kinds[card].name: card for card in sorted(self.possible) if purpose(kinds[card]) in _SAVING}
        ways = [card for card in saving.values() if not kinds[card].use]
        ways = [*sorted(ways, key=lambda card: _SAVING.index(purpose(kinds[card]))), BLANK]
        return ways[self.chance.below(len(ways))]
