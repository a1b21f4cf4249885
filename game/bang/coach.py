"""The coach: a hint with its reason, the chance of winning, what a move cost, and the ladder's par."""

from math import exp
from typing import NamedTuple

from game.bang.bots import terms
from game.bang.bots.moves import distinct, without_face
from game.bang.bots.players import quick_chances, searched_chances
from game.bang.bots.reasons import REASONS, reason_for
from game.bang.engine.seat import SHERIFF
from game.bang.engine.view import BangView
from game.bang.setup import RULES
from game.core.events import Reason
from game.core.resources import load_data

__all__ = ["REASONS", "Advice", "advise", "move_cost", "par", "win_chance"]

# `hard` plays better than the player that the network learnt from, by about this much in log odds.
EDGE = 0.1
EDGE_WITH_SETS = 0.45


class Advice(NamedTuple):
    move: str
    reason: Reason


def advise(view: BangView) -> Advice:
    move = RULES.hint(view)
    return Advice(move, reason_for(view, move))


def win_chance(view: BangView) -> float:
    """The law's chance of winning if `hard` plays on from this decision. It is quick enough to ask while drawing."""
    if view.winners is not None:
        return float(any(view.seats[number - 1].role == SHERIFF for number in view.winners))
    return _with_edge(view, max(quick_chances(view).values()))


def move_cost(view: BangView, move: str) -> float:
    """The chance of winning that a legal move gave away against the hint, whatever luck followed."""
    if len(distinct(view.legal)) == 1:
        return 0.0
    chances = {without_face(choice): _with_edge(view, chance) for choice, chance in searched_chances(view).items()}
    return max(chances.values()) - chances[without_face(move)]


def par() -> list[float]:
    """`hard`'s measured share of wins on each rung of the ladder, from the lowest."""
    return [rung["wins"] / rung["games"] for rung in load_data("bang/par")]


def _with_edge(view: BangView, chance: float) -> float:
    edge = EDGE_WITH_SETS if terms.apply_to(view.rules) else EDGE
    # The replies' correction can carry an estimate a little past either end.
    chance = min(max(chance, 0.0), 1.0)
    return chance / (chance + (1 - chance) * exp(-edge))
