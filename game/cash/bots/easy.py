"""`easy` plays by feel: it counts guns, but not bullets, and it gives its temperament free rein."""

from math import log
from random import Random

from game.cash.bots.choosing import Level, cards_held, pick, tough_share
from game.cash.bots.cop import suspicion
from game.cash.bots.observations import grudge, guns_on, lives, marker, own, rivals
from game.cash.bots.temperament import temperament
from game.cash.catalog import CALLS_TO_WIN
from game.cash.view import CashView


def _load(view: CashView, luck: Random) -> str:
    bluff = temperament(view).bluff
    return pick({card: log(held) + 1.5 * bluff * (card == "click") for card, held in cards_held(view).items()}, luck)


def _aim(view: CashView, luck: Random) -> int:
    mood, suspects = temperament(view), suspicion(view)
    richest = max(seat.money for seat in rivals(view))
    appeal = {
        seat.number: (
            (0.5 + 2.5 * mood.envy) * (seat.money == richest)
            + 3.5 * mood.grudge * grudge(view, view.viewer, seat.number)
            + 1.5 * suspects[seat.number - 1]
        )
        / mood.whim
        for seat in rivals(view)
    }
    return pick(appeal, luck)


def _grenade(view: CashView, luck: Random) -> bool:
    return lives(own(view)[0]) > 1 and luck.random() < 0.3


def _stay(view: CashView, luck: Random) -> bool:
    (me, secrets), mood = own(view), temperament(view)
    guns = len(guns_on(view, me.number)) + any(seat.shown.grenade for seat in rivals(view))
    if not guns:
        return True
    if secrets.cop and view.calls == CALLS_TO_WIN:
        return view.boxed and me.late_shame > 0
    fear = 1.1 * guns + 1.5 * (lives(me) == 1) + (marker(me) > 0)
    return pick({True: (1.9 + 1.5 * mood.daring) / mood.whim, False: fear / mood.whim}, luck)


EASY = Level(_load, _aim, _grenade, _stay, share=lambda view: tough_share(view) > 0, call=lambda view: True)
