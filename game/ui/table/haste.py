"""What a table notes so that an impatient press is never taken for an answer."""

from math import dist

from game.ui.kit.canvas import Point
from game.ui.kit.input import ONE_PLACE

_LONG_WAIT = 1.5  # after this many seconds of watching, a press may well be meant to hurry
REACTION = 0.25  # nobody reads a question and answers it faster


class Haste:
    def __init__(self) -> None:
        self.occasion = 0
        self._circumstances: object = None
        self._watched = self._guarded = 0.0
        self.left_at: Point | None = None  # where the pointer has lain since it pressed a button

    @property
    def just_asked(self) -> bool:
        return self._guarded > 0

    def end_runs(self) -> None:
        self.occasion += 1

    def startle(self) -> None:
        """Something has come up that no press, under way or just about to be, was meant for."""
        self.end_runs()
        self._guarded = REACTION

    def follow(self, pointer: Point) -> None:
        if self.left_at and dist(pointer, self.left_at) > ONE_PLACE:
            self.left_at = None

    def update(self, seconds: float, moving: bool, circumstances: object, hurried: bool = False) -> None:
        self.occasion += circumstances != self._circumstances
        self._circumstances = circumstances
        if moving:
            self._watched, self._guarded = self._watched + seconds, 0
        else:
            impatient = self._watched > (0 if hurried else _LONG_WAIT)
            self._watched, self._guarded = 0, REACTION if impatient else self._guarded - seconds
