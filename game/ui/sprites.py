"""Pictures, rasterised at the size that they are shown and kept while they are in use."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from io import BytesIO

import pygame
from pygame import Surface

from game.core.resources import ASSETS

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


def rasterise(name: str, size: Size) -> Surface:
    """The sprite, as large as fits in `size` with its shape kept."""
    source = BytesIO((ASSETS / "sprites" / f"{name}.svg").read_bytes())
    return pygame.image.load_sized_svg(source, (max(1, size[0]), max(1, size[1]))).convert_alpha()


def _paint(kind: str, colour: str | None) -> str:
    if colour is None:
        return f'{kind}="none"'
    return f'{kind}="{colour[:7]}" {kind}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


def _plate(size: Size, fill: str | None, edge: str | None, width: float, radius: float) -> Surface:
    w, h = max(1, size[0]), max(1, size[1])
    inset = width / 2 if edge else 0
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}">'
        f'<rect x="{inset}" y="{inset}" width="{w - 2 * inset}" height="{h - 2 * inset}" rx="{radius}" '
        f'{_paint("fill", fill)} {_paint("stroke", edge)} stroke-width="{width}"/></svg>'
    )
    plate = pygame.image.load_sized_svg(BytesIO(svg.encode()), (w, h)).convert_alpha()
    # Long runs that are wholly clear or wholly solid are then skipped or copied instead of blended.
    plate.set_alpha(255, pygame.RLEACCEL)
    return plate
