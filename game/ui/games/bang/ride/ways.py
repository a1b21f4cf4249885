"""What the rest of the window asks of a ride."""

from functools import lru_cache, partial

from game.bang.ride.jobs import Job
from game.bang.ride.posse import Posse
from game.core.match import Match
from game.core.table import Ride
from game.ui.games.bang.ride.parts import money
from game.ui.games.bang.ride.town import Town
from game.ui.games.bang.ride.trails_end import TrailsEnd
from game.ui.shell.scene import Scene, Shell
from game.ui.table.offer import Choice


def town_of(shell: Shell, match: Match, ride: Ride) -> Scene | None:
    """None once a poster has been chosen."""
    posse = Posse(ride)
    return None if posse.job else Town(shell, match, posse)


@lru_cache(maxsize=1)  # an ending asks in every frame
def _job_of(ride: Ride) -> Job | None:
    return Posse(ride).job


def setting_of(ride: Ride) -> str:
    job = _job_of(ride)
    return f"boss-{job.poster.setting}" if job and job.poster.setting else ""


def step_after(shell: Shell, match: Match, ride: Ride) -> Choice:
    """From the end of a fight."""
    won = 1 in (match.game.winners or ())
    saves = (save for save in shell.home.on_offer if save.table.ride and save.table.ride.id == ride.id)
    if won and (save := next(saves, None)) and (job := _job_of(ride)):
        bounty = money(shell.say, job.bounty)
        return Choice("ride-on", shell.say("ride.ride-on", money=bounty), partial(shell.go.resume, save))
    return Choice("ride-on", shell.say("ride.story"), lambda: shell.open(_end_of(shell, Posse(ride), won)))


def given_up(shell: Shell, ride: Ride) -> Scene | None:
    posse = Posse(ride)
    return TrailsEnd(shell, posse, finished=False, over_a_table=False) if posse.done else None


def _end_of(shell: Shell, posse: Posse, won: bool) -> Scene:
    return TrailsEnd(shell, posse, won and posse.is_last_fight)
