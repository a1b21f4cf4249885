"""What the player knows: all that is public, and of the secrets only how many cards the deck holds."""

from itertools import starmap
from typing import TYPE_CHECKING, Any

from msgspec import defstruct
from msgspec.structs import asdict, astuple, replace

from game.bang.engine.copying import field_reader
from game.bang.engine.moves import parse
from game.bang.engine.public import FIELDS, Public
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Question, Request
from game.core.rules import View

# The first two are the seats and the stack, which a view freezes.
_UNCHANGING = field_reader(FIELDS[2:])
_WORKED_OUT = ("stack", "rules", "ring", "lawmen", "watch_hands")
_SELDOM = ("source", "stake")  # of a question; reported only when they are set

if TYPE_CHECKING:
    _WithFields = View
else:
    _WithFields = defstruct("_WithFields", FIELDS, bases=(View,))


class SeatView(Seat, frozen=True):  # type: ignore[misc]
    """A seat that can no longer change."""


class BangView(_WithFields, Public, frozen=True, gc=False, cache_hash=True):
    seats: tuple[SeatView, ...]
    to_act: int | None
    deck: int

    @property
    def question(self) -> Question | None:
        """What the law is being asked. There is none between two events of a move, or once the game is over."""
        request = self.stack[-1] if self.legal else None
        if not isinstance(request, Request):
            return None
        card = self.resolving if self.resolving in self.rules.card else None
        source = self.seats[self.turn - 1].traits.source_of_act(self.resolving or "") or None
        question = Question(request.kind, request.seat, tuple(map(parse, self.legal)), card=card, source=source)
        return replace(question, **request.details(self, self.seats[request.seat - 1]))

    def report(self) -> dict[str, Any]:
        """The same, without what the rules can work out again."""
        report = {name: getattr(self, name) for name in self.__struct_fields__ if name not in _WORKED_OUT}
        seats = [{key: value for key, value in asdict(seat).items() if key != "traits"} for seat in self.seats]
        question = self.question
        asked = question and {
            key: value for key, value in asdict(question).items() if key != "moves" and (value or key not in _SELDOM)
        }
        return report | {"seats": seats, "question": asked}

    def unseen(self) -> list[str]:
        """The cards of the deck, in deck order."""
        return self.rules.unplaced([*self.discards, *self.store, *(c for s in self.seats for c in s.hand + s.table)])


def view_of(game: State, viewer: int) -> BangView:
    # Life is below 0 only in the middle of a move.
    seats = game.seats if game.legal else [replace(seat, life=max(seat.life, 0)) for seat in game.seats]
    frozen = tuple(starmap(SeatView, map(astuple, seats)))
    build: Any = BangView  # its fields are put together at run time
    view: BangView = build(
        viewer, game.legal, game.winners, frozen, tuple(game.stack), *_UNCHANGING(game), game.to_act, len(game.deck)
    )
    return view
