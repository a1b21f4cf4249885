"""The six gangsters' temperaments. A temperament goes with the face, and the face with the seat."""

from functools import cache

from msgspec import Struct

from game.cash.catalog import GANGSTERS
from game.core.resources import load_data


class Temperament(Struct, frozen=True):
    """The traits are explained in data/cash/temperaments.yaml."""

    daring: float = 0.0
    bluff: float = 0.0
    grudge: float = 0.0
    envy: float = 0.0
    care: float = 0.0

    @property
    def whim(self) -> float:
        """How far choices stray from what seems best; 1 is usual."""
        return 1 - 0.7 * self.care


@cache
def temperament(seat: int, strength: float = 1.0) -> Temperament:
    traits = load_data("cash/temperaments")[GANGSTERS[seat - 1]]
    return Temperament(**{trait: strength * degree for trait, degree in traits.items()})
