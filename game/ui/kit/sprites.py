"""Pictures, rasterised at the size that they are shown and kept while they are in use."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from io import BytesIO

import pygame
from pygame import Color, Surface

from game.ui.kit.folders import sprite_file

Size = tuple[int, int]


class Sprites:
    """A cache of surfaces that drops the least recently used once it holds more than `budget` pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pixels = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def keep(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._kept.get(key)
        if surface is not None:
            self._kept.move_to_end(key)
            return surface
        surface = self._kept[key] = make()
        self._pixels += surface.width * surface.height
        while self._pixels > self._budget and len(self._kept) > 1:
            old = self._kept.popitem(last=False)[1]
            self._pixels -= old.width * old.height
        return surface

    def picture(self, name: str, size: Size) -> Surface:
        return self.keep((name, size), lambda: rasterise(name, size))

    def plate(self, size: Size, fill: str | None, edge: str | None, width: float, radius: float) -> Surface:
        """A rounded rectangle. Drawn as SVG, since pygame's own have jagged corners."""
        return self.keep((size, fill, edge, width, radius), lambda: _plate(size, fill, edge, width, radius))

    def panel(self, size: Size, fill: str, edge: str, scale: float) -> Surface:
        return self.keep(("panel", size, fill, edge), lambda: _panel(size, fill, edge, scale))


def rasterise(name: str, size: Size) -> Surface:
    """The sprite, as large as fits in `size` with its shape kept."""
    source = BytesIO(sprite_file(name).read_bytes())
    return pygame.image.load_sized_svg(source, (max(1, size[0]), max(1, size[1]))).convert_alpha()


def _paint(kind: str, colour: str | None) -> str:
    if colour is None:
        return f'{kind}="none"'
    return f'{kind}="{colour[:7]}" {kind}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


def _rounded(size: Size, inset: float, radius: float, paint: str) -> str:
    width, height = (max(1, side) - 2 * inset for side in size)
    return f'<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}" {paint}/>'


def _plate(size: Size, fill: str | None, edge: str | None, width: float, radius: float) -> Surface:
    paint = f'{_paint("fill", fill)} {_paint("stroke", edge)} stroke-width="{width}"'
    return _from_shapes(size, _rounded(size, width / 2 if edge else 0, radius, paint))


def _panel(size: Size, fill: str, edge: str, scale: float) -> Surface:
    """A board lit from above, with a bevel and a stud in each corner."""
    lit, shade = (f"#{bytes(Color(fill).lerp(*mix))[:3].hex()}" for mix in ((edge, 0.2), ("black", 0.2)))
    near = 7 * scale
    shapes = [
        '<linearGradient id="lit" x1="0%" y1="0%" x2="0%" y2="100%">',
        f'<stop offset="0%" stop-color="{lit}"/><stop offset="100%" stop-color="{shade}"/></linearGradient>',
        _rounded(size, 0, 10 * scale, 'fill="#0c0806"'),
        _rounded(size, 2.2 * scale, 8 * scale, f'fill="url(#lit)" stroke="{edge}" stroke-width="{2.2 * scale}"'),
        _rounded(size, 4 * scale, 6 * scale, f'fill="none" {_paint("stroke", "#00000070")} stroke-width="{scale}"'),
    ]
    for x in (near, size[0] - near):
        for y in (near, size[1] - near):
            shapes.append(f'<circle cx="{x}" cy="{y}" r="{2.2 * scale}" fill="{edge}"/>')
            shapes.append(f'<circle cx="{x - scale / 2}" cy="{y - scale / 2}" r="{scale}" fill="#e8d6b0"/>')
    return _from_shapes(size, "".join(shapes))


def _from_shapes(size: Size, shapes: str) -> Surface:
    w, h = max(1, size[0]), max(1, size[1])
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}">{shapes}</svg>'
    drawn = pygame.image.load_sized_svg(BytesIO(svg.encode()), (w, h)).convert_alpha()
    # Long runs that are wholly clear or wholly solid are then skipped or copied instead of blended.
    drawn.set_alpha(255, pygame.RLEACCEL)
    return drawn
