"""Shows events one after another by the clock, keeping the table as it was until each one lands."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from game.core.events import Event
from game.core.match import Beat
from game.core.rules import View
from game.store.settings import Speed
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Cue, Moment, Motion

PACES: dict[Speed, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 1e9}
_HURRIED = 5
_FORESEEN = 3
_AFTERGLOW = 0.7  # how long a board may still react to an event


@dataclass
class _Showing:
    beat: Beat
    cue: Cue
    time: float = 0
    landed: bool = False

    @property
    def over(self) -> bool:
        ends = [_AFTERGLOW, self.cue.seconds, *(motion.end for motion in self.cue.motions)]
        return self.time >= max(ends) and not self.cue.sounds

    @property
    def left_in_the_air(self) -> float:
        return max((motion.end for motion in self.cue.motions if motion.hides is not None), default=0) - self.time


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
        self._make_cue, self._tell, self._play, self._stops_before = cue, tell, play, stops_before
        self._queue: deque[Beat | float] = deque()
        self._now: _Showing | None = None
        self._shown: list[_Showing] = []  # the current one is last; before it, those whose motions run on
        self._waiting = 0.0
        self._hurried = False
        self.rushed: list[Event] = []  # those that were shown in a hurry

    @property
    def beat(self) -> Beat | None:
        return self._now.beat if self._now else None

    @property
    def cue(self) -> Cue:
        return self._now.cue if self._now else Cue()

    @property
    def busy(self) -> bool:
        return bool(self._now or self._queue or self._waiting)

    @property
    def held(self) -> bool:
        return self.cue.holds

    @property
    def gated(self) -> bool:
        """Whether the next event waits, unseen, for the people at the screen."""
        coming = self._queue[0] if self._queue and not (self._now or self._waiting) else None
        return isinstance(coming, Beat) and self._stops_before(coming.event)

    @property
    def moving(self) -> bool:
        return self.busy and not (self.held or self.gated)

    @property
    def in_suspense(self) -> bool:
        return self._now is not None and self._now.time < self.cue.reveals

    def coming(self) -> list[View]:
        """The next few views to be shown."""
        landing = [self._now.beat] if self._now and not self._now.landed else []
        return [item.view for item in (*landing, *islice(self._queue, _FORESEEN)) if isinstance(item, Beat)]

    def show(self, before: View, beats: Iterable[Beat]) -> None:
        if not self.busy:
            self.view = before
        self._queue += beats

    def wait(self, seconds: float) -> None:
        """A pause that no speed shortens, so that it can hide how long a bot thinks."""
        self._queue.append(seconds)

    def hurry(self) -> None:
        was, self._hurried = self._hurried, self.moving and not (self._now and self._now.time < self.cue.unhurried)
        if self._hurried and not was and self._now and self._now.landed:
            self.rushed.append(self._now.beat.event)

    def release(self) -> None:
        if self._now:
            self.cue.holds = False
            self._now.time = self.cue.seconds

    def clear(self) -> None:
        self._queue.clear()
        self.rushed = []
        self._now, self._shown, self._waiting, self._hurried = None, [], 0, False

    def update(self, seconds: float, speed: Speed) -> bool:
        """Returns whether anything moved."""
        if not (self.moving or any(showing is not self._now for showing in self._shown)):
            return False
        pace = PACES[speed] * (_HURRIED if self._hurried else 1)
        sounds: list[str] = []
        while self.moving:
            if self._waiting:
                spent = min(seconds, self._waiting)
                self._waiting -= spent
            elif now := self._now:
                left = max(0, self._length(now) - now.time)
                ends, spent = seconds * pace >= left, min(seconds, left / pace)
            else:
                self._begin(self._queue.popleft())
                continue
            self._pass(spent * pace, sounds)
            seconds -= spent
            if now := self._now:
                if not now.landed and (ends or now.time >= max(now.cue.lands, now.cue.reveals)):
                    self._land(now)
                self._now = None if ends else now
            if self._now or self._waiting:
                break
        else:
            self._pass(seconds * pace, sounds)
        self._shown = [showing for showing in self._shown if showing is self._now or not showing.over]
        # At speed, many events pass in one frame, and all their sounds at once would be a roar.
        for sound in sounds[-2:]:
            self._play(sound)
        self._hurried &= self.moving
        return True

    def moment(self, calm: bool) -> Moment:
        motions = [(motion, showing.time) for showing in self._shown for motion in showing.cue.motions]
        moment = Moment(
            lifted=frozenset(
                motion.hides for motion, time in motions if motion.hides is not None and time < motion.end
            ),
            calm=calm,
            recent=tuple((showing.beat.event, showing.time) for showing in reversed(self._shown)),
            under=tuple((motion, time) for motion, time in self._running(calm) if motion.under),
        )
        if not (now := self._now):
            return moment
        return moment._replace(key=now.beat.event.key, args=now.beat.event.args, time=now.time, landed=now.landed)

    def draw(self, ui: Ui, calm: bool) -> None:
        for motion, time in self._running(calm):
            if not motion.under:
                motion.draw(ui, time)

    def _running(self, calm: bool) -> Iterator[tuple[Motion, float]]:
        for showing in self._shown:
            for motion in showing.cue.motions:
                if motion.start <= showing.time < motion.end and not (calm and motion.flashy):
                    yield motion, showing.time

    def _length(self, now: _Showing) -> float:
        """Nobody is asked anything while a card is still in the air."""
        if self._queue:
            return now.cue.seconds
        return max(now.cue.seconds, now.time + max(showing.left_in_the_air for showing in self._shown))

    def _begin(self, item: Beat | float) -> None:
        if not isinstance(item, Beat):
            self._waiting = item
            return
        self._now = _Showing(item, self._make_cue(item, self.view))
        for earlier in self._shown if self.cue.covers else ():
            earlier.cue.motions = []
        self._shown.append(self._now)
        self._hurried &= not self.cue.unhurried
        if self.cue.holds:
            self._land(self._now)

    def _pass(self, seconds: float, sounds: list[str]) -> None:
        for showing in self._shown:
            if not showing.cue.holds:
                showing.time += seconds
                sounds += [name for at, name in showing.cue.sounds if at <= showing.time]
                showing.cue.sounds = [(at, name) for at, name in showing.cue.sounds if at > showing.time]

    def _land(self, showing: _Showing) -> None:
        self.view, showing.landed = showing.beat.view, True
        self._tell(showing.beat.event)
        if self._hurried:
            self.rushed.append(showing.beat.event)
