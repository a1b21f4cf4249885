"""The end of the game: scores and winners."""

from msgspec import Struct

from game.cash.catalog import CALLS_TO_WIN, SHAME_COST, UNDERTAKER_FEE
from game.cash.state import Gangster, State


class Score(Struct, frozen=True, gc=False):
    money: int
    shame: int  # what the markers cost, or earn
    burials: int
    total: int


def score(game: State, seat: Gangster) -> Score:
    shame = seat.shame * (SHAME_COST if seat.power == "super-coward" else -SHAME_COST)
    burials = UNDERTAKER_FEE * (len(game.seats) - len(game.living())) if seat.power == "undertaker" else 0
    return Score(seat.money, shame, burials, seat.money + shame + burials)


def reckon(game: State) -> None:
    living, game.stage = game.living(), "over"
    for seat in living:
        if seat.power in ("super-coward", "undertaker"):
            game.show_power(seat)
    game.announce("tally")
    for seat in game.seats:
        if seat.cop:
            game.announce("unmask", seat=seat.number)
    cop = next((seat for seat in living if seat.cop), None)
    if len(living) < 2:
        winners, game.ending = living, "survivor" if living else "nobody"
    elif cop and game.calls == CALLS_TO_WIN and not (game.boxed and cop.late_shame > 1):
        winners, game.ending = [cop], "cop"
    else:
        ranks = {s.number: (score(game, s).total, -s.shame, s.wounds) for s in living if not (game.boxed and s.cop)}
        best = max(ranks.values())
        winners = [seat for seat in living if ranks.get(seat.number) == best]
        level = sum(rank[0] == best[0] for rank in ranks.values())
        game.ending = "shared" if len(winners) > 1 else "tie-break" if level > 1 else "richest"
    game.finish([seat.number for seat in winners], game.ending)
