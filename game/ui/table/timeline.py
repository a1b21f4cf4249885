"""Shows events one after another by the clock, keeping the table as it was until each one lands."""

from collections import deque
from collections.abc import Callable, Iterable

from game.core.events import Announcement, Event
from game.core.match import Beat
from game.core.rules import View
from game.store.settings import Speed
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Cue, Moment

PACES: dict[Speed, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 1e9}
_HURRIED = 5


class Timeline:
    def __init__(
        self,
        view: View,
        cue: Callable[[Beat, View], Cue],
        tell: Callable[[Event], object],
        play: Callable[[str], object],
        stops_before: Callable[[Event], bool],
    ) -> None:
        self.view = view
        self.beat: Beat | None = None
        self.cue = Cue()
        self._make_cue, self._tell, self._play, self._stops_before = cue, tell, play, stops_before
        self._queue: deque[Beat | float] = deque()
        self._time = 0.0
        self._waiting = 0.0
        self._landed = True
        self._hurried = False

    @property
    def busy(self) -> bool:
        return bool(self.beat or self._queue or self._waiting)

    @property
    def held(self) -> bool:
        return self.beat is not None and self.cue.holds

    @property
    def gated(self) -> bool:
        """Whether the next event waits, unseen, for the people at the screen."""
        coming = self._queue[0] if self._queue and not (self.beat or self._waiting) else None
        return isinstance(coming, Beat) and self._stops_before(coming.event)

    @property
    def moving(self) -> bool:
        return self.busy and not (self.held or self.gated)

    @property
    def in_suspense(self) -> bool:
        return self.beat is not None and self._time < self.cue.reveals

    def show(self, before: View, beats: Iterable[Beat]) -> None:
        if not self.busy:
            self.view = before
        self._queue += [beat for beat in beats if not isinstance(beat.event, Announcement)]

    def wait(self, seconds: float) -> None:
        """A pause that no speed shortens, so that it can hide how long a bot thinks."""
        self._queue.append(seconds)

    def hurry(self) -> None:
        self._hurried = self.moving

    def release(self) -> None:
        self.cue.holds = False
        self._time = self.cue.seconds

    def clear(self) -> None:
        self._queue.clear()
        self.beat, self.cue, self._waiting, self._hurried = None, Cue(), 0, False

    def update(self, seconds: float, speed: Speed) -> bool:
        """Returns whether anything moved."""
        if not self.moving:
            return False
        pace = PACES[speed] * (_HURRIED if self._hurried else 1)
        sounds: list[str] = []
        while self.moving:
            if self._waiting:
                spent = min(seconds, self._waiting)
                self._waiting, seconds = self._waiting - spent, seconds - spent
            elif self.beat:
                seconds = self._advance(self.beat, seconds * pace, sounds) / pace
            else:
                self._begin(self._queue.popleft())
                continue
            if self.beat or self._waiting:
                break
        # At speed, many events pass in one frame, and all their sounds at once would be a roar.
        for sound in sounds[-2:]:
            self._play(sound)
        self._hurried &= self.moving
        return True

    def moment(self, calm: bool) -> Moment:
        if not self.beat:
            return Moment(calm=calm)
        lifted = frozenset() if self._landed else self.cue.lifted
        return Moment(self.beat.event.key, self.beat.event.args, self._time, self._landed, lifted, calm)

    def draw(self, ui: Ui, calm: bool) -> None:
        for motion in self.cue.motions if self.beat else ():
            if motion.start <= self._time < motion.end and not (calm and motion.flashy):
                motion.draw(ui, self._time)

    def _begin(self, item: Beat | float) -> None:
        if not isinstance(item, Beat):
            self._waiting = item
            return
        self.beat, self.cue, self._time, self._landed = item, self._make_cue(item, self.view), 0, False
        if self.cue.holds:
            self._land(item)

    def _advance(self, beat: Beat, seconds: float, sounds: list[str]) -> float:
        """Returns the time left over."""
        self._time += seconds
        sounds += [name for at, name in self.cue.sounds if at <= self._time]
        self.cue.sounds = [(at, name) for at, name in self.cue.sounds if at > self._time]
        if not self._landed and self._time >= min(self.cue.lands, self.cue.seconds):
            self._land(beat)
        if self._time < self.cue.seconds:
            return 0
        self.beat = None
        return self._time - self.cue.seconds

    def _land(self, beat: Beat) -> None:
        self.view, self._landed = beat.view, True
        self._tell(beat.event)
