"""The game itself: works through the round's steps from one question to the next."""

from collections.abc import Sequence
from typing import Any

from game.cash.questions import answer, moves_for
from game.cash.stages import STEPS
from game.cash.state import State
from game.cash.view import CashView, view_of


class Cash(State):
    __slots__ = ()

    def begin(self) -> None:
        self.steps.append(("loot", 0))
        self._run()

    def apply(self, seat: int, move: str) -> None:
        del self.steps[0]
        answer(self, self.seats[seat - 1], move)
        self._run()

    def ahead(self, seat: int, promised: Sequence[str]) -> tuple[str, ...]:
        # No question on the list depends on another seat's answer to one before it.
        questions = [question for question, asked in self.steps if asked == seat]
        if len(questions) <= len(promised) or seat < 1:
            return ()
        twin = self.copy()
        for move in promised:
            answer(twin, twin.seats[seat - 1], move)
        return tuple(sorted(set(moves_for(twin, questions[len(promised)], twin.seats[seat - 1]))))

    def view(self, viewer: int) -> CashView:
        return view_of(self, viewer)

    def details(self) -> dict[str, Any]:
        seats = [
            {"hand": list(s.hand), "wounds": s.wounds, "shame": s.shame, "money": s.money}
            | {"power": s.power, "cop": s.cop}
            for s in self.seats
        ]
        return {"round": self.round, "loot": list(self.loot), "calls": self.calls, "seats": seats}

    def _run(self) -> None:
        while self.winners is None:
            step, seat = self.steps[0]
            if seat:
                self.ask(seat, moves_for(self, step, self.seats[seat - 1]))
                return
            del self.steps[0]
            STEPS[step](self)
