"""A finished round as the whole table saw it: what came of each gun, and why the loot was split as it was."""

from typing import Literal, NamedTuple

from game.cash.state import Round

# dropped: the shooter withdrew. stopped: was wounded before firing. bluff: a click from which the target withdrew.
Verdict = Literal["hit", "click", "bluff", "ducked", "dropped", "stopped"]
# over: too few were left alive to play on. even: all of it was shared.
Split = Literal["over", "blast", "nobody", "indivisible", "remainder", "even"]


class Shot(NamedTuple):
    seat: int
    target: int
    card: str | None  # if it was shown
    verdict: Verdict


def shots(past: Round) -> list[Shot]:
    return [
        Shot(number, target, card, _verdict(card, seat.withdrew, past.seats[target - 1].withdrew))
        for number, seat in enumerate(past.seats, 1)
        for target, card in zip(seat.aims, seat.cards, strict=True)
    ]


def how_split(past: Round, survivors: int) -> Split:
    if survivors < 2:
        return "over"
    if any(seat.grenade and seat.wounded for seat in past.seats):
        return "blast"
    if not past.sharers:
        return "nobody"
    if not past.share:
        return "indivisible"
    return "remainder" if past.share * len(past.sharers) < sum(past.loot) else "even"


def _verdict(card: str | None, withdrew: bool, target_withdrew: bool) -> Verdict:
    if withdrew:
        return "dropped"
    if target_withdrew:
        return "bluff" if card == "click" else "ducked"
    return "stopped" if card is None else "click" if card == "click" else "hit"
