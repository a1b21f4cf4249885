"""The badges of Ca$h 'n Gun$."""

from collections.abc import Sequence
from functools import partial

from game.cash.state import State
from game.core.deeds import Badge, Deeds, Reading, dares_done
from game.core.events import Event
from game.core.match import Match

_WITHDRAWALS = 3
_SCARES = 3
_BY_MONEY = ("richest", "tie-break", "shared")


def read(match: Match) -> Reading:
    game, events = match.game, [event for batch in match.events for event in batch]
    assert isinstance(game, State)
    seats = () if match.table.position else range(1, game.seat_count + 1)  # a position may begin a step from any dare
    return Reading(dares_done(seats, partial(_dares, game, events)))


def _dares(game: State, events: Sequence[Event], seat: int) -> dict[str, bool]:
    gangster, won = game.seats[seat - 1], seat in (game.winners or ())
    withdrawals = sum(key == "withdraw" and seat in args["seats"] for key, args, _ in events)
    return {
        "lions-share": any(key == "split" and args["seats"] == [seat] for key, args, _ in events),
        "stitched-up": won and gangster.wounds == gangster.fatal_wound - 1,
        "nerves-of-steel": won and not withdrawals,
        "empty-threat": won and _scares(events, seat) >= _SCARES,
        "chicken-dinner": won and game.ending in _BY_MONEY and withdrawals >= _WITHDRAWALS,
        "inside-job": won and game.ending == "cop",
    }


def _scares(events: Sequence[Event], seat: int) -> int:
    """How often a gangster withdrew from the seat's Click, while the seat stayed."""
    count = 0
    loaded: list[str] = []
    targets: list[int] = []
    for key, args, _ in events:
        if key == "round":
            loaded, targets = [], []
        elif key == "load" and args["seat"] == seat:
            loaded.append(args["card"])
        elif key == "aims":
            targets += [target for gunman, target in args["aims"] if gunman == seat]
        elif key == "withdraw" and seat not in args["seats"]:
            bluffed = {target for card, target in zip(loaded, targets, strict=True) if card == "click"}
            count += len(bluffed.intersection(args["seats"]))
    return count


DEEDS = Deeds(
    (
        Badge("inside-job"),
        Badge("stitched-up"),
        Badge("nerves-of-steel"),
        Badge("empty-threat"),
        Badge("chicken-dinner"),
        Badge("lions-share"),
    ),
    read,
)
