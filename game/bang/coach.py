"""The coach: a hint with its reason, the chance of winning, what a move cost, and the ladder's par."""

from math import exp
from typing import NamedTuple

from game.bang.bots import terms
from game.bang.bots.evaluation import worth, worth_of
from game.bang.bots.finish import Line, keeps_sure_win, sure_win
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.moves import distinct, way_out, without_face
from game.bang.bots.players import quick_chances, searched_chances
from game.bang.bots.waste import sensible
from game.bang.engine.moves import parse
from game.bang.engine.seat import SHERIFF
from game.bang.engine.view import BangView
from game.bang.reasons import reasons_for
from game.bang.reasons.plan import Plan, plan_for
from game.bang.rules import Bang
from game.bang.setup import RULES
from game.core.events import Reason
from game.core.resources import load_data

__all__ = ["Advice", "Counsel", "advise", "counsel", "move_cost", "par", "weigh", "win_chance", "with_edge"]

# `hard` plays better than the player that the network learnt from, by about this much in log odds.
EDGE = 0.1
EDGE_WITH_SETS = 0.45
ABOUT_EQUAL = 0.005
NOT_SURE = 0.99  # the most that is said of a move that lets a sure win go


class Advice(NamedTuple):
    move: str
    reason: Reason


class Counsel(NamedTuple):
    """All that a hint shows, but for the reasons."""

    chances: dict[str, float]  # as `weigh` gives them, without the wasteful moves
    equals: tuple[str, ...]  # the other moves that are about as good as the first
    plan: Plan
    sure: bool  # the turn is won with no luck


def advise(view: BangView) -> Advice:
    move = RULES.hint(view)
    return Advice(move, reasons_for(view, move)[0])


def counsel(view: BangView) -> Counsel:
    offered = set(map(without_face, sensible(view, view.legal)))
    line = sure_win(view)
    weighed, sure = list(_weighed(view, line).items()), bool(line)
    chances = dict(weighed[:1] + [(move, chance) for move, chance in weighed[1:] if without_face(move) in offered])
    (best, top), *others = chances.items()
    equals = [move for move, chance in others if (chance == 1 if sure else top - chance <= ABOUT_EQUAL)]
    return Counsel(chances, tuple(equals), plan_for(view, best, RULES.hint), sure)


def win_chance(view: BangView) -> float:
    """The law's chance of winning if `hard` plays on from this decision. It is quick enough to ask while drawing."""
    if view.winners is not None:
        return float(any(view.seats[number - 1].role == SHERIFF for number in view.winners))
    return 1.0 if sure_win(view) else with_edge(view, max(quick_chances(view).values()))


def weigh(view: BangView) -> dict[str, float]:
    """The chance of winning after each distinct legal move: the coach's own first, then from the best to the worst."""
    return _weighed(view, sure_win(view))


def _weighed(view: BangView, line: Line | None) -> dict[str, float]:
    """`line` is the view's sure win."""
    chances = {move: with_edge(view, chance) for move, chance in searched_chances(view, fair_to_all=True).items()}
    best = max(chances, key=chances.__getitem__)
    weighed = set(map(without_face, chances))
    if wasteful := [move for move in distinct(view.legal) if without_face(move) not in weighed]:
        # The search leaves these out. One costs what the network thinks that the table loses by it.
        game = Lookahead.of(Bang.from_view(view))
        for move in wasteful:
            loss = with_edge(view, worth(game)) - with_edge(view, worth_of(game, move))
            chances[move] = max(0.0, chances[best] - max(0.0, loss))
    top = chances[best]
    if line:
        sure = keeps_sure_win(view, chances)
        best, top = line[0], 1.0
        chances = {move: 1.0 if move in sure else min(chance, NOT_SURE) for move, chance in chances.items()}
    elif leaving := way_out(view, [parse(text) for text in view.legal]):
        best = leaving.text
    others = sorted((move for move in chances if without_face(move) != without_face(best)), key=lambda m: -chances[m])
    return {best: top} | {move: chances[move] for move in others}


def move_cost(view: BangView, move: str) -> float:
    """The chance of winning that a legal move gave away against the hint, whatever luck followed."""
    if len(distinct(view.legal)) == 1:
        return 0.0
    chances = {without_face(choice): chance for choice, chance in weigh(view).items()}
    return max(chances.values()) - chances[without_face(move)]


def par() -> list[float]:
    """`hard`'s measured share of wins on each rung of the ladder, from the lowest."""
    return [rung["wins"] / rung["games"] for rung in load_data("bang/par")]


def with_edge(view: BangView, chance: float) -> float:
    """An estimate of the network's, for a player as good as `hard`."""
    edge = EDGE_WITH_SETS if terms.apply_to(view.rules) else EDGE
    # The replies' correction can carry an estimate a little past either end.
    chance = min(max(chance, 0.0), 1.0)
    return chance / (chance + (1 - chance) * exp(-edge))
