"""Turning a sprite's file into pixels. All of it may be called from any thread."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from math import ceil

import pygame
from pygame import Surface

from game.core.resources import ASSETS
from game.ui.kit.folders import sprite_file

Size = tuple[int, int]
THUMBNAIL = 1 / 3  # of the size that a sprite is drawn at
_SMALLEST_THUMBNAIL = 72
_STRIP = 32  # rows
_VIEW_BOX = re.compile(rb'viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"')


def rasterise(name: str, size: Size) -> Surface:
    """The sprite, as large as fits in `size` with its shape kept."""
    return _load(sprite_file(name).read_bytes(), size).convert_alpha()


def strips(name: str, size: Size) -> tuple[Size, Iterator[tuple[int, Surface]]]:
    """The size of what `rasterise` gives, and its strips, each with its top.

    pygame keeps the interpreter's lock while it converts or draws, so a large picture would hold up a frame.
    """
    whole = _load(sprite_file(name).read_bytes(), size)
    areas = (whole.get_rect().clip(0, top, whole.width, _STRIP) for top in range(0, whole.height, _STRIP))
    return whole.size, ((area.top, whole.subsurface(area).convert_alpha()) for area in areas)


def from_shapes(size: Size, shapes: str) -> Surface:
    width, height = max(1, size[0]), max(1, size[1])
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{shapes}</svg>'
    return _load(svg.encode(), size).convert_alpha()


def draft(name: str, size: Size) -> Surface:
    """A blurred likeness of what `rasterise` gives, in a small part of the time."""
    width, height = _shape(name)
    scale = min(max(1, size[0]) / width, max(1, size[1]) / height)
    fitted = max(1, ceil(width * scale - 0.001)), max(1, ceil(height * scale - 0.001))
    small, packed = thumbnail(name)
    picture = pygame.image.frombuffer(zlib.decompress(packed, bufsize=4 * small[0] * small[1]), small, "BGRA")
    # A room's draft is about as large as its thumbnail, and smoothing it would only cost time.
    is_as_large = abs(fitted[0] - small[0]) < small[0] / 50
    return (pygame.transform.scale if is_as_large else pygame.transform.smoothscale)(picture, fitted)


@cache
def thumbnail(name: str) -> tuple[Size, bytes]:
    """Its size and its pixels, which are packed since every sprite's is kept."""
    side = max(_SMALLEST_THUMBNAIL, round(max(_shape(name)) * THUMBNAIL))
    picture = rasterise(name, (side, side))
    return picture.size, zlib.compress(pygame.image.tobytes(picture, "BGRA"), 1)


def shipped() -> list[str]:
    """The name of every sprite, the slowest to rasterise first."""
    folder = ASSETS / "sprites"
    files = sorted(folder.rglob("*.svg"), key=lambda file: -file.stat().st_size)
    return [file.relative_to(folder).with_suffix("").as_posix() for file in files]


@cache
def _shape(name: str) -> tuple[float, float]:
    box = _VIEW_BOX.search(sprite_file(name).read_bytes())
    return (float(box[1]), float(box[2])) if box else rasterise(name, (200, 200)).size


def _load(svg: bytes, size: Size) -> Surface:
    # pygame lets go of the interpreter's lock for this.
    return pygame.image.load_sized_svg(BytesIO(svg), (max(1, size[0]), max(1, size[1])))
