"""A best reply to a bot whose odds are known, for measuring how far that bot can be exploited.

It is given the rival's whole strategy, but of a game only its own seat's view. It keeps the exact Bayesian belief
about the rival's cards over the whole game, searches each round to its end, and learns plans for later rounds by
point-based value iteration.
"""

from collections.abc import Callable
from random import Random

import numpy as np

from game.showdown.bots.memory import Sizes, clue
from game.showdown.catalog import FULL_ENERGY
from game.showdown.view import ShowdownView
from tools.train_showdown.belief import Belief, Scene, beliefs
from tools.train_showdown.graph import Array, graph_of
from tools.train_showdown.regret import Batch, answer
from tools.train_showdown.search import Round, new_workspace, search
from tools.train_showdown.solver import FIRST_ROUND, NEXT_MEMORY, NOTES, SMALLER, Solver, sizes_after

OddsTable = Callable[[Sizes, Array], Array]  # sizes and rows of situations -> [slot, situation]

_ANSWER_STEPS = 2
_MOST_PLANS = 24  # for one situation and hand


class BestReply:
    """Plays `seat`, in games from the usual start."""

    def __init__(self, rival: OddsTable, seat: int, passes: int) -> None:
        self.rival = rival
        self.solver = Solver(seat)
        self.space = new_workspace()
        self.plans: dict[Sizes, Array] = {}
        self.plan_counts: dict[Sizes, Array] = {}
        self._rival_odds: dict[Scene, Array] = {}
        self._first_plans(passes)

    def __call__(self, view: ShowdownView, luck: Random) -> str:
        scene, belief = beliefs(view, self.odds)[-1]
        graph = graph_of(scene.sizes)
        return graph.info_sets[int(graph.nodes.item[belief[0][0]])].moves[self._search(scene, belief)]

    def learn(self, view: ShowdownView) -> None:
        """Find a new plan for the start of each round of a finished game, from the last to the first."""
        for scene, belief in reversed(beliefs(view, self.odds)[:-1]):
            self._add_plan(scene, belief)

    def expected(self) -> float:
        """The exact chance that its plans win a game. Searching as it plays can only add to that."""
        scene = Scene(FIRST_ROUND, (clue(FIRST_ROUND), FULL_ENERGY, FULL_ENERGY))
        self._search(scene, [(graph_of(FIRST_ROUND).nodes.roots[0, 0], 1.0)])
        return float(self.space.value[0, 0])

    def odds(self, scene: Scene) -> Array:
        if scene not in self._rival_odds:
            self._rival_odds[scene] = self.rival(scene.sizes, np.array([scene.situation])).ravel()
        return self._rival_odds[scene]

    def _first_plans(self, passes: int) -> None:
        """A plan for every situation, hand and note, by policy iteration over the whole game."""
        solver = self.solver
        earlier: dict[Sizes, Array] = {}

        def choose(sizes: Sizes, lanes: Array, batch: Batch) -> Array:
            if sizes not in earlier:
                earlier[sizes] = np.tile(self.rival(sizes, solver.situations[sizes]), NOTES)
            return answer(batch, earlier[sizes].take(lanes, axis=1), _ANSWER_STEPS)

        solver.backwards(choose)
        for _ in range(passes - 1):
            solver.forwards()
            earlier = dict(solver.odds)
            solver.backwards(choose)
        for sizes, value in solver.value.items():
            first = (1 - value.swapaxes(4, 5) if solver.reading_side(sizes) else value).swapaxes(3, 4)
            self.plans[sizes] = np.zeros((*first.shape[:4], _MOST_PLANS, first.shape[5]), np.float32)
            self.plans[sizes][..., :NOTES, :] = first
            self.plan_counts[sizes] = np.full(first.shape[:4], NOTES)

    def _add_plan(self, scene: Scene, belief: Belief) -> None:
        graph, side = graph_of(scene.sizes), self.solver.reading_side(scene.sizes)
        roots = graph.nodes.roots.T if side else graph.nodes.roots
        own = int(np.argwhere(roots == belief[0][0])[0, 0])
        # A plan needs a value against every hand, even one that this game has ruled out.
        weights = np.array([dict(belief).get(root, 0) for root in roots[own]]) + 1e-6
        self._search(scene, list(zip(roots[own], weights, strict=True)))
        plan, place = self.space.value[0, : len(weights)], (*scene.situation, own)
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
            *(graph.nodes, graph.ends, self.solver.reading_side(sizes), scene.situation, self.odds(scene)),
            smaller=(SMALLER[sizes[0]], SMALLER[sizes[1]]),
            next_memory=NEXT_MEMORY,
            plans=(self.plans[after0], self.plans[after1]),
            plan_counts=(self.plan_counts[after0], self.plan_counts[after1]),
        )
        self.space.node[0, : len(belief)], self.space.weight[0, : len(belief)] = zip(*belief, strict=True)
        return search(this, self.space, 0, len(belief))
