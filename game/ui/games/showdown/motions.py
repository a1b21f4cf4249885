"""The movements that only Showdown has."""

from dataclasses import dataclass
from math import sin

from pygame import Vector2

from game.ui.kit import cards
from game.ui.kit.canvas import Point
from game.ui.kit.cards import Pose
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Motion, ease, overshoot

_RAYS = 14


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
            reaches = [size * share * (1, 0.62, 0.86, 0.62)[n % 4] for n in range(2 * _RAYS + 4)]
            turn = 360 / len(reaches)
            points = [Vector2(reach, 0).rotate(n * turn + time * 14) + self.centre for n, reach in enumerate(reaches)]
            ui.canvas.polygon(points, colour)
