"""The timing that cues and the board's own movements must agree on, in seconds."""

from collections.abc import Iterator

from game.ui.table.motion import Moment

BEAT = 0.45  # of the godfather's count
STEADYING = 0.12  # before the guns swing, in which a worker finds the lines of fire
SWING = 0.28
FLIP = 0.24
FLIGHT = 0.16  # of a bullet
# When the triggers are pulled. The cards turn first, and are held for an instant.
PULLS = {"clicks": (0.36,), "bangs": (0.5,), "triples": (0.5, 0.7, 0.9)}


def shots(moment: Moment) -> Iterator[tuple[int, int, str, float]]:
    """Who has just fired at whom, in which volley, and how long ago the trigger was last pulled."""
    for event, time in () if moment.calm else moment.recent:
        if pulled := [at for at in PULLS.get(event.key, ()) if at <= time]:
            for seat, target, _ in event.args["shots"]:
                yield seat, target, event.key, time - pulled[-1]


def since_among(moment: Moment, seat: int, key: str) -> float | None:
    """Like `Moment.since`, for an event that befalls several seats."""
    times = (time for event, time in moment.recent if event.key == key and seat in event.args["seats"])
    return None if moment.calm else next(times, None)


def beat(moment: Moment) -> float | None:
    """How long ago the godfather said a number."""
    return moment.time % BEAT if moment.key == "count" and not moment.calm else None
