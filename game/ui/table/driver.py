"""Moves a match along at a table: people's promises, bots' thinking, and what each move gives the timeline to show."""

from collections.abc import Callable
from concurrent.futures import Future
from random import Random

from game.core.match import Beat, Match
from game.core.rules import View
from game.ui.kit.background import in_background
from game.ui.table.hand_over import HandOver
from game.ui.table.timeline import Timeline

# Every bot seems to think for this long, which is longer than any does.
THINKING = 0.5


class Driver:
    def __init__(
        self,
        match: Match,
        viewer: int,
        timeline: Timeline,
        hand_over: HandOver,
        luck: Random,
        moved: Callable[[bool], object],
    ) -> None:
        """`moved` is called after each move, and told whether everyone is about to be shown something."""
        self._match, self._viewer, self._timeline, self._moved = match, viewer, timeline, moved
        self._hand_over, self._luck = hand_over, luck
        self.thought: Future[str] | None = None

    def choose(self, seat: int, move: str) -> None:
        self._match.promise(seat, move)
        self.go_on()

    def go_on(self) -> None:
        """Play what people have promised, as far as it may be played."""
        match = self._match
        self._keep_promises()
        to_act = match.game.to_act
        busy = any(match.choices(seat) or self._hand_over.withholds(seat) for seat in match.people)
        if to_act and match.player(to_act).bot and not busy:
            self._timeline.show(match.game.view(self._viewer), [])
            self._timeline.wait(THINKING)

    def play(self, move: str) -> None:
        before = self._match.game.view(self._viewer)
        self._match.play(move)
        self._show(before)

    def update(self) -> bool:
        """Returns whether a move was made. Bots think on while the timeline is still showing earlier moves."""
        match = self._match
        moved = self._keep_promises()
        if self.thought and self.thought.done():
            move, self.thought = self.thought.result(), None
            self.play(move)
            self._keep_promises()
            moved = True
        seat = match.game.to_act
        if seat and not self.thought and (name := match.player(seat).bot):
            view = match.game.view(seat).wearing(match.cast.face(seat))
            rules, luck = match.rules, Random(self._luck.getrandbits(64))
            self.thought = in_background(lambda: rules.bot(name)(view, luck))
        return moved

    def stop(self) -> None:
        self.thought = None

    def unheard(self) -> list[Beat]:
        """Queue a pause that was under way when the game was left. Returns what was queued."""
        match, pause, pauses = self._match, self._hand_over.sharing.pause, self._hand_over.pauses_so_far()
        if match.alone or match.table.heard is None or match.table.heard >= pauses:
            # A file with no count has had every pause. So a group's count is kept from the start, or a game that is
            # left in its first pause would come back to it only if someone really could speak.
            match.table.heard = pauses if pauses or (pause and not match.alone) else match.table.heard
            return []
        first = max(n for n, batch in enumerate(match.events) if any(event.key == pause for event in batch))
        beats = [beat for n in range(first, len(match.events)) for beat in match.beats(n, self._viewer)]
        beats = beats[[beat.event.key for beat in beats].index(pause) :]
        if not self._hand_over.pauses_at(beats[0]):
            return []
        self._timeline.show(beats[0].view, beats)
        return beats

    def unseen_recap(self) -> list[Beat]:
        """Queue the last recap and all since, if no person has chosen anything after it."""
        match, hand_over = self._match, self._hand_over
        if not hand_over.sharing.recap or match.table.promised or match.game.winners is not None:
            return []
        beats: list[Beat] = []
        for number in range(len(match.actors), match.table.changes[-1].after if match.table.changes else 0, -1):
            beats = match.beats(number, self._viewer) + beats
            if (first := next((n for n, beat in enumerate(beats) if hand_over.waits_at_recap(beat)), None)) is not None:
                self._timeline.show(beats[first].view, beats[first:])
                return beats[first:]
            if match.actors[number - 1] in match.people:
                break
        return []

    def _keep_promises(self) -> bool:
        kept = False
        while self._match.table.promised and not self._hand_over.withholds(self._match.game.to_act):
            before = self._match.game.view(self._viewer)
            if not self._match.keep_promise():
                break
            self._show(before)
            kept = True
        return kept

    def _show(self, before: View) -> None:
        beats = self._match.beats(len(self._match.table.moves), self._viewer)
        self._timeline.show(before, beats)
        self._moved(bool(beats))
