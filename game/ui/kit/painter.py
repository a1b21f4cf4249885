"""A frame as a list of strokes, of which only those that differ from the last frame's are painted."""

from collections.abc import Iterable, Sequence
from itertools import compress, count, zip_longest
from operator import ne
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

Area = tuple[int, int, int, int]  # not a Rect, since a stroke must be hashable
_FEW = 4  # patches


class Blit(NamedTuple):
    area: Area
    picture: Surface  # compared by identity, so it must not be drawn on afterwards
    alpha: int = 255
    corner: tuple[int, int] = (0, 0)  # of the part of the picture that is used

    def paint(self, surface: Surface) -> None:
        used = self.corner, self.area[2:]
        if self.alpha == 255:
            surface.blit(self.picture, self.area, used)
            return
        usual = self.picture.get_alpha()
        self.picture.set_alpha(self.alpha)
        surface.blit(self.picture, self.area, used)
        self.picture.set_alpha(usual)


class Fill(NamedTuple):
    area: Area
    colour: str | tuple[int, int, int]
    blend: int = 0

    def paint(self, surface: Surface) -> None:
        surface.fill(self.colour, surface.get_clip().clip(self.area), self.blend)


class Polygon(NamedTuple):
    area: Area
    corners: tuple[tuple[float, float], ...]
    colour: str
    edge: str

    def paint(self, surface: Surface) -> None:
        # pygame would round down, and leave specks between the fill and its lower edge.
        pygame.draw.polygon(surface, self.colour, [(x + 0.5, y + 0.5) for x, y in self.corners])
        pygame.draw.aalines(surface, self.edge, True, self.corners)


Stroke = Blit | Fill | Polygon


class Painter:
    """The first stroke of a frame must cover the surface."""

    def __init__(self) -> None:
        self._shown: Sequence[Stroke] = ()

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._shown = ()

    def paint(self, surface: Surface, strokes: Sequence[Stroke]) -> list[Rect]:
        """Returns where it has painted."""
        whole = surface.get_clip()
        changed = _changed(self._shown, strokes)
        patches = [whole] if changed is None else _patches(changed, uncuttable(strokes))
        # Rects are slow to make, and quick to search.
        areas = [Rect(s.area) for s in strokes] if len(patches) > _FEW else [s.area for s in strokes]
        self.forget()  # if a stroke fails, the next frame must still be whole
        try:
            for patch in patches:
                surface.set_clip(patch.clip(whole))
                for place in patch.collidelistall(areas):
                    strokes[place].paint(surface)
        finally:
            surface.set_clip(whole)
        self._shown = strokes
        return [patch.clip(whole) for patch in patches if patch.colliderect(whole)]


def uncuttable(strokes: Sequence[Stroke]) -> list[Rect]:
    """A smooth edge comes out a shade different if it is cut, so a polygon is painted whole or not at all."""
    return [Rect(stroke.area) for stroke in strokes if isinstance(stroke, Polygon)]


def flattened(polygons: Sequence[Polygon], area: Rect) -> Surface:
    """One picture of them, which unlike a polygon is quick to paint, and can be painted in part."""
    picture = Surface(area.size, pygame.SRCALPHA)
    picture.fill(f"{polygons[0].edge}00")  # or its smooth edge would fade to black
    for polygon in polygons:
        polygon._replace(corners=tuple((x - area.x, y - area.y) for x, y in polygon.corners)).paint(picture)
    picture.set_alpha(255, pygame.RLEACCEL)  # so that its clear parts take neither time nor memory
    return picture


def _changed(old: Sequence[Stroke], new: Sequence[Stroke]) -> list[Rect] | None:
    """Where two frames differ, or None if it may be anywhere."""
    if old[:1] != new[:1]:
        return None  # another room
    old, new = _without_common_ends(old, new)
    in_old, in_new = set(old), set(new)
    differing = in_old ^ in_new
    stayed = list(filter(in_new.__contains__, old)), list(filter(in_old.__contains__, new))
    if stayed[0] != stayed[1]:
        # Of two strokes that have changed their order, at least one has changed its place in the list.
        differing.update(stroke for pair in zip_longest(*stayed) if pair[0] != pair[1] for stroke in pair if stroke)
    return [Rect(stroke.area) for stroke in differing]


def _without_common_ends(old: Sequence[Stroke], new: Sequence[Stroke]) -> tuple[Sequence[Stroke], Sequence[Stroke]]:
    """Comparing strokes is several times quicker than hashing them."""
    most = min(len(old), len(new))
    first = next(compress(count(), map(ne, old, new)), most)
    last = min(most - first, next(compress(count(), map(ne, reversed(old), reversed(new))), most))
    return old[first : len(old) - last], new[first : len(new) - last]


def _patches(changed: Iterable[Rect], uncut: list[Rect]) -> list[Rect]:
    """Rectangles that cover the changes, and that neither overlap nor cut through any of `uncut`."""
    patches: list[Rect] = []
    for patch in changed:
        while True:
            if (place := patch.collidelist(patches)) >= 0:
                patch = patch.union(patches.pop(place))
            elif (place := patch.collidelist(uncut)) >= 0:
                patch = patch.union(uncut.pop(place))
            else:
                break
        patches.append(patch)
    return patches


def tint(size: tuple[int, int], colour: str) -> Fill:
    """Coloured light over all that has been drawn."""
    return Fill((0, 0, *size), colour, pygame.BLEND_RGB_MULT)
