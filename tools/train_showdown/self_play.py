"""Training `hard`: regret minimisation in every situation, while the passes bring priors and values into line."""

from math import sqrt

import numpy as np

from game.showdown.bots.memory import Sizes
from tools.train_showdown.graph import Array, graph_of
from tools.train_showdown.regret import Progress, improve
from tools.train_showdown.solver import Solver


class SelfPlay:
    def __init__(self, effort: int) -> None:
        """`effort` is the iterations a pass for a situation that one game in a hundred meets, or more."""
        self.effort = effort
        self.solver = Solver()
        self.progress = {
            sizes: Progress.blank(graph_of(sizes).nodes, len(rows)) for sizes, rows in self.solver.situations.items()
        }

    def make_pass(self) -> None:
        self.solver.backwards(self._improve)
        self.solver.forwards()

    def _improve(self, sizes: Sizes, batch: Array, prior: Array, value: Array) -> Array:
        importance = min(1, 100 * self.solver.importance(sizes)[batch].mean())
        iterations = 1 + int(self.effort * sqrt(importance))
        part = Progress(*(np.ascontiguousarray(table[:, batch]) for table in self.progress[sizes]))
        odds = improve(graph_of(sizes).nodes, part, prior, value, iterations)
        for table, columns in zip(self.progress[sizes], part, strict=True):
            table[:, batch] = columns
        return odds
