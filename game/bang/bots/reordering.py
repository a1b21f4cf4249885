"""Fairness to a move that only begins the best line in another order, which the search may have dropped too soon."""

from game.bang.bots.evaluation import worth
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.moves import distinct, without_face
from game.bang.bots.search import Node
from game.bang.engine.moves import END

_MOST_MOVES = 8
_MOST_POSITIONS = 400


def with_reorderings(root: Node, chances: dict[str, float]) -> dict[str, float]:
    """`chances` begins with the best move. Each move of its line is raised to what it is worth if the rest follow."""
    best, top = next(iter(chances.items()))
    line = _line(root, best) if root.game.playing else []
    firsts = [move for move in chances if move != best and without_face(move) in map(without_face, line[1:])]
    if not firsts:
        return chances
    follower = _Follower()
    in_order, fair = follower.worth(root.game, line), dict(chances)
    for move in firsts:
        place = [without_face(each) for each in line].index(without_face(move))
        reordered = follower.worth(root.game, [move, *line[:place], *line[place + 1 :]])
        if follower.left > 0:
            fair[move] = max(chances[move], top + min(0.0, reordered - in_order))
    return fair


def _line(node: Node, move: str) -> list[str]:
    """The moves of the play step that follow, by the likeliest outcomes."""
    line: list[str] = []
    while move != END.text and len(line) < _MOST_MOVES:
        line += [move] * node.game.playing
        node = max(node.moves[move], key=lambda way: way[0])[1]
        if not node.moves:
            break
        chances = node.chances()
        move = max(chances, key=chances.__getitem__)
    return line


class _Follower:
    def __init__(self) -> None:
        self.left = _MOST_POSITIONS

    def worth(self, game: Lookahead, line: list[str]) -> float:
        """After those of these moves that can be made. Questions in between are answered for the best."""
        self.left -= 1
        if self.left <= 0 or game.winners is not None or not line or (game.at_rest and not game.playing):
            return worth(game)
        if not game.at_rest:
            return max(self._after(game, move, line) for move in distinct(game.legal))
        move = next((each for each in game.choices() if without_face(each) == without_face(line[0])), None)
        return self._after(game, move, line[1:]) if move else self.worth(game, line[1:])

    def _after(self, game: Lookahead, move: str, line: list[str]) -> float:
        return sum(after.odds * self.worth(after, line) for after in game.outcomes(move))
