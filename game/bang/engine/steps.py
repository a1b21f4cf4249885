"""What is still to resolve is a stack of steps. A request is a step that puts a question to one seat."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from game.bang.engine.acts import Effect
from game.bang.engine.moves import Move


class Question(Struct, frozen=True):
    """A request, as the player meets it."""

    kind: str
    seat: int  # whom it concerns
    moves: tuple[Move, ...]
    attacker: int | None = None
    card: str | None = None  # the card that is resolving
    needed: int = 0  # the answers, discards or payments that are still called for
    source: str | None = None  # the event or the character whose doing it is
    stake: str | None = None  # the card that a shot would cost, in place of a life

    def matching(self, card: str, target: int | None = None) -> list[Move]:
        """The moves made with this card, and at this target if one is given."""
        return [move for move in self.moves if move.card == card and target in (None, move.target)]


class Step(Struct, frozen=True, gc=False):
    """It holds only what everyone knows, since a view shows the stack.

    The game and its seats are built on this module, so only subclasses can name their types.
    """

    asks: ClassVar[bool] = False  # it is a Request; this is quicker to read than its class
    rests: ClassVar[bool] = False  # nothing is half done when it is next, so a forecast may stop here
    seat: int

    def run(self, game: Any, seat: Any) -> None:
        """Do its work, and push what follows."""


class Request(Step, frozen=True):
    asks: ClassVar[bool] = True
    waits: ClassVar[bool] = False  # even if there is only one move

    @property
    def kind(self) -> str:
        raise NotImplementedError

    def due(self, game: Any, seat: Any) -> bool:
        """Whether there is anything to ask. If not, it is run as a plain step."""
        return True

    def moves(self, game: Any, seat: Any) -> Sequence[Move]:
        """At least one. Where the script has no rule for a request, the gang makes the first."""
        raise NotImplementedError

    def answer(self, game: Any, seat: Any, move: Move) -> None:
        raise NotImplementedError

    def details(self, game: Any, seat: Any) -> dict[str, Any]:
        """The fields of its Question that are not the usual ones."""
        return {}


class Trigger(Step, frozen=True):
    """A modifier's trigger, as a step, so that it may push steps of its own."""

    trigger: Callable[..., None]

    def run(self, game: Any, seat: Any) -> None:
        if seat.alive:
            self.trigger(game, seat)

    def __repr__(self) -> str:
        """With no address in it, since a view's text seeds the hint."""
        return f"Trigger({self.seat}, {self.trigger.__qualname__})"


class Resolve(Step, frozen=True):
    """An effect that had to wait, for its price or for the one before it."""

    effect: Effect
    target: int
    card: str = ""
    what: str = ""

    def run(self, game: Any, seat: Any) -> None:
        self.effect.apply(game, seat, game.seats[self.target - 1], self.card, self.what)
