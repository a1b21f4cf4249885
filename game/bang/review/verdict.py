"""What the coach found, and what decided the game, as one of a few plain verdicts."""

from typing import NamedTuple

from game.bang.review.decisions import Decision
from game.bang.review.luck import Stroke

_LITTLE = 0.15  # what a whole game's moves may cost, and still be sound
_HARD_DEAL = 0.3
_MOSTLY = 2 / 3
_AHEAD, _BEHIND = 0.6, 0.4
BLAMES = dict.fromkeys(("lost-a-win", "lost-by-moves", "lost-despite-luck", "lost-by-inches"), "moves") | {
    "lost-to-luck": "luck"
}


class Analysis(NamedTuple):
    """The first chance, less the cost, plus the luck, is the last chance."""

    chances: list[float]  # before each move, and after the last
    decisions: list[Decision]  # one for each move
    turning_points: list[Decision]
    luck: float
    strokes: list[Stroke]
    won: bool | None  # None while the game is unfinished

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def agreement(self) -> tuple[int, int]:
        """How many choices matched the coach's, and how many there were."""
        choices = [decision for decision in self.decisions if not decision.forced]
        return sum(decision.matched for decision in choices), len(choices)


def is_sound(analysis: Analysis) -> bool:
    return analysis.cost < _LITTLE


def verdict(analysis: Analysis) -> str:
    if analysis.won is None:
        last = analysis.chances[-1]
        return "left-ahead" if last >= _AHEAD else "left-behind" if last <= _BEHIND else "left-open"
    return _of_a_win(analysis) if analysis.won else _of_a_loss(analysis)


def _of_a_win(analysis: Analysis) -> str:
    """Luck is never against a winner, since it made up all that the deal lacked and the moves gave away."""
    if not is_sound(analysis):
        return "won-by-luck" if analysis.luck >= analysis.chances[0] else "won-despite-slips"
    return "won-against-odds" if analysis.chances[0] < 0.5 else "won-soundly"


def _of_a_loss(analysis: Analysis) -> str:
    """The moves and the luck together took all the chance that the deal gave."""
    start, cost = analysis.chances[0], analysis.cost
    if any(decision.missed_win for decision in analysis.turning_points):
        return "lost-a-win"
    if start < _HARD_DEAL and is_sound(analysis):
        return "lost-to-the-deal"
    if cost >= _MOSTLY * start:
        by_moves = "lost-despite-luck" if analysis.luck > 0 else "lost-by-moves"
        return by_moves if analysis.turning_points else "lost-by-inches"
    return "lost-to-luck" if cost <= (1 - _MOSTLY) * start else "lost-to-both"
