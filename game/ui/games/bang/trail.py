"""The trail on the ladder's map, and the rider who travels it."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import pi, sin

from pygame import Vector2
from pygame.transform import flip

from game.ui.kit.canvas import Canvas, square
from game.ui.kit.folders import sprite_file
from game.ui.table.motion import ease

STOPS = ((110, 560), (250, 450), (130, 300), (280, 170), (450, 260), (500, 480), (690, 540), (740, 340), (800, 160))
STRIDE = 0.3  # seconds
_SIDE, _PERCH = 84, 24  # at a stop he stands on its marker
_DUST = 4  # puffs


@cache
def legs() -> list[list[Vector2]]:
    """The way from each stop to the next, by the dots in the map's own picture."""
    # Read as text, since the bundle carries no XML parser.
    picture = sprite_file("rooms/trail").read_text(encoding="utf-8")
    trail = picture.partition('<g id="dotted-trail">')[2].partition("\n  </g>")[0]
    dots = [Vector2(float(x), float(y)) for x, y in re.findall(r'<circle cx="([\d.]+)" cy="([\d.]+)"', trail)]
    dots = [dot for dot in dots if all(dot.distance_to(stop) > 1 for stop in STOPS)]
    nearest = [min(range(len(dots)), key=lambda n: dots[n].distance_to(stop)) for stop in STOPS]
    ends = zip(pairwise(STOPS), pairwise(nearest), strict=True)
    return [[Vector2(start), *dots[first + 1 : last], Vector2(end)] for (start, end), (first, last) in ends]


def along(way: Sequence[Vector2], share: float) -> Vector2:
    reach = min(1, max(0, share)) * (len(way) - 1)
    return way[int(reach)].lerp(way[min(len(way) - 1, int(reach) + 1)], reach % 1)


def draw_standing(canvas: Canvas, rung: int) -> None:
    _draw(canvas, "tokens/rider", Vector2(STOPS[rung - 1]) - (0, _PERCH), leftwards=False)


def draw_riding(canvas: Canvas, rung: int, age: float, seconds: float) -> None:
    """From this rung to the next, which takes so many seconds."""
    way, share = legs()[rung - 1], ease(age / seconds)
    for puff in range(_DUST):
        since = age % (STRIDE / 2) + puff * STRIDE / 2
        if 0.15 < (then := ease((age - since) / seconds)) < 0.9:
            faded, dust = since / (_DUST * STRIDE / 2), canvas.pixels(square((0, 0), 44)).size
            x, y = along(way, then)
            box = square((x, y - 4 - 14 * faded), 18 + 26 * faded)
            canvas.stretch(canvas.sprites.picture("effects/smoke", dust), box, 0.8 * (1 - faded))
    stride, perched = age / STRIDE % 1, 1 - ease(min(share, 1 - share) / 0.2)
    hooves = along(way, share) - (0, _PERCH * perched + 7 * sin(pi * stride) - 8 * (1 - perched))
    leftwards = along(way, share + 0.06).x < along(way, share - 0.06).x
    _draw(canvas, "tokens/rider-reach" if 0.2 < stride < 0.7 else "tokens/rider-gather", hooves, leftwards)


def _draw(canvas: Canvas, sprite: str, hooves: Vector2, leftwards: bool) -> None:
    box = square((hooves.x, hooves.y - _SIDE / 2), _SIDE)
    size = canvas.pixels(box).size
    picture = canvas.sprites.picture(sprite, size)
    if leftwards:
        picture = canvas.sprites.keep(("leftwards", sprite, size), lambda: flip(picture, True, False))
    canvas.put(picture, box)
