"""Training `hard` for one seat, against a reader: regret minimisation in every situation, pass after pass."""

from math import sqrt

from game.showdown.bots.memory import Sizes
from game.showdown.bots.strategy import ENERGIES
from tools.train_showdown.graph import Array, graph_of
from tools.train_showdown.regret import Batch, Progress, improve
from tools.train_showdown.solver import NOTES, Solver


class SelfPlay:
    def __init__(self, seat: int, effort: int) -> None:
        """`effort` is the iterations a pass for a situation that one game in 25 meets, or more."""
        self.effort = effort
        self.solver = Solver(3 - seat, ENERGIES)
        self.progress = {
            sizes: Progress.blank(graph_of(sizes).nodes, NOTES * len(rows))
            for sizes, rows in self.solver.situations.items()
        }

    def make_pass(self) -> None:
        self.solver.backwards(self._improve)
        self.solver.forwards()

    def _improve(self, sizes: Sizes, lanes: Array, batch: Batch) -> Array:
        importance = min(1, 25 * self.solver.importance(sizes).take(lanes, mode="wrap").mean())
        part = Progress(*(table.take(lanes, axis=1) for table in self.progress[sizes]))
        odds = improve(batch, part, 1 + int(self.effort * sqrt(importance)))
        for table, columns in zip(self.progress[sizes], part, strict=True):
            table[:, lanes] = columns
        return odds
