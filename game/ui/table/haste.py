"""What a table notes so that an impatient press is never taken for an answer."""

from math import dist, inf
from typing import NamedTuple

from game.ui.kit.canvas import Point
from game.ui.kit.input import ONE_PLACE, RUN_GAP

_LONG_WAIT = 1.5  # after this many seconds of watching, a press may well be meant to hurry
REACTION = 0.25  # nobody reads a question and answers it faster
_DRUMMING = 2 * RUN_GAP  # clicks that are too slow to be a run, but no slower than this, may still be meant to hurry


class _Drumming(NamedTuple):
    """Clicks in one place that have hurried the table."""

    place: Point
    occasion: int  # of the first
    last: float
    is_slow: bool  # the last was no part of a run


class Haste:
    def __init__(self) -> None:
        self.occasion = 0
        self._circumstances: object = None
        self._watched = self._guarded = 0.0
        self.left_at: Point | None = None  # where the pointer has lain since it pressed a button
        self._drumming: _Drumming | None = None
        self._hurried_at = -inf  # when a click last fell on a moving table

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
        if self._drumming and dist(pointer, self._drumming.place) > ONE_PLACE:
            self._drumming = None

    def note_hurry(self, pointer: Point, now: float, moving: bool) -> None:
        self.follow(pointer)
        self._hurried_at = now if moving else self._hurried_at
        if (before := self._drumming) and now - before.last < _DRUMMING:
            self._drumming = before._replace(last=now, is_slow=now - before.last > RUN_GAP)
        else:
            self._drumming = _Drumming(pointer, self.occasion, now, is_slow=True) if moving else None

    def ends_drumming(self, now: float, is_interrupted: bool) -> bool:
        """Whether a click that makes a move may be one more of those that hurried, though it is no part of their run.

        One who hurries their own moves may go straight on. `is_interrupted` is for one who answers another's.
        """
        beat, self._drumming = self._drumming, None
        if beat is None:
            return is_interrupted and now - self._hurried_at < RUN_GAP
        return beat.is_slow and now - beat.last < _DRUMMING and (is_interrupted or beat.occasion != self.occasion)

    def update(self, seconds: float, moving: bool, circumstances: object, hurried: bool = False) -> None:
        self.occasion += circumstances != self._circumstances
        self._circumstances = circumstances
        if moving:
            self._watched, self._guarded = self._watched + seconds, 0
        else:
            impatient = self._watched > (0 if hurried else _LONG_WAIT)
            self._watched, self._guarded = 0, REACTION if impatient else self._guarded - seconds
