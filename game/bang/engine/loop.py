"""The one run loop: it works through the stack from one of the law's decisions to the next.

Play and every forecast run it. A forecast is a subclass that changes the source of chance (see State), where the loop
stops (`stops_at`) and who decides for the law (`stand_in`).
"""

from abc import abstractmethod
from collections.abc import Sequence
from operator import attrgetter
from typing import Any, ClassVar, Self

from msgspec.structs import astuple

from game.bang.engine.copying import field_copier
from game.bang.engine.moves import Move, parse
from game.bang.engine.public import FIELDS
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request, Step
from game.bang.engine.view import BangView, view_of
from game.core.chance import Chance

_TEXT = attrgetter("text")
_copy_public = field_copier((*FIELDS, "to_act", "legal", "winners"))


class Engine(State):
    __slots__ = ()

    forecast: ClassVar[bool] = False  # only a forecast is asked `stops_at` and `stand_in`

    @classmethod
    def from_view(cls, view: BangView) -> Self:
        """A game that fits the view. The unseen cards and characters lie in order, and no event follows the next."""
        game = object.__new__(cls)
        _copy_public(view, game)
        game.seats, game.stack = tuple([Seat(*astuple(seat)) for seat in view.seats]), list(view.stack)
        game.watcher, game.chance, game.pile, game.later_events = None, Chance(0), (), ()
        game.order_deck(view.unseen())
        if view.legal and parse(view.legal[0]).verb == "pick":
            offered = [parse(text).card for text in view.legal]
            seen = {*offered, *(seat.character for seat in view.seats)}
            game.pile = (*offered, *(name for name in view.rules.characters if name not in seen))
        return game

    @abstractmethod
    def gang_move(self, request: Request, seat: Seat) -> Move: ...

    def stand_in(self, request: Request, seat: Seat, moves: Sequence[Move]) -> Move | None:
        """The law's move, or None to stop and ask for it."""
        return None

    def stops_at(self, step: Step) -> bool:
        """Whether to stop before this step, which is one that rests."""
        return False

    def begin(self) -> None:
        self.run()

    def apply(self, seat: int, move: str) -> None:
        request: Any = self.stack.pop()
        request.answer(self, self.seats[request.seat - 1], parse(move))
        self.run()

    def run(self) -> None:
        stack: list[Any] = self.stack
        seats, forecast = self.seats, self.forecast
        while self.winners is None:
            step = stack[-1]
            if forecast and step.rests and self.stops_at(step):
                return
            seat = seats[step.seat - 1]
            if not (step.asks and step.due(self, seat)):
                stack.pop().run(self, seat)
            elif not seat.law:
                stack.pop().answer(self, seat, self.gang_move(step, seat))
            else:
                moves = step.moves(self, seat)
                texts = set(map(_TEXT, moves))
                if len(texts) == 1 and not step.waits:
                    move = moves[0]
                elif not (forecast and (move := self.stand_in(step, seat, moves))):
                    self.to_act, self.legal = seat.number, tuple(sorted(texts))
                    return
                stack.pop().answer(self, seat, move)

    def view(self, viewer: int) -> BangView:
        return view_of(self, viewer)

    def details(self) -> dict[str, Any]:
        seats = [
            {"role": s.role, "character": s.character, "life": s.life, "hand": list(s.hand), "table": list(s.table)}
            for s in self.seats
        ]
        details = {"turn": self.turn, "seats": seats, "deck": len(self.deck), "discard": len(self.discards)}
        if len(self.rules.sets) > 1:
            details |= {"event": self.event, "events": [*filter(None, [self.next_event]), *self.later_events]}
        return details
