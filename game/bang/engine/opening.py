"""The steps before the first turn."""

from typing import Any

from game.bang.engine.moves import Move, move
from game.bang.engine.public import Public
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request, Step


class Pick(Request, frozen=True):
    """The player chooses a character for some seat, from the top two of the pile."""

    chosen_for: int

    @property
    def kind(self) -> str:
        return "pick"

    def moves(self, game: State, seat: Seat) -> list[Move]:
        return [move("pick", character) for character in game.pile[:2]]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        game.pile = (*game.pile[2:], *(other for other in game.pile[:2] if other != move.card))
        game.cast(game.seats[self.chosen_for - 1], move.card)
        game.emit("pick", seat=self.chosen_for, character=move.card)

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"seat": self.chosen_for}


class DealHands(Step, frozen=True):
    def run(self, game: State, seat: Seat) -> None:
        for each in game.seats:
            game.draw(each, each.life if each.law else min(game.level, each.life))


class LookAtHands(Step, frozen=True):
    def run(self, game: State, seat: Seat) -> None:
        game.look_at_hands()
