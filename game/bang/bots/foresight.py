"""The real rules, played one card ahead without turning a card of the deck.

A card that would be drawn is only counted as owed, and a Barrel or a blind theft forks the game into its outcomes,
so what comes of a move here owes nothing to luck.
"""

from collections.abc import Iterator, Sequence
from typing import Self, TypeVar

from game.bang.facts import DECK, HEARTS
from game.bang.rules import Bang
from game.bang.seat import Seat
from game.bang.state import State
from game.bang.steps import STEPS
from game.core.chance import Chance
from game.core.rules import Game

# The steps at which no card is resolving, which is where the value network can judge a position.
_RESTS = ("play", "discard", "next")
_Kind = TypeVar("_Kind", bound=Bang)


def recast(game: State, kind: type[_Kind]) -> _Kind:
    """A copy of the game, to be played on under another class's rules."""
    twin, source = object.__new__(kind), game.copy()
    for slot in (*State.__slots__, *Game.__slots__):
        setattr(twin, slot, getattr(source, slot))
    return twin


class Fate(Chance):
    """Follows a given path through the forks, takes the first way beyond its end, and notes the ways not taken."""

    __slots__ = ("odds", "passed", "path", "untried")

    def __init__(self, path: tuple[int, ...] = ()) -> None:
        self.path = path
        self.passed = 0
        self.odds = 1.0
        self.untried: list[tuple[int, ...]] = []

    def fork(self, odds: list[float]) -> int:
        if self.passed == len(self.path):
            self.untried += [(*self.path, way) for way in range(1, len(odds))]
            self.path += (0,)
        way = self.path[self.passed]
        self.passed += 1
        self.odds *= odds[way]
        return way

    def below(self, n: int) -> int:
        return self.fork([1 / n] * n)

    def copy(self) -> "Fate":
        return Fate()


class Foresight(Bang):
    __slots__ = ("owed", "shopping")
    chance: Fate
    owed: list[int]  # by seat number
    shopping: bool  # a General Store is owed

    @classmethod
    def of(cls, game: State) -> Self:
        """A twin of the game, which has forgotten the order of the deck."""
        twin = recast(game, cls)
        twin.deck.sort()
        twin.chance, twin.owed, twin.shopping = Fate(), [0] * (len(game.seats) + 1), False
        return twin

    def copy(self) -> Self:
        twin = super().copy()
        twin.owed, twin.shopping = self.owed[:], self.shopping
        return twin

    def outcomes(self, move: str) -> Iterator[tuple[float, Self]]:
        """Every way in which a legal move can turn out, with its odds."""
        paths: list[tuple[int, ...]] = [()]
        while paths:
            after = self.copy()
            after.chance.path = paths.pop()
            after.legal = ()
            after.apply(0, move)
            paths += after.chance.untried
            yield after.chance.odds, after

    @property
    def at_rest(self) -> bool:
        return self.steps[-1][0] in _RESTS

    def choices(self) -> Sequence[str]:
        """What the law may do next without waiting for the deck or for the gang to play a card."""
        if self.winners is not None or not self.at_rest:
            return self.legal
        name, number = self.steps[-1]
        seat = self.seats[number - 1]
        return (seat.law and name != "next" and STEPS[name](self, seat)) or ()

    def draw(self, seat: Seat, count: int) -> list[str]:
        self.owed[seat.number] += count
        return []

    def take(self, count: int) -> list[str]:
        # Draws and tests do not come this way, so it is a General Store.
        self.shopping = True
        for seat in self.living():
            self.draw(seat, 1)
        return []

    def test(self, seat: Seat, what: str, good: frozenset[str]) -> bool:
        cards = self.deck or self.discards or DECK
        fails = (1 - len(HEARTS.intersection(cards)) / len(cards)) ** seat.traits.test_cards
        return bool(self.chance.fork([fails, 1 - fails]))

    def look_at_suzy(self) -> None:
        for seat in self.seats:
            if seat.traits.draws_when_empty and self.owed[seat.number]:
                return
        super().look_at_suzy()

    def _run(self) -> None:
        steps = self.steps
        while self.winners is None and steps[-1][0] not in _RESTS:
            step = steps.pop()
            moves = STEPS[step[0]](self, self.seats[step[1] - 1], *step[2:])
            if moves and len(moves) > 1:
                steps.append(step)
                self.ask(step[1], moves)
                return
            if moves:
                self._answer(step, moves[0])
