"""The whole game, solved one round at a time from the last to the first.

A round begins in a *situation*: hard's memory and the two energies. Solving it takes the values of the situations
that follow and the chance of each pair of hands, which depends on how earlier rounds are played. So passes
alternate: backwards for odds and values, forwards for chances.
"""

from collections.abc import Callable, Iterator
from itertools import product

import numpy as np

from game.showdown.bots.memory import CASES, Sizes, allows, clue, next_round
from game.showdown.bots.spot import HIT
from game.showdown.facts import CARD_ORDER, FULL_ENERGY
from tools.train_showdown import regret
from tools.train_showdown.graph import Array, graph_of
from tools.train_showdown.round import HANDS

FULL = len(CARD_ORDER)
FIRST_ROUND = (FULL, FULL)
ALL_SIZES: list[Sizes] = sorted(product(range(1, FULL + 1), range(1, FULL + 1)), key=sum, reverse=True)
MEMORIES = 1 << len(CASES)
NEXT_MEMORY = np.array([[next_round(memory, loser) for memory in range(MEMORIES)] for loser in (0, 1)])
# For each size and hand, the hands that losing a card may leave.
SMALLER = {
    size: np.array([[HANDS[size - 1].index(hand[:at] + hand[at + 1 :]) for at in range(size)] for hand in HANDS[size]])
    for size in range(1, FULL + 1)
}

# Gives the odds for a batch, from its sizes, its situations' numbers, their priors and their ends' values.
Chooser = Callable[[Sizes, Array, Array, Array], Array]

RARE = 2e-5  # a situation that fewer games meet is not shipped
_LANDMARKS = (2, 5, 10)  # energies that are shipped however rare, so that any table file has a near neighbour
_WANDER = 0.05  # how often the forward pass strays, since real opponents do
_DOUBT = 0.05  # the weight of "any hand that fits the memory" in a prior


def sizes_after(sizes: Sizes, loser: int) -> Sizes:
    return sizes[1] - (loser == 1), sizes[0] - (loser == 0)


def fitting(sizes: Sizes) -> Array:
    """[memory, hand, hand]: whether the memory allows the pair."""
    pairs = [[(HIT in one, HIT in other) for other in HANDS[sizes[1]]] for one in HANDS[sizes[0]]]
    return np.array([[[allows(memory, holds) for holds in row] for row in pairs] for memory in range(MEMORIES)])


def possible_memories() -> dict[Sizes, list[int]]:
    """Those of any game, from the usual start or from a table file's."""
    found = {sizes: {clue(sizes)} for sizes in ALL_SIZES}
    for sizes in ALL_SIZES:
        ends = graph_of(sizes).ends
        for memory, (loser, seen) in product(found[sizes], set(zip(ends.loser, ends.clue, strict=True))):
            if sizes[loser] > 1 and memory & seen:
                found[sizes_after(sizes, loser)].add(next_round(memory & seen, loser))
    return {sizes: sorted(memories) for sizes, memories in found.items()}


