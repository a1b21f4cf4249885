"""One seat at the table."""

from functools import cache

from msgspec import Struct

from game.bang.engine.modifiers import NOTHING, Modifier

SHERIFF, DEPUTY, OUTLAW, RENEGADE = ROLES = ("sheriff", "deputy", "outlaw", "renegade")
LAW = (SHERIFF, DEPUTY)


class Seat(Struct, gc=False):
    """No field holds anything that can change in place, and none is a secret, so a copy or a view takes them all."""

    number: int
    role: str
    law: bool
    character: str | None = None
    life: int = 0
    full_life: int = 0
    alive: bool = True  # still true at 0 life while it reaches for a drink
    hand: tuple[str, ...] = ()  # bottom to top
    table: tuple[str, ...] = ()  # in the order they came; change it through State, which keeps `traits` true
    copied: str | None = None  # another character, whose ability it has too
    ghost: bool = False  # alive, but it neither loses life nor heals
    traits: Modifier = NOTHING  # the sum of the modifiers that work for it now

    @property
    def reach(self) -> int:
        return 1 + self.traits.extra_reach

    @property
    def wounded(self) -> bool:
        return self.life < self.full_life and self.alive and not self.ghost

    def give_up(self, card: str, lowest: bool = False) -> None:
        """Take a card out of the hand: of two that are the same, the upper one unless told otherwise."""
        hand = self.hand
        place = hand.index(card)
        if not lowest and hand.count(card) > 1:
            place = len(hand) - 1 - hand[::-1].index(card)
        self.hand = hand[:place] + hand[place + 1 :]


class Ring(Struct, frozen=True, eq=False):
    """How the living sit. Both tables are by seat number."""

    size: int
    others: tuple[tuple[int, ...], ...]  # the other living seats, clockwise, as indexes into the seats
    steps: tuple[tuple[int, ...], ...]  # the fewest from one seat to another

    def __repr__(self) -> str:
        return f"Ring({self.size})"


@cache
def ring_of(alive: tuple[bool, ...]) -> Ring:
    count = len(alive)
    others = [tuple(n % count for n in range(seat, seat + count - 1) if alive[n % count]) for seat in range(count + 1)]

    def steps(order: tuple[int, ...], target: int) -> int:
        return min(order.index(target) + 1, len(order) - order.index(target)) if target in order else 0

    table = tuple(tuple(steps(order, number - 1) for number in range(count + 1)) for order in others)
    return Ring(sum(alive), tuple(others), table)
