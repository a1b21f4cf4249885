"""What an attentive gangster can tell from the table: scores, lives, bullets and grudges."""

from game.cash import bullets
from game.cash.catalog import FATAL_WOUND, FULL_HAND, SHAME_COST, UNDERTAKER_FEE
from game.cash.view import CashView, GangsterView, Secrets

_BANGS, _TRIPLES = FULL_HAND.count("bang"), FULL_HAND.count("triple")


def own(view: CashView) -> tuple[GangsterView, Secrets]:
    me = view.seats[view.viewer - 1]
    assert me.secrets is not None
    return me, me.secrets


def rivals(view: CashView) -> list[GangsterView]:
    return [seat for seat in view.seats if seat.alive and seat.number != view.viewer]


def power(seat: GangsterView) -> str | None:
    """The seat's power, if the viewer knows it."""
    return seat.secrets.power if seat.secrets else seat.power


def lives(seat: GangsterView) -> int:
    """How many more wounds it takes to kill."""
    return FATAL_WOUND + (power(seat) == "unbreakable") - seat.wounds


def marker(seat: GangsterView) -> int:
    """What a shame marker adds to the seat's score."""
    return SHAME_COST if power(seat) == "super-coward" else -SHAME_COST


def worth(view: CashView, seat: GangsterView) -> int:
    """The seat's score if the game ended now."""
    burials = sum(not other.alive for other in view.seats) if power(seat) == "undertaker" else 0
    return seat.money + seat.shame * marker(seat) + burials * UNDERTAKER_FEE


def guns_on(view: CashView, number: int) -> list[GangsterView]:
    """Who is seen to aim at the seat, once for each gun."""
    return [seat for seat in view.seats for target in seat.shown.aims if target == number]


def bullet_odds(view: CashView, seat: GangsterView) -> tuple[float, float]:
    """The chances that a card loaded by the seat is a bang, and a triple. Any card not yet shown may be the one."""
    shown = bullets.shown(view, seat.number)
    hands = 1
    if seat.guns > 1 and (dead := bullets.second_gun_giver(view)):
        shown, hands = shown + bullets.shown(view, dead), 2
    taken_back = seat.power == "specialist" and seat.power_used
    bangs = max(0, hands * _BANGS - shown.count("bang"))
    triples = max(0, hands * _TRIPLES + taken_back - shown.count("triple"))
    unseen = max(1, bangs + triples, hands * len(FULL_HAND) - len(shown))
    return bangs / unseen, triples / unseen


def grudge(view: CashView, victim: int, gunman: int) -> float:
    """What one seat holds against another: 1 for a hit last round, less for a threat or for what is long past."""
    held = 0.0
    for past in view.past:
        held *= 0.7
        shown = past.seats[gunman - 1]
        if victim in shown.aims:
            live = shown.cards[shown.aims.index(victim)] in ("bang", "triple")
            held += 1.0 if live and past.seats[victim - 1].wounded else 0.5
    return held


def one_more(counts: list[float], chance: float) -> list[float]:
    """The chances of 0, 1, 2... successes, after one more try."""
    return [same * (1 - chance) + fewer * chance for same, fewer in zip([*counts, 0], [0, *counts], strict=True)]
