"""After the third call: who may still win as the cop, and what would stop them. All of it is public."""

from typing import Literal, NamedTuple

from game.cash.catalog import CALLS_TO_WIN, ROUNDS
from game.cash.view import CashView


class Raid(NamedTuple):
    remedy: Literal["kill", "kill-or-shame", "too-late", "stopped"]
    at_large: tuple[int, ...]  # the suspects who would win, if they were the cop and the game ended now


def coming_raid(view: CashView) -> Raid | None:
    if not view.has_cop or view.calls < CALLS_TO_WIN or sum(seat.alive for seat in view.seats) < 2:
        return None
    suspects = (view.seats[number - 1] for number in view.suspects)
    at_large = tuple(seat.number for seat in suspects if seat.alive and not (view.boxed and seat.late_shame > 1))
    if not at_large:
        return Raid("stopped", ())
    if view.round == ROUNDS and view.stage in ("powers", "over"):
        return Raid("too-late", at_large)
    return Raid("kill-or-shame" if view.boxed else "kill", at_large)
