"""Every position of a round, numbered and laid out in arrays for the compiled loops."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.showdown.bots.memory import Sizes
from game.showdown.bots.spot import Spot
from tools.train_showdown.round import HANDS, End, Position, Seen, draws, opening, play

Array = NDArray[Any]
CHANCE, END = 2, 3  # who acts at a node, besides sides 0 and 1


class Nodes(NamedTuple):
    """Children come before their parents. A slot is one move of one spot."""

    actor: Array
    item: Array  # a choice's spot, or an end's row in Ends
    first_edge: Array  # with one more entry, to close the last node
    target: Array  # for each edge
    chance: Array
    label: Array  # what an edge shows to both seats
    first_slot: Array  # for each spot, and one more
    spot_side: Array
    roots: Array  # [side 0's hand, side 1's hand]
    links: Array  # rows of (spot, a slot of the same side that leads to it), earlier spots first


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
    spots: list[Spot]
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
                steps = draws(at) if at.drawing else [(1.0, play(at, move)) for move in at.spot.moves]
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
    choices = {node: at.spot for node, at in enumerate(places) if isinstance(at, Position) and not at.drawing}
    spots = sorted(set(choices.values()), key=_play_order)
    spot_numbers = {spot: number for number, spot in enumerate(spots)}

    actor, item = np.full(len(places), CHANCE, np.int8), np.zeros(len(places), np.int32)
    rows: dict[End, int] = {}
    for node, end in ends.items():
        actor[node], item[node] = END, rows.setdefault(end._replace(course=()), len(rows))
    for node, spot in choices.items():
        actor[node], item[node] = not spot.starts, spot_numbers[spot]

    edges = [edge for node_edges in builder.edges for edge in node_edges]
    labels = {seen: number for number, seen in enumerate(dict.fromkeys(seen for _, _, seen in edges))}
    first_slot = [0, *accumulate(len(spot.moves) for spot in spots)]
    nodes = Nodes(
        actor,
        item,
        first_edge=np.array([0, *accumulate(map(len, builder.edges))], np.int32),
        target=np.array([child for child, _, _ in edges], np.int32),
        chance=np.array([chance for _, chance, _ in edges], np.float32),
        label=np.array([labels[seen] for _, _, seen in edges], np.int32),
        first_slot=np.array(first_slot, np.int32),
        spot_side=np.array([not spot.starts for spot in spots], np.int8),
        roots=np.array(roots, np.int32),
        links=_links(builder, actor.tolist(), item.tolist(), first_slot),
    )
    return Graph(spots, list(labels), nodes, _ends(list(rows), sizes), [_sights(ends, side) for side in (0, 1)])


def _play_order(spot: Spot) -> tuple[bool, int, int, int, Spot]:
    return spot.flipping, spot.rival_flipped + spot.river_flipped, spot.bid, spot.stacked, spot


def _links(builder: _Builder, actor: list[int], item: list[int], first_slot: list[int]) -> Array:
    links: set[tuple[int, int]] = set()
    for side in (0, 1):
        upcoming: list[set[int]] = []  # for each node, the spots at which the side may next choose
        for node, edges in enumerate(builder.edges):
            if actor[node] == side:
                for slot, (child, _, _) in enumerate(edges, first_slot[item[node]]):
                    links.update((spot, slot) for spot in upcoming[child])
                upcoming.append({item[node]})
            else:
                upcoming.append({spot for child, _, _ in edges for spot in upcoming[child]})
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
