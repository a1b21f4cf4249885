"""The things that move. Each is laid out on the stage and drawn from the time alone, so a resize cannot upset it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import cos, exp, pi, sin
from typing import Any, NamedTuple

from pygame import FRect, Surface, Vector2
from pygame.transform import rotozoom

from game.core.events import Event
from game.ui.kit import cards, shapes
from game.ui.kit.canvas import Canvas, Point, square
from game.ui.kit.cards import Pose
from game.ui.kit.faces import Face
from game.ui.kit.theme import GOLD, INK, PAPER
from game.ui.kit.widgets import Ui

_FLIES_LEVEL = 160  # a card this wide does not lean, since turning it would take a fifth of a frame


def ease(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Goes a little past 1, and settles."""
    share = min(1, max(0, share))
    return 1.04 * ease(share / 0.8) - 0.04 * ease((share - 0.8) / 0.2)


def jolt(seconds: float | None) -> float:
    """A kick that rises to 1 at once, is held for an instant, and dies away."""
    if seconds is None or seconds < 0:
        return 0
    return min(1, seconds / 0.04) if seconds < 0.12 else exp(-9 * (seconds - 0.12)) * cos(14 * (seconds - 0.12))


class Motion:
    start: float
    end: float
    flashy = False  # left out under reduced motion
    under = False  # the board draws it, beneath its cards and pieces
    hides: Hashable = None  # until it ends, the board leaves this out, since it is in the air

    def draw(self, ui: Ui, time: float) -> None:
        raise NotImplementedError

    def share(self, time: float) -> float:
        return (time - self.start) / (self.end - self.start)


@dataclass
class Flight(Motion):
    """A card that passes through poses, each at its time. It arcs and tilts, and may turn face up on the way."""

    card: Face | str
    stops: Sequence[tuple[float, Pose]]
    back: str = ""
    turning: tuple[float, float] = (-1, 0)
    hides: Hashable = None

    def __post_init__(self) -> None:
        self.start, self.end = self.stops[0][0], self.stops[-1][0]

    def draw(self, ui: Ui, time: float) -> None:
        pose, resting = self.stops[-1][1], True
        for (then, a), (later, b) in pairwise(self.stops):
            if then <= time < later:
                pose, resting = (a, True) if a == b else (_between(a, b, (time - then) / (later - then)), False)
        turned = ease((time - self.turning[0]) / (self.turning[1] - self.turning[0]))
        ui.cover_text(pose.box)
        card = self.card if turned >= 0.5 else self.back
        cards.draw(ui.canvas, card, pose, moving=not resting or 0 < turned < 1, turned=abs(cos(pi * turned)))


def _between(a: Pose, b: Pose, share: float) -> Pose:
    along, high = overshoot(share), sin(pi * ease(share))
    x, y, width, angle = (start + (end - start) * along for start, end in zip(a, b, strict=True))
    far = Vector2(a.centre).distance_to(b.centre)
    lean = max(-16, min(16, (b.x - a.x) / 14)) if max(a.width, b.width) < _FLIES_LEVEL else 0
    return Pose(x, y - high * min(46, far / 7), max(8, width * (1 + 0.1 * high)), angle + lean * high)


@dataclass
class Toss(Motion):
    """A sprite that is thrown from box to box, each at its time."""

    sprite: str
    stops: Sequence[tuple[float, FRect]]
    hides: Hashable = None

    def __post_init__(self) -> None:
        self.start, self.end = self.stops[0][0], self.stops[-1][0]

    def draw(self, ui: Ui, time: float) -> None:
        largest = max((box for _, box in self.stops), key=lambda box: box.w)
        for (then, a), (later, b) in pairwise(self.stops):
            if then <= time < later:
                start, end = Pose(*a.center, a.w), Pose(*b.center, b.w)
                pose = start if a == b else _between(start, end, (time - then) / (later - then))
                picture = rotozoom(self.picture(ui.canvas, largest), -pose.angle, pose.width / largest.w)
                ui.canvas.put(picture, square(pose.centre, 2))

    def picture(self, canvas: Canvas, box: FRect) -> Surface:
        return canvas.sprites.picture(self.sprite, canvas.pixels(box).size)


