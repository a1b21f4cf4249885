"""Writing solved odds as the book that `hard` reads, and reading them back as arrays."""

import lzma
from functools import cache
from itertools import pairwise, product
from pathlib import Path

import msgspec
import numpy as np

from game.showdown.bots.info_set import HIT, InfoSet
from game.showdown.bots.memory import CASES, Sizes, allows
from game.showdown.bots.strategy import BOOK, Page, Table, packed_pages, page_name, rounded
from tools.train_showdown.graph import Array, graph_of
from tools.train_showdown.solver import ALL_SIZES, Solver
from tools.train_showdown.sweeps import own_reach

# Odds are rounded to shares of this. The rarer an info set, the fewer steps it gets, and the better it compresses.
_WHOLE = 240
_STEPS = ((1e-4, 240), (1e-5, 60), (1e-6, 20), (1e-7, 8), (1e-9, 4))  # (least chance, steps); rarer ones get one move
_STEERED = 1e-3  # a rival may steer into any situation, so none is taken to be rarer than this


def write_book(solvers: list[Solver], book: Path) -> None:
    """From each solver, the odds of the seat that is not the reader."""
    pages = {}
    for sizes, solver in product(ALL_SIZES, solvers):
        situations, weights = solver.situations[sizes], _weights(solver, sizes)
        side = 1 - solver.reading_side(sizes)
        for name, (info_sets, slots) in _contents(sizes).items():
            if info_sets[0].starts == (side == 0):
                # No game brings a hand that the memory rules out, so its odds are noise that would only take up room.
                cases = [case for case in CASES if case[side] == (HIT in info_sets[0].cards)]
                met = [any(allows(memory, holds) for holds in cases) for memory in situations[:, 0].tolist()]
                table = Table(info_sets, situations[met].tolist(), weights[slots][:, met].tobytes())
                pages[name] = _compress(msgspec.msgpack.encode(table))
    book.write_bytes(msgspec.msgpack.encode(pages))


def _weights(solver: Solver, sizes: Sizes) -> Array:
    nodes, importance = graph_of(sizes).nodes, solver.importance(sizes)
    odds = np.ascontiguousarray(solver.odds[sizes][:, : len(importance)])
    chance = own_reach(nodes, odds) * np.maximum(importance, _STEERED)
    steps = np.select([chance >= least for least, _ in _STEPS], [count for _, count in _STEPS], 1)
    weights = np.zeros(odds.shape, np.uint8)
    for first, last in pairwise(nodes.first_slot):
        weights[first:last] = apportion(odds[first:last], steps[first]) * (_WHOLE // steps[first])
    return weights


def apportion(odds: Array, steps: Array) -> Array:
    """Each column's `steps` shared out in proportion to its odds, by largest remainder."""
    exact = odds / odds.sum(axis=0) * steps
    shares = np.floor(exact)
    ranks = np.argsort(np.argsort(shares - exact, axis=0, kind="stable"), axis=0)
    whole: Array = shares + (ranks < steps - shares.sum(axis=0))
    return whole


def hard_odds(sizes: Sizes, situations: Array, book: Path = BOOK) -> Array:
    """[slot, situation], exactly as the bot plays."""
    odds = np.empty((graph_of(sizes).nodes.first_slot[-1], len(situations)), np.float32)
    wanted = [(memory, rounded(one), rounded(other)) for memory, one, other in situations.tolist()]
    for name, (_, slots) in _contents(sizes).items():
        page = _page(book, sizes, name)
        weights = np.frombuffer(page.table.weights, np.uint8).reshape(len(slots), -1)
        # A page lacks the situations that rule its hand out, where any odds will do.
        odds[slots] = weights[:, [page.columns.get(situation, 0) for situation in wanted]] / _WHOLE
    return odds


@cache
def _page(book: Path, sizes: Sizes, name: str) -> Page:
    page = Page(packed_pages(book)[name])
    if page.table.info_sets != _contents(sizes)[name][0]:
        raise ValueError(f"the page '{name}' was trained on other info_sets; train the book again")
    return page


@cache
def _contents(sizes: Sizes) -> dict[str, tuple[list[InfoSet], list[int]]]:
    """Each page's info sets, and their slots."""
    graph = graph_of(sizes)
    pages: dict[str, tuple[list[InfoSet], list[int]]] = {}
    for info_set, (first, last) in zip(graph.info_sets, pairwise(graph.nodes.first_slot), strict=True):
        info_sets, slots = pages.setdefault(page_name(info_set), ([], []))
        info_sets.append(info_set)
        slots.extend(range(first, last))
    return pages


def _compress(data: bytes) -> bytes:
    # The dictionary is little larger than a page, since reading one allocates it whole.
    options = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 19, "lc": 4, "pb": 0}
    return lzma.compress(data, filters=[options])
