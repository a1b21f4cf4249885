"""How gangsters share one screen."""

from collections.abc import Sequence

from game.cash.catalog import ROUNDS
from game.cash.view import CashView
from game.ui.table.pass_and_play import Count, PassAndPlay


class CashPassAndPlay(PassAndPlay[CashView]):
    spectacles = ("count", "aims", "call", "no-call")
    pause, silence = "any-powers", "pass"
    recap = "recap"

    def is_out(self, view: CashView, seat: int) -> bool:
        return not view.seats[seat - 1].alive

    def took_part(self, view: CashView, seat: int) -> bool:
        return bool(view.seats[seat - 1].shown.aims)

    def ends_here(self, view: CashView) -> bool:
        return view.round == ROUNDS or sum(seat.alive for seat in view.seats) < 2

    def seats_may_change(self, view: CashView) -> bool:
        return view.round < ROUNDS or self.between_rounds(view)

    def between_rounds(self, view: CashView) -> bool:
        return view.stage == "load"

    def all_at_once(self, view: CashView) -> bool:
        return view.stage in ("load", "nerve", "telephone")

    def count_of_three(self, view: CashView) -> Count | None:
        if view.stage == "telephone":
            return Count(view.choosing, ("pass", "call"), needs_company=True)
        return Count(view.choosing, ("stay", "withdraw")) if view.stage == "nerve" else None

    def speaks_up(self, moves: Sequence[str]) -> bool:
        return any(move.startswith(("swap", "share")) for move in moves)
