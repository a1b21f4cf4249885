"""How `hard` gangsters keep the cop from the telephone, without a word between them.

A cop with three calls need only duck, so the third call must never come. One live bullet keeps a seat from the
telephone, whether it stays or ducks, but there are too few to cover every suspect to the end. So some suspects are
covered and the rest are let through, and a call, or the lack of one, tells which group holds the cop. The plan follows
from what the whole table has seen, so each gangster works out the same one and takes their own post in it.
"""

from functools import cache
from typing import NamedTuple

from game.cash.bots.cop import exposure, rings
from game.cash.bots.observations import own
from game.cash.bullets import live, unseen
from game.cash.catalog import CALLS_TO_WIN, ROUNDS, SHAME_COST
from game.cash.view import CashView, GangsterView

# A cop may well pass up the second call, to seem innocent. Only the boxed rules give a reason to pass up the third.
_QUIET, _QUIET_AT_LAST = 0.5, 0.02
# By the calls made: how likely a suspect must be, beside the likeliest, and how often a posted card is live.
# While a slip is not yet fatal, a bluff that may be a bullet does most of a bullet's work.
_SUSPECT = {1: 0.3, 2: 0.05}
_FIRE = {1: 0.5, 2: 1.0}
_SLIPS = 0.15  # how often a posted bullet is not fired: its gunman withdraws, is outdrawn, or has none left
_FEW, _PINNED = 3, 0.3  # so few suspects are mostly under fire themselves, and fire only this part of their bullets
_THRIFT = 0.002  # the least that a bullet must take off the cop's chance


class Post(NamedTuple):
    target: int
    fire: float  # how often to load a live card, and not to bluff


def post(view: CashView) -> Post | None:
    """The viewer's part in this round's hunt, if any."""
    return None if own(view)[1].cop else posts(view).get(view.viewer)


def posts(view: CashView) -> dict[int, Post]:
    """Everyone's, from the first call until the third is made or out of reach. No secret goes into them."""
    needed = CALLS_TO_WIN - view.calls
    rounds = sum(rings(view.boxed, number, view.calls) for number in range(view.round, ROUNDS + 1))
    if not (view.has_cop and view.calls and 0 < needed <= rounds):
        return {}
    odds = exposure(view, _QUIET, _QUIET if view.boxed else _QUIET_AT_LAST)
    suspects, living = _suspects(view, odds), [seat for seat in view.seats if seat.alive]
    if not suspects:
        return {}
    held = {seat.number: _live_cards(view, seat) for seat in living}
    pinned = suspects if len(suspects) <= _FEW else []
    bullets = sum(cards * (_PINNED if number in pinned else 1 - odds[number - 1]) for number, cards in held.items())
    _, shots = _campaign(rounds, needed, len(suspects), round(bullets), len(living))
    covered = suspects[:shots] or suspects
    # Those whom nobody is to aim at can stay to fire. The best armed go first, and the rest add their bluffs.
    gunmen = sorted(living, key=lambda seat: (seat.number in covered, -held[seat.number], seat.wounds))
    plan = {}
    for place, seat in enumerate(gunmen):
        if targets := [number for number in covered[place % len(covered) :] + covered if number != seat.number]:
            plan[seat.number] = Post(targets[0], _FIRE[view.calls] * (place < shots))
    return plan


def _suspects(view: CashView, odds: list[float]) -> list[int]:
    """The living ones, the likeliest first, and then the richest."""

    def rank(seat: GangsterView) -> tuple[float, ...]:
        # The loot breaks a tie, so that no seat is always the first to be shot at.
        lot = (seat.number + sum(view.loot) // min(view.loot, default=1)) % len(view.seats)
        return -odds[seat.number - 1], SHAME_COST * seat.shame - seat.money, -seat.wounds, lot

    ranked, least = sorted(view.seats, key=rank), _SUSPECT[view.calls] * max(odds)
    return [seat.number for seat in ranked if seat.alive and odds[seat.number - 1] > least]


def _live_cards(view: CashView, seat: GangsterView) -> float:
    """How many the seat holds, on average, as the round begins."""
    cards = unseen(view, seat.number)
    return live(cards) * min(1.0, (ROUNDS + 1 - view.round) * seat.guns / max(1, len(cards)))


@cache
def _campaign(rounds: int, needed: int, suspects: int, bullets: int, guns: int) -> tuple[float, int]:
    """The chance that the cop makes the calls still needed, at best, and how many bullets to fire now for that.

    It takes the cop to know the plan, to duck when covered and to call when not.
    """
    if not needed or rounds < needed:
        return float(not needed), 0

    def chance(shots: int) -> float:
        def then(calls: int, left: int) -> float:
            return _campaign(rounds - 1, needed - calls, left, bullets - shots, guns)[0]

        covered = min(shots, suspects)
        free = suspects - covered
        total = free * then(1, free) if free else 0.0
        for place in range(covered):
            slips = _SLIPS ** len(range(place, shots, covered))
            total += slips * then(1, free + 1) + (1 - slips) * then(0, covered)
        return total / suspects + _THRIFT * shots

    return min((chance(shots), shots) for shots in range(bullets + 1) if shots + min(shots, suspects) <= guns)
