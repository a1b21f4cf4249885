"""The real rules, played one card ahead without turning a card of the deck.

A card that would be drawn is only counted as owed, and a test or a blind theft forks the game into its outcomes,
so what comes of a move here owes nothing to luck.
"""

from collections.abc import Sequence
from typing import Self

from game.bang.bots.heuristics import rule_of_thumb
from game.bang.engine.modifiers import CardTest
from game.bang.engine.moves import Move
from game.bang.engine.opening import Pick
from game.bang.engine.requests import Dodge, Fight, Give, Shop
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request, Step
from game.bang.engine.turn import Play
from game.bang.forks import Forking, Forks

_MOST_FORKS = 4  # in one move of a game with expansions, where a hundred shots may each meet a Barrel
_LONGEST_RUN = 6  # of lucky guesses


class _FewForks(Forks):
    """A move that robs every hand would fork a thousand ways, so only its first blind theft does."""

    __slots__ = ()

    def below(self, n: int) -> int:
        return n // 2 if self.passed else super().below(n)

    def fork(self, odds: Sequence[float]) -> int:
        if self.passed >= _MOST_FORKS or max(odds) == 1:
            return odds.index(max(odds))
        return super().fork(odds)

    def copy(self) -> Forks:
        return _FewForks()


class Lookahead(Forking):
    """It stops wherever no card is resolving, which is where the value network can judge a position."""

    __slots__ = ("owed", "shopping")
    owed: tuple[int, ...]  # by seat number
    shopping: bool  # a store is owed

    @classmethod
    def of(cls, game: State) -> Self:
        """A twin of the game, which has forgotten the order of the deck and of the events."""
        twin = game.copy_as(cls)
        twin.deck = tuple(sorted(twin.deck))
        twin.chance = _FewForks() if twin.expanded else Forks()
        twin.owed, twin.shopping, twin.later_events = (0,) * (len(game.seats) + 1), False, ()
        return twin

    @property
    def odds(self) -> float:
        """Of the outcome of the last move that this is."""
        return self.chance.odds

    @property
    def expanded(self) -> bool:
        return len(self.rules.sets) > 1

    @property
    def at_rest(self) -> bool:
        return self.stack[-1].rests

    @property
    def playing(self) -> bool:
        """Whether the seat whose turn it is may play on."""
        return isinstance(self.stack[-1], Play) and self.seats[self.turn - 1].alive

    def choices(self) -> Sequence[str]:
        """What the law may do next without waiting for the deck or for the gang to play a card."""
        if self.winners is not None or not self.at_rest:
            return self.legal
        step = self.stack[-1]
        seat = self.seats[step.seat - 1]
        if seat.law and isinstance(step, Request) and step.due(self, seat):
            return [move.text for move in step.moves(self, seat)]
        return ()

    def stops_at(self, step: Step) -> bool:
        return True

    def stand_in(self, request: Request, seat: Seat, moves: Sequence[Move]) -> Move | None:
        """Prices, volleys and the like ask so many questions in a row that they cannot all be tried."""
        if isinstance(request, (Fight, Give, Shop, Pick)) or (isinstance(request, Dodge) and request.shot.attacker):
            return None
        return rule_of_thumb(self, request, moves)

    def draw(self, seat: Seat, count: int) -> list[str]:
        owed = list(self.owed)
        owed[seat.number] += count
        self.owed = tuple(owed)
        return []

    def turn_up(self, seats: Sequence[Seat]) -> list[str]:
        self.shopping = True
        for seat in seats:
            self.draw(seat, 1)
        return []

    def test(self, seat: Seat, test: CardTest) -> bool:
        fails = self._share_failing(test) ** (1 + seat.traits.extra_test_cards)
        return bool(self.chance.fork([fails, 1 - fails]))

    def gamble(self, seat: Seat, test: CardTest) -> bool:
        # A run of luck has no end, so a good first card stands for a run of the average length.
        fails = first_fails = self._share_failing(test)
        if self.known_top:
            first_fails = float(not self.any_good(self.known_top[-1:], test))
        if self.chance.fork([first_fails, 1 - first_fails]):
            self.draw(seat, round(1 / max(min(fails, 0.5), 1 / _LONGEST_RUN)))
        return False

    def empty_handed(self, seat: Seat) -> bool:
        return not seat.hand and not self.owed[seat.number]

    def _share_failing(self, test: CardTest) -> float:
        cards = self.deck or self.discards or self.rules.deck
        good = self.rules.good_cards(test, self.sheriff.traits.suit)
        return 1 - sum(map(good.__contains__, cards)) / len(cards)
