"""The best reply's search: exact over one round against known odds, seeing every call and card and no secret.

A *belief* is the nodes that fit all that the searcher has seen, with a weight each. A *plan* is what one way of
playing the rest of the game wins against each hand that the rival may hold. At the end of the round the search
takes the stored plan that suits its belief best, so what it finds for a whole round is itself a plan.
"""

from typing import NamedTuple

import numpy as np

from tools.train_showdown.compiled import compiled_in_place, inlined
from tools.train_showdown.graph import CHANCE, END, Array, Ends, Nodes

MOST_HANDS = 6
_DEPTH, _WIDTH, _BRANCHES = 40, 24, 24 * 9  # a round's steps, the rival's secrets, and those times its moves


class Round(NamedTuple):
    """One round as the searcher meets it. Pairs are indexed by the side that loses the round."""

    nodes: Nodes
    ends: Ends
    side: int
    situation: tuple[int, int, int]
    rival_odds: Array  # for each slot
    smaller: tuple[Array, Array]  # for each hand, those that a loss may leave
    next_memory: Array
    plans: tuple[Array, Array]  # [memory, energy, energy, own hand, plan, rival's hand] in the following round
    plan_counts: tuple[Array, Array]


class Workspace(NamedTuple):
    """Working space, a row for each depth of the search, so that it allocates nothing."""

    node: Array
    weight: Array
    value: Array
    trial: Array
    edge: Array
    source: Array
    share: Array
    member: Array


def new_workspace() -> Workspace:
    belief, branches = (_DEPTH, _WIDTH), (_DEPTH, _BRANCHES)
    return Workspace(
        *(np.zeros(belief, np.int64), np.zeros(belief), np.zeros(belief), np.zeros(belief)),
        *(np.zeros(branches, np.int64), np.zeros(branches, np.int64), np.zeros(branches), np.zeros(belief, np.int64)),
    )


@compiled_in_place
def search(this: Round, space: Workspace, depth: int, count: int) -> int:
    """The best move's number, for the belief in row `depth`. Each node's chance of winning goes into `space.value`."""
    nodes, first = this.nodes, space.node[depth, 0]
    actor = nodes.actor[first]
    if actor == END:
        _settle(this, space, depth, count)
        return 0
    best, best_move = -1.0, 0
    for move in range(nodes.first_edge[first + 1] - nodes.first_edge[first] if actor == this.side else 1):
        branches = _branch(this, space, depth, count, move)
        for at in range(count):
            space.trial[depth, at] = 0
        for lead in range(branches):
            if space.share[depth, lead] == 0:
                continue
            # The branches that look alike from the searcher's seat make up its next belief.
            label, size = nodes.label[space.edge[depth, lead]], 0
            for branch in range(lead, branches):
                if nodes.label[space.edge[depth, branch]] == label:
                    space.node[depth + 1, size] = nodes.target[space.edge[depth, branch]]
                    weight = space.weight[depth, space.source[depth, branch]]
                    space.weight[depth + 1, size] = weight * space.share[depth, branch]
                    space.member[depth, size] = branch
                    size += 1
            search(this, space, depth + 1, size)
            for at in range(size):
                branch = space.member[depth, at]
                space.trial[depth, space.source[depth, branch]] += (
                    space.share[depth, branch] * space.value[depth + 1, at]
                )
                space.share[depth, branch] = 0
        total = 0.0
        for at in range(count):
            total += space.weight[depth, at] * space.trial[depth, at]
        if total > best:
            best, best_move = total, move
            for at in range(count):
                space.value[depth, at] = space.trial[depth, at]
    return best_move


@inlined
def _branch(this: Round, space: Workspace, depth: int, count: int, move: int) -> int:
    """List every edge that may be taken from the belief, and say how many there are."""
    nodes, branches = this.nodes, 0
    for at in range(count):
        node = space.node[depth, at]
        for number in range(nodes.first_edge[node + 1] - nodes.first_edge[node]):
            edge = nodes.first_edge[node] + number
            if nodes.actor[node] == this.side:
                share = 1.0 if number == move else 0.0
            elif nodes.actor[node] == CHANCE:
                share = nodes.chance[edge]
            else:
                share = this.rival_odds[nodes.first_slot[nodes.item[node]] + number]
            if share > 0:
                space.edge[depth, branches], space.source[depth, branches], space.share[depth, branches] = (
                    edge,
                    at,
                    share,
                )
                branches += 1
    return branches


@inlined
def _settle(this: Round, space: Workspace, depth: int, count: int) -> None:
    """Value a belief at the end of the round, where only the rival's hand is in doubt."""
    ends, end = this.ends, this.nodes.item[space.node[depth, 0]]
    memory, energy0, energy1 = this.situation
    loser, energy0, energy1 = ends.loser[end], ends.energy0[end, energy0], ends.energy1[end, energy1]
    smaller, plans = this.smaller[loser], this.plans[loser]
    if energy0 == 0 or energy1 == 0 or smaller.shape[1] == 1:
        beaten = 0 if energy0 == 0 else 1 if energy1 == 0 else loser
        for at in range(count):
            space.value[depth, at] = beaten != this.side
        return
    memory = this.next_memory[loser, memory & ends.clue[end]]
    own_hands, rival_hands = (ends.hand0, ends.hand1) if this.side == 0 else (ends.hand1, ends.hand0)
    # The searcher sees which card it loses and may pick a plan to suit; it does not see which the rival loses.
    own_losses, rival_losses = (smaller.shape[1], 1) if loser == this.side else (1, smaller.shape[1])
    for at in range(count):
        space.value[depth, at] = 0
    for own_loss in range(own_losses):
        own = smaller[own_hands[end], own_loss] if loser == this.side else own_hands[end]
        best = -1.0
        for plan in range(this.plan_counts[loser][memory, energy1, energy0, own]):
            total = 0.0
            for at in range(count):
                held, value = rival_hands[this.nodes.item[space.node[depth, at]]], 0.0
                for rival_loss in range(rival_losses):
                    rival = held if loser == this.side else smaller[held, rival_loss]
                    value += plans[memory, energy1, energy0, own, plan, rival] / rival_losses
                space.trial[depth + 1, at] = value
                total += space.weight[depth, at] * value
            if total > best:
                best = total
                for at in range(count):
                    space.trial[depth, at] = space.trial[depth + 1, at]
        for at in range(count):
            space.value[depth, at] += space.trial[depth, at] / own_losses
