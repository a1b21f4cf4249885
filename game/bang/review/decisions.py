"""Each move beside the coach's, and the few at which the game turned."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bang.bots.evaluation import spread
from game.bang.bots.moves import without_face
from game.bang.engine.view import BangView

MATTERS = 0.05  # the coach's second opinion of a move is nearly always closer than this to its first
MOST_TURNING_POINTS = 3
_AS_GOOD = 0.02  # in log odds, so that not every move of a lost game is as good as the coach's


class Decision(NamedTuple):
    place: int  # how many moves were made before it
    turn: int
    round: int
    view: BangView
    move: str
    best: str  # the coach's
    chance: float  # of winning, with the coach's move
    worth: float  # and with the move made, whatever luck followed
    forced: bool  # there was nothing to choose between
    missed_win: bool = False  # a win that needed no luck was there, and after this move it was gone

    @property
    def cost(self) -> float:
        return self.chance - self.worth

    @property
    def matched(self) -> bool:
        """Whether it is the coach's move, or one as good, such as the same cards in another order."""
        same = without_face(self.move) == without_face(self.best)
        return same or (not self.missed_win and self.cost <= _AS_GOOD * spread(self.chance))


def turning_points(decisions: Sequence[Decision]) -> list[Decision]:
    """The costliest moves that matter, one a turn at most, in the order of play. A missed win comes before all."""
    by_cost = sorted(decisions, key=lambda decision: -decision.cost)
    missed = [decision for decision in by_cost if decision.missed_win]
    costly = [decision for decision in by_cost if decision.cost >= MATTERS or decision.missed_win]
    by_turn: dict[int, Decision] = {}
    for decision in (*missed[:1], *costly):
        by_turn.setdefault(decision.turn, decision)
    return sorted(list(by_turn.values())[:MOST_TURNING_POINTS], key=lambda decision: decision.place)
