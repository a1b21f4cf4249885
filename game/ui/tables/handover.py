"""Pass-and-play: who is asked next, and how, so that nobody sees or can work out another's secrets."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from game.core.events import PUBLIC
from game.core.match import Match
from game.store.settings import Settings
from game.ui.tables.board import Board
from game.ui.tables.timeline import Timeline

PAUSE = "any-powers"


class Ask(NamedTuple):
    how: Literal["nobody", "openly", "privately", "curtain", "count", "pause", "speaker", "gather"]
    seat: int = 0
    moves: Sequence[str] = ()


def own_viewer(match: Match) -> int:
    """Whose view the table shows when nobody has it to themselves."""
    return match.people[0] if len(match.people) == 1 else PUBLIC


def pauses_so_far(match: Match) -> int:
    return sum(event.key == PAUSE for batch in match.events for event in batch)


class HandOver:
    def __init__(self, match: Match, board: Board[Any], timeline: Timeline, settings: Settings) -> None:
        self._match, self._board, self._timeline, self._settings = match, board, timeline, settings
        self.visitor: int | None = None  # who has lifted the curtain
        self.speaker: int | None = None  # who has spoken up at the pause
        self.looking_away = False  # the others have not been called back since the last secret choice
        self.by_curtain = False  # the count of three has been declined, this once

    def ask(self) -> Ask:
        match, board, game = self._match, self._board, self._match.game
        if self._timeline.held:
            return self._pause()
        if self._timeline.gated:
            return Ask("gather")
        if self._timeline.busy or game.to_act is None:
            return Ask("nobody")
        view = game.view(PUBLIC)
        # Where all choose at once, who is asked must not depend on whom the rules are waiting for.
        seats = match.people if board.all_at_once(view) else [game.to_act] if game.to_act in match.people else []
        waiting = [
            seat
            for seat in seats
            if (moves := match.choices(seat)) and (seat == game.to_act or not board.power_moves(moves))
        ]
        if not waiting:
            return Ask("nobody")
        seat = self.visitor if self.visitor in waiting else waiting[0]
        moves = match.choices(seat)
        if match.alone or not board.is_secret(moves):
            return Ask("openly", seat, moves)
        if seat == self.visitor:
            return Ask("privately", seat, moves)
        if board.power_moves(moves):
            return self._pause()
        # With the others' eyes free, a lone finger on the telephone's keys would show who the cop is.
        count = board.count_of_three(view)
        watched = count and "call" in count[1] and len(set(count[0]) & set(match.people)) < 2
        if count and self._settings.count_of_three and not (self.by_curtain or watched):
            return Ask("count")
        return Ask("curtain", seat)

    def half_done(self, seat: int | None) -> bool:
        """Whether the seat has more to choose in this visit. Until then nothing is played, so it may think again."""
        match, board = self._match, self._board
        if seat is None or match.alone or not match.table.promised.get(seat):
            return False
        moves = match.choices(seat)
        return bool(moves) and not board.power_moves(moves) and board.all_at_once(match.game.view(PUBLIC))

    def lift(self, seat: int) -> None:
        self.visitor = seat

    def close(self) -> None:
        """Something is about to be shown to everyone."""
        self.visitor = self.speaker = None
        self.by_curtain = False

    def power_of(self, seat: int) -> Sequence[str]:
        moves = self._match.choices(seat)
        return moves if self._board.power_moves(moves) else ()

    def carry_on(self) -> None:
        """End the pause. Whoever could have spoken up passes."""
        for seat in self._match.people:
            if self.power_of(seat):
                self._match.promise(seat, "pass")
        self._match.table.heard = pauses_so_far(self._match)
        self._timeline.release()
        self.looking_away = False
        self.close()

    def _pause(self) -> Ask:
        if self.speaker is None:
            return Ask("pause")
        if self.speaker != self.visitor:
            return Ask("curtain", self.speaker)
        return Ask("speaker", self.speaker, self.power_of(self.speaker))
