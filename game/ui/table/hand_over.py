"""Pass-and-play: who is asked next, and how, so that nobody sees or can work out another's secrets."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from game.core.events import PUBLIC, Event
from game.core.match import Beat, Match
from game.core.rules import View
from game.store.settings import Settings
from game.ui.table.pass_and_play import Count, PassAndPlay
from game.ui.table.timeline import Timeline


class Ask(NamedTuple):
    how: Literal[
        "nobody", "openly", "privately", "leaving", "curtain", "count", "pause", "speaker", "gather", "turn", "recap"
    ]
    seat: int = 0
    moves: Sequence[str] = ()

    @property
    def is_hand_over(self) -> bool:
        """Whether the hand-over has the place of the hand."""
        return self.how not in ("nobody", "turn", "recap") and not self.moves


def own_viewer(match: Match) -> int:
    """Whose view the table shows when nobody has it to themselves."""
    return match.people[0] if len(match.people) == 1 else PUBLIC


class HandOver:
    def __init__(self, match: Match, sharing: PassAndPlay[Any], timeline: Timeline, settings: Settings) -> None:
        self._match, self.sharing, self._timeline, self._settings = match, sharing, timeline, settings
        self.behind_curtain: int | None = None  # who has lifted it
        self.speaker: int | None = None  # who has spoken up at the pause
        self.heard: set[int] = set()  # and who has had their say there
        self.leaving = False  # the one behind the curtain has chosen, and may yet take it back
        self._visitors: set[tuple[int, str]] = set()
        self.looking_away = False  # the others have not been called back since the last secret choice
        self.by_curtain = False  # the count of three has been declined, this once
        self.peeking = False  # the one who is asked in the open wants a look at their own cards
        self.turned = False  # the card that waited for its owner's hand may be shown

    def ask(self) -> Ask:
        match, sharing, game = self._match, self.sharing, self._match.game
        if self.leaving and self.behind_curtain:
            return Ask("leaving", self.behind_curtain)
        if self._timeline.held:
            beat = self._timeline.beat
            return Ask("recap") if beat and beat.event.key == sharing.recap else self._pause()
        if self._timeline.gated:
            turner = self._turner()
            return Ask("turn", turner) if turner else Ask("gather")
        if self._timeline.busy or game.to_act is None:
            return Ask("nobody")
        if match.rules.solo:
            return Ask("openly", game.to_act, game.legal) if game.to_act in match.people else Ask("nobody")
        view = game.view(PUBLIC)
        # Where all choose at once, who is asked must not depend on whom the rules are waiting for.
        seats = match.people if sharing.all_at_once(view) else [game.to_act] if game.to_act in match.people else []
        waiting = [
            seat
            for seat in seats
            if (moves := match.choices(seat)) and (seat == game.to_act or not sharing.speaks_up(moves))
        ]
        if not waiting:
            return Ask("nobody")
        seat = self.behind_curtain if self.behind_curtain in waiting else waiting[0]
        moves = match.choices(seat)
        if match.alone or not (sharing.is_secret(moves) or self.peeking):
            return Ask("openly", seat, moves)
        if seat == self.behind_curtain:
            return Ask("privately", seat, moves)
        if sharing.speaks_up(moves):
            # The pause is over, or in a position from a file, it was not foreseen.
            return self._pause() if seat in self.speakers(view) else Ask("curtain", seat)
        count = sharing.count_of_three(view)
        watched = count and count.needs_company and len(set(count.seats) & set(match.people)) < 2
        if count and self._settings.count_of_three and not (self.by_curtain or watched):
            return Ask("count")
        return Ask("curtain", seat)

    def people(self, view: View) -> list[int]:
        """Those who are still in the game."""
        return [seat for seat in self._match.people if not self.sharing.is_out(view, seat)]

    def count(self) -> Count:
        count = self.sharing.count_of_three(self._match.game.view(PUBLIC))
        assert count
        return count

    def counted(self) -> list[int]:
        """The people who are to tap at this count."""
        return [seat for seat in self.count().seats if seat in self._match.people and self._match.choices(seat)]

    def tapped(self, seat: int, which: int) -> str:
        """The move of one of a seat's two keys. One for a move that the seat lacks counts as its other key."""
        moves = self.count().moves
        return moves[which if moves[which] in self._match.choices(seat) else 1 - which]

    def obvious(self) -> tuple[int, str] | None:
        """A person and a move that they need not be asked for."""
        match = self._match
        for seat in () if match.rules.solo else filter(match.choices, match.people):
            move = self.sharing.obvious(match.game.view(seat), match.table.promised.get(seat, ()), match.people)
            if move and move in match.choices(seat):
                return seat, move
        return None

    def visit(self, seat: int) -> Literal["first", "later"] | None:
        """The first is that of this sitting, so that one who joins late, or is back after a week, is briefed too."""
        if self._match.alone:
            return None
        return "later" if (seat, self._match.player(seat).name) in self._visitors else "first"

    def may_take_back(self, seat: int) -> bool:
        if self.leaving:
            return True
        if not self.half_done(seat):
            return False
        match = self._match
        return match.table.promised[seat] != [self.sharing.obvious(match.game.view(seat), (), match.people)]

    def withholds(self, seat: int | None) -> bool:
        """Whether the seat's promises must not be played yet."""
        return self.half_done(seat) or (self.sharing.lingers and seat is not None and seat == self.behind_curtain)

    def leave(self) -> None:
        """The one behind the curtain has nothing more to choose."""
        self.leaving = self.sharing.lingers and self.behind_curtain is not None
        if not self.leaving:
            self.behind_curtain = self.speaker = None

    def end_visit(self) -> None:
        seat = self.behind_curtain
        assert seat
        self._visitors.add((seat, self._match.player(seat).name))
        self.heard |= {seat} if seat == self.speaker else set()
        self.behind_curtain = self.speaker = None
        self.leaving, self.looking_away = False, True
        if self._timeline.held and self.heard >= set(self.speakers(self._timeline.view)):
            self.carry_on()
            self.looking_away = True

    def half_done(self, seat: int | None) -> bool:
        """Whether the seat has more to choose in this visit. Until then nothing is played, so it may think again."""
        match, sharing = self._match, self.sharing
        if seat is None or match.alone or not match.table.promised.get(seat):
            return False
        moves = match.choices(seat)
        return bool(moves) and not sharing.speaks_up(moves) and sharing.all_at_once(match.game.view(PUBLIC))

    def close(self) -> None:
        """Something is about to be shown to everyone."""
        self.behind_curtain = self.speaker = None
        self.by_curtain = self.peeking = self.leaving = False
        self.heard = set()

    def may_peek(self, ask: Ask) -> bool:
        return ask.how == "openly" and self.sharing.peeks and not self._match.alone

    def waits_for_a_hand(self, event: Event) -> bool:
        return event.key == self.sharing.turning and not self.turned and bool(self._turner())

    def turn(self) -> None:
        self.turned, self.looking_away = True, False

    def pauses_at(self, beat: Beat) -> bool:
        return beat.event.key == self.sharing.pause and not self._match.alone and bool(self.speakers(beat.view))

    def speakers(self, view: View) -> list[int]:
        """The people who are offered the word at the pause."""
        return [seat for seat in self.sharing.could_speak(view) if seat in self._match.people]

    def waits_at_recap(self, beat: Beat) -> bool:
        took_part = (self.sharing.took_part(beat.view, seat) for seat in self._match.people)
        return beat.event.key == self.sharing.recap and any(took_part)

    def pauses_so_far(self) -> int:
        return sum(event.key == self.sharing.pause for batch in self._match.events for event in batch)

    def may_say(self, seat: int) -> Sequence[str]:
        """The moves with which the seat could speak up."""
        moves = self._match.choices(seat)
        return moves if self.sharing.speaks_up(moves) else ()

    def carry_on(self) -> None:
        """End the pause. Whoever could have spoken up stays silent."""
        for seat in self._match.people:
            if self.may_say(seat):
                self._match.promise(seat, self.sharing.silence)
        self._match.table.heard = self.pauses_so_far()
        self._timeline.release()
        self.looking_away = False
        self.close()

    def _turner(self) -> int | None:
        seat = self.sharing.turner(self._timeline.view)
        return seat if seat in self._match.people else None

    def _pause(self) -> Ask:
        if self.speaker is None:
            return Ask("pause")
        if self.speaker != self.behind_curtain:
            return Ask("curtain", self.speaker)
        return Ask("speaker", self.speaker, self.may_say(self.speaker))
