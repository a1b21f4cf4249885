"""Counting bullets: what each gangster has shown, and may still hold. It follows from one view, and assumes nothing."""

from collections import Counter
from collections.abc import Iterable

from game.cash.catalog import FULL_HAND, in_order
from game.cash.state import Showing
from game.cash.view import CashView, GangsterView


def live(cards: Iterable[str]) -> int:
    """How many of them can wound."""
    return sum(card != "click" for card in cards)


def shown(view: CashView, number: int) -> tuple[str, ...]:
    """The cards that the table has seen in the seat's guns, the earliest first."""
    return tuple(card for showing in _showings(view, number) for card in showing.cards if card)


def unseen(view: CashView, number: int) -> tuple[str, ...]:
    """The seat's other cards: each is in its hand, in its gun, or was discarded face down.

    The Second Gun has the dead gangster's too, who is left with none.
    """
    giver = second_gun_giver(view)
    if number == giver:
        return ()
    owners = [number, giver] if giver and view.seats[number - 1].guns > 1 else [number]
    dealt = Counter(card for owner in owners for card in _dealt(view.seats[owner - 1]))
    return in_order((dealt - Counter(card for owner in owners for card in shown(view, owner))).elements())


def second_gun_giver(view: CashView) -> int | None:
    """Whose cards the Second Gun took, if it has. The dead stop aiming, which tells when they died."""
    if all(seat.guns == 1 for seat in view.seats):
        return None
    dead = [seat.number for seat in view.seats if not seat.alive]
    played = [(sum(bool(showing.aims) for showing in _showings(view, number)), number) for number in dead]
    return min((rounds, number) for rounds, number in played if rounds)[1]


def most_wounds(view: CashView) -> int:
    """No more than this can wound the viewer on staying, once the aims are shown."""
    me = view.seats[view.viewer - 1]
    assert me.secrets is not None
    outdrawn = {target for card, target in zip(me.secrets.loaded, me.secrets.aims, strict=False) if card == "triple"}
    wounds = 0
    for seat in view.seats:
        cards = unseen(view, seat.number)
        # Whoever the viewer's triple wounds fires no bang.
        bullets = cards.count("triple") if seat.number in outdrawn else live(cards)
        wounds += min(seat.shown.aims.count(me.number), bullets)
    if any(seat.shown.grenade for seat in view.seats if seat is not me):
        wounds = max(wounds, 1)  # the blast spares those who are already hurt
    return min(wounds, 1) if me.secrets.power == "dragon-skin" else wounds


def _showings(view: CashView, number: int) -> list[Showing]:
    return [*(past.seats[number - 1] for past in view.past), view.seats[number - 1].shown]


def _dealt(seat: GangsterView) -> tuple[str, ...]:
    """A triple that the Specialist took back counts twice."""
    return FULL_HAND + ("triple",) * (seat.power == "specialist" and seat.power_used)
