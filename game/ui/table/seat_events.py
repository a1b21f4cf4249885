"""Changes of seat as events, for the log."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.table import Player, SeatChange

SEAT_CHANGE = "seat-change"


def seat_events(players: Sequence[Player], changes: Sequence[SeatChange]) -> list[Event]:
    """For the changes of one break, and the players who sat there after it."""
    arrivals = [players[change.seat - 1] for change in changes if change.was.bot and players[change.seat - 1].name]
    return [Event(SEAT_CHANGE, {"seat": one.seat, "was": one.was, "stays": one.was in arrivals}) for one in changes]
