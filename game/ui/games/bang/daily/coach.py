"""The coach's own game of a deal. It is played on a worker, and kept only until the program closes."""

from concurrent.futures import Future
from functools import partial
from threading import Event

from game.core.giving_way import give_way
from game.core.match import Match
from game.core.table import Record, Table, afresh
from game.games import new_match
from game.ui.kit.background import in_background

_played: dict[str, Match] = {}  # by the deal


def play_out(table: Table, called_off: Event) -> Match | None:
    """Every move is the hint, from the view that a player has. None if it is called off."""
    match = new_match(afresh(table, Record(counts=False)))
    while (seat := match.game.to_act) is not None:
        if called_off.is_set():
            return None
        give_way()
        match.play(match.rules.hint(match.game.view(seat)))
    return match


class CoachGame:
    """Follows whichever deal is on show, with one worker at a time."""

    def __init__(self) -> None:
        self.match: Match | None = None
        self.work: Future[Match | None] | None = None
        self._working_on, self._called_off = "", Event()

    def follow(self, table: Table | None) -> bool:
        """Returns whether `match` has changed."""
        deal = f"{table.seed} {table.options}" if table else ""
        if self.work and self.work.done():
            if match := self.work.result():
                _played[self._working_on] = match
            self.work = None
        if self.work and deal != self._working_on:
            self._called_off.set()
        elif table and not self.work and deal not in _played:
            self._working_on, self._called_off = deal, Event()
            self.work = in_background(partial(play_out, table, self._called_off))
        before, self.match = self.match, _played.get(deal)
        return self.match is not before
