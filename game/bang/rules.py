"""The game itself: runs the stack of steps from one decision to the next."""

from collections import Counter
from typing import Any

from game.bang.facts import CHARACTERS, DECK
from game.bang.seat import Seat
from game.bang.state import State, Step
from game.bang.steps import ANSWERS, STEPS
from game.bang.view import BangView, view_of
from game.core.chance import Chance

_COPIES = Counter(DECK)


class Bang(State):
    __slots__ = ()

    def begin(self) -> None:
        self._run()

    def apply(self, seat: int, move: str) -> None:
        self._answer(self.steps.pop(), move)
        self._run()

    def view(self, viewer: int) -> BangView:
        return view_of(self, viewer)

    def details(self) -> dict[str, Any]:
        seats = [
            {"role": s.role, "character": s.character, "life": s.life, "hand": s.hand[:], "table": s.table[:]}
            for s in self.seats
        ]
        return {"turn": self.turn, "seats": seats, "deck": len(self.deck), "discard": len(self.discards)}

    def _answer(self, step: Step, move: str) -> None:
        ANSWERS[step[0]](self, self.seats[step[1] - 1], move.split(), *step[2:])

    def _run(self) -> None:
        steps, seats = self.steps, self.seats
        while self.winners is None:
            step = steps.pop()
            moves = STEPS[step[0]](self, seats[step[1] - 1], *step[2:])
            if not moves:
                continue
            if step[0] == "play" or moves.count(moves[0]) < len(moves):
                steps.append(step)
                self.ask(1 if step[0] == "pick" else step[1], moves)
                return
            self._answer(step, moves[0])


def imagine(view: BangView, seed: int = 0) -> Bang:
    """A game that fits the view, with the unseen cards dealt afresh from `seed`."""
    game = lay_out(view)
    game.chance = Chance(seed)
    game.chance.shuffle(game.deck)
    unseen = list(game.pile[2:])
    game.chance.shuffle(unseen)
    game.pile = (*game.pile[:2], *unseen)
    return game


def lay_out(view: BangView) -> Bang:
    """The same with nothing shuffled, for those who only read the table."""
    seats = []
    for seen in view.seats:
        seat = Seat.empty(seen.number, seen.role)
        if seen.character:
            seat.become(seen.character)
        seat.life, seat.alive, seat.hand, seat.table = seen.life, seen.alive, list(seen.hand), list(seen.table)
        seats.append(seat)
    game = Bang(Chance(0), seats, view.night)
    game.to_act, game.legal, game.winners = view.to_act, view.legal, view.winners
    game.discards, game.store, game.steps = list(view.discards), list(view.store), list(view.steps)
    game.turn, game.banged, game.played, game.grudge = view.turn, view.banged, view.played, view.grudge
    game.resolving, game.level, game.nights = view.resolving, view.level, view.nights
    game.deck = unplaced([*view.discards, *view.store, *(card for seat in seats for card in seat.hand + seat.table)])
    if offered := [move.split()[1] for move in view.legal if move.startswith("pick ")]:
        rest = [name for name in CHARACTERS if name not in offered and all(s.character != name for s in seats)]
        game.pile = (*offered, *rest)
    return game


def unplaced(placed: list[str]) -> list[str]:
    """The other cards, in deck order."""
    left = dict(_COPIES)
    for card in placed:
        left[card] -= 1
    return [card for card, count in left.items() if count for _ in range(count)]
