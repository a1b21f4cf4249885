"""A decision within a round, cut down to what the bots weigh."""

from collections.abc import Iterable
from typing import NamedTuple

from game.showdown.catalog import CARD_ORDER, in_order
from game.showdown.view import ShowdownView

HIT, BEARTRAP = "hit", "beartrap"
FLIPS = ("flip opponent", "flip river")


class InfoSet(NamedTuple):
    starts: bool  # whether this seat started the round
    cards: tuple[str, ...]  # in its hand and its stack together
    rival_cards: int
    stack: tuple[str, ...]  # what of its stack can still be flipped, top first
    stacked: int
    rival_stacked: int
    bid: int = 0
    contested: bool = False  # both seats have bid
    flipping: bool = False
    rival_flipped: int = 0
    river_flipped: int = 0
    traps: int = 0  # Beartraps flipped in this round

    @property
    def river(self) -> int:
        return 2 * len(CARD_ORDER) - len(self.cards) - self.rival_cards

    @property
    def moves(self) -> tuple[str, ...]:
        """The legal moves, in the order that trained odds are stored."""
        if self.flipping:
            return FLIPS
        moves = ["fold"] if self.bid else [f"stack {card}" for card in self.cards if card not in self.stack]
        if self.stacked and self.rival_stacked:
            most = self.stacked + self.rival_stacked + self.river
            moves += [f"bid {count}" for count in range(self.bid + 1, most + 1)]
        return tuple(moves)


def down_to_hit(stack: tuple[str, ...]) -> tuple[str, ...]:
    """Once the bidding is open, cards under a Hit no longer matter: nobody will flip them."""
    return stack[: stack.index(HIT) + 1] if HIT in stack else stack


def info_set_of(view: ShowdownView) -> InfoSet:
    """The decision before the viewer, whose move it must be."""
    own, rival = view.seats[view.viewer - 1], view.seats[2 - view.viewer]
    stack = _faces(own.stack[own.flipped :])
    return InfoSet(
        starts=view.turn == view.viewer,
        cards=in_order(_faces(own.hand + own.stack)),
        rival_cards=len(rival.hand) + len(rival.stack),
        stack=down_to_hit(stack) if view.bid else stack,
        stacked=len(own.stack),
        rival_stacked=len(rival.stack),
        bid=view.bid,
        contested=sum(call.startswith("bid") for call in view.calls) > 1,
        flipping=view.flipping,
        rival_flipped=rival.flipped,
        river_flipped=view.river_flipped,
        traps=sum(card == BEARTRAP for _, card in view.flips),
    )


def _faces(cards: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(card for card in cards if card)
