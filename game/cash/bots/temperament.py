"""The six gangsters' temperaments. Each goes with its face, which is its seat's own unless a person took that."""

from functools import cache

from msgspec import Struct

from game.cash.catalog import GANGSTERS
from game.cash.view import CashView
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


def temperament(view: CashView, strength: float = 1.0) -> Temperament:
    return _of(view.face or GANGSTERS[view.viewer - 1], strength)


@cache
def _of(gangster: str, strength: float) -> Temperament:
    traits = load_data("cash/temperaments")[gangster]
    return Temperament(**{trait: strength * degree for trait, degree in traits.items()})
