"""`normal` thinks in money: it counts the bullets shown, and weighs its share against a wound or a shame marker."""

from math import log
from random import Random

from game.cash.bots.choosing import Level, cards_held, pick, tough_share
from game.cash.bots.cop import call_gain, cop_chance, exposure, rings, suspicion
from game.cash.bots.observations import bullet_odds, grudge, guns_on, lives, marker, one_more, own, power, rivals, worth
from game.cash.bots.temperament import temperament
from game.cash.catalog import BANK, CALLS_TO_WIN, NOTES_A_ROUND, ROUNDS
from game.cash.split import split
from game.cash.view import CashView

_USUAL_LOOT = NOTES_A_ROUND * sum(BANK) / len(BANK)
_INCOME = 8  # what a round is worth to a gangster, on average
_FIRES = 0.7  # how often someone who is aimed at still gets to fire
_DODGES = 0.65  # how often one gun leaves a gangster among the sharers
_COP_PRIZE = 150  # a win as the cop, in money


def _load(view: CashView, luck: Random) -> str:
    """Live cards are for rich rounds, and for late ones, when it is clear who must be stopped."""
    me, secrets = own(view)
    # A cop must be stopped before the third call, so the hunt cannot wait.
    hunting = view.has_cop and not secrets.cop and rings(view.boxed, view.round, view.calls)
    urge = 8 * max(suspicion(view)) - 3 if hunting else -0.4 * (ROUNDS - view.round)
    urge += (sum(view.loot) - _USUAL_LOOT) / 40 - 2.5 * temperament(view).bluff
    appeal = {card: log(held) + urge * (card != "click") for card, held in cards_held(view).items()}
    # The Cunning loads knowing the aims: a triple stops a gun, and a card is wasted by one who must withdraw.
    if guns := guns_on(view, me.number):
        if "triple" in appeal and any(seat.number in me.shown.aims for seat in guns):
            return "triple"
        if "click" in appeal and len(guns) > 1:
            return "click"
    return pick(appeal, luck)


def _aim(view: CashView, luck: Random) -> int:
    (me, secrets), mood = own(view), temperament(view)
    suspects = suspicion(view)
    scores = {seat.number: worth(view, seat) for seat in rivals(view)}
    best = max(scores.values())
    finishing = 2.0 if secrets.power == "undertaker" else 0.5
    appeal = {}
    for seat in rivals(view):
        behind = best - scores[seat.number]
        points = (
            -behind / 10 + 2.5 * mood.envy * (behind == 0) + 5 * mood.grudge * grudge(view, view.viewer, seat.number)
        )
        points += finishing * (lives(seat) == 1) + (3 + 3 * view.calls) * suspects[seat.number - 1]
        # The Kid sees the other aims, and can shoot first with a triple.
        points += 4 * (me.number in seat.shown.aims and "triple" in secrets.loaded)
        appeal[seat.number] = points / mood.whim
    return pick(appeal, luck)


def grenade(view: CashView, luck: Random) -> bool:
    """The grenade scares others off a rich table. It is for a holder who can stand a wound."""
    if lives(own(view)[0]) == 1:
        return view.round == ROUNDS
    return sum(view.loot) >= _USUAL_LOOT + 3 * (ROUNDS - 3 - view.round) + luck.uniform(-5, 5)


def _danger(view: CashView) -> tuple[float, float]:
    """The chances of being wounded, and of being killed, by staying."""
    me, secrets = own(view)
    hits = [1.0]  # the chance of each number of hits
    threats = []
    for seat in guns_on(view, me.number):
        bang, triple = bullet_odds(view, seat)
        if (seat.number, "triple") in zip(secrets.aims, secrets.loaded, strict=True):
            bang = 0.0
        threats.append((bang + triple) * (_FIRES if guns_on(view, seat.number) else 1))
    threats += [0.25 * len(guns_on(view, seat.number)) ** 0.5 for seat in rivals(view) if seat.shown.grenade]
    for threat in threats:
        hits = one_more(hits, threat)
    spared = power(me) == "dragon-skin" and lives(me) > 1
    return 1 - hits[0], 0.0 if spared else sum(hits[lives(me) :])


def _likely_share(view: CashView) -> float:
    """What staying unhurt would bring. Notes are not broken, so a rich table may pay little."""
    sharers = [1.0]
    for seat in rivals(view):
        sharers = one_more(sharers, _DODGES ** len(guns_on(view, seat.number)))
    return sum(chance * split(view.loot, count)[0] for count, chance in enumerate(sharers, 1))


def _stay(view: CashView, luck: Random) -> bool:
    (me, secrets), mood = own(view), temperament(view)
    wounded, killed = _danger(view)
    if not wounded and marker(me) < 0:
        return True
    rounds_left = ROUNDS - view.round
    share = _likely_share(view)
    mine = worth(view, me)
    lead = mine - max(worth(view, seat) for seat in rivals(view))
    if not rounds_left and not secrets.cop and not 0 <= lead + marker(me) <= share:
        # In the last round only first place counts: withdraw if that is safe, and never if it gives it up.
        return lead + marker(me) < 0
    wound_cost = rounds_left * 3 / max(1, lives(me) - 1)
    death_cost = max(_INCOME, 0.4 * mine + _INCOME * rounds_left + lead / 2)
    gain = (1 - wounded) * share - (wounded - killed) * wound_cost - killed * death_cost - marker(me)
    if secrets.cop:
        gain += _COP_PRIZE * _cop_gain(view, wounded, killed)
    return pick({True: (gain + 8 * mood.daring) / (2.5 * mood.whim), False: 0.0}, luck)


def _cop_gain(view: CashView, wounded: float, killed: float) -> float:
    """What staying adds to the chance of winning as the cop."""
    me, _ = own(view)
    exposed, calls = exposure(view)[me.number - 1], view.calls
    calling = cop_chance(view, calls + rings(view.boxed, view.round, calls), lives(me), me.late_shame, exposed)
    hurt = cop_chance(view, calls, lives(me) - 1, me.late_shame, exposed)
    away = cop_chance(view, calls, lives(me), me.late_shame + (calls == CALLS_TO_WIN), exposed)
    return (1 - wounded) * calling + (wounded - killed) * hurt - away


def share(view: CashView) -> bool:
    """The Tough waits for a good share, and grows less choosy as the rounds run out."""
    return tough_share(view) >= min(15, 5 * (ROUNDS - view.round))


def call(view: CashView) -> bool:
    return call_gain(view) > 0


NORMAL = Level(_load, _aim, grenade, _stay, share, call)
