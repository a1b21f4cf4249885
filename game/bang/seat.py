"""One seat at the table."""

from msgspec import Struct
from msgspec.structs import replace

from game.bang.facts import CHARACTERS, KIND, LAW, NAME, NOBODY, SHERIFF, Character


class Seat(Struct, eq=False, gc=False):
    number: int
    role: str
    law: bool
    hand: list[str]  # bottom to top
    table: list[str]
    character: str | None = None
    traits: Character = NOBODY
    life: int = 0
    full_life: int = 0
    alive: bool = True  # still true at 0 life while it reaches for a Beer

    @classmethod
    def empty(cls, number: int, role: str) -> "Seat":
        return cls(number, role, role in LAW, [], [])

    def become(self, character: str) -> None:
        self.character, self.traits = character, CHARACTERS[character]
        self.life = self.full_life = self.traits.life + (self.role == SHERIFF)

    def copy(self) -> "Seat":
        return replace(self, hand=self.hand[:], table=self.table[:])

    def laid(self, name: str) -> str | None:
        """The card of this name on the seat's table."""
        for card in self.table:
            if NAME[card] == name:
                return card
        return None

    def held(self, name: str) -> list[str]:
        """The cards of this name in the seat's hand, bottom to top."""
        return [card for card in self.hand if NAME[card] == name]

    def gun(self) -> str | None:
        for card in self.table:
            if KIND[card].reach:
                return card
        return None

    def reach(self) -> int:
        gun = self.gun()
        return KIND[gun].reach if gun else 1

    def give_up(self, card: str) -> None:
        """Take a card out of the hand: the upper one, of two that are the same."""
        hand = self.hand
        del hand[len(hand) - 1 - hand[::-1].index(card)]

    def robbable(self) -> list[str]:
        """What the law may give when the gang robs it."""
        return (
            [card for card in self.table if NAME[card] != "jail"]
            or [card for card in self.hand if KIND[card].blue]
            or self.hand
        )
