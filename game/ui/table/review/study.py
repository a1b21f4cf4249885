"""Has a match reviewed beside the event loop, once, for the ending, the replay and the review screen."""

from concurrent.futures import Future
from itertools import takewhile
from operator import eq
from threading import Event
from typing import Any

from game.core.giving_way import give_way
from game.core.match import Match
from game.core.table import Record, afresh
from game.ui.kit.background import in_background
from game.ui.table.reviewer import Review, Reviewer

_PAUSE = 0.6  # seconds for which a table has stood still, so that its player is thinking


class _CalledOffError(Exception):
    pass


class Study:
    def __init__(self, reviewer: Reviewer[Any], match: Match) -> None:
        self.reviewer, self._match = reviewer, match
        self.review: Review | None = None
        self.work: Future[Review] | None = None
        self._subject: tuple[str, list[str]] | None = None
        self._called_off = Event()
        self._still_for = 0.0
        self._prepared: list[str] = []
        self.preparing: Future[None] | None = None

    def keep_up(self, seconds: float, still: bool) -> None:
        """During play, go over one more of the moves made, so that little is left for the end."""
        match, moves = self._match, self._match.table.moves
        self._still_for = self._still_for + seconds if still else 0
        if self._still_for < _PAUSE or self._prepared == moves or (self.preparing and not self.preparing.done()):
            return
        kept = len(list(takewhile(bool, map(eq, moves, self._prepared))))  # fewer after an undo
        place = next((n for n in range(kept, len(moves)) if match.actors[n] in match.people), len(moves))
        self._prepared = moves[: place + 1]
        if place < len(moves):
            view, move = match.game_at(place).view(match.actors[place]), moves[place]

            def prepare() -> None:
                give_way()
                self.reviewer.prepare(view, move)

            self.preparing = in_background(prepare)

    def update(self) -> bool:
        """Start the work, afresh if the moves or the language have changed. Returns whether there is news."""
        language, moves = self.reviewer.narrator.say.language, self._match.table.moves
        if self._subject != (language, moves):
            self.pause()
            self._subject, self.review = (language, moves[:]), None
            self._start()
            return True
        if not (self.work and self.work.done()):
            return False
        self.review, self.work = self.work.result(), None
        return True

    def pause(self) -> None:
        """Call off any work that is under way, until the next update."""
        if self.work and not self.work.done():
            self._called_off.set()
            self.work = self._subject = None

    def _start(self) -> None:
        rules, table = self._match.rules, afresh(self._match.table, Record())
        table.moves, table.changes = self._match.table.moves[:], self._match.table.changes[:]
        called_off = self._called_off = Event()

        def breathe() -> None:
            give_way()
            if called_off.is_set():
                raise _CalledOffError

        self.work = in_background(lambda: self.reviewer.review(Match(rules, table), breathe))
