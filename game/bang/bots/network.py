"""The value network: from a position's features to the law's chance of winning.

Each slot's value picks a row of WIDE numbers. The rows of the scene, the outlook and the two lawmen add up to what is
shared. Each gang seat adds its own rows to that, and the law a bias; these sums are cut off at 0 and pooled, and pass
through one layer of NARROW units to the log odds.

A row is packed into one long integer, 32 bits a number, so that Python adds all of it in one step. That is ten times
as fast as lists, and exact, so that every machine makes the same move.
"""

import struct
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import compress
from math import exp
from operator import getitem, mul
from pathlib import Path

from msgspec import Struct, msgpack

from game.bang.bots.features import Features, Values
from game.bang.bots.inputs import CHARACTER, parts, row_names
from game.bang.bots.likeness import KNOWN
from game.bang.bots.terms import TRUST, WHOLE
from game.bang.engine.ruleset import RuleSet
from game.core.resources import DATA, load_yaml

WEIGHTS = DATA / "bang" / "network.msgpack"
TERMS = DATA / "bang" / "network-terms.yaml"
WIDE, NARROW = 128, 32
ONE = 4096  # a weight of 1, in the file
_MOST = 512  # more than any count, since it is more than twice the cards of all the sets
_COARSER = 16  # the pooled sums are divided by this, so that the next layer's fit in 32 bits


def _pack(lanes: Iterable[int]) -> int:
    return sum(number << 32 * lane for lane, number in enumerate(lanes))


# Added to a packed row, these make every lane positive, and leave its top bit set if the number was not negative.
_WIDE_SIGNS, _NARROW_SIGNS = _pack([1 << 31] * WIDE), _pack([1 << 31] * NARROW)
_WIDE_LANES, _NARROW_LANES = struct.Struct(f"<{WIDE}I"), struct.Struct(f"<{NARROW}I")
_COARSE_BITS = _pack([(1 << 32) - _COARSER] * WIDE)


def _cut_off(raised: int, signs: int) -> int:
    """Take `signs` off each lane again, and put 0 in place of what is then negative."""
    kept = raised & signs
    return raised & (kept - (kept >> 31))


class Weights(Struct):
    """The network's file. Every string of bytes is of little-endian 16-bit numbers."""

    rows: dict[str, bytes]  # WIDE numbers each, by the names of inputs.py
    law_bias: bytes
    middle: bytes  # NARROW numbers for each of the WIDE
    middle_bias: bytes
    last: bytes
    last_bias: bytes


def numbers(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // 2}h", data)


class Network:
    def __init__(self, weights: Weights, rules: RuleSet, terms: Mapping[str, int] | None = None) -> None:
        self._law_bias = _pack(numbers(weights.law_bias))
        self._rows = {
            part: [_rows_of(weights, rules, part, slot) for slot in slots] for part, slots in parts(rules).items()
        }
        middle = numbers(weights.middle)
        self._middle = [_pack(middle[start : start + NARROW]) for start in range(0, len(middle), NARROW)]
        self._middle_bias = _pack(numbers(weights.middle_bias)) * (ONE // _COARSER) + _NARROW_SIGNS
        self._last, (self._last_bias,) = numbers(weights.last), numbers(weights.last_bias)
        self._sum = lru_cache(maxsize=1024)(self._add_rows)
        self.set_terms(terms or {})

    def set_terms(self, terms: Mapping[str, int]) -> None:
        self._term = terms.get
        trust = [terms.get(TRUST, WHOLE) + terms.get(f"{TRUST}/{unit}", 0) for unit in range(NARROW)]
        self._trusted = list(map(mul, trust, self._last))

    def chance(self, features: Features) -> float:
        units = self._units(features)
        if features.terms:
            votes = sum(map(mul, units, self._trusted)) * _COARSER / ONE**3
            odds = (votes + sum(filter(None, map(self._term, features.terms)))) / WHOLE
        else:
            odds = sum(map(mul, units, self._last)) * _COARSER / ONE**3 + self._last_bias / ONE
        return 1 / (1 + exp(-odds))

    def votes(self, features: Features) -> list[float]:
        """What each of the last units adds to the log odds."""
        return [vote * _COARSER / ONE**3 for vote in map(mul, self._units(features), self._last)]

    def _units(self, features: Features) -> tuple[int, ...]:
        total = self._sum
        shared = _WIDE_SIGNS + total("scene", features.scene) + total("outlook", features.outlook)
        shared += total("sheriff", features.sheriff) + total("deputy", features.deputy)
        pooled = _cut_off(shared + self._law_bias, _WIDE_SIGNS)
        for kit, stance in features.gang:
            pooled += _cut_off(shared + total("gang", kit) + total("stance", stance), _WIDE_SIGNS)
        levels = _WIDE_LANES.unpack(((pooled & _COARSE_BITS) // _COARSER).to_bytes(4 * WIDE, "little"))
        middle = sum(map(mul, filter(None, levels), compress(self._middle, levels)), self._middle_bias)
        return _NARROW_LANES.unpack(_cut_off(middle, _NARROW_SIGNS).to_bytes(4 * NARROW, "little"))

    def _add_rows(self, part: str, values: Values) -> int:
        return sum(filter(None, map(getitem, self._rows[part], values)))


def _rows_of(weights: Weights, rules: RuleSet, part: str, slot: str) -> list[int]:
    """By value. A character with no row in the file adds nothing, and a count with none is taken for the one below."""
    rows = [0]
    for name in row_names(rules, part, slot):
        rows.append(_pack(numbers(weights.rows[name])) if name in weights.rows else (slot != CHARACTER) * rows[-1])
    return rows + rows[-1:] * _MOST


def read_weights(path: Path = WEIGHTS) -> Weights:
    return msgpack.decode(path.read_bytes(), type=Weights)


@cache
def trained() -> Network:
    return Network(read_weights(), KNOWN, load_yaml(TERMS))
