"""What all levels share: finding the question, mixing the answer, and the choices that need little thought."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import exp
from random import Random
from typing import TypeVar

from game.cash.bots.observations import own
from game.cash.split import split
from game.cash.view import CashView

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class Level:
    """A bot, as its answer to each question."""

    load: Callable[[CashView, Random], str]  # the card
    aim: Callable[[CashView, Random], int]  # the seat
    grenade: Callable[[CashView, Random], bool]
    stay: Callable[[CashView, Random], bool]
    share: Callable[[CashView], bool]
    call: Callable[[CashView], bool]

    def __call__(self, view: CashView, luck: Random) -> str:
        legal = view.legal
        if len(legal) == 1:
            return legal[0]
        if legal[0].startswith("load"):
            return f"load {self.load(view, luck)}"
        if legal[0].startswith("aim"):
            move = f"aim {self.aim(view, luck)}"
            return f"{move} grenade" if f"{move} grenade" in legal and self.grenade(view, luck) else move
        if "stay" in legal:
            return "stay" if self.stay(view, luck) else "withdraw"
        if "share" in legal:
            return "share" if self.share(view) else "pass"
        if "call" in legal:
            return "call" if self.call(view) else "pass"
        # The Specialist has only one triple to take back, so this chance is the last.
        return "swap click" if "swap click" in legal else "swap bang"


def pick(appeal: Mapping[Choice, float], luck: Random) -> Choice:
    """One of the choices. Each point of appeal makes a choice e times as likely."""
    best = max(appeal.values())
    return luck.choices(list(appeal), [exp(points - best) for points in appeal.values()])[0]


def cards_held(view: CashView) -> dict[str, int]:
    hand = own(view)[1].hand
    return {card: hand.count(card) for card in hand}


def tough_share(view: CashView) -> int:
    """What the Tough would get by joining the sharers."""
    sharers = sum(seat.alive and not (seat.shown.withdrew or seat.shown.wounded) for seat in view.seats)
    return split(view.loot, sharers + 1)[0]
