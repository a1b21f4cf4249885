"""Searching the rest of the law's turn, the most promising lines first."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count

from game.bang.bots.evaluation import spread, worth
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.waste import sensible
from game.bang.engine.turn import Play

POSITIONS = 150  # no line is opened once this many have been judged
PATIENCE = 0.2  # a line is dropped once its moves have fallen this far short of the best, in log odds
# The best of many estimates is partly the luckiest, so a position keeps some of the network's own opinion of it.
TRUST = 0.7


class Node:
    """A position, and once it is opened, the outcomes of each move with their odds."""

    __slots__ = ("chance", "estimate", "game", "moves")

    def __init__(self, game: Lookahead, estimate: float) -> None:
        self.game = game
        self.estimate = estimate  # the network's opinion
        self.chance: float | None = None  # the search's
        self.moves: dict[str, list[tuple[float, Node]]] = {}

    @property
    def awaits_cards(self) -> bool:
        """Whether the lawman will play on with cards that the search cannot see."""
        game = self.game
        return game.owed[game.turn] > 0 and isinstance(game.stack[-1], Play) and game.seats[game.turn - 1].law

    def first_look(self, move: str) -> float:
        return sum(odds * node.estimate for odds, node in self.moves[move])

    def chances(self) -> dict[str, float]:
        return {move: sum(odds * node.value() for odds, node in ways) for move, ways in self.moves.items()}

    def value(self) -> float:
        if self.chance is None:
            best = max(self.chances().values(), default=self.estimate)
            if self.awaits_cards:
                # The lines below make no use of the new cards, so they can only prove the network too gloomy.
                best = max(best, self.estimate)
            certain = best == 1 and not any(self.game.owed)
            self.chance = best if certain else self.estimate + TRUST * (best - self.estimate)
        return self.chance

    def ends(self, move: str, odds: float = 1.0) -> Iterator[tuple[float, "Node"]]:
        """Where the search stops if this move is followed by the best ones."""
        for share, node in self.moves[move]:
            if node.moves and not node.awaits_cards:
                chances = node.chances()
                yield from node.ends(max(chances, key=chances.__getitem__), odds * share)
            else:
                yield odds * share, node


def search(game: Lookahead) -> Node:
    root = Node(game, 0.0)
    known: dict[Hashable, Node] = {}
    order = count()
    queue = [(0.0, next(order), root)]
    while queue and len(known) < POSITIONS:
        shortfall, _, node = heappop(queue)
        if node.moves:
            continue
        estimates = _open(node, known)
        best = max(estimates.values(), default=0.0)
        for move, estimate in estimates.items():
            behind = shortfall + (best - estimate) / spread(best)
            if behind < PATIENCE:
                for _, after in node.moves[move]:
                    heappush(queue, (behind, next(order), after))
    return root


def _open(node: Node, known: dict[Hashable, Node]) -> dict[str, float]:
    for move in sensible(node.game, node.game.choices()):
        ways = node.moves[move] = []
        for after in node.game.outcomes(move):
            key = _key(after)
            if key not in known:
                known[key] = Node(after, worth(after))
            ways.append((after.odds, known[key]))
    return {move: node.first_look(move) for move in node.moves}


def _key(game: Lookahead) -> Hashable:
    """Equal for positions that the same cards reach in another order."""
    seats = [(seat.life, seat.hand, frozenset(seat.table), seat.copied) for seat in game.seats]
    shots = min(game.shots, 1 + game.seats[game.turn - 1].traits.extra_shots)
    return (game.winners, shots, game.acts, game.shopping, game.owed, *game.stack, *seats)
