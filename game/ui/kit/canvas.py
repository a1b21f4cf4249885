"""Drawing in stage units, for a window of any size. What is drawn is listed, and the painter paints it."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal, NamedTuple, cast
from weakref import WeakSet

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.kit import plates, rooms, typeset
from game.ui.kit.likenesses import Likenesses
from game.ui.kit.painter import Blit, Fill, Polygon, Stroke, flattened
from game.ui.kit.springs import Goals
from game.ui.kit.sprites import Make, Size, Sprites
from game.ui.kit.theme import INK, PAPER, STAGE
from game.ui.kit.typeset import Align, Typeface

Point = tuple[float, float]
SMALLEST_TEXT = 13
_FRINGE = 3  # pixels that a smoothed edge may reach past its corners

_LARGE_PLATE, _BAND = 100_000, 48  # pixels: an area, and a height


class Lettering(NamedTuple):
    """A piece of text as it was drawn, for checking a layout."""

    text: str
    rect: Rect
    size: int
    cut: bool
    colour: str
    beneath: int  # how many of the frame's strokes came before it
    ground: str = ""  # the colour under it, if it is part of a picture


class Backdrop(NamedTuple):
    """The room that a frame shows, for its idle life."""

    sprite: str
    strokes: int  # how many of the frame's lie under that life


class Passage(NamedTuple):
    """A part of a frame, kept so that the next can list it again. See `Ui.steady`."""

    inputs: object
    strokes: list[Stroke]
    lettering: list[Lettering]  # with `beneath` counted from the passage's first stroke
    goals: Goals
    result: Any


def square(centre: Point, side: float) -> FRect:
    return around(centre, side, side)


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def part(box: FRect, x: float, y: float, width: float, height: float) -> FRect:
    """A box placed from the corner of another."""
    return FRect(box.x + x, box.y + y, width, height)


def columns(box: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (box.w - gap * (count - 1)) / count
    return [part(box, n * (width + gap), 0, width, box.h) for n in range(count)]


def row(centre: Point, count: int, width: float, height: float, gap: float) -> list[FRect]:
    return columns(around(centre, count * (width + gap) - gap, height), count, gap) if count else []


class Canvas:
    def __init__(self, size: Size) -> None:
        width, height = self.size = size
        self.scale = min(width / STAGE.w, height / STAGE.h)
        self.left = round((width - STAGE.w * self.scale) / 2)
        self.top = round((height - STAGE.h * self.scale) / 2)
        self.sprites = Sprites(budget=9 * width * height // 2)
        self.strokes: list[Stroke] = []
        self.passages: dict[Hashable, Passage] = {}
        self.likenesses = Likenesses()
        self.backdrop: Backdrop | None = None
        self._sheets: WeakSet[Surface] = WeakSet()  # the surfaces that are text
        self.text_scale = 1.0
        self.may_not_last = False  # the window has only just been given this size
        self.lettering: list[Lettering] | None = None  # a list here is filled with the text of each frame

    def pixels(self, box: FRect) -> Rect:
        # The size does not depend on the place, so that a moving thing keeps its cached surface.
        s = self.scale
        return Rect(self.left + round(box.x * s), self.top + round(box.y * s), round(box.w * s), round(box.h * s))

    def to_window(self, point: Point | Vector2) -> Point:
        return self.left + point[0] * self.scale, self.top + point[1] * self.scale

    def to_stage(self, point: Point) -> Point:
        return (point[0] - self.left) / self.scale, (point[1] - self.top) / self.scale

    def room(self, name: str, *furniture: tuple[str, FRect]) -> None:
        """Fill the window with a room, and the sprites that never move in it."""
        self.blit(self.room_picture(name, *furniture), 0, 0)
        over = [sprite for sprite, _ in furniture if sprite.startswith("rooms/")]
        self.backdrop = Backdrop(over[-1] if over else f"rooms/{name}", len(self.strokes))

    def room_picture(self, name: str, *furniture: tuple[str, FRect]) -> Surface:
        key, sharp, rough = self._room_order(name, furniture)
        return self.sprites.keep_slow(key, self.size, sharp, rough)

    def prepare_room(self, name: str, *furniture: tuple[str, FRect]) -> None:
        """A room takes several frames to rasterise, so one that is about to fade in is asked for early."""
        if not self.may_not_last:  # once begun it cannot be called off, and would slow the next resize
            key, sharp, _ = self._room_order(name, furniture)
            self.sprites.order_early(key, self.size, sharp)

    def sprite(self, name: str, box: FRect, opacity: float = 1) -> None:
        self.put(self.sprites.picture(name, self.pixels(box).size), box, opacity)

    def put(self, picture: Surface, box: FRect, opacity: float = 1) -> None:
        """Draw a surface in the middle of a box."""
        rect = self.pixels(box)
        self.blit(picture, rect.x + (rect.w - picture.width) // 2, rect.y + (rect.h - picture.height) // 2, opacity)

    def blit(self, picture: Surface, x: int, y: int, opacity: float = 1) -> None:
        """Draw a surface with its corner on a pixel."""
        alpha = 255 if opacity >= 1 else round(255 * max(0, opacity))
        self.strokes.append(Blit((x, y, *picture.size), picture, alpha))

    def crop(self, room: Surface, pixels: Rect, opacity: float) -> None:
        """Draw one part of a picture that is as large as the window."""
        x, y, width, height = pixels
        self.strokes.append(Blit((x, y, width, height), room, round(255 * opacity), (x, y)))

    def stretch(self, picture: Surface, box: FRect, opacity: float = 1) -> None:
        """For things that change size from frame to frame, which it would be slow to rasterise each time."""
        size = self.pixels(box).size
        if min(size) > 0:
            self.put(picture if size == picture.size else pygame.transform.smoothscale(picture, size), box, opacity)

    def plate(self, box: FRect, fill: str | None, edge: str | None = None, width: float = 2, radius: float = 8) -> None:
        """A rounded rectangle. A colour may end in two more digits, for its opacity."""
        rect = self.pixels(box)
        width, radius = width * self.scale, radius * self.scale
        end = plates.corner_size(width, radius)
        if rect.h <= 2 * (end + _BAND) or rect.w * rect.h <= _LARGE_PLATE:
            self.blit(self.sprites.plate(rect.size, fill, edge, width, radius), rect.x, rect.y)
            return
        # Making a sheet of that size would stall the frame, so one band of its middle is laid again and again.
        low = self.sprites.plate((rect.w, 2 * end + _BAND), fill, edge, width, radius)
        foot = rect.bottom - end
        bands = [(y, min(_BAND, foot - y), end) for y in range(rect.y + end, foot, _BAND)]
        for y, height, source in ((rect.y, end, 0), *bands, (foot, end, end + _BAND)):
            self.strokes.append(Blit((rect.x, y, rect.w, height), low, corner=(0, source)))

    def fill(self, box: FRect, colour: str) -> None:
        x, y, width, height = self.pixels(box)
        self.strokes.append(Fill((x, y, width, height), colour))

    def dim(self, pixels: Rect | None, light: float) -> None:
        """Darken some of the window, or all of it."""
        level = round(255 * light)
        x, y, width, height = pixels or (0, 0, *self.size)
        self.strokes.append(Fill((x, y, width, height), (level, level, level), pygame.BLEND_RGB_MULT))

    def polygon(self, points: Sequence[Point | Vector2], colour: str, edge: str | None = None) -> None:
        left, top, scale = self.left, self.top, self.scale
        corners = tuple([(left + x * scale, top + y * scale) for x, y in points])
        xs, ys = zip(*corners, strict=True)
        x, y = int(min(xs)) - _FRINGE, int(min(ys)) - _FRINGE
        area = (x, y, int(max(xs)) + _FRINGE - x, int(max(ys)) + _FRINGE - y)
        self.strokes.append(Polygon(area, corners, colour, edge or colour))

    @contextmanager
    def standing_still(self) -> Iterator[None]:
        """For large polygons in a steady part of a frame. They become one picture once a frame has the time."""
        first = len(self.strokes)
        yield
        polygons = cast(list[Polygon], self.strokes[first:])
        if polygons and self.sprites.finds_time():
            area = Rect(polygons[0].area).unionall([polygon.area for polygon in polygons])
            del self.strokes[first:]
            self.blit(self.sprites.once(partial(flattened, polygons, area)), area.x, area.y)

    def line(self, start: Point | Vector2, end: Point | Vector2, colour: str, width: float = 2) -> None:
        a, b = Vector2(start), Vector2(end)
        if a != b:
            side = (b - a).normalize().rotate(90) * max(0.1, width - 1 / self.scale) / 2
            self.polygon([a + side, b + side, b - side, a - side], colour)

    def arrow(self, start: Point | Vector2, end: Point | Vector2, colour: str, width: float = 6) -> None:
        a, b = Vector2(start), Vector2(end)
        if a.distance_to(b) < width * 4:
            return
        ahead = (b - a).normalize() * width
        side = ahead.rotate(90)
        for grow, paint in ((0.3, INK), (0, colour)):
            neck = b - ahead * (3.2 + grow)
            half = [(a, 0.2 + grow), (neck, 0.55 + grow), (neck, 1.7 + 2 * grow)]
            outline = [p + side * w for p, w in half] + [b + ahead * 2 * grow] + [p - side * w for p, w in half[::-1]]
            self.polygon(outline, paint)

    def text(
        self,
        text: str,
        box: FRect,
        size: float = 16,
        colour: str = PAPER,
        face: Typeface = "text",
        align: Align = "left",
        at: Literal["top", "middle"] = "middle",
    ) -> float:
        """Set text in a box, wrapped, and smaller if it must be. Returns the height that it took."""
        if not text:
            return 0
        rect = self.pixels(box)
        block = self._fit(text, face, size, rect.w, rect.h)
        sheet = self.sprites.keep((block, colour, align), lambda: self._render(block, colour, align), alone=True)
        x = rect.x + typeset.offset(align, rect.w - sheet.width)
        y = rect.y + (0 if at == "top" else (rect.h - block.height) // 2)
        if self.lettering is not None:
            inked = Rect(x, y, sheet.width, block.height)
            self.lettering.append(Lettering(text, inked, block.size, block.cut, colour, len(self.strokes)))
        self.blit(sheet, x, y - (sheet.height - block.height) // 2)
        return block.height / self.scale

    def note_text(self, text: str, inked: Rect, block: typeset.Block, colour: str, ground: str) -> None:
        """List text that has been drawn as part of a picture."""
        if self.lettering is not None:
            self.lettering.append(Lettering(text, inked, block.size, block.cut, colour, len(self.strokes), ground))

    def written(self) -> list[FRect]:
        """Where this frame has text so far, but for that which is part of a picture."""
        areas = (stroke.area for stroke in self.strokes if isinstance(stroke, Blit) and stroke.picture in self._sheets)
        return [FRect(self.to_stage((x, y)), (w / self.scale, h / self.scale)) for x, y, w, h in areas]

    def text_height(self, text: str, width: float, size: float, face: Typeface = "text") -> float:
        """The height of a box that holds the text with no shrinking."""
        return (self._fit(text, face, size, round(width * self.scale), 100_000).height + 1) / self.scale

    def text_width(self, text: str, size: float, face: Typeface = "text") -> float:
        return (typeset.length(text, face, round(size * self.text_scale * self.scale)) + 2) / self.scale

    def _room_order(self, name: str, furniture: Sequence[tuple[str, FRect]]) -> tuple[Hashable, Make, Make]:
        plan = f"rooms/{name}", self.size, [(sprite, self.pixels(box)) for sprite, box in furniture]
        key = "room", name, *(sprite for sprite, _ in furniture)
        return key, partial(rooms.sharp, *plan), partial(rooms.rough, *plan)

    def _render(self, block: typeset.Block, colour: str, align: Align) -> Surface:
        self._sheets.add(sheet := typeset.render(block, colour, align))
        return sheet

    def _fit(self, text: str, face: Typeface, size: float, width: int, height: int) -> typeset.Block:
        smallest = round(SMALLEST_TEXT * self.scale)
        largest = max(smallest, round(size * self.text_scale * self.scale))
        return typeset.fit(text, face, largest, smallest, width, height)
