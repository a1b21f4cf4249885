"""`hard`: the trained odds in data/showdown/, one book for each pair of hand sizes."""

import lzma
from functools import lru_cache, reduce
from itertools import accumulate
from math import ceil
from pathlib import Path

import msgspec

from game.core.resources import DATA
from game.showdown.bots.habits import LOW_ENERGY, Odds
from game.showdown.bots.memory import Sizes, memory_of, sizes_of
from game.showdown.bots.spot import Spot, spot_of
from game.showdown.facts import FULL_ENERGY, charged
from game.showdown.view import ShowdownView

FOLDER = DATA / "showdown"

Situation = tuple[int, int, int]  # how a round began: the memory, the starter's energy and the other seat's


class Pages(msgspec.Struct, frozen=True):
    """A book as it is stored: MessagePack, compressed."""

    spots: list[Spot]
    situations: list[Situation]
    weights: bytes  # a row for each move of each spot, a column for each situation


class Book:
    def __init__(self, path: Path) -> None:
        self.pages = msgspec.msgpack.decode(lzma.decompress(path.read_bytes()), type=Pages)
        rows = accumulate((len(spot.moves) for spot in self.pages.spots), initial=0)
        self._first_row = dict(zip(self.pages.spots, rows, strict=False))

    def column(self, situation: Situation) -> int:
        """Rare situations are not stored, and borrow the odds of the one with the nearest energies."""
        memory, starter, other = situation
        _, column = min(
            (abs(_frailty(one) - _frailty(starter)) + abs(_frailty(two) - _frailty(other)), column)
            for column, (known, one, two) in enumerate(self.pages.situations)
            if known == memory
        )
        return column

    def odds(self, situation: Situation, spot: Spot) -> Odds:
        column, width = self.column(situation), len(self.pages.situations)
        rows = enumerate(spot.moves, self._first_row[spot])
        return {move: self.pages.weights[row * width + column] for row, move in rows}


def book_path(sizes: Sizes, folder: Path = FOLDER) -> Path:
    return folder / f"hard-{sizes[0]}-{sizes[1]}.xz"


# A round needs one book, and all sixteen together would take tens of MiB.
@lru_cache(maxsize=2)
def book_for(sizes: Sizes) -> Book:
    return Book(book_path(sizes))


def situation_of(view: ShowdownView) -> Situation:
    return memory_of(view), _energy_before_flips(view, view.turn), _energy_before_flips(view, 3 - view.turn)


def hard(view: ShowdownView) -> Odds:
    return book_for(sizes_of(view)).odds(situation_of(view), spot_of(view))


def _energy_before_flips(view: ShowdownView, seat: int) -> int:
    now = view.seats[seat - 1].energy
    if not view.flips or view.bidder != seat:
        return now
    # A Battery at full energy cannot be counted backwards, so replay the seat's flips from each possible start.
    earlier = [card for past in view.past if past.flipper == seat for _, card in past.flips]
    starts = (reduce(charged, earlier, first) for first in range(FULL_ENERGY, 0, -1))
    return next(start for start in starts if reduce(charged, (card for _, card in view.flips), start) == now)


def _frailty(energy: int) -> int:
    """Mostly a matter of how many Beartraps it takes to lose, and the fewer, the more each counts."""
    return 120 // ceil(energy / LOW_ENERGY) - energy