@dataclass
class Drop(Motion):
    """A sprite that jumps out of its place, tumbles and falls."""

    sprite: str
    box: FRect
    start: float
    end: float
    drift: float = 30

    def draw(self, ui: Ui, time: float) -> None:
        share = self.share(time)
        picture = ui.canvas.sprites.picture(self.sprite, ui.canvas.pixels(self.box.scale_by(2)).size)
        centre = self.box.centerx + self.drift * share, self.box.centery - 130 * share + 220 * share * share
        turned = rotozoom(picture, -self.drift * 9 * share, 0.5 + 0.3 * sin(pi * share))
        ui.canvas.put(turned, square(centre, 2), 4 * (1 - share))


@dataclass
class Arrow(Motion):
    """It grows along its path."""

    path: Callable[[], Sequence[Vector2]]  # found once it shows, and not in the busy frame that begins its event
    start: float
    end: float
    colour: str = GOLD
    under = True

    def draw(self, ui: Ui, time: float) -> None:
        shapes.arrow(ui.canvas, self.path(), self.colour, share=ease((time - self.start) / 0.22))


@dataclass
class Tracer(Motion):
    """A bullet on its way."""

    origin: Point
    target: Point
    start: float
    end: float

    def draw(self, ui: Ui, time: float) -> None:
        origin, share = Vector2(self.origin), min(1, self.share(time) * 1.35)
        tail = origin.lerp(self.target, max(0, min(1, self.share(time) * 1.35 - 0.35)))
        head = origin.lerp(self.target, share)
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
    rises: float = 0

    def draw(self, ui: Ui, time: float) -> None:
        share = self.share(time)
        picture = ui.canvas.sprites.picture(self.sprite, ui.canvas.pixels(square((0, 0), self.side)).size)
        centre = self.centre[0], self.centre[1] - self.rises * share
        ui.canvas.stretch(picture, square(centre, self.side * (0.45 + 0.55 * ease(share * 4))), 3 * (1 - share))


@dataclass
class Shout(Motion):
    """A few words that pop up from a spot."""

    text: str
    centre: Point
    start: float
    end: float
    colour: str = PAPER
    size: int = 20
    fill: str = INK

    def draw(self, ui: Ui, time: float) -> None:
        rise = 14 * overshoot((time - self.start) / 0.25) + 6 * self.share(time)
        ui.tag(self.text, (self.centre[0], self.centre[1] + 10 - rise), self.fill, self.colour, self.size, covers=True)


@dataclass
class Cue:
    """How one event is shown. The table changes at `lands`, and the next event begins at `seconds`.

    A motion may run on past that, while later events are shown, so that little waits for anything else.
    """

    seconds: float = 0
    lands: float = 0
    motions: list[Motion] = field(default_factory=list)
    sounds: list[tuple[float, str]] = field(default_factory=list)
    reveals: float = 0  # a card is face down until then, and neither the prompt nor the log may give it away
    unhurried: float = 0  # hurrying stops at this event, and cannot begin again for so long
    covers: bool = False  # it lies over the table, so the motions of earlier events end
    holds: bool = False  # everyone waits here until somebody says to carry on


class Moment(NamedTuple):
    """The event being shown and those just before it, for a board's own small movements."""

    key: str = ""
    args: dict[str, Any] = {}  # noqa: RUF012
    time: float = 0
    landed: bool = True
    lifted: frozenset[Hashable] = frozenset()  # what is in the air, and so not drawn where the view has it
    calm: bool = False
    recent: tuple[tuple[Event, float], ...] = ()  # newest first, each with the seconds since it began
    under: tuple[tuple[Motion, float], ...] = ()

    def concerns(self, seat: int, *keys: str) -> bool:
        return self.key in keys and self.args.get("seat") == seat

    def since(self, seat: int, *keys: str) -> float | None:
        """How long ago the seat had one of these events, if just now. Under reduced motion it never did."""
        times = (time for event, time in self.recent if event.key in keys and event.args.get("seat") == seat)
        return None if self.calm else next(times, None)

    def shake(self, seat: int, *keys: str) -> float:
        time = self.since(seat, *keys)
        return 0 if time is None else 7 * cos(time * 55) * max(0, 1 - time / 0.4)

    def draw_under(self, ui: Ui) -> None:
        for motion, time in self.under:
            motion.draw(ui, time)
