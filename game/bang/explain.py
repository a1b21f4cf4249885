"""What a table may explain to the player, worked out by the rules from a view."""

from functools import lru_cache
from math import comb

from game.bang.engine import plays
from game.bang.engine.view import BangView
from game.bang.intents import Intent, intents_of
from game.core.events import Reason


def distance(view: BangView, seat: int, target: int) -> int:
    return view.distance(view.seats[seat - 1], view.seats[target - 1])


def reach(view: BangView, seat: int) -> int:
    return view.seats[seat - 1].reach


def objection(view: BangView, card: str, target: int | None = None) -> Reason | None:
    """Why the seat whose turn it is cannot play this card, or use it from its table, at all or at this target."""
    seat, kind = view.seats[view.turn - 1], view.rules.card[card]
    act = kind.use if kind.use and card in seat.table else kind.play
    reason = plays.objection(view, seat, act, card)
    if reason or target is None:
        return reason
    return plays.target_objection(view, seat, act, card, view.seats[target - 1])


def why_not(view: BangView, card: str) -> Reason:
    """For a card that has no play at all: what is wrong with it, or with the nearest shot."""
    if reason := objection(view, card):
        return reason
    reasons = [objection(view, card, seat.number) for seat in view.seats]
    far = [reason for reason in reasons if reason and reason.key == "out-of-reach"]
    return min(far, key=lambda reason: reason.args["distance"]) if far else Reason("no-target", {})


def end_objection(view: BangView) -> Reason | None:
    """Why the seat whose turn it is cannot end it yet."""
    seat = view.seats[view.turn - 1]
    return next(filter(None, (duty(view, seat, plays.all_moves(view, seat)) for duty in seat.traits.duties)), None)


def deck_left(view: BangView) -> dict[str, tuple[str, ...]]:
    """The deck's cards by name, in deck order, which says nothing of the order in which they lie."""
    left: dict[str, tuple[str, ...]] = {}
    for card in view.unseen():
        name = view.rules.card[card].name
        left[name] = (*left.get(name, ()), card)
    return left


def odds(view: BangView, seat: int, test: str) -> float:
    """The chance that the seat would pass this one of `view.rules.tests` now."""
    asked = view.rules.tests[test]
    good = view.rules.good_cards(asked, view.sheriff.traits.suit)
    deck = view.unseen()
    if not deck and not view.discards:
        return float(asked.unless)
    for card in view.known_top:
        deck.remove(card)
    left, fails = 1 + view.seats[seat - 1].traits.extra_test_cards, 1.0
    for cards in (*([card] for card in reversed(view.known_top)), deck, list(view.discards)):
        turned = min(left, len(cards))
        fails *= comb(sum(card not in good for card in cards), turned) / comb(len(cards), turned)
        left -= turned
    return 1 - fails


@lru_cache(maxsize=24)
def intents(view: BangView, seat: int) -> tuple[Intent, ...]:
    """The plays that a gang seat may make with the cards that it has, in order. There are none for any other seat."""
    return intents_of(view, seat)


def shots_left(view: BangView) -> int | None:
    """Of the shots that are limited, for the seat whose turn it is. None if there is no limit."""
    seat = view.seats[view.turn - 1]
    limited = next(card for card in view.rules.deck if getattr(view.rules.card[card].effect, "limit", ""))
    if view.ban(seat, limited, "play"):
        return 0
    return None if seat.traits.any_shots else max(0, 1 + seat.traits.extra_shots - view.shots)
