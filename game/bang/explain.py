"""What a table may explain to the player, worked out by the rules from a view."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb

from game.bang.engine.requests import ready_answers
from game.bang.engine.view import BangView
from game.bang.intents import Intent, intents_of
from game.bang.refusals import act_objection, answer_objection, end_objection, objection, why_not, why_not_act

__all__ = [
    "act_objection",
    "acts",
    "answer_objection",
    "deck_left",
    "distance",
    "end_objection",
    "intents",
    "is_deadly",
    "objection",
    "odds",
    "reach",
    "why_not",
    "why_not_act",
]


def distance(view: BangView, seat: int, target: int) -> int:
    return view.distance(view.seats[seat - 1], view.seats[target - 1])


def reach(view: BangView, seat: int) -> int:
    return view.seats[seat - 1].reach


def acts(view: BangView, seat: int) -> list[tuple[str, str]]:
    """The verb and the source of each thing that the seat can do in its play step without playing a card."""
    traits = view.seats[seat - 1].traits
    return [(act.verb, traits.source_of_act(act.verb)) for act in traits.acts]


def deck_left(view: BangView) -> dict[str, tuple[str, ...]]:
    """The deck's cards by name, in deck order, which says nothing of the order in which they lie."""
    left: dict[str, tuple[str, ...]] = {}
    for card in view.unseen():
        name = view.rules.card[card].name
        left[name] = (*left.get(name, ()), card)
    return left


def odds(view: BangView, seat: int, test: str, tries: int = 1) -> float:
    """The chance that the seat would pass this one of `view.rules.tests` now, at least once."""
    asked = view.rules.tests[test]
    good = view.rules.good_cards(asked, view.sheriff.traits.suit)
    deck = view.unseen()
    if not deck and not view.discards:
        return float(asked.unless)
    for card in view.known_top:
        deck.remove(card)
    left, fails = tries * (1 + view.seats[seat - 1].traits.extra_test_cards), 1.0
    for cards in (*([card] for card in reversed(view.known_top)), deck, list(view.discards)):
        turned = min(left, len(cards))
        fails *= comb(sum(card not in good for card in cards), turned) / comb(len(cards), turned)
        left -= turned
    return 1 - fails


@lru_cache(maxsize=24)
def intents(view: BangView, seat: int) -> tuple[Intent, ...]:
    """The plays that a gang seat may make with the cards that it has, in order. There are none for any other seat."""
    return intents_of(view, seat)


def is_deadly(view: BangView, seat: int, attacks: Iterable[Intent]) -> bool:
    """Whether the shots that are certain outnumber the seat's lives, drinks and answers, with no test to hope for."""
    target = view.seats[seat - 1]
    if target.ghost or target.traits.shields:
        return False
    # A drink that could serve as an answer is spent only once.
    answers = sum(card not in view.saving_drinks(target) for card in ready_answers(view, target))
    return sum(each.certain and each.does == "shoot" for each in attacks) >= view.wounds_to_kill(target) + answers


def shots_left(view: BangView) -> int | None:
    """Of the shots that are limited, for the seat whose turn it is. None if there is no limit."""
    seat = view.seats[view.turn - 1]
    limited = next(card for card in view.rules.deck if getattr(view.rules.card[card].effect, "limit", ""))
    if view.ban(seat, limited, "play"):
        return 0
    return None if seat.traits.any_shots else max(0, 1 + seat.traits.extra_shots - view.shots)
