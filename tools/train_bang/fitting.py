"""Solving for the weights at which TD(λ) would come to rest, by Newton's method.

There are far too few games for small steps, so every fit uses all of them, and first guesses hold the rare terms.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.bang.bots.network import NARROW
from game.bang.bots.terms import TRUST
from tools.train_bang.priors import doubt
from tools.train_bang.selfplay import Trail

Array = NDArray[np.float64]

TRACE = 0.88  # the λ of TD(λ)
# One stroke of luck reaches the targets of about this many positions, which are thus not so many pieces of evidence.
_ECHO = 1 / (1 - TRACE)
_TRUSTS = (TRUST, *(f"{TRUST}/{unit}" for unit in range(NARROW)))


def fit(
    trails: Sequence[Trail], guesses: Mapping[str, float], start: Mapping[str, float], steps: int = 2
) -> dict[str, float]:
    names = sorted({*_TRUSTS, *guesses, *(term for trail in trails for term in trail.terms)})
    places = {name: place for place, name in enumerate(names)}
    prior = np.array([guesses.get(name, 0.0) for name in names])
    weights = np.array([start.get(name, guesses.get(name, 0.0)) for name in names])
    stiffness = np.array([_ECHO / doubt(name) ** 2 for name in names])
    for _ in range(steps):
        pull, slopes = stiffness * (prior - weights), np.diag(stiffness)
        for trail in trails:
            if trail.votes:
                columns = np.array([places[name] for name in (*_TRUSTS, *trail.terms)])
                votes = np.frombuffer(trail.votes, np.float32).astype(np.float64).reshape(-1, NARROW)
                counts = np.frombuffer(trail.counts, np.uint8).reshape(len(votes), -1)
                inputs = np.column_stack([votes.sum(axis=1), votes, counts])
                chances = 1 / (1 + np.exp(-inputs @ weights[columns]))
                later, ending = _shares(len(chances))
                pull[columns] += inputs.T @ (later @ chances + ending * trail.won - chances)
                moved = inputs * (chances * (1 - chances))[:, None]
                slopes[np.ix_(columns, columns)] += inputs.T @ (moved - later @ moved)
        weights += np.linalg.solve(slopes, pull)
    return dict(zip(names, weights.tolist(), strict=True))


@lru_cache(maxsize=256)
def _shares(length: int) -> tuple[Array, Array]:
    """What each later position, and the game's ending, count for in each position's target."""
    places = np.arange(length)
    between = np.maximum(places - places[:, None] - 1, 0)
    return np.triu((1 - TRACE) * TRACE**between, 1), TRACE ** (length - 1.0 - places)
