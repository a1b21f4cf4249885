"""Things that follow their place with weight. A frame lists where each belongs, and time moves it there."""

from collections.abc import Hashable
from itertools import islice
from typing import TypeVar, cast

T = TypeVar("T", bound=tuple[float, ...])
Goals = dict[Hashable, tuple[float, ...]]

_STIFFNESS, _DAMPING = 330, 25  # a little under critical, so that a thing overshoots once and settles
_STEP = 1 / 120
_NEAR = 0.12


class Springs:
    def __init__(self) -> None:
        self.rigid = False  # everything is at its place at once
        self._goals: dict[Hashable, tuple[float, ...]] = {}
        self._moving: dict[Hashable, tuple[tuple[float, ...], tuple[float, ...]]] = {}  # each one's place and speed

    def begin_frame(self) -> None:
        self._goals = {}

    def follow(self, key: Hashable, goal: T) -> T:
        """Where the thing is now. One that was not in the last frame starts at its goal."""
        self._goals[key] = goal
        if self.rigid or key not in self._moving:
            return goal
        place = self._moving[key][0]
        return cast(T, goal._make(place) if hasattr(goal, "_make") else place)

    def count(self) -> int:
        return len(self._goals)

    def followed_since(self, count: int) -> Goals:
        return dict(islice(self._goals.items(), count, None))

    def rest_at(self, goals: Goals) -> bool:
        """Whether each would be drawn at its goal."""
        moving = self._moving
        return self.rigid or all(key not in moving or moving[key][0] == goal for key, goal in goals.items())

    def follow_all(self, goals: Goals) -> None:
        self._goals.update(goals)

    def update(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        before, self._moving, moved = self._moving, {}, False
        for key, goal in self._goals.items():
            still = (0.0,) * len(goal)
            place, speed = (goal, still) if self.rigid else before.get(key, (goal, still))
            if place != goal or speed != still:
                moved = True
                place, speed = _pull(place, speed, goal, seconds)
                if all(abs(x - g) < _NEAR and abs(v) < 20 * _NEAR for x, v, g in zip(place, speed, goal, strict=True)):
                    place, speed = goal, still
            self._moving[key] = place, speed
        return moved


def _pull(
    place: tuple[float, ...], speed: tuple[float, ...], goal: tuple[float, ...], seconds: float
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    steps = int(seconds / _STEP) + 1
    step, places, speeds = seconds / steps, [], []
    for x, v, g in zip(place, speed, goal, strict=True):
        for _ in range(steps):
            v += (_STIFFNESS * (g - x) - _DAMPING * v) * step
            x += v * step
        places.append(x)
        speeds.append(v)
    return tuple(places), tuple(speeds)
