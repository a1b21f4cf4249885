"""What a sensible player does between the fights of The Long Ride. It knows only what the screens show."""

from random import Random

from game.bang.engine.seat import DEPUTY
from game.bang.ride.catalog import catalog
from game.bang.ride.jobs import Job
from game.bang.ride.posse import LAWMEN, Posse

POSTER_HABITS = "sensible", "mildest", "hardest"
_WORTH_FOR_FEE = 2  # a Deputy asks about half of what goods as useful would cost


def sensible_choice(posse: Posse, habit: str, luck: Random) -> str:
    """It hires when that is a bargain, has bad wounds seen to, and buys what it can. The rest is left to luck."""
    legal = posse.legal()
    if posse.vacant:
        return luck.choice(legal)
    if bargains := [name for name in posse.recruits if f"{DEPUTY} {name}" in legal and _is_a_bargain(posse, name)]:
        return f"{DEPUTY} {bargains[-1]}"
    patients = [role for role in LAWMEN if f"doctor {role}" in legal]
    before_boss = bool(posse.jobs[0].poster.leader)
    if pressing := [role for role in patients if before_boss or _wounds(posse, role) > 1]:
        return f"doctor {pressing[0]}"
    if purchases := [choice for choice in legal if choice.startswith("buy") and _is_a_gain(posse, choice)]:
        return luck.choices(purchases, [catalog().goods[choice.split()[1]].price for choice in purchases])[0]
    if patients:
        return f"doctor {patients[0]}"
    return f"poster {_job(posse, habit, luck).key}"


def _job(posse: Posse, habit: str, luck: Random) -> Job:
    jobs = posse.jobs
    if habit == "sensible":
        return luck.choice(jobs) if can_take_any_poster(posse) else jobs[0]
    return jobs[0 if habit == "mildest" else -1]


def can_take_any_poster(posse: Posse) -> bool:
    """Nobody is hurt, and there will be a store at which to spend a larger bounty."""
    return not (posse.is_last_fight or any(_wounds(posse, role) for role in LAWMEN))


def _wounds(posse: Posse, role: str) -> int:
    return posse.lawmen[role].full_life - posse.lawmen[role].life


def _is_a_bargain(posse: Posse, recruit: str) -> bool:
    """A fee tells what a Deputy is worth, and a new one comes unhurt."""
    data, fee = catalog(), posse.recruits[recruit]
    better_by = _WORTH_FOR_FEE * (fee - data.lawmen[posse.lawmen[DEPUTY].character].fee)
    return better_by + data.doctor * _wounds(posse, DEPUTY) > fee


def _is_a_gain(posse: Posse, purchase: str) -> bool:
    _, good, _, role = purchase.split()
    return not posse.replaced_by(good, role)
