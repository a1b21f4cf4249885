"""Every position of a round, numbered and laid out in arrays for the compiled loops."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.showdown.bots.info_set import InfoSet
from game.showdown.bots.memory import Sizes
from tools.train_showdown.round import HANDS, End, Position, Seen, draws, opening, play

Array = NDArray[Any]
CHANCE, END = 2, 3  # who acts at a node, besides sides 0 and 1


class Nodes(NamedTuple):
    """Children come before their parents. A slot is one move of one info set."""

    actor: Array
    item: Array  # a choice's info set, or an end's row in Ends
    first_edge: Array  # with one more entry, to close the last node
    target: Array  # for each edge
    chance: Array
    label: Array  # what an edge shows to both seats
    first_slot: Array  # for each info set, and one more
    info_set_side: Array
    roots: Array  # [side 0's hand, side 1's hand]
    links: Array  # rows of (info set, a slot of the same side that leads to it), earlier info sets first


class Ends(NamedTuple):
    """What ends bring to the next round. Those that differ only in their course share a row."""

    hand0: Array
    hand1: Array
    loser: Array
    clue: Array
    energy0: Array  # [end, energy at the start of the round]
    energy1: Array


class Sights(NamedTuple):
    """The nodes that end a round, in groups that look alike to one side."""

    node: Array
    first: Array  # for each group, and one more


@dataclass
class Graph:
    info_sets: list[InfoSet]
    labels: list[Seen]
    nodes: Nodes
    ends: Ends
    sights: list[Sights]  # for each side


class _Builder:
    def __init__(self) -> None:
        self.numbers: dict[Position | End, int] = {}
        self.edges: list[list[tuple[int, float, Seen]]] = []

    def add(self, at: Position | End) -> int:
        if at not in self.numbers:
            if isinstance(at, End):
                steps = []
            else:
                steps = draws(at) if at.drawing else [(1.0, play(at, move)) for move in at.info_set.moves]
            edges = [(self.add(child), chance, seen) for chance, (child, seen) in steps]
            self.numbers[at] = len(self.edges)
            self.edges.append(edges)
        return self.numbers[at]


@cache
def graph_of(sizes: Sizes) -> Graph:
    builder = _Builder()
    roots = [[builder.add(opening((one, other))) for other in HANDS[sizes[1]]] for one in HANDS[sizes[0]]]
    places = list(builder.numbers)
    ends = {node: at for node, at in enumerate(places) if isinstance(at, End)}
    choices = {node: at.info_set for node, at in enumerate(places) if isinstance(at, Position) and not at.drawing}
    info_sets = sorted(set(choices.values()), key=_play_order)
    info_set_numbers = {info_set: number for number, info_set in enumerate(info_sets)}

    actor, item = np.full(len(places), CHANCE, np.int8), np.zeros(len(places), np.int32)
    rows: dict[End, int] = {}
    for node, end in ends.items():
        actor[node], item[node] = END, rows.setdefault(end._replace(course=()), len(rows))
    for node, info_set in choices.items():
        actor[node], item[node] = not info_set.starts, info_set_numbers[info_set]

    edges = [edge for node_edges in builder.edges for edge in node_edges]
    labels = {seen: number for number, seen in enumerate(dict.fromkeys(seen for _, _, seen in edges))}
    first_slot = [0, *accumulate(len(info_set.moves) for info_set in info_sets)]
    nodes = Nodes(
        actor,
        item,
        first_edge=np.array([0, *accumulate(map(len, builder.edges))], np.int32),
        target=np.array([child for child, _, _ in edges], np.int32),
        chance=np.array([chance for _, chance, _ in edges], np.float32),
        label=np.array([labels[seen] for _, _, seen in edges], np.int32),
        first_slot=np.array(first_slot, np.int32),
        info_set_side=np.array([not info_set.starts for info_set in info_sets], np.int8),
        roots=np.array(roots, np.int32),
        links=_links(builder, actor.tolist(), item.tolist(), first_slot),
    )
    return Graph(info_sets, list(labels), nodes, _ends(list(rows), sizes), [_sights(ends, side) for side in (0, 1)])


def _play_order(info_set: InfoSet) -> tuple[bool, int, int, int, InfoSet]:
    return info_set.flipping, info_set.rival_flipped + info_set.river_flipped, info_set.bid, info_set.stacked, info_set


def _links(builder: _Builder, actor: list[int], item: list[int], first_slot: list[int]) -> Array:
    links: set[tuple[int, int]] = set()
    for side in (0, 1):
        upcoming: list[set[int]] = []  # for each node, the info sets at which the side may next choose
        for node, edges in enumerate(builder.edges):
            if actor[node] == side:
                for slot, (child, _, _) in enumerate(edges, first_slot[item[node]]):
                    links.update((info_set, slot) for info_set in upcoming[child])
                upcoming.append({item[node]})
            else:
                upcoming.append({info_set for child, _, _ in edges for info_set in upcoming[child]})
    return np.array(sorted(links), np.int32)


def _ends(ends: list[End], sizes: Sizes) -> Ends:
    def hands(side: int) -> Array:
        return np.array([HANDS[sizes[side]].index(end.hands[side]) for end in ends])

    def energies(side: int) -> Array:
        return np.array([end.effect if end.flipper == side else range(len(end.effect)) for end in ends])

    losers, clues = np.array([end.loser for end in ends]), np.array([end.clue for end in ends])
    return Ends(hands(0), hands(1), losers, clues, energies(0), energies(1))


def _sights(ends: dict[int, End], side: int) -> Sights:
    groups: dict[End, list[int]] = {}
    for node, end in ends.items():
        groups.setdefault(end._replace(hands=(end.hands[side],)), []).append(node)
    first = [0, *accumulate(map(len, groups.values()))]
    return Sights(np.array([node for group in groups.values() for node in group], np.int32), np.array(first, np.int32))
