"""`hard`: a book of trained odds in data/showdown/, whose pages are unpacked as they are needed."""

import lzma
from functools import cache, lru_cache, reduce
from itertools import accumulate
from math import ceil
from pathlib import Path

import msgspec

from game.core.resources import DATA
from game.showdown.bots.habits import LOW_ENERGY, Odds
from game.showdown.bots.memory import memory_of
from game.showdown.bots.spot import Spot, spot_of
from game.showdown.facts import FULL_ENERGY, charged
from game.showdown.view import ShowdownView

BOOK = DATA / "showdown" / "hard.msgpack"

Situation = tuple[int, int, int]  # how a round began: the memory, the starter's energy and the other seat's

# A seat needs one page a round, and all of them together would take tens of MiB.
_OPEN_PAGES = 32


class Table(msgspec.Struct, frozen=True):
    """A page as it is stored: MessagePack, compressed."""

    spots: list[Spot]
    situations: list[Situation]
    weights: bytes  # a row for each move of each spot, a column for each situation


class Page:
    """The odds for one hand, against a rival with so many cards, as the starter or not."""

    def __init__(self, packed: bytes) -> None:
        self.table = msgspec.msgpack.decode(lzma.decompress(packed), type=Table)
        rows = accumulate((len(spot.moves) for spot in self.table.spots), initial=0)
        self._first_row = dict(zip(self.table.spots, rows, strict=False))

    def column(self, situation: Situation) -> int:
        """Rare situations are not stored, and borrow the odds of the one with the nearest energies."""
        stored = self.table.situations
        if situation in stored:
            return stored.index(situation)
        memory, starter, other = situation
        return min(
            (known != memory, abs(_frailty(one) - _frailty(starter)) + abs(_frailty(two) - _frailty(other)), column)
            for column, (known, one, two) in enumerate(stored)
        )[-1]

    def odds(self, situation: Situation, spot: Spot) -> Odds:
        column, width = self.column(situation), len(self.table.situations)
        rows = enumerate(spot.moves, self._first_row[spot])
        return {move: self.table.weights[row * width + column] for row, move in rows}


def page_name(spot: Spot) -> str:
    return f"{'first' if spot.starts else 'second'} with {' '.join(spot.cards)} against {spot.rival_cards}"


@cache
def packed_pages(book: Path) -> dict[str, bytes]:
    return msgspec.msgpack.decode(book.read_bytes(), type=dict[str, bytes])


@lru_cache(maxsize=_OPEN_PAGES)
def _page(name: str) -> Page:
    return Page(packed_pages(BOOK)[name])


def situation_of(view: ShowdownView) -> Situation:
    return memory_of(view), _energy_before_flips(view, view.turn), _energy_before_flips(view, 3 - view.turn)


def hard(view: ShowdownView) -> Odds:
    spot = spot_of(view)
    return _page(page_name(spot)).odds(situation_of(view), spot)


def _energy_before_flips(view: ShowdownView, seat: int) -> int:
    now = view.seats[seat - 1].energy
    if not view.flips or view.bidder != seat:
        return now
    # A Battery at full energy cannot be counted backwards, so replay the seat's flips from each possible start.
    earlier = [card for past in view.past if past.flipper == seat for _, card in past.flips]
    starts = (reduce(charged, earlier, first) for first in range(FULL_ENERGY, 0, -1))
    return next(start for start in starts if reduce(charged, (card for _, card in view.flips), start) == now)


@cache
def _frailty(energy: int) -> int:
    """Mostly a matter of how many Beartraps it takes to lose, and the fewer, the more each counts."""
    return 120 // ceil(energy / LOW_ENERGY) - energy
