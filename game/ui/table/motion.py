"""The things that move. Each is laid out on the stage and drawn from the time alone, so a resize cannot upset it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import cos, pi
from typing import Any, NamedTuple

from pygame import FRect, Surface, Vector2

from game.ui.kit import faces
from game.ui.kit.canvas import Canvas, Point, around, square
from game.ui.kit.faces import CARD_H, CARD_W, Face, Tooltip
from game.ui.kit.theme import GOLD, INK, PAPER
from game.ui.kit.widgets import Ui


def ease(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def between(a: FRect, b: FRect, share: float) -> FRect:
    return FRect(*(x + (y - x) * share for x, y in zip(a, b, strict=True)))


def card_shaped(box: FRect) -> FRect:
    return around(box.center, box.h * CARD_W / CARD_H, box.h)


class Motion:
    start: float
    end: float
    flashy = False  # left out under reduced motion

    def draw(self, ui: Ui, time: float) -> None:
        raise NotImplementedError

    def share(self, time: float) -> float:
        return (time - self.start) / (self.end - self.start)


@dataclass
class Glide(Motion):
    """A card or a sprite that passes through boxes, each at its time. A card may turn face up on the way."""

    thing: Face | str
    stops: Sequence[tuple[float, FRect]]
    back: str = ""
    turning: tuple[float, float] = (-1, 0)
    stays: bool = False  # at its last stop, until the cue ends

    def __post_init__(self) -> None:
        self.start, self.end = self.stops[0][0], 99 if self.stays else self.stops[-1][0]

    def draw(self, ui: Ui, time: float) -> None:
        box, resting = self.stops[-1][1], True
        for (then, a), (later, b) in zip(self.stops, self.stops[1:], strict=False):
            if then <= time < later:
                box, resting = between(a, b, ease((time - then) / (later - then))), a == b
        turned = ease((time - self.turning[0]) / (self.turning[1] - self.turning[0]))
        thing = self.thing if turned >= 0.5 else self.back
        if isinstance(thing, Face) and resting and turned == 1 and box.w >= CARD_W:
            ui.cover_text(box)
            faces.card(ui.canvas, thing, box)
            return
        ui.canvas.stretch(self.picture(ui.canvas, thing), around(box.center, box.w * abs(cos(pi * turned)), box.h))

    def picture(self, canvas: Canvas, thing: Face | str) -> Surface:
        largest = max((stop for _, stop in self.stops), key=lambda stop: stop.h)
        if isinstance(thing, Face):
            return faces.wordless(canvas, thing, around((0, 0), CARD_W, CARD_H) if largest.h < CARD_H else largest)
        return canvas.sprites.picture(thing, canvas.pixels(largest).size)


@dataclass
class Pointing(Motion):
    """An arrow that grows towards its target."""

    origin: Point
    target: Point
    start: float
    end: float
    colour: str = GOLD

    def draw(self, ui: Ui, time: float) -> None:
        tip = Vector2(self.origin).lerp(self.target, ease((time - self.start) / 0.25))
        ui.canvas.arrow(self.origin, tip, self.colour, 8)


@dataclass
class Tracer(Motion):
    """A bullet on its way."""

    origin: Point
    target: Point
    start: float
    end: float

    def draw(self, ui: Ui, time: float) -> None:
        origin, share = Vector2(self.origin), min(1, self.share(time))
        tail, head = origin.lerp(self.target, max(0, share - 0.3)), origin.lerp(self.target, share)
        ui.canvas.line(tail, head, "#e8903a", 7)
        ui.canvas.line(tail.lerp(head, 0.3), head, "#fff3c4", 4)


@dataclass
class Burst(Motion):
    """A sprite that swells and fades."""

    sprite: str
    centre: Point
    side: float
    start: float
    end: float
    flashy: bool = False

    def draw(self, ui: Ui, time: float) -> None:
        share = self.share(time)
        picture = ui.canvas.sprites.picture(self.sprite, ui.canvas.pixels(square((0, 0), self.side)).size)
        ui.canvas.stretch(picture, square(self.centre, self.side * (0.45 + 0.55 * ease(share * 4))), 3 * (1 - share))


@dataclass
class Shout(Motion):
    """A few words that rise from a spot."""

    text: str
    centre: Point
    start: float
    end: float
    colour: str = PAPER
    size: int = 20

    def draw(self, ui: Ui, time: float) -> None:
        ui.tag(self.text, (self.centre[0], self.centre[1] - 16 * ease(self.share(time))), INK, self.colour, self.size)


@dataclass
class Cue:
    """How one event is shown. The table changes at `lands`, and not before."""

    seconds: float = 0
    lands: float = 0
    motions: list[Motion] = field(default_factory=list)
    sounds: list[tuple[float, str]] = field(default_factory=list)
    lifted: frozenset[object] = frozenset()  # what is in the air until then, and so not drawn where it lay
    tooltip: Tooltip | None = None
    reveals: float = 0  # a card is face down until then, and the prompt line must not give it away
    holds: bool = False  # everyone waits here until somebody says to carry on


class Moment(NamedTuple):
    """The event being shown, for a board's own small movements."""

    key: str = ""
    args: dict[str, Any] = {}  # noqa: RUF012
    time: float = 0
    landed: bool = True
    lifted: frozenset[object] = frozenset()
    calm: bool = False

    def concerns(self, seat: int, *keys: str) -> bool:
        return self.key in keys and self.args.get("seat") == seat

    def shake(self) -> float:
        return 0 if self.calm else 7 * cos(self.time * 55) * max(0, 1 - self.time / 0.4)
