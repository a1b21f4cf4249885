"""A best reply to a bot whose odds are known, for measuring how far that bot can be exploited.

It is given the rival's whole strategy, but of a game only its own seat's view. It keeps the exact Bayesian belief
about the rival's cards over the whole game, searches each round to its end, and learns plans for later rounds by
point-based value iteration.
"""

from collections.abc import Callable
from random import Random

import numpy as np

from game.showdown.bots.memory import Sizes, clue
from game.showdown.facts import FULL_ENERGY
from game.showdown.view import ShowdownView
from tools.train_showdown import regret
from tools.train_showdown.belief import Belief, Scene, beliefs
from tools.train_showdown.graph import Array, graph_of
from tools.train_showdown.search import Round, new_desk, search
from tools.train_showdown.solver import ALL_SIZES, FIRST_ROUND, FULL, NEXT_MEMORY, SMALLER, Solver, sizes_after

OddsTable = Callable[[Sizes, Array], Array]  # sizes and rows of situations -> [slot, situation]

_ANSWER_STEPS = 3
_MOST_PLANS = 24  # for one situation and hand


class BestReply:
    """Plays `seat`, in games from the usual start."""

    def __init__(self, rival: OddsTable, seat: int) -> None:
        self.rival, self.seat = rival, seat
        self.desk = new_desk()
        self.plans: dict[Sizes, Array] = {}
        self.plan_counts: dict[Sizes, Array] = {}
        self._rival_odds: dict[Scene, Array] = {}
        self._first_plans()

    def __call__(self, view: ShowdownView, luck: Random) -> str:
        scene, belief = beliefs(view, self.odds)[-1]
        graph = graph_of(scene.sizes)
        return graph.spots[int(graph.nodes.item[belief[0][0]])].moves[self._search(scene, belief)]

    def learn(self, view: ShowdownView) -> None:
        """Find a new plan for the start of each round of a finished game, from the last to the first."""
        for scene, belief in reversed(beliefs(view, self.odds)[:-1]):
            self._add_plan(scene, belief)

    def expected(self) -> float:
        """The exact chance that its plans win a game. Searching as it plays can only add to that."""
        scene = Scene(FIRST_ROUND, (clue(FIRST_ROUND), FULL_ENERGY, FULL_ENERGY))
        self._search(scene, [(graph_of(FIRST_ROUND).nodes.roots[0, 0], 1.0)])
        return float(self.desk.value[0, 0])

    def odds(self, scene: Scene) -> Array:
        if scene not in self._rival_odds:
            self._rival_odds[scene] = self.rival(scene.sizes, np.array([scene.situation])).ravel()
        return self._rival_odds[scene]

    def _side(self, sizes: Sizes) -> int:
        return (2 * FULL - sum(sizes) + self.seat - 1) % 2

    def _first_plans(self) -> None:
        """One plan for every situation and hand: the best reply that sees just what `hard` sees."""
        solver = Solver()

        def answer(sizes: Sizes, batch: Array, prior: Array, value: Array) -> Array:
            odds = np.ascontiguousarray(self.rival(sizes, solver.situations[sizes][batch]))
            return regret.answer(graph_of(sizes).nodes, odds, self._side(sizes), prior, value, _ANSWER_STEPS)

        solver.backwards(answer)
        solver.forwards()
        solver.backwards(answer)
        for sizes in ALL_SIZES:
            value = solver.value[sizes]
            first = 1 - value.swapaxes(3, 4) if self._side(sizes) else value
            self.plans[sizes] = np.repeat(first[..., None, :].astype(np.float32), _MOST_PLANS, axis=4)
            self.plan_counts[sizes] = np.ones(first.shape[:4], np.int64)

    def _add_plan(self, scene: Scene, belief: Belief) -> None:
        graph, side = graph_of(scene.sizes), self._side(scene.sizes)
        roots = graph.nodes.roots.T if side else graph.nodes.roots
        own = int(np.argwhere(roots == belief[0][0])[0, 0])
        # A plan needs a value against every hand, even one that this game has ruled out.
        weights = np.array([dict(belief).get(root, 0) for root in roots[own]]) + 1e-6
        self._search(scene, list(zip(roots[own], weights, strict=True)))
        plan, place = self.desk.value[0, : len(weights)], (*scene.situation, own)
        plans, count = self.plans[scene.sizes][place], self.plan_counts[scene.sizes][place]
        if plan @ weights <= (plans[:count] @ weights).max() + 1e-4:
            return
        # The newest come first, and the oldest make way when there is no room.
        kept = [plan, *(old for old in plans[:count] if (old > plan + 1e-4).any())][:_MOST_PLANS]
        plans[: len(kept)], self.plan_counts[scene.sizes][place] = np.array(kept), len(kept)

    def _search(self, scene: Scene, belief: Belief) -> int:
        sizes, graph = scene.sizes, graph_of(scene.sizes)
        # Where losing the round ends the game, no plan is read, and any will do.
        after0, after1 = (sizes_after(sizes, loser) if sizes[loser] > 1 else sizes for loser in (0, 1))
        this = Round(
            *(graph.nodes, graph.ends, self._side(sizes), scene.situation, self.odds(scene)),
            smaller=(SMALLER[sizes[0]], SMALLER[sizes[1]]),
            next_memory=NEXT_MEMORY,
            plans=(self.plans[after0], self.plans[after1]),
            plan_counts=(self.plan_counts[after0], self.plan_counts[after1]),
        )
        self.desk.node[0, : len(belief)], self.desk.weight[0, : len(belief)] = zip(*belief, strict=True)
        return search(this, self.desk, 0, len(belief))
