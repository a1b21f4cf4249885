"""The two statistics that the benchmarks report."""

from collections.abc import Iterable
from math import ceil, sqrt

Z = 1.959964  # a normal variable is this close to its mean 95% of the time


def share(wins: float, games: int) -> str:
    """A percentage with its Wilson 95% interval and sample size, such as `50.0% (40.4 to 59.6, n=100)`."""
    rate, pull = wins / games, Z**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = Z * sqrt((rate * (1 - rate) + pull / 4) / games) / (1 + pull)
    return f"{rate:.1%} ({100 * max(0.0, middle - reach):.1f} to {100 * (middle + reach):.1f}, n={games:,})"


def percentile(values: Iterable[float], p: float) -> float:
    """The least of the values that `p` percent of them do not exceed; `p` is from 0 to 100."""
    ranked = sorted(values)
    return ranked[max(0, ceil(len(ranked) * p / 100) - 1)]
