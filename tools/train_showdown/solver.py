"""The whole game, solved one round at a time from the last to the first.

A round begins in a *situation*: hard's memory and the two energies. Solving it takes the values of the situations
that follow and the chance of each pair of hands, which depends on how earlier rounds are played. So passes
alternate: backwards for odds and values, forwards for chances.

One seat is the *reader*. At the end of each round it takes one of a few *notes*, by all that it saw, and may play the
next round by that note. It uses them to remember tells, and so the other seat learns to give few.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

import numpy as np

from game.showdown.bots.info_set import BEARTRAP, HIT
from game.showdown.bots.memory import CASES, Sizes, allows, clue, next_round
from game.showdown.catalog import CARD_ORDER, FULL_ENERGY
from tools.train_showdown.graph import Array, graph_of
from tools.train_showdown.regret import Batch, slipping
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

# Gives a batch's odds, [slot, lane], from its sizes and its lanes' numbers.
Chooser = Callable[[Sizes, Array, Batch], Array]

_LANES = 32
# Each note leans to or from the rival's holding its Hit, and likewise its Beartrap, by this much in log-odds.
_LEANINGS = np.array(list(product((1, -1), repeat=2)))
NOTES = len(_LEANINGS)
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
    """`value` and `reach` are indexed [sizes][memory, side 0's energy, side 1's, note, side 0's hand, side 1's]."""

    def __init__(self, reader: int, energies: Sequence[int] = range(1, FULL_ENERGY + 1)) -> None:
        """`reader` is a seat. Only the given energies are solved, and any other counts as a blend of its neighbours."""
        self.reader = reader
        solved = (0, *energies)
        self._blend = np.array(
            [np.interp(range(FULL_ENERGY + 1), solved, np.equal(solved, energy)) for energy in range(FULL_ENERGY + 1)]
        )  # [solved energy, energy]
        self.situations = {
            sizes: np.array(list(product(memories, energies, energies)))
            for sizes, memories in possible_memories().items()
        }
        self.value, self.reach = self._tables(), self._tables()
        self.odds: dict[Sizes, Array] = {}  # [slot, lane], where a lane is note * number of situations + situation

    def reading_side(self, sizes: Sizes) -> int:
        return (2 * FULL - sum(sizes) + self.reader - 1) % 2

    def backwards(self, choose: Chooser) -> None:
        """Choose the odds of every situation and find its value, from the last round to the first."""
        for sizes in reversed(ALL_SIZES):
            shape = graph_of(sizes).nodes.first_slot[-1], NOTES * len(self.situations[sizes])
            self.odds[sizes] = np.empty(shape, np.float32)
            for lanes, places, batch in self._batches(sizes, self._prior(sizes)):
                self.odds[sizes][:, lanes] = odds = choose(sizes, lanes, batch)
                self.value[sizes][places] = batch.values(odds).transpose(2, 0, 1)

    def forwards(self) -> None:
        """Find how the latest odds lead to each situation, and average that with what earlier passes found."""
        reach = self._tables()
        reach[FIRST_ROUND][clue(FIRST_ROUND), FULL_ENERGY, FULL_ENERGY, 0] = 1
        for sizes in ALL_SIZES:
            ended = np.zeros((2, *reach[sizes].shape))
            for lanes, places, batch in self._batches(sizes, reach[sizes]):
                odds = slipping(batch.nodes, self.odds[sizes].take(lanes, axis=1), _WANDER)
                np.add.at(
                    ended.ravel(), self._outcomes(sizes, places).ravel(), batch.endings(odds).ravel().astype(float)
                )
            ended = _mixed(ended, self._blend.T)
            for loser in (0, 1):
                if sizes[loser] > 1:
                    self._pass_on(ended[loser], sizes, loser, reach[sizes_after(sizes, loser)])
        self.reach = {
            sizes: (old + reach[sizes]) / 2 if old.any() else reach[sizes] for sizes, old in self.reach.items()
        }

    def importance(self, sizes: Sizes) -> Array:
        """For each situation, the chance that a game meets it."""
        importance: Array = self.reach[sizes][tuple(self.situations[sizes].T)].sum(axis=(1, 2, 3))
        return importance

    @property
    def reader_wins(self) -> float:
        starter = float(self.value[FIRST_ROUND][clue(FIRST_ROUND), FULL_ENERGY, FULL_ENERGY, 0, 0, 0])
        return starter if self.reader == 1 else 1 - starter

    def _tables(self) -> dict[Sizes, Array]:
        shape = (MEMORIES, FULL_ENERGY + 1, FULL_ENERGY + 1, NOTES)
        return {sizes: np.zeros((*shape, len(HANDS[sizes[0]]), len(HANDS[sizes[1]]))) for sizes in ALL_SIZES}

    def _batches(self, sizes: Sizes, prior: Array) -> Iterator[tuple[Array, tuple[Array, ...], Batch]]:
        """Each with its lanes' numbers and their places in a table, the likeliest first."""
        situations, after = self.situations[sizes], np.ascontiguousarray(self._values_after(sizes), np.float32)
        order, width = np.argsort(-self.importance(sizes), kind="stable"), _LANES // NOTES
        for start in range(0, len(order), width):
            lanes = np.add.outer(np.arange(NOTES) * len(situations), order[start : start + width]).ravel()
            notes, numbers = np.divmod(lanes, len(situations))
            places = (*situations[numbers].T, notes)
            ends = after.take(self._outcomes(sizes, places))
            yield lanes, places, Batch(graph_of(sizes), self.reading_side(sizes), _by_lane(prior[places]), ends)

    def _prior(self, sizes: Sizes) -> Array:
        def shares(table: Array) -> Array:
            parts: Array = table / (table.sum(axis=(3, 4, 5), keepdims=True) + 1e-30)
            return parts

        fits, rival = fitting(sizes)[:, None, None, None], 1 - self.reading_side(sizes)
        holds = np.array([[card in hand for hand in HANDS[sizes[rival]]] for card in (HIT, BEARTRAP)])
        leaning = np.exp(_LEANINGS @ holds)
        leaning = np.expand_dims(leaning / leaning.sum(axis=0), 2 - rival)
        # Left to follow what was met alone, the notes would soon all mean the same.
        met = shares(self.reach[sizes] * fits)
        leant = (met.sum(axis=3, keepdims=True) + _DOUBT * shares(fits)) * leaning
        return shares(met + leant)

    def _outcomes(self, sizes: Sizes, places: tuple[Array, ...]) -> Array:
        """For each end, note and lane, a flat index of [loser, memory, energy, energy, note, hand, hand]."""
        ends, (memory, energy0, energy1, _) = graph_of(sizes).ends, places
        energies = ends.energy0[:, energy0], ends.energy1[:, energy1]
        index = (
            ends.loser[:, None],
            ends.clue[:, None] & memory,
            *energies,
            0,
            ends.hand0[:, None],
            ends.hand1[:, None],
        )
        shape = (2, *self.value[sizes].shape)
        flat: Array = np.ravel_multi_index(index, shape)[:, None] + np.arange(NOTES)[:, None] * shape[-2] * shape[-1]
        return flat

    def _values_after(self, sizes: Sizes) -> Array:
        """The value of each outcome, before the loser gives up its card."""
        after = np.empty((2, *self.value[sizes].shape))
        for loser in (0, 1):
            if sizes[loser] == 1:
                after[loser] = loser
            else:
                following = 1 - _swapped(self.value[sizes_after(sizes, loser)][NEXT_MEMORY[loser]])
                after[loser] = following.take(SMALLER[sizes[loser]], axis=4 + loser).mean(axis=5 + loser)
        after[:, :, 0], after[:, :, :, 0] = 0, 1
        return _mixed(after, self._blend)

    @staticmethod
    def _pass_on(ended: Array, sizes: Sizes, loser: int, following: Array) -> None:
        size = sizes[loser]
        loss = np.eye(len(HANDS[size - 1]))[SMALLER[size]].mean(axis=1)
        np.add.at(following, NEXT_MEMORY[loser], _swapped(ended @ loss if loser else loss.T @ ended))


def _mixed(outcomes: Array, shares: Array) -> Array:
    """With both sides' energies put through `shares` [from, to]."""
    mixed: Array = np.einsum("lmef...,ea,fb->lmab...", outcomes, shares, shares, optimize=True)
    return mixed


def _swapped(table: Array) -> Array:
    """With the sides in each other's places."""
    return table.transpose(0, 2, 1, 3, 5, 4)


def _by_lane(pairs: Array) -> Array:
    return np.ascontiguousarray(pairs.transpose(1, 2, 0), np.float32)
