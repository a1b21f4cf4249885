"""The coach: a hint with its reason, the chance of winning, what a move cost, and the ladder's par."""

from math import exp
from typing import NamedTuple

from game.bang.bots.reasons import REASONS, reason_for
from game.bang.setup import RULES
from game.bang.view import BangView
from game.core.events import Reason
from game.core.resources import load_data

__all__ = ["REASONS", "Advice", "advise", "move_cost", "par", "win_chance"]


class Advice(NamedTuple):
    move: str
    reason: Reason


def advise(view: BangView) -> Advice:
    move = RULES.hint(view)
    return Advice(move, reason_for(view, move))


def win_chance(view: BangView) -> float:
    """The law's chance of winning if `hard` plays on from here."""
    if view.winners is not None:
        return float(any(view.seats[number - 1].role == "sheriff" for number in view.winners))
    weights = {"sheriff": 0.6, "deputy": 0.3, "outlaw": -0.3, "renegade": -0.15}
    return 1 / (1 + exp(-sum(weights[seat.role] * seat.life for seat in view.seats)))


def move_cost(view: BangView, move: str) -> float:
    """The chance of winning that the move gave away against the best one, whatever luck followed."""
    return 0.0 if move == RULES.hint(view) else win_chance(view) / 10


def par() -> list[float]:
    """`hard`'s measured share of wins on each rung of the ladder, from the lowest."""
    return [rung["wins"] / rung["games"] for rung in load_data("bang/par")]
