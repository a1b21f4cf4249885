"""Discounted counterfactual regret minimisation over one round, exact and for many situations at once.

The last axis of every array is LANES situations that share a graph, which is what lets the loops use vector
instructions. A value is always side 0's chance of winning the game.
"""

from typing import NamedTuple

import numpy as np

from tools.train_showdown.compiled import compiled
from tools.train_showdown.graph import CHANCE, END, Array, Nodes

LANES = 32
_NEITHER = -1
# Every move is made by mistake this often, so that the answers to moves which a good player avoids are trained too.
_SLIP = 0.003
_TINY = np.float32(1e-24)  # keeps products clear of zero and of slow subnormal numbers


@compiled
def spread(nodes: Nodes, odds: Array, prior: Array, reach: Array) -> None:
    """Fill `reach` with the chance of coming to each node."""
    reach[:] = _TINY
    for one in range(nodes.roots.shape[0]):
        for other in range(nodes.roots.shape[1]):
            reach[nodes.roots[one, other]] = prior[one, other]
    first_edge, lanes = nodes.first_edge, reach.shape[1]
    for node in range(len(nodes.actor) - 1, -1, -1):
        for edge in range(first_edge[node], first_edge[node + 1]):
            child = nodes.target[edge]
            if nodes.actor[node] == CHANCE:
                chance = nodes.chance[edge]
                for lane in range(lanes):
                    reach[child, lane] += reach[node, lane] * chance
            else:
                slot = nodes.first_slot[nodes.item[node]] + edge - first_edge[node]
                for lane in range(lanes):
                    reach[child, lane] += reach[node, lane] * odds[slot, lane]


@compiled
def gather(nodes: Nodes, odds: Array, value: Array, side: int, reach: Array, worth: Array) -> None:
    """Fill `value` from the ends up, and `worth` with the reach-weighted value of each of `side`'s moves."""
    worth[:] = 0
    first_edge, lanes = nodes.first_edge, value.shape[1]
    for node in range(len(nodes.actor)):
        actor = nodes.actor[node]
        if actor == END:
            continue
        for lane in range(lanes):
            value[node, lane] = 0
        for edge in range(first_edge[node], first_edge[node + 1]):
            child = nodes.target[edge]
            if actor == CHANCE:
                chance = nodes.chance[edge]
                for lane in range(lanes):
                    value[node, lane] += value[child, lane] * chance
                continue
            slot = nodes.first_slot[nodes.item[node]] + edge - first_edge[node]
            for lane in range(lanes):
                value[node, lane] += value[child, lane] * odds[slot, lane]
            if actor == side:
                for lane in range(lanes):
                    worth[slot, lane] += value[child, lane] * reach[node, lane]


@compiled
def own_reach(nodes: Nodes, odds: Array) -> Array:
    """For each slot, how likely its side's own moves are to lead to its spot."""
    reach = np.ones_like(odds)
    link = 0
    for spot in range(len(nodes.spot_side)):
        first = nodes.first_slot[spot]
        if link < len(nodes.links) and nodes.links[link, 0] == spot:
            reach[first] = _TINY
        while link < len(nodes.links) and nodes.links[link, 0] == spot:
            before = nodes.links[link, 1]
            for lane in range(odds.shape[1]):
                reach[first, lane] += reach[before, lane] * odds[before, lane]
            link += 1
        for slot in range(first + 1, nodes.first_slot[spot + 1]):
            for lane in range(odds.shape[1]):
                reach[slot, lane] = reach[first, lane]
    return reach


@compiled
def spot_sums(nodes: Nodes, weights: Array) -> Array:
    """For each slot, the sum over its spot."""
    sums = np.zeros_like(weights)
    for spot in range(len(nodes.spot_side)):
        first, last = nodes.first_slot[spot], nodes.first_slot[spot + 1]
        for slot in range(first, last):
            for lane in range(weights.shape[1]):
                sums[first, lane] += weights[slot, lane]
        for slot in range(first + 1, last):
            for lane in range(weights.shape[1]):
                sums[slot, lane] = sums[first, lane]
    return sums


def in_proportion(nodes: Nodes, weights: Array) -> Array:
    """Odds in proportion to the positive weights, and even where there are none."""
    positive = np.maximum(weights, _TINY)
    odds: Array = positive / spot_sums(nodes, positive)
    odds[odds < 1e-6] = 0
    return odds


def slipping(nodes: Nodes, odds: Array, slip: float) -> Array:
    moves = np.diff(nodes.first_slot)
    slipped: Array = odds * (1 - slip) + np.repeat(slip / moves, moves).astype(np.float32)[:, None]
    return slipped


class Progress(NamedTuple):
    """What has been learned so far. Learning can go on from it when the priors and values have moved."""

    regret: Array  # [slot, situation]
    average: Array
    steps: Array  # [1, situation]

    @classmethod
    def blank(cls, nodes: Nodes, situations: int) -> "Progress":
        slots = nodes.first_slot[-1]
        return cls(*(np.zeros((rows, situations), np.float32) for rows in (slots, slots, 1)))


def improve(nodes: Nodes, progress: Progress, prior: Array, value: Array, iterations: int) -> Array:
    """Both sides' odds after more self-play, given the chance of each pair of hands and the ends' `value`."""
    regret, average, steps = progress
    sides = [np.flatnonzero(slot_sides(nodes) == side) for side in (0, 1)]
    reach, odds = np.empty_like(value), in_proportion(nodes, regret)
    for _ in range(iterations):
        steps += 1
        for side, slots in enumerate(sides):
            gain, own = _gains(nodes, odds, prior, value, side, reach)
            total = regret[slots] + gain[slots] / own[slots]
            # Early regrets were earned against poor priors and values, so they fade.
            total *= np.where(total > 0, steps / (steps + 1), np.float32(0.5))
            regret[slots] = np.where(np.abs(total) < _TINY, 0, total)
            odds[slots] = in_proportion(nodes, regret)[slots]
            average[slots] += steps**3 * own[slots] * odds[slots]
    return in_proportion(nodes, average)


def answer(nodes: Nodes, odds: Array, side: int, prior: Array, value: Array, iterations: int) -> Array:
    """The odds with `side`'s replaced by its best answer to the other's, found by policy iteration."""
    own, reach = slot_sides(nodes)[:, None] == side, np.empty_like(value)
    starts, moves = nodes.first_slot[:-1], np.diff(nodes.first_slot)
    for _ in range(iterations):
        gain, _ = _gains(nodes, odds, prior, value, side, reach)
        best = gain == np.repeat(np.maximum.reduceat(gain, starts), moves, axis=0)
        odds = np.where(own, in_proportion(nodes, best.astype(np.float32)), odds)
    return odds


def evaluate(nodes: Nodes, odds: Array, value: Array) -> Array:
    """[hand, hand, situation]: the value of the round played with these odds."""
    gather(nodes, odds, value, _NEITHER, value, np.empty_like(odds))
    roots: Array = value[nodes.roots]
    return roots


def _gains(nodes: Nodes, odds: Array, prior: Array, value: Array, side: int, reach: Array) -> tuple[Array, Array]:
    """What the side would gain by always making each move, and how likely its own play is to offer the choice."""
    loose, worth = slipping(nodes, odds, _SLIP), np.empty_like(odds)
    spread(nodes, loose, prior, reach)
    gather(nodes, odds, value, side, reach, worth)
    gain = worth - spot_sums(nodes, worth * odds)
    return -gain if side else gain, own_reach(nodes, loose)


def slot_sides(nodes: Nodes) -> Array:
    return np.repeat(nodes.spot_side, np.diff(nodes.first_slot))
