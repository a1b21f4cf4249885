"""How each card was last drawn, so that a busy frame can show it so again and turn it in the next."""

from collections.abc import Hashable
from typing import NamedTuple
from weakref import ref

from pygame import Surface

_DEGREES, _SHARE = 2, 0.05  # how far behind a card may be in its tilt and in its size


class Shape(NamedTuple):
    width: float
    turned: float  # the share of its width that shows
    angle: float

    def is_near(self, other: "Shape") -> bool:
        return (
            abs(self.angle - other.angle) <= _DEGREES
            and abs(self.width - other.width) <= _SHARE * self.width
            and abs(self.turned - other.turned) <= _SHARE
        )


class Likenesses:
    """It keeps no surface alive: one lasts while the cache or the last frame holds it."""

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[Shape, ref[Surface]]] = {}

    def note(self, card: Hashable, shape: Shape, picture: Surface) -> None:
        self._last[card] = shape, ref(picture)

    def near(self, card: Hashable, shape: Shape) -> Surface | None:
        last = self._last.get(card)
        return last[1]() if last and shape.is_near(last[0]) else None
