"""The motions that only this game has."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import pi, sin

from pygame import FRect, Vector2
from pygame.transform import grayscale, rotozoom

from game.ui.games.cash import layout
from game.ui.games.cash.layout import Seat
from game.ui.games.cash.routes import Path
from game.ui.kit.canvas import around, square
from game.ui.kit.theme import BLOOD, GOLD, INK, PAPER, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Motion, ease, jolt

STONE_LANDS = 1.05


@dataclass
class Count(Motion):
    """One word of the godfather's count, on a star that kicks."""

    word: str
    number: int
    box: FRect
    start: float
    end: float

    def draw(self, ui: Ui, time: float) -> None:
        last, size = self.number == 3, (0.8 + 0.1 * self.number) * self.box.h / 100
        swell, middle = size * round(1 + 0.16 * jolt(time - self.start), 2), self.box.center
        rays = [Vector2(1 if n % 2 else 0.8, 0).rotate(n * 360 / 28 + 9 * self.number) for n in range(28)]
        for grow, colour in ((7, INK), (0, BLOOD if last else GOLD)):
            star = [Vector2(ray.x * (122 * swell + grow), ray.y * (50 * swell + grow)) + middle for ray in rays]
            ui.canvas.polygon(star, colour)
        words = around(middle, 170 * size, 60 * size)
        ui.canvas.text(self.word, words, 42 * size, WHITE if last else INK, "display", "centre")


@dataclass
class Bullet(Motion):
    """It follows its arrow."""

    path: Path
    start: float
    end: float

    def draw(self, ui: Ui, time: float) -> None:
        head = max(1, round(self.share(time) * (len(self.path) - 1)))
        trail = self.path[max(0, head - 8) : head + 1]
        for colour, width in (("#e8903a", 15), ("#fff3c4", 8)):
            for n in range(1, len(trail)):
                ui.canvas.line(trail[n - 1], trail[n], colour, width * n / len(trail))


@dataclass
class Fall(Motion):
    """A gangster reels, turns grey and topples, and a tombstone comes down."""

    seat: Seat
    figure: str
    end: float
    hides: Hashable = None
    start: float = 0
    under = True

    def draw(self, ui: Ui, time: float) -> None:
        canvas, seat = ui.canvas, self.seat
        body = canvas.sprites.picture(f"{self.figure}-duck", canvas.pixels(seat.figure).size)
        fallen = min(1, max(0, time - 0.35) / 0.55) ** 2
        angle = seat.side * (84 * fallen - 12 * sin(pi * min(1, time / 0.35)))  # back, and then onto the table
        centre = Vector2(seat.figure.midbottom) + Vector2(0, -seat.figure.h / 2).rotate(-angle * 0.7)
        turned = rotozoom(grayscale(body) if time > 0.3 else body, angle, 1.08 - 0.3 * fallen)
        canvas.put(turned, square((centre.x, centre.y - 16 * fallen), 2), (STONE_LANDS + 0.1 - time) / 0.3)
        if time > STONE_LANDS - 0.25:
            high = 150 * max(0, (STONE_LANDS - time) / 0.25) ** 0.6 - 7 * jolt(time - STONE_LANDS)
            canvas.sprite("tokens/tombstone", seat.tombstone.move(0, -high), (time - STONE_LANDS + 0.25) / 0.1)


@dataclass
class Gloom(Motion):
    """The bulb sinks."""

    start: float
    end: float
    flashy = under = True

    def draw(self, ui: Ui, time: float) -> None:
        depth = ease(min(time - self.start, self.end - time) / 0.2)
        # In steps, since each new shade repaints the whole window.
        ui.canvas.dim(None, 1 - 0.11 * round(4 * depth))


@dataclass
class Caption(Motion):
    """The rule of a card that is being shown to everyone."""

    text: str
    start: float
    end: float

    def draw(self, ui: Ui, time: float) -> None:
        ui.cover_text(layout.SHOWN_RULE)
        ui.panel(layout.SHOWN_RULE)
        ui.canvas.text(self.text, layout.SHOWN_RULE.inflate(-28, -12), 17, PAPER, align="centre")
