"""The price that the law is about to pay, or is paying."""

from typing import NamedTuple

from game.bang.engine import plays
from game.bang.engine.moves import Move
from game.bang.engine.requests import Pay
from game.bang.engine.steps import Resolve
from game.bang.engine.view import BangView


class Bill(NamedTuple):
    what: str  # the card, or the character or event whose act it is
    target: int
    price: int  # in cards
    due: int  # of those, how many are still to pay
    means: tuple[str, ...]  # the cards that will do

    @property
    def has_choice(self) -> bool:
        """The rules ask for a payment only if it has."""
        return len(set(self.means)) > 1


def bill_for(view: BangView, move: Move) -> Bill | None:
    """For a legal move that has not yet been made."""
    question = view.question
    if not question or question.kind != "play" or move.verb == "end":
        return None
    seat = view.seats[view.turn - 1]
    price = plays.act_of(view, seat, move).price
    if not price.count:
        return None
    means = view.payable(seat, price)
    if move.card in means:
        means.remove(move.card)
    what = move.card or seat.traits.source_of_act(move.verb)
    return Bill(what, move.target or seat.number, price.count, price.count, tuple(means))


def open_bill(view: BangView) -> Bill | None:
    """The one that the law is being asked to pay."""
    if not (view.legal and isinstance(pay := view.stack[-1], Pay)):
        return None
    seat, waiting = view.seats[pay.seat - 1], view.stack[-2]
    assert isinstance(waiting, Resolve) and view.resolving
    begun = Move("", "play" if waiting.card else view.resolving, waiting.card)
    what, price = waiting.card or seat.traits.source_of_act(begun.verb), plays.act_of(view, seat, begun).price
    return Bill(what, waiting.target, price.count, pay.price.count, tuple(view.payable(seat, pay.price)))
