"""The table's way to the screen where people leave and join, and the break at which they do."""

from collections.abc import Callable
from typing import Any

from game.core.events import PUBLIC
from game.core.match import Match
from game.core.rules import View
from game.ui.kit.controls import Callback
from game.ui.shell.scene import Shell
from game.ui.table.narrator import Narrator
from game.ui.table.scene import TableScene, Tool
from game.ui.table.seat_events import seat_events
from game.ui.table.seating import Seating
from game.ui.table.seats_screen import SeatsChanged, SeatsScreen


class SeatChanges:
    def __init__(self, table: TableScene, seating: Seating, is_allowed: bool) -> None:
        self._table, self._seating, self._is_allowed = table, seating, is_allowed

    def way_in(self) -> Callback | None:
        """What opens the screen, if anyone can leave or join."""
        table, seating = self._table, self._seating
        view = table.timeline.view if table.timeline.busy else table.match.game.view(table.viewer)
        if not (self._is_allowed and seating.is_on_offer(view)):
            return None
        return lambda: table.shell.open(SeatsScreen(table.shell, table.match, seating, table.narrator, view))

    def tool(self) -> Tool:
        """It is lit while a change waits for the end of the round."""
        return Tool("seats", self.way_in(), look="main" if self._seating.requests else "plain")

    def make(self, lay_afresh: Callable[[], TableScene]) -> None:
        """The table is laid afresh, so no hand, hint, line of the log or bot's thought is left from the old line-up."""
        shell, match = self._table.shell, self._table.match
        view, was_alone, earlier = match.game.view(PUBLIC), match.alone, len(match.table.changes)
        refused = self._seating.settle()
        narrator = lay_afresh().narrator
        lines = _changes_in_words(shell, match, narrator, view, earlier, refused)
        if match.alone and not was_alone:
            lines.append(shell.say("seats.now-open", seat=narrator.name(view, match.people[0])))
        shell.open(SeatsChanged(shell, lines))


def _changes_in_words(
    shell: Shell, match: Match, narrator: Narrator[Any], view: View, earlier: int, refused: dict[int, str]
) -> list[str]:
    made = seat_events(match.table.players, match.table.changes[earlier:])
    lines = list(filter(None, (narrator.seat_change(view, event) for event in made)))
    for seat, why in refused.items():
        lines.append(shell.say("seats.stays" if why == "last" else "seats.gone", seat=narrator.name(view, seat)))
    return lines
