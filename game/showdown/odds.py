"""Counting cards: where the unseen ones may be, and the odds of a flip or of a bid.

Everything follows from one view, taken between moves. What is possible, and so a chance of 0 or 1, is certain. Any
other chance assumes that cards are stacked at random and that bids say nothing about them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import permutations, product

from game.showdown.catalog import CARD_ORDER, CARDS, charged, in_order
from game.showdown.view import RIVER, RobotView, ShowdownView

Cards = tuple[str, ...]
# One way that the cards may lie, by pile: the river's cards, and then each robot's, in its hand and its stack together.
Deal = tuple[Cards, ...]
Deals = Mapping[Deal, Fraction]  # each with its weight


class CardCount:
    """What the viewer can work out about the cards that are not face up."""

    def __init__(self, view: ShowdownView) -> None:
        self.view = view
        weights: dict[Deal, Fraction] = defaultdict(Fraction)
        for losses in product(*map(_possible_losses, view.seats)):
            for deal, weight in _fitting(view, losses).items():
                weights[deal] += weight
        total = sum(weights.values())
        self._deals = {deal: weight / total for deal, weight in weights.items()}

    def chance_among(self, pile: int, card: str) -> Fraction:
        """That such a card is face down in the river, or for a seat, in its hand or face down in its stack."""
        return sum((weight for deal, weight in self._deals.items() if card in deal[pile]), Fraction())

    def possible(self, pile: int) -> Cards:
        """The cards that may be there."""
        return tuple(card for card in CARD_ORDER if self.chance_among(pile, card))

    def chance_on_top(self, pile: int, card: str) -> Fraction:
        """That it is the next to be flipped from a pile that the viewer cannot see."""
        return sum(_after_flip(self._deals, pile, card).values(), Fraction())

    def chance_to_make(self, bid: int, first: int | None = None) -> Fraction:
        """That the viewer, on winning the bidding, flips so many with no Hit and energy to spare.

        It chooses its flips as well as it can, except that the next after its own stack is from `first`, if given.
        """
        view = self.view
        own, rival = view.seats[view.viewer - 1], view.seats[2 - view.viewer]
        forced = own_flips(view, bid)
        energy = energy_after(own.energy, forced)
        if not energy or any(CARDS[card].stops for card in forced):
            return Fraction()
        left = {RIVER: len(view.river) - view.river_flipped, 3 - view.viewer: len(rival.stack) - rival.flipped}
        return _best_flips(self._deals, left, bid - len(view.flips) - len(forced), energy, first)


def own_flips(view: ShowdownView, bid: int) -> Cards:
    """What the viewer would still have to flip of its own stack, which ends at a Hit."""
    own = view.seats[view.viewer - 1]
    cards = tuple(card for card in own.stack[own.flipped : bid] if card)
    return next((cards[:place] for place, card in enumerate(cards, 1) if CARDS[card].stops), cards)


def energy_after(energy: int, cards: Iterable[str]) -> int:
    for card in cards:
        energy = charged(energy, card)
    return energy


def _possible_losses(robot: RobotView) -> Iterator[Cards]:
    """The orders in which it may have lost cards. Chance picks them, so all are as likely."""
    for lost in permutations(CARD_ORDER, len(robot.lost)):
        if all(known in (None, card) for known, card in zip(robot.lost, lost, strict=True)):
            yield lost


def _fitting(view: ShowdownView, losses: tuple[Cards, ...]) -> Deals:
    """The present deal after those losses, weighed by how well they explain every flip of the game."""
    deals = _after_flips(losses, view.flips)
    # A table file may begin with cards already lost, so the rounds are counted back from now.
    for past in reversed(view.past):
        losses = tuple(lost[:-1] if seat == past.loser else lost for seat, lost in enumerate(losses, 1))
        likelihood = sum(_after_flips(losses, past.flips).values())
        deals = {deal: weight * likelihood for deal, weight in deals.items() if likelihood}
    return deals


def _after_flips(losses: tuple[Cards, ...], flips: Iterable[tuple[int, str]]) -> Deals:
    kept = [tuple(card for card in CARD_ORDER if card not in lost) for lost in losses]
    deals: Deals = {(in_order(card for lost in losses for card in lost), *kept): Fraction(1)}
    for pile, card in flips:
        deals = _after_flip(deals, pile, card)
    return deals


def _after_flip(deals: Deals, pile: int, card: str) -> Deals:
    """The deals that could show that card, less the card, each weighed by the chance that it would."""
    after = {}
    for deal, weight in deals.items():
        if card in (cards := deal[pile]):
            place = cards.index(card)
            rest = (*deal[:pile], cards[:place] + cards[place + 1 :], *deal[pile + 1 :])
            after[rest] = weight * cards.count(card) / len(cards)
    return after


def _best_flips(deals: Deals, left: dict[int, int], needed: int, energy: int, first: int | None = None) -> Fraction:
    """The weight of the deals in which the flips succeed. `left` counts each pile's face-down cards."""
    if not (deals and needed):
        return sum(deals.values(), Fraction())

    def flipping(pile: int) -> Fraction:
        fewer = left | {pile: left[pile] - 1}
        survived = [card for card in CARD_ORDER if not CARDS[card].stops and charged(energy, card)]
        onward = (_best_flips(_after_flip(deals, pile, c), fewer, needed - 1, charged(energy, c)) for c in survived)
        return sum(onward, Fraction())

    return max((flipping(pile) for pile, count in left.items() if count and first in (None, pile)), default=Fraction())
