"""Things that arrive one after another, each with a thump: their clock, and how one lands."""

from collections.abc import Sequence
from math import inf

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.shell.scene import Shell
from game.ui.table.motion import ease, jolt
from game.ui.table.timeline import PACES

FALL = 0.14  # seconds for which a stamp is in the air
_SETTLE = 0.5
_HURRIED = 6


class Reveal:
    """Until it is started, and once it has run, everything has long since landed."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._time, self._end, self._hurried = inf, 0.0, False
        self._sounds: list[tuple[float, str]] = []

    @property
    def running(self) -> bool:
        return self._time < inf

    def start(self, sounds: Sequence[tuple[float, str]], lasts: float = 0) -> None:
        """It lasts until the last sound has settled, if not for longer."""
        self._time, self._hurried, self._sounds = 0, False, sorted(sounds)
        self._end = max([lasts, *(moment + _SETTLE for moment, _ in sounds)])
        self.update(0)

    def since(self, moment: float) -> float:
        return self._time - moment

    def hurry(self) -> None:
        self._hurried = True

    def skip(self) -> None:
        """In silence."""
        self._time, self._sounds = inf, []

    def update(self, seconds: float) -> bool:
        """Of sounds that fall in one frame, only the last is heard."""
        if not self.running:
            return False
        settings = self._shell.settings
        self._time += seconds * PACES[settings.speed] * (_HURRIED if self._hurried else 1)
        if self._time >= self._end or settings.reduced_motion or settings.speed == "instant":
            self._time = inf
        if due := [name for moment, name in self._sounds if moment <= self._time]:
            del self._sounds[: len(due)]
            self._shell.sound.play(due[-1])
        return True


def counted_up(figure: int, age: float, seconds: float) -> int:
    """It reaches the figure at age 0, having counted for so many seconds."""
    return figure if age >= 0 else int(figure * max(0, 1 + age / seconds))


def thump(age: float) -> float:
    """How far down something is knocked by a stamp that landed so long ago."""
    return 4 * jolt(age) if age < _SETTLE else 0


def draw_stamp(canvas: Canvas, sprite: str, box: FRect, age: float, dusty: bool = True) -> None:
    """It comes down from near the eye, and lands at age 0 in a puff of dust."""
    if age >= (_SETTLE if dusty else 0):
        canvas.sprite(sprite, box)
    elif age >= 0:
        dust = canvas.sprites.picture("effects/smoke", canvas.pixels(box.scale_by(2)).size)
        canvas.stretch(dust, box.scale_by(1.1 + 0.9 * ease(age / 0.3)), 0.7 * (1 - age / _SETTLE))
        canvas.sprite(sprite, box)
    elif age > -FALL:
        picture, height = canvas.sprites.picture(sprite, canvas.pixels(box.scale_by(2)).size), -age / FALL
        canvas.stretch(picture, box.scale_by(1 + 1.6 * height), 1.3 - height)
