"""The movements that only Showdown has."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import sin

from pygame import FRect, Vector2
from pygame.transform import rotozoom

from game.ui.kit import cards
from game.ui.kit.canvas import Point, square
from game.ui.kit.cards import Pose
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Motion, ease, overshoot

_POINTS = 32
_GROWTH = 2.4  # of a piece that tumbles towards the eye


@dataclass
class Hush(Motion):
    """The lights go down on the table, and leave the robots lit."""

    start: float
    end: float
    under = True
    flashy = True

    def draw(self, ui: Ui, time: float) -> None:
        depth = ease(min(time - self.start, self.end - time) / 0.2)
        # In a few steps, since each one repaints the whole window.
        ui.canvas.dim(None, 1 - 0.5 * round(depth * 4) / 4)


@dataclass
class Tremble(Motion):
    """A card is held up, and shakes harder and harder."""

    back: str
    pose: Pose
    start: float
    end: float
    flashy = True

    def draw(self, ui: Ui, time: float) -> None:
        reach = 5 * self.share(time) ** 2
        x, y = self.pose.x + reach * sin(time * 70), self.pose.y + reach * sin(time * 47) / 2
        cards.draw(ui.canvas, self.back, self.pose._replace(x=x, y=y))


@dataclass
class Rays(Motion):
    """A sunburst that springs out, turns a little and draws in again."""

    centre: Point
    radius: float
    colour: str
    start: float
    end: float
    flashy = True

    def draw(self, ui: Ui, time: float) -> None:
        size = self.radius * overshoot((time - self.start) / 0.16) * ease((self.end - time) / 0.18)
        for share, colour in ((1.04, INK), (1, self.colour), (0.78, "#fff3c4")):
            reaches = [size * share * (1, 0.62, 0.86, 0.62)[n % 4] for n in range(_POINTS)]
            turn = 360 / _POINTS
            points = [Vector2(reach, 0).rotate(n * turn + time * 14) + self.centre for n, reach in enumerate(reaches)]
            ui.canvas.polygon(points, colour)


@dataclass
class Plunge(Motion):
    """A card that is let go, and falls faster and faster."""

    back: str
    origin: Pose
    goal: Pose
    start: float
    end: float
    hides: Hashable = None

    def draw(self, ui: Ui, time: float) -> None:
        fallen = self.share(time) ** 2
        pose = Pose(*(a + (b - a) * fallen for a, b in zip(self.origin, self.goal, strict=True)))
        cards.draw(ui.canvas, self.back, pose, moving=True)


@dataclass
class Tumble(Motion):
    """A small piece leaps out of its row, grows until it can be seen across the room, and falls off the table."""

    sprite: str
    box: FRect
    start: float
    end: float
    drift: float

    def draw(self, ui: Ui, time: float) -> None:
        share = self.share(time)
        picture = ui.canvas.sprites.picture(self.sprite, ui.canvas.pixels(self.box.scale_by(_GROWTH)).size)
        centre = self.box.centerx + 1.6 * self.drift * share, self.box.centery - 480 * share + 680 * share * share
        size = (1 + (_GROWTH - 1) * ease(share * 3)) / _GROWTH
        ui.canvas.put(rotozoom(picture, -(self.drift * 5 + 90) * share, size), square(centre, 2), 6 * (1 - share))
