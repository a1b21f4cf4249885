"""An act is something that a seat chooses to do: play a card, use one from its table, or use an ability."""

from typing import Any, Literal

from msgspec import Struct

from game.core.events import Reason

# What an act is aimed at: a seat, any of a seat's cards, or a card on another seat's table.
Aim = Literal["seat", "card", "table"] | None
ANYWHERE = 99  # as a reach


class Effect(Struct, frozen=True):
    """What an act does. Its fields are there to be read, by the script, the bots and the window.

    The game and its seats are built on this module, so only subclasses can name their types.
    """

    @property
    def does(self) -> str:
        """One word for it, such as `shoot` or `heal`."""
        return "nothing"

    @property
    def aim(self) -> Aim:
        return None

    @property
    def parts(self) -> tuple["Effect", ...]:
        """The effects that it is made of, in order. The last is the one that is aimed."""
        return (self,)

    def objection(self, game: Any, seat: Any, card: str) -> Reason | None:
        """Why the seat cannot do it at all. `card` is empty for an ability."""
        return None

    @property
    def too_far(self) -> str:
        """The key of the refusal for a seat beyond its reach."""
        return "too-far"

    def reach(self, seat: Any) -> int:
        """The greatest distance at which it can be aimed."""
        return ANYWHERE

    def target_objection(self, game: Any, seat: Any, target: Any, card: str) -> Reason | None:
        """Why it cannot be aimed at this seat, which is alive and within its reach."""
        return None

    def takings(self, seat: Any, target: Any, card: str) -> tuple[str, ...]:
        """What may be named after `take`, if it is aimed at cards."""
        return ()

    def needed(self, seat: Any) -> int:
        """How many answers stop it, if it is an attack."""
        return 0

    def apply(self, game: Any, seat: Any, target: Any, card: str, what: str) -> None:
        """Do it. With no aim, the target is the seat itself."""


class Price(Struct, frozen=True):
    """So many cards from the hand, perhaps only of one name or border."""

    count: int = 0
    name: str = ""
    border: str = ""


FREE = Price()


class Act:
    __slots__ = ("aim", "effect", "price", "times", "unconditional", "verb")

    def __init__(self, verb: str, effect: Effect, price: Price = FREE, times: int = 0) -> None:
        self.verb = verb
        self.effect = effect
        self.price = price
        self.times = times  # the most in one turn; 0 for no limit
        self.aim = effect.aim
        self.unconditional = verb != "use" and not price.count and not times  # only its effect or a ban can object
