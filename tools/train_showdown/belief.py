"""What a seat can infer about the rival's cards from its view, if it knows the rival's odds."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.showdown.bots.memory import Sizes, clue, next_round
from game.showdown.bots.strategy import Situation
from game.showdown.catalog import CARD_ORDER, FULL_ENERGY
from game.showdown.view import RIVER, Round, ShowdownView
from tools.train_showdown.graph import CHANCE, Array, Graph, graph_of
from tools.train_showdown.round import HANDS, Seen
from tools.train_showdown.solver import FIRST_ROUND, SMALLER, sizes_after

Belief = list[tuple[int, float]]  # nodes and their weights


class Scene(NamedTuple):
    sizes: Sizes
    situation: Situation


def beliefs(view: ShowdownView, rival_odds: Callable[[Scene], Array]) -> list[tuple[Scene, Belief]]:
    """The belief at the start of each round so far, and last the belief now. The game had the usual start."""
    own = view.seats[view.viewer - 1]
    scene = Scene(FIRST_ROUND, (clue(FIRST_ROUND), FULL_ENERGY, FULL_ENERGY))
    rival_hands, losses, found = np.ones(1), 0, []
    rounds: list[Round | ShowdownView] = [*view.past, view]
    for played in rounds:
        starter = played.starter if isinstance(played, Round) else played.turn
        graph, side = graph_of(scene.sizes), int(starter != view.viewer)
        hand = HANDS[scene.sizes[side]].index(tuple(card for card in CARD_ORDER if card not in own.lost[:losses]))
        roots = graph.nodes.roots[:, hand] if side else graph.nodes.roots[hand]
        start = [(int(root), float(weight)) for root, weight in zip(roots, rival_hands, strict=True) if weight]
        found.append((scene, start))

        flips = ((RIVER if pile == RIVER else 1 + (pile != starter), card) for pile, card in played.flips)
        seen: Seen = (*played.calls, *flips)
        if not isinstance(played, Round) or scene.sizes[played.loser != starter] == 1:
            stacked = [f"stack {card}" for card in reversed(own.stack)] if played is view else []
            return [*found, (scene, _Trail(graph, side, rival_odds(scene), seen, stacked).ends(start))]
        scene, rival_hands = _after(scene, side, tuple(start), seen, rival_odds)
        losses += played.loser == view.viewer
    raise AssertionError("the round in play ends the loop")


class _Trail(NamedTuple):
    graph: Graph
    side: int
    rival_odds: Array
    seen: Seen
    stacked: list[str]  # the seat's own stacking moves; a view has them only for the round in play

    def ends(self, start: Iterable[tuple[int, float]]) -> Belief:
        return [fit for root, weight in start for fit in self.follow(root, weight, 0, 0)]

    def follow(self, node: int, weight: float, shown: int, own_moves: int) -> Iterator[tuple[int, float]]:
        """Every node that the things seen can lead to, with the chance that the rival and the river took it there."""
        nodes = self.graph.nodes
        actor, first = nodes.actor[node], nodes.first_edge[node]
        if shown == len(self.seen):
            yield node, weight
            return
        for edge in range(first, nodes.first_edge[node + 1]):
            label = self.graph.labels[nodes.label[edge]]
            if self.seen[shown : shown + len(label)] != label:
                continue
            if actor == CHANCE:
                share = nodes.chance[edge]
            elif actor != self.side:
                share = self.rival_odds[nodes.first_slot[nodes.item[node]] + edge - first]
            elif own_moves < len(self.stacked):
                share = self.graph.info_sets[nodes.item[node]].moves[edge - first] == self.stacked[own_moves]
            else:
                share = 1
            if share:
                moves = own_moves + (actor == self.side)
                yield from self.follow(int(nodes.target[edge]), weight * float(share), shown + len(label), moves)


@lru_cache(maxsize=16)  # every move of a game asks about the same past rounds
def _after(
    scene: Scene, side: int, start: tuple[tuple[int, float], ...], seen: Seen, rival_odds: Callable[[Scene], Array]
) -> tuple[Scene, Array]:
    """The next round's scene, and the chance of each hand that the rival may bring to it."""
    graph, (memory, energy0, energy1) = graph_of(scene.sizes), scene.situation
    ended = _Trail(graph, side, rival_odds(scene), seen, []).ends(start)
    ends, end, rival = graph.ends, graph.nodes.item[ended[0][0]], 1 - side
    loser = int(ends.loser[end])
    sizes = sizes_after(scene.sizes, loser)
    hands = np.zeros(len(HANDS[sizes[side]]))
    for node, weight in ended:
        held = (ends.hand0, ends.hand1)[rival][graph.nodes.item[node]]
        hands[SMALLER[scene.sizes[rival]][held] if loser == rival else held] += weight
    memory = next_round(memory & int(ends.clue[end]), loser)
    situation = memory, int(ends.energy1[end, energy1]), int(ends.energy0[end, energy0])
    return Scene(sizes, situation), hands / hands.sum()