class Solver:
    """`value` and `reach` are indexed [sizes][memory, side 0's energy, side 1's, side 0's hand, side 1's]."""

    def __init__(self) -> None:
        energies = range(1, FULL_ENERGY + 1)
        self.situations = {
            sizes: np.array(list(product(memories, energies, energies)))
            for sizes, memories in possible_memories().items()
        }
        self.value, self.reach = self._tables(), self._tables()
        self.odds: dict[Sizes, Array] = {}  # [slot, situation]

    def backwards(self, choose: Chooser) -> None:
        """Choose the odds of every situation and find its value, from the last round to the first."""
        for sizes in reversed(ALL_SIZES):
            graph, after = graph_of(sizes), self._values_after(sizes)
            self.odds[sizes] = np.empty((graph.nodes.first_slot[-1], len(self.situations[sizes])), np.float32)
            for batch, rows in self._batches(sizes):
                value = np.empty((len(graph.nodes.actor), len(batch)), np.float32)
                value[graph.ends.node] = after[self._outcomes(sizes, rows)]
                self.odds[sizes][:, batch] = odds = choose(sizes, batch, self._prior(sizes, rows), value)
                self.value[sizes][tuple(rows.T)] = regret.evaluate(graph.nodes, odds, value).transpose(2, 0, 1)

    def forwards(self) -> None:
        """Find how the latest odds lead to each situation, and average that with what earlier passes found."""
        reach = self._tables()
        reach[FIRST_ROUND][clue(FIRST_ROUND), FULL_ENERGY, FULL_ENERGY] = 1
        for sizes in ALL_SIZES:
            graph = graph_of(sizes)
            ended = np.zeros((2, *reach[sizes].shape))
            for batch, rows in self._batches(sizes):
                odds = regret.slipping(graph.nodes, np.ascontiguousarray(self.odds[sizes][:, batch]), _WANDER)
                at = np.empty((len(graph.nodes.actor), len(batch)), np.float32)
                regret.spread(graph.nodes, odds, _by_lane(reach[sizes][tuple(rows.T)]), at)
                np.add.at(ended, self._outcomes(sizes, rows), at[graph.ends.node].astype(float))
            for loser in (0, 1):
                if sizes[loser] > 1:
                    self._pass_on(ended[loser], sizes, loser, reach[sizes_after(sizes, loser)])
        self.reach = {
            sizes: (old + reach[sizes]) / 2 if old.any() else reach[sizes] for sizes, old in self.reach.items()
        }

    def importance(self, sizes: Sizes) -> Array:
        """For each situation, the chance that a game meets it, and at least RARE for a landmark."""
        rows = self.situations[sizes]
        landmarks = np.isin(rows[:, 1:], _LANDMARKS).all(axis=1)
        importance: Array = np.maximum(self.reach[sizes][tuple(rows.T)].sum(axis=(1, 2)), RARE * landmarks)
        return importance

    @property
    def starter_wins(self) -> float:
        return float(self.value[FIRST_ROUND][clue(FIRST_ROUND), FULL_ENERGY, FULL_ENERGY, 0, 0])

    @staticmethod
    def _tables() -> dict[Sizes, Array]:
        shape = (MEMORIES, FULL_ENERGY + 1, FULL_ENERGY + 1)
        return {sizes: np.zeros((*shape, len(HANDS[sizes[0]]), len(HANDS[sizes[1]]))) for sizes in ALL_SIZES}

    def _batches(self, sizes: Sizes) -> Iterator[tuple[Array, Array]]:
        """The situations' numbers and rows, the likeliest first."""
        order = np.argsort(-self.importance(sizes), kind="stable")
        for start in range(0, len(order), regret.LANES):
            batch = order[start : start + regret.LANES]
            yield batch, self.situations[sizes][batch]

    def _prior(self, sizes: Sizes, rows: Array) -> Array:
        met, fits = self.reach[sizes][tuple(rows.T)], fitting(sizes)[rows[:, 0]]
        met = met * fits / (met.sum(axis=(1, 2), keepdims=True) + 1e-30)
        prior = met + _DOUBT * fits / fits.sum(axis=(1, 2), keepdims=True)
        return _by_lane(prior / prior.sum(axis=(1, 2), keepdims=True))

    @staticmethod
    def _outcomes(sizes: Sizes, rows: Array) -> tuple[Array, ...]:
        """For each end and situation, an index of [loser, memory, energy, energy, hand, hand]."""
        ends, (memory, energy0, energy1) = graph_of(sizes).ends, rows.T
        return (
            *(ends.loser[:, None], ends.clue[:, None] & memory),
            *(ends.energy0[:, energy0], ends.energy1[:, energy1], ends.hand0[:, None], ends.hand1[:, None]),
        )

    def _values_after(self, sizes: Sizes) -> Array:
        """The value of each outcome, before the loser gives up its card."""
        after = np.empty((2, *self.value[sizes].shape))
        for loser in (0, 1):
            if sizes[loser] == 1:
                after[loser] = loser
            else:
                following = 1 - _swapped(self.value[sizes_after(sizes, loser)][NEXT_MEMORY[loser]])
                after[loser] = following.take(SMALLER[sizes[loser]], axis=3 + loser).mean(axis=4 + loser)
        after[:, :, 0], after[:, :, :, 0] = 0, 1
        return after

    @staticmethod
    def _pass_on(ended: Array, sizes: Sizes, loser: int, following: Array) -> None:
        size = sizes[loser]
        loss = np.eye(len(HANDS[size - 1]))[SMALLER[size]].mean(axis=1)
        np.add.at(following, NEXT_MEMORY[loser], _swapped(ended @ loss if loser else loss.T @ ended))


def _swapped(table: Array) -> Array:
    """With the sides in each other's places."""
    return table.transpose(0, 2, 1, 4, 3)


def _by_lane(pairs: Array) -> Array:
    return np.ascontiguousarray(pairs.transpose(1, 2, 0), np.float32)
