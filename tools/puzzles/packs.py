"""Choosing the packs from the candidates, and writing their files."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from math import log2
from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec

from game.bang.bots.finish import POSITIONS, sure_win
from game.bang.puzzles import PACKS
from game.bang.setup import RULES
from game.core.table import Puzzle, Table
from tools.puzzles.forecast import TooWide, always_wins
from tools.puzzles.mining import Candidate, cards_of, wins_turn
from tools.puzzles.search import luck_wins_within


class Shape(NamedTuple):
    size: int
    expanded: int  # how many of them have expansions
    plays: range
    hardness: float  # that is sought


SHAPES = {
    "easy": Shape(18, 8, range(3, 5), 5),
    "fair": Shape(18, 7, range(5, 6), 8),
    "hard": Shape(18, 5, range(6, 7), 11),
    "fiendish": Shape(12, 2, range(7, 12), 16),
}
_LEAST_HARDNESS = 3.5
_SHUFFLES = 20
_RANDOM_TRIES = 40  # for each shuffle
_MOST_RANDOM_WINS = 0.03
_COACH_BUDGET = POSITIONS // 2  # the coach must solve each with work to spare


def hardness(candidate: Candidate) -> float:
    """In bits: how unlikely it is that moves picked by lot keep the win in hand."""
    return -log2(candidate.ease)


def chosen(candidates: Sequence[Candidate], dull: Collection[str]) -> Iterator[tuple[str, Candidate]]:
    """Each file's name with its puzzle. The packs take turns to choose, so that they share the rare ideas."""
    pool = [c for c in candidates if c.name not in dull and hardness(c) >= _LEAST_HARDNESS]
    packs: dict[str, list[Candidate]] = {pack: [] for pack in PACKS}
    for place in range(max(shape.size for shape in SHAPES.values())):
        for pack, shape in reversed(SHAPES.items()):
            if place < shape.size:
                fitting = [c for c in pool if c.plays in shape.plays and c.expanded == (place < shape.expanded)]
                ideas = Counter(c.ideas[0] for c in [*packs[pack], *(c for each in packs.values() for c in each)])
                fitting.sort(key=lambda c: _merit(c, shape) - 1.5 * ideas[c.ideas[0]], reverse=True)
                for best in fitting:
                    pool.remove(best)
                    if _sound(best):
                        break
                else:
                    raise LookupError(f"too few candidates for the pack {pack}: mine more games")
                packs[pack].append(best)
                pool = [c for c in pool if not _alike(c, best)]
    for pack, puzzles in packs.items():
        for number, puzzle in enumerate(sorted(puzzles, key=lambda c: c.plays + hardness(c)), 1):
            yield f"{pack}-{number:02}", puzzle


def _merit(candidate: Candidate, shape: Shape) -> float:
    """Ideas and the right hardness count for it; cards to read, answers and a string of BANG! cards against it."""
    cards = sum(len(seat.hand + seat.table) for seat in candidate.scene.seats)
    bangs = sum(move.startswith("play bang") for move in candidate.solution)
    chores = len(candidate.solution) - candidate.plays + max(bangs - 2, 0)
    return min(len(candidate.ideas), 3) - abs(hardness(candidate) - shape.hardness) / 3 - cards / 8 - chores / 2


def _alike(one: Candidate, other: Candidate) -> bool:
    same_game = one.name.partition("-")[0] == other.name.partition("-")[0]
    return same_game or (one.ideas[0], cards_of(one.solution)) == (other.ideas[0], cards_of(other.solution))


def _sound(candidate: Candidate) -> bool:
    game, luck = candidate.scene.game(), Random(candidate.name)
    if [seat.hand for seat in game.seats] != [seat.hand for seat in candidate.scene.seats]:
        return False  # an empty-handed Suzy has drawn, so the position depends on the shuffle
    try:
        if not always_wins(game, candidate.solution) or luck_wins_within(game, candidate.plays - 1):
            return False
    except TooWide:
        return False
    if len(sure_win(game.view(1), _COACH_BUDGET) or ()) != len(candidate.solution):
        return False
    shuffles = [candidate.scene.game(seed) for seed in range(_SHUFFLES)]
    if any(wins_turn(each, "easy", luck) for each in shuffles):
        return False
    tries = [wins_turn(each, "random", luck) for each in shuffles for _ in range(_RANDOM_TRIES)]
    return fmean(tries) <= _MOST_RANDOM_WINS


def table_of(candidate: Candidate) -> Table:
    scene = candidate.scene
    seats = [{key: value for key, value in msgspec.to_builtins(seat).items() if value != ()} for seat in scene.seats]
    position = {"seats": seats, "turn": scene.position.turn, "phase": scene.position.phase}
    return Table(
        game=RULES.name,
        options={"dodge-city": True} if scene.dodge_city else {},
        position=position | ({"event": scene.position.event} if scene.position.event else {}),
        puzzle=Puzzle(candidate.solution, candidate.ideas[0]),
    )
