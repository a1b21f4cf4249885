"""Writing solved odds as the books that `hard` reads, and reading any bot's odds back as arrays."""

import lzma
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from game.showdown.bots.habits import LOW_ENERGY, normal
from game.showdown.bots.memory import Sizes, allows
from game.showdown.bots.spot import HIT
from game.showdown.bots.strategy import FOLDER, Book, Pages, book_path
from tools.train_showdown import regret
from tools.train_showdown.graph import Array, graph_of
from tools.train_showdown.solver import ALL_SIZES, MEMORIES, RARE, Solver

# Odds are rounded to shares of this. The rarer a spot, the fewer steps it gets, and the better it compresses.
_WHOLE = 48
_STEPS = ((1e-3, 48), (1e-4, 16), (1e-5, 8), (1e-6, 4), (1e-7, 2))  # (least chance, steps); rarer ones get one move


def write_books(solver: Solver, folder: Path) -> None:
    for sizes in ALL_SIZES:
        graph, importance = graph_of(sizes), solver.importance(sizes)
        kept = importance >= RARE
        situations, odds = solver.situations[sizes][kept], np.ascontiguousarray(solver.odds[sizes][:, kept])
        chance = regret.own_reach(graph.nodes, odds) * importance[kept]
        steps = np.select([chance >= least for least, _ in _STEPS], [count for _, count in _STEPS], 1)
        weights = np.zeros(odds.shape, np.uint8)
        for spot, first, last in zip(graph.spots, graph.nodes.first_slot, graph.nodes.first_slot[1:], strict=False):
            weights[first:last] = apportion(odds[first:last], steps[first]) * (_WHOLE // steps[first])
            # No game brings a hand that the memory rules out, so its odds are noise that would only take up room.
            cases = [(HIT in spot.cards, held)[:: 1 if spot.starts else -1] for held in (False, True)]
            never = ~np.isin(situations[:, 0], _memories_allowing(*cases))
            weights[first:last, never] = 0
            weights[first, never] = _WHOLE
        pages = Pages(graph.spots, situations.tolist(), weights.tobytes())
        book_path(sizes, folder).write_bytes(_compress(msgspec.msgpack.encode(pages)))


def apportion(odds: Array, steps: Array) -> Array:
    """Each column's `steps` shared out in proportion to its odds, by largest remainder."""
    exact = odds / odds.sum(axis=0) * steps
    shares = np.floor(exact)
    ranks = np.argsort(np.argsort(shares - exact, axis=0, kind="stable"), axis=0)
    rounded: Array = shares + (ranks < steps - shares.sum(axis=0))
    return rounded


def hard_odds(sizes: Sizes, situations: Array, folder: Path = FOLDER) -> Array:
    """[slot, situation], exactly as the bot plays."""
    book = _book(book_path(sizes, folder))
    if book.pages.spots != graph_of(sizes).spots:
        raise ValueError(f"the book for {sizes} was trained on other spots; train it again")
    weights = np.frombuffer(book.pages.weights, np.uint8).reshape(-1, len(book.pages.situations))
    return (weights[:, [book.column(situation) for situation in situations.tolist()]] / _WHOLE).astype(np.float32)


def normal_odds(sizes: Sizes, situations: Array) -> Array:
    """[slot, situation], exactly as the bot plays."""
    low = situations[:, 1:].T[regret.slot_sides(graph_of(sizes).nodes)] <= LOW_ENERGY
    return np.where(low, _normal_column(sizes, True), _normal_column(sizes, False))


@cache
def _normal_column(sizes: Sizes, low: bool) -> Array:
    column = []
    for spot in graph_of(sizes).spots:
        odds = normal(spot, low)
        column += [odds.get(move, 0) / sum(odds.values()) for move in spot.moves]
    return np.array(column, np.float32)[:, None]


@cache
def _memories_allowing(*cases: tuple[bool, bool]) -> list[int]:
    return [memory for memory in range(MEMORIES) if any(allows(memory, holds) for holds in cases)]


def _compress(data: bytes) -> bytes:
    # The dictionary is no larger than a book, since reading one allocates it whole.
    options = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 22, "lc": 4, "pb": 0}
    return lzma.compress(data, filters=[options])


_book = cache(Book)
