"""One round with every card face up, in a form that lets equal positions merge.

Side 0 starts the round. The river's order is left to chance until a card of it is flipped, and energy is left out:
a position only notes what its flips would do to any energy.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.showdown.bots.info_set import BEARTRAP, InfoSet, down_to_hit
from game.showdown.bots.memory import clue
from game.showdown.catalog import CARD_ORDER, CARDS, FULL_ENERGY, charged, in_order
from game.showdown.view import RIVER

Cards = tuple[str, ...]
Effect = tuple[int, ...]  # the flipper's energy now, for each energy that it may have begun with
Seen = tuple[str | tuple[int, str], ...]  # calls and flips, as in a view whose seat 1 started the round

HANDS = {size: list(combinations(CARD_ORDER, size)) for size in range(len(CARD_ORDER) + 1)}
UNCHANGED = tuple(range(FULL_ENERGY + 1))


class End(NamedTuple):
    hands: tuple[Cards, ...]
    flipper: int
    loser: int
    effect: Effect
    clue: int
    course: tuple[int, ...] = ()  # how it came about, as both seats saw it


class Position(NamedTuple):
    hands: tuple[Cards, ...]  # stacked cards too
    side: int = 0  # to act
    stacks: tuple[Cards, ...] = ((), ())  # what can still be flipped
    stacked: tuple[int, ...] = (0, 0)
    bid: int = 0
    contested: bool = False
    flipping: bool = False
    river: Cards = ()  # not yet flipped, in card order
    flipped: tuple[int, ...] = (0, 0, 0)  # of the river, side 0 and side 1
    traps: int = 0
    effect: Effect = UNCHANGED
    drawing: bool = False  # chance is to turn a card of the river

    @property
    def info_set(self) -> InfoSet:
        side, rival = self.side, 1 - self.side
        return InfoSet(
            starts=side == 0,
            cards=self.hands[side],
            rival_cards=len(self.hands[rival]),
            stack=self.stacks[side],
            stacked=self.stacked[side],
            rival_stacked=self.stacked[rival],
            bid=self.bid,
            contested=self.contested,
            flipping=self.flipping,
            rival_flipped=self.flipped[1 + rival],
            river_flipped=self.flipped[RIVER],
            traps=self.traps,
        )


Step = tuple[Position | End, Seen]


def opening(hands: tuple[Cards, Cards]) -> Position:
    return Position(hands, river=in_order(card for hand in hands for card in CARD_ORDER if card not in hand))


def play(at: Position, move: str) -> Step:
    """The next choice, draw or end after a move, and what both seats see on the way."""
    verb, _, what = move.partition(" ")
    side, rival = at.side, 1 - at.side
    if move == "flip river":
        return at._replace(drawing=True), ()
    if move == "flip opponent":
        return _flip_stack(at, rival, ())
    if verb == "fold":
        return _flip_on(at._replace(side=rival, flipping=True), (move,))
    if verb == "stack":
        stacks, stacked = list(at.stacks), list(at.stacked)
        stacks[side] = (what, *stacks[side])
        stacked[side] += 1
        return at._replace(side=rival, stacks=tuple(stacks), stacked=tuple(stacked)), (verb,)
    at = at._replace(bid=int(what), contested=at.bid > 0, stacks=tuple(map(down_to_hit, at.stacks)))
    if at.bid == sum(at.stacked) + len(at.river):
        return _flip_on(at._replace(flipping=True), (move,))
    return at._replace(side=rival), (move,)


def draws(at: Position) -> list[tuple[float, Step]]:
    """Each card that the river may show, with its chance."""
    outcomes = []
    for card in dict.fromkeys(at.river):
        place = at.river.index(card)
        rest = at._replace(river=at.river[:place] + at.river[place + 1 :], drawing=False)
        outcomes.append((at.river.count(card) / len(at.river), _show(rest, RIVER, card, ())))
    return outcomes


def _flip_on(at: Position, seen: Seen) -> Step:
    side, rival = at.side, 1 - at.side
    if at.flipped[1 + side] < at.stacked[side]:
        return _flip_stack(at, side, seen)
    if not at.river:
        return _flip_stack(at, rival, seen)
    if at.flipped[1 + rival] == at.stacked[rival]:
        return at._replace(drawing=True), seen
    return at, seen


def _flip_stack(at: Position, owner: int, seen: Seen) -> Step:
    stacks = list(at.stacks)
    card, stacks[owner] = stacks[owner][0], stacks[owner][1:]
    return _show(at._replace(stacks=tuple(stacks)), 1 + owner, card, seen)


def _show(at: Position, pile: int, card: str, seen: Seen) -> Step:
    seen = (*seen, (pile, card))
    sizes = (len(at.hands[0]), len(at.hands[1]))
    course = (*at.stacked, at.bid, at.contested, *at.flipped, pile)
    if CARDS[card].stops:
        return End(at.hands, at.side, at.side, at.effect, clue(sizes, at.flipped, pile), course), seen
    flipped = tuple(count + (number == pile) for number, count in enumerate(at.flipped))
    effect = _charged(at.effect, card)
    if sum(flipped) == at.bid:
        return End(at.hands, at.side, 1 - at.side, effect, clue(sizes, flipped, None), course), seen
    return _flip_on(at._replace(flipped=flipped, effect=effect, traps=at.traps + (card == BEARTRAP)), seen)


@cache
def _charged(effect: Effect, card: str) -> Effect:
    # Energy stays at 0 once it is there, so a round can be played out and the loss counted at its end.
    return tuple(charged(energy, card) for energy in effect)
