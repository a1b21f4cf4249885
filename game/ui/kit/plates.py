"""Rounded rectangles. They are drawn as SVG, since pygame's own have jagged corners."""

from functools import lru_cache
from math import ceil

from pygame import RLEACCEL, SRCALPHA, Color, Surface, draw
from pygame.transform import scale as stretch

from game.ui.kit.svg import Size, from_shapes


def corner_size(width: float, radius: float) -> int:
    """Beyond this many pixels from an end, every row of a plate is the same, and so is every column."""
    return ceil(radius + width) + 2


def is_all_corner(width: float, radius: float) -> bool:
    """A large disc is, and so must be rasterised whole."""
    return corner_size(width, radius) >= 48


def plate(size: Size, fill: str | None, edge: str | None, width: float, radius: float) -> Surface:
    corner = corner_size(width, radius)
    small = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    make = _small_plate.__wrapped__ if is_all_corner(width, radius) else _small_plate  # not worth keeping twice
    return _grown(make(small, fill, edge, width, radius), size)


def jagged(size: Size, fill: str | None, edge: str | None, width: float, radius: float) -> Surface:
    """A draft of a plate."""
    picture = Surface((max(1, size[0]), max(1, size[1])), SRCALPHA)
    for colour, thickness in ((fill, 0), (edge, max(1, round(width)))):
        if colour:
            draw.rect(picture, colour, picture.get_rect(), thickness, round(radius))
    return picture


def panel(size: Size, fill: str, edge: str, scale: float) -> Surface:
    """A board lit from above, with a bevel and a stud in each corner."""
    lit, shade = (f"#{bytes(Color(fill).lerp(*mix))[:3].hex()}" for mix in ((edge, 0.2), ("black", 0.2)))
    near, narrow = 7 * scale, (min(size[0], 2 * ceil(14 * scale) + 1), size[1])
    shapes = [
        '<linearGradient id="lit" x1="0%" y1="0%" x2="0%" y2="100%">',
        f'<stop offset="0%" stop-color="{lit}"/><stop offset="100%" stop-color="{shade}"/></linearGradient>',
        _rounded(narrow, 0, 10 * scale, 'fill="#0c0806"'),
        _rounded(narrow, 2.2 * scale, 8 * scale, f'fill="url(#lit)" stroke="{edge}" stroke-width="{2.2 * scale}"'),
        _rounded(narrow, 4 * scale, 6 * scale, f'fill="none" {_paint("stroke", "#00000070")} stroke-width="{scale}"'),
    ]
    for x in (near, narrow[0] - near):
        for y in (near, narrow[1] - near):
            shapes.append(f'<circle cx="{x}" cy="{y}" r="{2.2 * scale}" fill="{edge}"/>')
            shapes.append(f'<circle cx="{x - scale / 2}" cy="{y - scale / 2}" r="{scale}" fill="#e8d6b0"/>')
    return _grown(from_shapes(narrow, "".join(shapes)), size)


@lru_cache(maxsize=128)
def _small_plate(size: Size, fill: str | None, edge: str | None, width: float, radius: float) -> Surface:
    paint = f'{_paint("fill", fill)} {_paint("stroke", edge)} stroke-width="{width}"'
    return from_shapes(size, _rounded(size, width / 2 if edge else 0, radius, paint))


def _grown(small: Surface, size: Size) -> Surface:
    """Its middle column and middle row are repeated, which is many times quicker than rasterising it at full size."""
    whole = Surface((max(1, size[0]), max(1, size[1])), SRCALPHA)
    for x, width, left, across in _thirds(small.width, whole.width):
        for y, height, top, down in _thirds(small.height, whole.height):
            piece, place = small.subsurface(x, y, width, height), whole.subsurface(left, top, across, down)
            if piece.size == (1, 1):
                place.fill(piece.get_at((0, 0)))
            else:
                stretch(piece, place.size, place)
    # Long runs that are wholly clear or wholly solid are then skipped or copied instead of blended.
    whole.set_alpha(255, RLEACCEL)
    return whole


def _thirds(small: int, large: int) -> list[tuple[int, int, int, int]]:
    """The start and length of each, in the small picture and then in the large one."""
    if small >= large:
        return [(0, large, 0, large)]
    end = small // 2
    return [(0, end, 0, end), (end, 1, end, large - 2 * end), (end + 1, end, large - end, end)]


def _paint(kind: str, colour: str | None) -> str:
    if colour is None:
        return f'{kind}="none"'
    return f'{kind}="{colour[:7]}" {kind}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


def _rounded(size: Size, inset: float, radius: float, paint: str) -> str:
    width, height = (max(1, side) - 2 * inset for side in size)
    return f'<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}" {paint}/>'
