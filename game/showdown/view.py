"""What a robot knows. A card that it may not know is None."""

from msgspec import Struct

from game.core.rules import View

Pile = tuple[str | None, ...]
RIVER = 0  # names the third stack, where the seats' stacks are 1 and 2


class Round(Struct, frozen=True, gc=False):
    """What both seats saw of a finished round."""

    starter: int
    calls: tuple[str, ...]
    flipper: int
    flips: tuple[tuple[int, str], ...]
    loser: int


class RobotView(Struct, frozen=True, gc=False):
    energy: int
    hand: Pile
    stack: Pile  # top first
    flipped: int  # how many of the stack lie face up
    lost: Pile  # in the order that they went into the river


class ShowdownView(View, frozen=True):
    to_act: int | None
    turn: int  # who started this round
    seats: tuple[RobotView, ...]
    river: Pile  # top first
    river_flipped: int
    bid: int
    bidder: int | None
    flipping: bool
    calls: tuple[str, ...]  # this round's moves before the flips, from the starter on; a stacked card is just "stack"
    flips: tuple[tuple[int, str], ...]  # this round's: the stack and the card
    past: tuple[Round, ...]
