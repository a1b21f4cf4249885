"""Discounted counterfactual regret minimisation over one round, exact and for many situations at once."""

from typing import NamedTuple

import numpy as np

from tools.train_showdown.graph import Array, Graph, Nodes
from tools.train_showdown.sweeps import TINY, gather, info_set_sums, own_reach, spread, take_notes

_NEITHER = -1
# Every move is made by mistake this often, so that the answers to moves which a good player avoids are trained too.
_SLIP = 0.003


class Batch:
    """Situations that share a graph. Each has a lane for every note that the side `reader` may have brought to it."""

    def __init__(self, graph: Graph, reader: int, prior: Array, after: Array) -> None:
        """`prior` is [hand, hand, lane], and `after` is the ends' values, [row, note taken, lane]."""
        self.nodes, self.reader, self.notes = graph.nodes, reader, after.shape[1]
        self._sights, self._prior, self._after = graph.sights[reader], prior, after
        self._reach, self._value = np.empty((2, len(graph.nodes.actor), prior.shape[-1]), np.float32)

    def values(self, odds: Array) -> Array:
        """[hand, hand, lane]: the value of the round played with these odds."""
        self._sweep(odds, slipping(self.nodes, odds, _SLIP), _NEITHER)
        roots: Array = self._value[self.nodes.roots]
        return roots

    def gains(self, odds: Array, side: int) -> tuple[Array, Array]:
        """What the side would gain by always making each move, and how likely its own play is to offer the choice.

        Ask for the reader's first.
        """
        loose = slipping(self.nodes, odds, _SLIP)
        worth = self._sweep(odds, loose, side)
        gain = worth - info_set_sums(self.nodes, worth * odds)
        if side != self.reader:
            # It cannot see the note, so it must play alike in all of a situation's lanes.
            gain = np.tile(gain.reshape(len(gain), self.notes, -1).sum(axis=1), self.notes)
        return -gain if side else gain, own_reach(self.nodes, loose)

    def endings(self, odds: Array) -> Array:
        """[row, note taken, lane]: the chance of each end."""
        spread(self.nodes, odds, self._prior, self._reach)
        chances = np.zeros_like(self._after)
        take_notes(self.nodes, self._sights, self.reader, self._reach, self._after, _flat(chances), True)
        return chances

    def _sweep(self, odds: Array, loose: Array, side: int) -> Array:
        worth = np.empty_like(odds)
        spread(self.nodes, loose, self._prior, self._reach)
        # The best notes depend on the other side's odds, which its own sweep finds as the reader's left them.
        if side != 1 - self.reader:
            take_notes(self.nodes, self._sights, self.reader, self._reach, self._after, self._value, False)
        gather(self.nodes, odds, self._value, side, self._reach, worth)
        return worth


def _flat(table: Array) -> Array:
    return table.reshape(len(table), -1)


def in_proportion(nodes: Nodes, weights: Array) -> Array:
    """Odds in proportion to the positive weights, and even where there are none."""
    positive = np.maximum(weights, TINY)
    odds: Array = positive / info_set_sums(nodes, positive)
    odds[odds < 1e-6] = 0
    return odds


def slipping(nodes: Nodes, odds: Array, slip: float) -> Array:
    moves = np.diff(nodes.first_slot)
    slipped: Array = odds * (1 - slip) + np.repeat(slip / moves, moves).astype(np.float32)[:, None]
    return slipped


class Progress(NamedTuple):
    """What has been learned so far. Learning can go on from it when the priors and values have moved."""

    regret: Array  # [slot, lane]
    average: Array
    steps: Array  # [1, lane]

    @classmethod
    def blank(cls, nodes: Nodes, lanes: int) -> "Progress":
        slots = nodes.first_slot[-1]
        return cls(*(np.zeros((rows, lanes), np.float32) for rows in (slots, slots, 1)))


def improve(batch: Batch, progress: Progress, iterations: int) -> Array:
    """Both sides' odds after more play against each other."""
    nodes, (regret, average, steps) = batch.nodes, progress
    sides = {side: np.flatnonzero(slot_sides(nodes) == side) for side in (batch.reader, 1 - batch.reader)}
    odds = in_proportion(nodes, regret)
    for _ in range(iterations):
        steps += 1
        for side, slots in sides.items():
            gain, own = batch.gains(odds, side)
            total = regret[slots] + gain[slots] / own[slots]
            # Early regrets were earned against poor priors and values, so they fade.
            total *= np.where(total > 0, steps / (steps + 1), np.float32(0.5))
            regret[slots] = np.where(np.abs(total) < TINY, 0, total)
            odds[slots] = in_proportion(nodes, regret)[slots]
            average[slots] += steps**3 * own[slots] * odds[slots]
    return in_proportion(nodes, average)


def answer(batch: Batch, odds: Array, iterations: int) -> Array:
    """The odds with the reader's replaced by its best answer to the other's, found by policy iteration."""
    nodes = batch.nodes
    own = slot_sides(nodes)[:, None] == batch.reader
    starts, moves = nodes.first_slot[:-1], np.diff(nodes.first_slot)
    for _ in range(iterations):
        gain, _ = batch.gains(odds, batch.reader)
        best = gain == np.repeat(np.maximum.reduceat(gain, starts), moves, axis=0)
        odds = np.where(own, in_proportion(nodes, best.astype(np.float32)), odds)
    return odds


def slot_sides(nodes: Nodes) -> Array:
    return np.repeat(nodes.info_set_side, np.diff(nodes.first_slot))
