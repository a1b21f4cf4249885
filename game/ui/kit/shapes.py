"""Round pictures, and arrows that curve."""

from collections.abc import Sequence
from itertools import pairwise
from operator import add, sub

from pygame import BLEND_RGBA_MIN, SRCALPHA, FRect, Surface, Vector2
from pygame.transform import grayscale

from game.ui.kit import faces
from game.ui.kit.canvas import Canvas, Point, square
from game.ui.kit.routing import HEAD_LENGTH, HEAD_SPREAD, STRAIGHT, WIDTH, bend
from game.ui.kit.theme import INK

_SEGMENTS = 18
_OUTLINE, _NOTCH = 0.26, 0.75  # of an arrow's width; the barbs sweep back, so that a head alone shows its way
_DASH, _SPACE = 11, 10


def disc(canvas: Canvas, sprite: str, side: float, rim: str, rim_width: float = 4, grey: bool = False) -> Surface:
    """A square sprite cut round, in a ring."""
    size, scale = canvas.pixels(square((0, 0), side)).size, canvas.scale

    def make() -> Surface:
        picture, layer, radius = Surface(size, SRCALPHA), canvas.sprites.layer, size[0] / 2
        whole = faces.square_picture(canvas, sprite, size[0])
        picture.blit(grayscale(whole) if grey else whole, whole.get_rect(center=picture.get_rect().center))
        # Cut a little small, so that none of it shows past the ring's soft edge.
        picture.blit(layer(size, "#ffffff", "#ffffff00", 2, radius), (0, 0), special_flags=BLEND_RGBA_MIN)
        for colour, width in ((INK, rim_width + 2.5), (rim, rim_width + 1.2), (INK, 1.4)):
            picture.blit(layer(size, None, colour, width * scale, radius), (0, 0))
        return picture

    key = "disc", sprite, size, rim, rim_width, grey
    if canvas.sprites.puts_off(key):
        return canvas.sprites.plate(size, INK, rim, rim_width * scale, size[0] / 2)
    return canvas.sprites.keep(key, make, alone=True)


def curve(start: Point, end: Point, bow: float) -> list[Vector2]:
    """`bow` is how far aside it is pulled, as a share of the way."""
    a, b = Vector2(start), Vector2(end)
    return bend(a, a.lerp(b, 0.5) + (b - a).rotate(-90) * bow, b, _SEGMENTS)


def room_for(path: Sequence[Vector2]) -> list[FRect]:
    """Boxes that cover an arrow, for a tooltip to keep off."""
    return [square((x, y), 3 * WIDTH) for x, y in path]


def arrow(canvas: Canvas, path: Sequence[Vector2], colour: str, width: float = WIDTH, share: float = 1) -> None:
    """It swells towards its head. `share` is how much of the way it has grown."""
    if not path:
        return
    reach = share * (len(path) - 1)
    tip = path[int(reach)].lerp(path[min(len(path) - 1, int(reach) + 1)], reach % 1)
    if not (shaft := _shaft(path[: int(reach) + 1], tip, width)):
        return
    ahead = (tip - shaft[-1]).normalize() * width
    spine = [*shaft, tip - ahead * (HEAD_LENGTH - _NOTCH)]
    sides = [(b - a).normalize().rotate(90) * width for a, b in pairwise(spine) if a != b]
    sides += sides[-1:] * (len(spine) - len(sides))
    swell = 0.42 / len(spine)
    for grow, paint in ((_OUTLINE, INK), (0, colour)):
        halves = [side * (0.14 + swell * n + grow) for n, side in enumerate(sides)]
        canvas.polygon([*map(add, spine, halves), *_head(tip, ahead, grow), *[*map(sub, spine, halves)][::-1]], paint)


def arrow_head(canvas: Canvas, path: Sequence[Vector2], colour: str, width: float = WIDTH) -> None:
    """Just where `arrow` draws it."""
    tip = path[-1]
    ahead = (tip - (_shaft(path, tip, width) or path[:1])[-1]).normalize() * width
    for grow, paint in ((_OUTLINE, INK), (0, colour)):
        canvas.polygon([*_head(tip, ahead, grow), tip - ahead * (HEAD_LENGTH - _NOTCH + grow)], paint)


def _shaft(path: Sequence[Vector2], tip: Vector2, width: float) -> list[Vector2]:
    return [point for point in path if point.distance_to(tip) > STRAIGHT * width]


def _head(tip: Vector2, ahead: Vector2, grow: float) -> list[Vector2]:
    """`ahead` is as long as the arrow is wide."""
    neck, side = tip - ahead * (HEAD_LENGTH + 1.5 * grow), ahead.rotate(90) * (HEAD_SPREAD + 1.6 * grow)
    return [neck + side, tip + ahead * 2 * grow, neck - side]


def dashed_arrow(canvas: Canvas, path: Sequence[Vector2], colour: str) -> None:
    """For what has yet to happen."""
    points = [a.move_towards(b, n) for a, b in pairwise(path) for n in range(round(a.distance_to(b)))]
    shaft = points[: -3 * WIDTH][::-1]
    for start, end in zip(shaft[:: _DASH + _SPACE], shaft[_DASH :: _DASH + _SPACE], strict=False):
        ahead = (end - start).normalize()
        for grow, paint in ((2, INK), (0, colour)):
            along, side = ahead * grow, ahead.rotate(90) * (0.35 * WIDTH + grow)
            canvas.polygon([start - along + side, end + along + side, end + along - side, start - along - side], paint)
    if path:
        arrow_head(canvas, path, colour)
