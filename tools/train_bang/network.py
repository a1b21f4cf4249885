"""The value network in floating point, with its gradient. game/bang/bots/network.py describes its shape."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import msgpack

from game.bang.bots.inputs import parts, row_names
from game.bang.bots.network import NARROW, ONE, WIDE, Weights, read_weights
from tools.train_bang.features import GANG, PER_SEAT, SHARED
from tools.train_bang.state import BASE, Array, compiled

PARTS = parts(BASE)
_ROW_NAMES = [name for part, slots in PARTS.items() for slot in slots for name in row_names(BASE, part, slot)]
_SLOTS = [(slot, most) for part in PARTS.values() for slot, most in part.items()]
_MOST = np.array([most for _, most in _SLOTS])
# Row 0 is the law's own bias. A slot's value v has the row _BEFORE + v, and 0 has none.
_BEFORE = np.cumsum(_MOST) - _MOST
ROWS = 1 + int(_MOST.sum())
_LABELS = ("character", "phase", "place", "wait")
# A count's row is learnt as a step up from the row before it, so that a rare count starts out like the next below.
_STEPS_UP = np.array([False, *(n > 0 and not slot.startswith(_LABELS) for slot, most in _SLOTS for n in range(most))])
_SHAPES = ((ROWS, WIDE), (WIDE, NARROW), (NARROW,), (NARROW,), (1,))
SIZE = sum(int(np.prod(shape)) for shape in _SHAPES)
_ZERO = np.float32(0)


class Net(NamedTuple):
    rows: Array
    middle: Array
    middle_bias: Array
    last: Array
    last_bias: Array
    sums: Array  # this and the rest are working space
    pooled: Array
    narrow: Array


def net_over(weights: Array) -> Net:
    """A network whose layers are views of one flat array."""
    layers = np.split(weights, np.cumsum([np.prod(shape) for shape in _SHAPES[:-1]]))
    space = [np.zeros(shape, np.float32) for shape in ((GANG + 1, WIDE), WIDE, NARROW)]
    return Net(*(layer.reshape(shape) for layer, shape in zip(layers, _SHAPES, strict=True)), *space)


def save(weights: Array, path: Path) -> None:
    net = net_over(np.round(weights * ONE).clip(-(2**15), 2**15 - 1).astype("<i2"))
    rows = {name: row.tobytes() for name, row in zip(_ROW_NAMES, net.rows[1:], strict=True)}
    layers = (net.rows[0], net.middle, net.middle_bias, net.last, net.last_bias)
    path.write_bytes(msgpack.encode(Weights(rows, *(layer.tobytes() for layer in layers))))


def shipped_weights() -> Array:
    file = read_weights()
    rows = [file.rows[name] for name in _ROW_NAMES]
    data = b"".join([file.law_bias, *rows, file.middle, file.middle_bias, file.last, file.last_bias])
    return np.frombuffer(data, "<i2").astype(np.float32) / ONE


def first_weights(luck: np.random.Generator) -> Array:
    weights = np.zeros(SIZE, np.float32)
    net = net_over(weights)
    for layer, spread in ((net.rows, 0.04), (net.middle, 0.06), (net.last, 0.1)):
        layer[:] = luck.normal(0, spread, layer.shape)
    return weights


@compiled
def add_up_steps(rows: Array) -> None:
    for row in range(ROWS):
        if _STEPS_UP[row]:
            _add(rows[row], rows[row - 1])


@compiled
def share_out_steps(slopes: Array) -> None:
    for row in range(ROWS - 1, 0, -1):
        if _STEPS_UP[row]:
            _add(slopes[row - 1], slopes[row])


@compiled
def _add(total: Array, row: Array) -> None:
    for lane in range(WIDE):
        total[lane] += row[lane]


@compiled
def _gather(total: Array, rows: Array, values: Array, first_slot: int) -> None:
    for index in range(len(values)):
        if values[index]:
            slot = first_slot + index
            _add(total, rows[_BEFORE[slot] + min(values[index], _MOST[slot])])


@compiled
def _scatter(slope: Array, rows: Array, values: Array, first_slot: int) -> None:
    for index in range(len(values)):
        if values[index]:
            slot = first_slot + index
            _add(rows[_BEFORE[slot] + min(values[index], _MOST[slot])], slope)


@compiled
def forward(net: Net, position: Array) -> float:
    """The law's chance of winning."""
    shared, pooled, narrow = net.sums[GANG], net.pooled, net.narrow
    shared[:] = 0
    _gather(shared, net.rows, position[:SHARED], 0)
    for lane in range(WIDE):
        pooled[lane] = max(shared[lane] + net.rows[0, lane], _ZERO)
    for seat in range(GANG):
        at, own = SHARED + seat * PER_SEAT, net.sums[seat]
        if position[at]:
            for lane in range(WIDE):
                own[lane] = shared[lane]
            _gather(own, net.rows, position[at : at + PER_SEAT], SHARED)
            for lane in range(WIDE):
                pooled[lane] += max(own[lane], _ZERO)
    for unit in range(NARROW):
        narrow[unit] = net.middle_bias[unit]
    for lane in range(WIDE):
        level = pooled[lane]
        if level > 0:
            for unit in range(len(narrow)):
                narrow[unit] += level * net.middle[lane, unit]
    odds = net.last_bias[0]
    for unit in range(NARROW):
        odds += max(narrow[unit], _ZERO) * net.last[unit]
    return float(1 / (1 + np.exp(-odds)))


@compiled
def _backward(net: Net, slopes: Net, position: Array, error: np.float32) -> None:
    slopes.last_bias[0] += error
    narrow, pooled, shared, own = slopes.narrow, slopes.pooled, slopes.sums[GANG], slopes.sums[0]
    for unit in range(NARROW):
        slopes.last[unit] += error * max(net.narrow[unit], _ZERO)
        narrow[unit] = error * net.last[unit] if net.narrow[unit] > 0 else _ZERO
        slopes.middle_bias[unit] += narrow[unit]
    for lane in range(WIDE):
        level, total = net.pooled[lane], _ZERO
        if level > 0:
            for unit in range(len(narrow)):
                slopes.middle[lane, unit] += level * narrow[unit]
                total += narrow[unit] * net.middle[lane, unit]
        pooled[lane] = total
    for lane in range(WIDE):
        shared[lane] = pooled[lane] if net.sums[GANG, lane] + net.rows[0, lane] > 0 else _ZERO
    _add(slopes.rows[0], shared)
    for seat in range(GANG):
        at = SHARED + seat * PER_SEAT
        if position[at]:
            for lane in range(WIDE):
                own[lane] = pooled[lane] if net.sums[seat, lane] > 0 else _ZERO
            _add(shared, own)
            _scatter(own, slopes.rows, position[at : at + PER_SEAT], SHARED)
    _scatter(shared, slopes.rows, position[:SHARED], 0)


@compiled
def add_slopes(net: Net, slopes: Net, positions: Array, targets: Array) -> None:
    """Add the gradient of the cross-entropy over a batch."""
    for index in range(len(targets)):
        _backward(net, slopes, positions[index], np.float32(forward(net, positions[index]) - targets[index]))
