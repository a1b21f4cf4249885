"""What a move is certain to do, found by playing it on the real rules in every way that it can turn out."""

from collections.abc import Callable, Hashable, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from game.bang.bots.worst_case import WorstCase
from game.bang.engine.moves import Move
from game.bang.engine.requests import Defence, Plunder
from game.bang.engine.ruleset import BLANK
from game.bang.engine.seat import Seat
from game.bang.engine.steps import Request
from game.bang.engine.view import BangView
from game.bang.rules import Bang
from game.core.events import Event

_MOST_OUTCOMES = 160  # of a move with more, nothing is called certain

T = TypeVar("T", bound=Hashable)


class _Trial(WorstCase):
    __slots__ = ()

    def stand_in(self, request: Request, seat: Seat, moves: Sequence[Move]) -> Move:
        """The law answers as the gang does. Where its choice could matter to the gang, every choice is tried."""
        if isinstance(request, Defence):
            return self.gang_move(request, seat)
        return moves[self.chance.below(len(moves))] if isinstance(request, Plunder) else moves[0]


class Outcome(NamedTuple):
    game: WorstCase
    events: list[Event]

    def told(self, seat: int, *keys: str) -> list[Event]:
        return [event for event in self.events if event.key in keys and event.args["seat"] == seat]

    def fate(self, seat: int) -> str:
        """The worst that befell it: `death`, `drink`, `wound`, `answer` or nothing."""
        worst = next((key for key in ("death", "drink", "wound") if self.told(seat, key)), "")
        return worst or ("answer" if self.spent(seat) else "")

    def spent(self, seat: int) -> tuple[str, ...]:
        return tuple(event.args["card"] for event in self.told(seat, "answer", "defend"))

    def lucky(self, seat: int) -> bool:
        return any(event.args["passed"] for event in self.told(seat, "test"))

    def credits(self, seat: int, source: str) -> bool:
        return any(event.args["source"] == source for event in self.told(seat, "ability"))

    def view(self) -> BangView | None:
        """The table afterwards, unless someone then holds a card that cannot be known now."""
        if self.game.dealt or self.game.store:
            return None
        game = self.game.copy_as(Bang)
        game.discards = tuple(card for card in game.discards if card != BLANK)
        return game.view(0)


class Aftermath:
    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self.outcomes = outcomes

    @classmethod
    def of(cls, view: BangView, move: Move) -> "Aftermath":
        outcomes: list[Outcome] = []
        events: list[Event] = []
        for game in _Trial.of(view).outcomes(move.text, events.append):
            if len(outcomes) == _MOST_OUTCOMES:
                return cls([])
            outcomes.append(Outcome(game, events[:]))
            events.clear()
        return cls(outcomes)

    def always(self, question: Callable[[Outcome], T]) -> T | None:
        """The answer, if every outcome gives the same."""
        answers = set(map(question, self.outcomes))
        return answers.pop() if len(answers) == 1 else None

    def unless_lucky(self, seat: int) -> "Aftermath":
        """The outcomes in which no test helps this seat."""
        return Aftermath([outcome for outcome in self.outcomes if not outcome.lucky(seat)])

    def views(self, most: int) -> list[BangView]:
        """The table after each outcome, or none if there are too many or one cannot be known."""
        views = [outcome.view() for outcome in islice(self.outcomes, most + 1)]
        return [view for view in views if view] if len(views) <= most and all(views) else []
