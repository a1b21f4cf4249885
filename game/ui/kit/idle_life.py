"""Lamps that flicker and dust that drifts, as `data/idle-life.yaml` gives them to each room.

They are strokes between the room and all that stands in it, and depend on nothing but the time.
"""

from collections.abc import Sequence
from functools import cache
from math import pi, sin
from random import Random
from typing import Literal, NamedTuple

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.core.resources import load_data
from game.ui.kit import rooms
from game.ui.kit.painter import Blit
from game.ui.kit.svg import Size, from_shapes
from game.ui.kit.theme import STAGE

RATE = 12  # steps a second
_LEVELS = 6  # a lamp is repainted only when it passes from one to another
_GLOW_SIDE = 96  # pixels; a glow has no detail, so it is drawn small and enlarged


class Lamp(NamedTuple):
    at: Sequence[float]
    radius: float
    colour: str
    strength: float
    kind: Literal["flame", "bulb", "neon"] = "flame"


class Dust(NamedTuple):
    box: Sequence[float]
    motes: int
    colour: str
    drift: Sequence[float]


class _Mote(NamedTuple):
    box: Rect
    drift: tuple[float, float]
    picture: Surface
    lifetime: float
    phase: float


@cache
def declared() -> dict[str, tuple[list[Lamp], list[Dust]]]:
    return {
        sprite: ([Lamp(**lamp) for lamp in room.get("lamps", ())], [Dust(**dust) for dust in room.get("dust", ())])
        for sprite, room in load_data("idle-life").items()
    }


class IdleLife:
    """That of one room, in a window of one size. It can be made in the workshop."""

    def __init__(self, sprite: str, size: Size) -> None:
        lamps, clouds = declared().get(sprite, ((), ()))
        scale, luck = rooms.cover(size), Random(sprite)
        left, top = (size[0] - STAGE.w * scale) / 2, (size[1] - STAGE.h * scale) / 2
        self._lamps: list[tuple[Lamp, Blit]] = []
        for lamp in lamps:
            side = round(2 * lamp.radius * scale)
            glow = smoothscale(_glow(_GLOW_SIDE, lamp.colour), (side, side))
            x, y = round(left + lamp.at[0] * scale - side / 2), round(top + lamp.at[1] * scale - side / 2)
            self._lamps.append((lamp, Blit((x, y, side, side), glow)))
        self._motes: list[_Mote] = []
        self._last: tuple[float, list[Rect], list[Blit]] | None = None  # several frames share a step
        for dust in clouds:
            box = Rect([round(side * scale) for side in dust.box]).move(left, top)
            pictures = [_glow(round(side * scale), dust.colour) for side in (6, 7, 8, 11)]
            for _ in range(dust.motes):
                drift = dust.drift[0] * scale * luck.uniform(0.4, 1.4), dust.drift[1] * scale * luck.uniform(0.4, 1.4)
                self._motes.append(_Mote(box, drift, luck.choice(pictures), luck.uniform(7, 13), luck.random()))

    def strokes(self, time: float, avoid: Sequence[Rect] = ()) -> list[Blit]:
        """No mote is drawn in `avoid`, and a lamp that reaches into it burns steadily."""
        if not self._last or self._last[:2] != (time, list(avoid)):
            self._last = time, list(avoid), self._strokes(time, avoid)
        return self._last[2]

    def _strokes(self, time: float, avoid: Sequence[Rect]) -> list[Blit]:
        strokes = []
        for number, (lamp, glow) in enumerate(self._lamps):
            steady = Rect(glow.area).collidelist(avoid) >= 0
            level = round(_LEVELS * (0.6 if steady else _brightness(lamp.kind, time + 17.3 * number))) / _LEVELS
            strokes.append(glow._replace(alpha=round(255 * lamp.strength * level)))
        for box, (across, down), picture, lifetime, phase in self._motes:
            # It fades in, drifts and fades out, and its next life begins somewhere else.
            life, age = divmod(time / lifetime + phase, 1)
            away, side = (age - 0.5) * lifetime, picture.width
            x = box.x + box.w * ((life * 0.618 + phase * 37) % 1) + across * away + side * sin(time * 0.7 + phase * 50)
            y = box.y + box.h * ((life * 0.414 + phase * 91) % 1) + down * away + side * sin(time * 0.5 + phase * 70)
            area = round(x), round(y), side, side
            if Rect(area).collidelist(avoid) < 0:
                strokes.append(Blit(area, picture, 16 * round(12 * sin(pi * age))))
        return strokes


def _brightness(kind: str, time: float) -> float:
    """From 0 to 1. The waves share no period, so that it never seems to repeat."""
    if kind == "flame":
        return 0.58 + 0.2 * sin(time * 1.7) + 0.13 * sin(time * 4.3 + 1) + 0.09 * sin(time * 9.1) * sin(time * 0.6)
    # Electric light breathes, and now and then it sags. Two dips at most, so that it never strobes.
    since = time % (7.3 if kind == "neon" else 11.9)
    if since < 0.14 or 0.4 < since < 0.54:
        return 0.1 if kind == "neon" else 0.3
    return 0.75 + 0.17 * sin(time * 0.9) + 0.08 * sin(time * 2.3)


def _glow(side: int, colour: str) -> Surface:
    fall = ((0, 1), (20, 0.72), (45, 0.32), (70, 0.1), (100, 0))
    marks = "".join(f'<stop offset="{out}%" stop-color="{colour}" stop-opacity="{opacity}"/>' for out, opacity in fall)
    gradient = f'<radialGradient id="glow" cx="50%" cy="50%" r="50%">{marks}</radialGradient>'
    return from_shapes((side, side), f'{gradient}<rect width="{side}" height="{side}" fill="url(#glow)"/>')
