"""What happens unasked between people: the curtain falls, the others are called back, and three is counted."""

from math import dist

from game.core.match import Match
from game.store.seat_keys import owner_of
from game.store.settings import Speed
from game.ui.shell.scene import Shell
from game.ui.table.counting import Counting
from game.ui.table.driver import Driver
from game.ui.table.hand_over import Ask, HandOver
from game.ui.table.layout import PROMPT

# In seconds. People need this time at any speed, so the speed only stretches it a little.
WAITS = {"leaving": 2.5, "gather": 2.5}
_PACES: dict[Speed, float] = {"slow": 0.6, "normal": 1, "fast": 1.25, "instant": 1.25}
_TOO_LATE = 0.7  # a press that just missed a button which went by itself must not act on what came after it
_STAYS = {1: 1.7, 2: 1.7, 3: 0.7}  # a number must not hide the aims for as long as people argue over them
_REACH = 10  # a pointer that has moved less is only lying where the choice was made


class HandOverClock:
    def __init__(self, shell: Shell, match: Match, hand_over: HandOver, driver: Driver) -> None:
        self._shell, self._match, self._hand_over, self._driver = shell, match, hand_over, driver
        self.counting = Counting()
        self.said, self.said_ago = 0, 0.0  # the number that is on show
        self.has_counted = False  # nothing has been shown since "three"
        self._how, self._waited, self._falling = "", 0.0, 0.0
        self._pointer = shell.controls.pointer

    @property
    def falling(self) -> bool:
        return self._falling > 0

    @property
    def share_left(self) -> float:
        return 1 - self._waited / WAITS[self._how] if self._how in WAITS else 1

    @property
    def running(self) -> bool:
        """Whether things will move on if nobody does anything."""
        all_tapped = self._how == "count" and self.counting.taps.keys() >= set(self._hand_over.counted())
        return (
            self.falling
            or all_tapped
            or (self._hand_over.sharing.lingers and self._how in WAITS and not self._is_hesitating())
        )

    def update(self, seconds: float, ask: Ask) -> bool:
        """Returns whether the screen must be redrawn."""
        lingers, changed = self._hand_over.sharing.lingers, ask.how != self._how
        self._falling = max(0, self._falling - seconds)
        if changed:
            self._how, self._waited, self.counting, seconds = ask.how, 0, Counting(), 0
            self._pointer = self._shell.controls.pointer
            if lingers and ask.how == "gather":
                self._shell.sound.play("bell")
        if self.said:
            self.said_ago, changed = self.said_ago + seconds, True
            interrupted = ask.how != "nobody" if self.said == 3 else not self.counting.number
            if interrupted or self.said_ago >= _STAYS[self.said]:
                self.said = 0
        seconds *= _PACES[self._shell.settings.speed]
        if ask.how == "count":
            return self._count(seconds) or changed
        if not (lingers and ask.how in WAITS):
            return changed
        self._waited += 0 if self._is_hesitating() else seconds
        if self.share_left <= 0:
            self._falling = _TOO_LATE
            if ask.how == "gather":
                self._hand_over.looking_away = False
            else:
                self.end_visit()
        return True

    def takes_key(self, place: int) -> bool:
        return self._how == "count" and owner_of(self._shell.settings.seat_keys, place) is not None

    def tap(self, place: int) -> None:
        """Only a seat's first tap is heard or seen."""
        owner = owner_of(self._shell.settings.seat_keys, place)
        if owner and owner[0] in self._hand_over.counted():
            if owner[0] not in self.counting.taps:
                self._shell.sound.play("tap")
            self.counting.taps[owner[0]] = self._hand_over.tapped(*owner)

    def use_mouse(self) -> None:
        """Those who have tapped need no visit."""
        self._hand_over.by_curtain = True
        self._let_taps_stand()

    def end_visit(self) -> None:
        self._hand_over.end_visit()
        self._shell.sound.play("curtain")
        # Left on a card or a seat, the pointer would tell the next person what was chosen.
        self._shell.move_pointer(PROMPT.center)
        self._driver.go_on()

    def _is_hesitating(self) -> bool:
        """The curtain waits for one who has gone as far as pointing at the button."""
        controls = self._shell.controls
        moved = controls.keyboard or dist(controls.pointer, self._pointer) > _REACH
        return moved and controls.pointed is not None and controls.pointed.name == "take-back"

    def _count(self, seconds: float) -> bool:
        if not self.counting.update(seconds, self._hand_over.counted()):
            return False
        self.said, self.said_ago = self.counting.number, 0
        for sound in self._hand_over.sharing.count_sounds(self._shell.say.language, self.said):
            self._shell.sound.play(sound)
        if self.said == 3:
            self.has_counted, self._hand_over.looking_away = True, False
            self._falling = _TOO_LATE
            self._let_taps_stand()
        return True

    def _let_taps_stand(self) -> None:
        for seat, move in sorted(self.counting.taps.items()):
            self._match.promise(seat, move)
        self._how = ""
        self._driver.go_on()
