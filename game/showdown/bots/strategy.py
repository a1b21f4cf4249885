"""`hard`: a book of trained odds in data/showdown/, whose pages are unpacked as they are needed."""

import lzma
from functools import lru_cache, reduce
from itertools import accumulate
from pathlib import Path

import msgspec

from game.core.resources import DATA
from game.showdown.bots.habits import Odds
from game.showdown.bots.info_set import InfoSet, info_set_of
from game.showdown.bots.memory import memory_of
from game.showdown.catalog import FULL_ENERGY, charged
from game.showdown.view import ShowdownView

BOOK = DATA / "showdown" / "hard.msgpack"

# The energies in the book. Any other plays as the next one down, which as many Beartraps would drain.
ENERGIES = (1, 3, 4, 6, 7, FULL_ENERGY)

Situation = tuple[int, int, int]  # how a round began: the memory, and the rounded energies, starter's first

# A seat needs one page a round, and all of them together would take tens of MiB.
_OPEN_PAGES = 6


class Table(msgspec.Struct, frozen=True):
    """A page as it is stored: MessagePack, compressed."""

    info_sets: list[InfoSet] = msgspec.field(name="spots")
    situations: list[Situation]
    weights: bytes  # a row for each move of each info set, a column for each situation


class Page:
    """The odds for one hand, against a rival with so many cards, as the starter or not."""

    def __init__(self, packed: bytes | memoryview) -> None:
        self.table = msgspec.msgpack.decode(lzma.decompress(packed), type=Table)
        rows = accumulate((len(info_set.moves) for info_set in self.table.info_sets), initial=0)
        self._first_row = dict(zip(self.table.info_sets, rows, strict=False))
        self.columns = {situation: column for column, situation in enumerate(self.table.situations)}

    def odds(self, situation: Situation, info_set: InfoSet) -> Odds:
        column, width = self.columns[situation], len(self.columns)
        rows = enumerate(info_set.moves, self._first_row[info_set])
        return {move: self.table.weights[row * width + column] for row, move in rows}


def page_name(info_set: InfoSet) -> str:
    return f"{'first' if info_set.starts else 'second'} with {' '.join(info_set.cards)} against {info_set.rival_cards}"


def packed_pages(book: Path) -> dict[str, memoryview]:
    """Reading them takes less time than unpacking one, so they are not kept."""
    return msgspec.msgpack.decode(book.read_bytes(), type=dict[str, memoryview])


@lru_cache(maxsize=_OPEN_PAGES)
def _page(name: str) -> Page:
    return Page(packed_pages(BOOK)[name])


def rounded(energy: int) -> int:
    return max(trained for trained in ENERGIES if trained <= energy)


def situation_of(view: ShowdownView) -> Situation:
    starter, other = (rounded(_energy_before_flips(view, seat)) for seat in (view.turn, 3 - view.turn))
    return memory_of(view), starter, other


def hard(view: ShowdownView) -> Odds:
    info_set = info_set_of(view)
    return _page(page_name(info_set)).odds(situation_of(view), info_set)


def _energy_before_flips(view: ShowdownView, seat: int) -> int:
    now = view.seats[seat - 1].energy
    if view.bidder != seat or not view.flips:
        return now
    earlier = [card for past in view.past if past.flipper == seat for _, card in past.flips]
    # A Battery at full energy leaves no trace, so try each start of the game, the usual one first.
    starts = (reduce(charged, earlier, start) for start in range(FULL_ENERGY, 0, -1))
    return next(start for start in starts if reduce(charged, (card for _, card in view.flips), start) == now)
