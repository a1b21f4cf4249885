"""The compiled loops over a round's graph.

The last axis of every array is *lanes*: situations that share a graph, which is what lets the loops use vector
instructions. A value is always side 0's chance of winning the game.
"""

import numpy as np

from tools.train_showdown.compiled import compiled
from tools.train_showdown.graph import CHANCE, END, Array, Nodes, Sights

TINY = np.float32(1e-24)  # keeps products clear of zero and of slow subnormal numbers
_CLOSE = np.float32(0.01)  # notes whose values are this close are mixed, which steadies the learning


@compiled
def spread(nodes: Nodes, odds: Array, prior: Array, reach: Array) -> None:
    """Fill `reach` with the chance of coming to each node."""
    reach[:] = TINY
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
    """For each slot, how likely its side's own moves are to lead to its info set."""
    reach = np.ones_like(odds)
    link = 0
    for info_set in range(len(nodes.info_set_side)):
        first = nodes.first_slot[info_set]
        if link < len(nodes.links) and nodes.links[link, 0] == info_set:
            reach[first] = TINY
        while link < len(nodes.links) and nodes.links[link, 0] == info_set:
            before = nodes.links[link, 1]
            for lane in range(odds.shape[1]):
                reach[first, lane] += reach[before, lane] * odds[before, lane]
            link += 1
        for slot in range(first + 1, nodes.first_slot[info_set + 1]):
            for lane in range(odds.shape[1]):
                reach[slot, lane] = reach[first, lane]
    return reach


@compiled
def info_set_sums(nodes: Nodes, weights: Array) -> Array:
    """For each slot, the sum over its info set."""
    sums = np.zeros_like(weights)
    for info_set in range(len(nodes.info_set_side)):
        first, last = nodes.first_slot[info_set], nodes.first_slot[info_set + 1]
        for slot in range(first, last):
            for lane in range(weights.shape[1]):
                sums[first, lane] += weights[slot, lane]
        for slot in range(first + 1, last):
            for lane in range(weights.shape[1]):
                sums[slot, lane] = sums[first, lane]
    return sums


@compiled
def take_notes(nodes: Nodes, sights: Sights, side: int, reach: Array, after: Array, out: Array, onward: bool) -> None:
    """At each end that it can tell apart, `side` takes the note with the best value in `after` [row, note, lane].

    This fills in the ends' values in `out` [node, lane]; or, if `onward`, adds their reach to `out` [row, note * lane].
    """
    _, notes, lanes = after.shape
    sign = np.float32(1 - 2 * side)
    share = np.empty((notes, lanes), np.float32)
    total, best = np.empty(lanes, np.float32), np.empty(lanes, np.float32)
    for group in range(len(sights.first) - 1):
        first, last = sights.first[group], sights.first[group + 1]
        for lane in range(lanes):
            total[lane], best[lane] = TINY, -2
        for at in range(first, last):
            node = sights.node[at]
            for lane in range(lanes):
                total[lane] += reach[node, lane]
        for note in range(notes):
            for lane in range(lanes):
                share[note, lane] = 0
            for at in range(first, last):
                node = sights.node[at]
                row = nodes.item[node]
                for lane in range(lanes):
                    share[note, lane] += reach[node, lane] * after[row, note, lane]
            for lane in range(lanes):
                share[note, lane] *= sign / total[lane]
                best[lane] = max(best[lane], share[note, lane])
        for lane in range(lanes):
            total[lane] = 0
        for note in range(notes):
            for lane in range(lanes):
                share[note, lane] = max(np.float32(0), share[note, lane] - best[lane] + _CLOSE)
                total[lane] += share[note, lane]
        for note in range(notes):
            for lane in range(lanes):
                share[note, lane] /= total[lane]
        for at in range(first, last):
            node = sights.node[at]
            row = nodes.item[node]
            if onward:
                for note in range(notes):
                    for lane in range(lanes):
                        out[row, note * lanes + lane] += reach[node, lane] * share[note, lane]
                continue
            for lane in range(lanes):
                out[node, lane] = 0
            for note in range(notes):
                for lane in range(lanes):
                    out[node, lane] += after[row, note, lane] * share[note, lane]
