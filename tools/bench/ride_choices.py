"""What a sensible player does between the fights of The Long Ride. It knows only what the screens show."""

from random import Random

from game.bang.engine.seat import DEPUTY, SHERIFF
from game.bang.ride.catalog import catalog
from game.bang.ride.posse import Posse


def sensible_choice(posse: Posse, luck: Random) -> str:
    """It sees the doctor, buys what it can, and takes a milder poster when it is hurt. The rest is left to luck."""
    legal = posse.legal()
    if posse.vacant:
        return luck.choice(legal)
    if "doctor sheriff" in legal:
        return "doctor sheriff"
    if "doctor deputy" in legal and posse.lawmen[DEPUTY].life <= 2:
        return "doctor deputy"
    if purchases := [choice for choice in legal if choice.startswith("buy") and _is_a_gain(posse, choice)]:
        return luck.choices(purchases, [catalog().goods[choice.split()[1]].price for choice in purchases])[0]
    if "doctor deputy" in legal:
        return "doctor deputy"
    sheriff = posse.lawmen[SHERIFF]
    bearable = 3 if sheriff.life == sheriff.full_life and not posse.is_last_fight else 0
    return f"poster {[posse.jobs[0], *(job for job in posse.jobs if job.skulls <= bearable)][-1].key}"


def _is_a_gain(posse: Posse, purchase: str) -> bool:
    _, good, _, role = purchase.split()
    return not posse.replaced_by(good, role)
