"""The real rules, played one card ahead without turning a card of the deck.

A card that would be drawn is only counted as owed, and a test or a blind theft forks the game into its outcomes,
so what comes of a move here owes nothing to luck.
"""

from collections.abc import Iterator, Sequence
from typing import Self

from game.bang.engine.modifiers import CardTest
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request, Step
from game.bang.engine.turn import Play
from game.bang.forks import Forks, Path
from game.bang.rules import Bang


class Lookahead(Bang):
    """It stops wherever no card is resolving, which is where the value network can judge a position."""

    __slots__ = ("owed", "shopping")
    forecast = True
    chance: Forks
    owed: tuple[int, ...]  # by seat number
    shopping: bool  # a store is owed

    @classmethod
    def of(cls, game: State) -> Self:
        """A twin of the game, which has forgotten the order of the deck."""
        twin = game.copy_as(cls)
        twin.deck = tuple(sorted(twin.deck))
        twin.chance, twin.owed, twin.shopping = Forks(), (0,) * (len(game.seats) + 1), False
        return twin

    def outcomes(self, move: str) -> Iterator[tuple[float, Self]]:
        """Every way in which a legal move can turn out, with its odds."""
        paths: list[Path] = [()]
        while paths:
            after = self.copy()
            after.chance.path = paths.pop()
            after.legal = ()
            after.apply(0, move)
            paths += after.chance.untried
            yield after.chance.odds, after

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
        return self._fork(test, 1 + seat.traits.extra_test_cards)

    def gamble(self, seat: Seat, test: CardTest) -> bool:
        # A run of luck has no end, so only its first card is counted.
        if self._fork(test, 1):
            self.draw(seat, 1)
        return False

    def empty_handed(self, seat: Seat) -> bool:
        return not seat.hand and not self.owed[seat.number]

    def _fork(self, test: CardTest, tries: int) -> bool:
        cards = self.deck or self.discards or self.rules.deck
        good = self.rules.good_cards(test, self.sheriff.traits.suit)
        fails = (1 - sum(map(good.__contains__, cards)) / len(cards)) ** tries
        return bool(self.chance.fork([fails, 1 - fails]))
