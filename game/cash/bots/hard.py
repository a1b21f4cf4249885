"""`hard` plays for first place: it works out its chance of winning the game after each choice that it has.

While there is a cop to be kept from the telephone, it loads and aims as its post in the hunt asks.
"""

from functools import lru_cache
from math import log
from random import Random

from game.cash.bots import normal
from game.cash.bots.choosing import Level, cards_held, pick
from game.cash.bots.forecast import MOST_HITS, WITHDRAWS, Forecast, Peril, Shots
from game.cash.bots.hunt import post
from game.cash.bots.observations import grudge, own, rivals, worth
from game.cash.bots.prospects import Prospects
from game.cash.bots.temperament import temperament
from game.cash.catalog import CALLS_TO_WIN
from game.cash.view import CashView

_TINT = 0.3  # how much of its temperament shows
# The gains in log-odds that make a choice e times as likely. Close choices are mixed, so that it is hard to read.
_LOAD_MIX, _AIM_MIX, _NERVE_MIX = 0.05, 0.01, 0.03
# The most appeal that a live card may lack. It pays best late, but a gun that is never loaded early frightens nobody.
_THREAT = 1.5


class Plan:
    def __init__(self, view: CashView) -> None:
        self.forecast, self.prospects = Forecast(view), Prospects(view)
        self._always_asked = view.boxed or any(seat.shown.grenade for seat in view.seats)
        self._odds: dict[tuple[tuple[str, int], ...], float] = {}

    def staying(self, shots: Shots) -> list[tuple[Peril, float]]:
        """The chance of winning by staying, in each peril that may come."""
        others, perils = self.forecast.of(shots, stay=True)
        after = [self.prospects.chance(hits, others) for hits in range(MOST_HITS + 1)]
        return [(peril, sum(odd * win for odd, win in zip(peril.hits, after, strict=True))) for peril in perils]

    def withdrawing(self, shots: Shots) -> float:
        others, _ = self.forecast.of(shots, stay=False)
        return self.prospects.chance(WITHDRAWS, others)

    def odds(self, shots: Shots) -> float:
        """The log-odds of winning, if the viewer goes on to stay or withdraw as is best."""
        if (key := tuple(shots)) not in self._odds:
            self._odds[key] = self._work_out_odds(shots)
        return self._odds[key]

    def _work_out_odds(self, shots: Shots) -> float:
        away, total = self.withdrawing(shots), 0.0
        for peril, stay in self.staying(shots):
            total += peril.chance * (max(stay, away) if peril.guns or self._always_asked else stay)
        return _log_odds(total)


@lru_cache(maxsize=1)
def plan_for(view: CashView) -> Plan:
    """A review asks the bot the same question many times over."""
    return Plan(view)


def _log_odds(chance: float) -> float:
    return log((chance + 1e-9) / (1 - chance + 1e-9))


def _load(view: CashView, luck: Random) -> str:
    """A live card is fired when it would do more now than it promises for later. Otherwise a click bluffs."""
    _, secrets = own(view)
    if not secrets.loaded and (duty := post(view)):
        return _hunting_card(view, luck.random() < duty.fire)
    plan = plan_for(view)
    targets = secrets.aims or [seat.number for seat in rivals(view)]
    target = max(targets, key=lambda number: plan.odds([(secrets.hand[-1], number)]))
    bluff = temperament(view, _TINT).bluff
    hand = cards_held(view)
    gains = {card: (plan.odds([(card, target)]) - plan.prospects.kept(card)) / _LOAD_MIX for card in hand}
    floor = max(gains.values()) - _THREAT
    appeal = {
        card: log(held) + (gains[card] + bluff if card == "click" else max(gains[card], floor))
        for card, held in hand.items()
    }
    return pick(appeal, luck)


def _hunting_card(view: CashView, fires: bool) -> str:
    """The triple cannot be outdrawn, so it is kept for the last call."""
    bullets = ["triple", "bang"] if view.calls == CALLS_TO_WIN - 1 else ["bang", "triple"]
    return min(own(view)[1].hand, key=([*bullets, "click"] if fires else ["click", "bang", "triple"]).index)


def _aim(view: CashView, luck: Random) -> int:
    me, secrets = own(view)
    if not secrets.aims and (duty := post(view)):
        return duty.target
    plan, mood = plan_for(view), temperament(view, _TINT)
    aimed = list(zip(secrets.loaded, secrets.aims, strict=False))
    # The Cunning has yet to load, and aims as if with the best card.
    card = secrets.loaded[len(aimed)] if secrets.loaded else secrets.hand[-1]
    best = max(worth(view, seat) for seat in rivals(view))
    appeal = {
        seat.number: plan.odds([*aimed, (card, seat.number)]) / _AIM_MIX
        + mood.envy * (worth(view, seat) == best)
        + mood.grudge * grudge(view, me.number, seat.number)
        for seat in rivals(view)
    }
    return pick(appeal, luck)


def _stay(view: CashView, luck: Random) -> bool:
    _, secrets = own(view)
    mood = temperament(view, _TINT)
    plan, shots = plan_for(view), list(zip(secrets.loaded, secrets.aims, strict=True))
    [(_, stay)] = plan.staying(shots)  # the aims are shown, so there is only one peril
    away = plan.withdrawing(shots)
    return pick({True: _log_odds(stay) / _NERVE_MIX + mood.daring, False: _log_odds(away) / _NERVE_MIX}, luck)


HARD = Level(_load, _aim, normal.grenade, _stay, normal.share, normal.call)
