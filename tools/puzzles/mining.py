"""The candidates that one game gives."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from game.bang.engine.moves import parse
from game.bang.engine.pieces import name_of
from game.bang.puzzle_ideas import ideas_in
from game.bang.rules import Bang
from game.bang.setup import RULES
from tools.puzzles.forecast import TooWide
from tools.puzzles.games import rich_turns
from tools.puzzles.search import Search, any_line, shortest
from tools.puzzles.shaping import Scene, tightened, trimmed

FEWEST_MOVES = 3
_TRIMS = 3  # of each moment
_BUDGET = 3000
_OTHER_LINES = 8


class Candidate(Struct, frozen=True):
    name: str  # the game's seed, the player's seat and the number of the trim
    scene: Scene
    solution: tuple[str, ...]
    ideas: tuple[str, ...]  # those that the other winning lines have too
    ease: float

    @property
    def plays(self) -> int:
        return plays_in(self.solution)

    @property
    def expanded(self) -> bool:
        return self.scene.dodge_city or self.scene.position.event is not None


def plays_in(solution: tuple[str, ...]) -> int:
    return sum(parse(move).verb not in ("answer", "pass", "pay", "take") for move in solution)


def cards_of(solution: tuple[str, ...]) -> frozenset[str]:
    return frozenset(name_of(card) for move in map(parse, solution) if (card := move.card) and "-" in card)


def candidates(seed: int) -> Iterator[Candidate]:
    for game in rich_turns(seed):
        for trim in range(_TRIMS):
            name = f"{seed}-{game.turn}-{trim}"
            luck = Random(name)
            for scene in tightened(trimmed(game, luck), luck):
                if found := _judged(name, scene, luck):
                    yield found


def _judged(name: str, scene: Scene, luck: Random) -> Candidate | None:
    game = scene.game()
    if wins_turn(game, "easy", luck):
        return None
    try:
        root = Search(_BUDGET).solve(game)
    except TooWide:
        return None
    solution = tuple(shortest(root))
    ideas = ideas_in(game, solution)
    if len(solution) < FEWEST_MOVES or not ideas:
        return None
    others = [ideas_in(game, list(any_line(root, luck))) for _ in range(_OTHER_LINES)]
    needed = tuple(idea for idea in ideas if all(idea in other for other in others))
    return Candidate(name, scene, solution, needed, root.ease) if ideas[0] in needed else None


def wins_turn(start: Bang, bot: str, luck: Random) -> bool:
    game, choose = start.copy(), RULES.bot(bot)
    while game.winners is None and game.turn == start.turn:
        if (move := choose(game.view(1), luck)) == "end":
            return False
        game.play(move)
    return game.turn == start.turn and game.lawmen[0] in (game.winners or ())
