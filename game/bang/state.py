"""The state of a game, and the small acts that cards and steps are made of."""

from typing import Any, Self

from game.bang.facts import DECK_ORDER, DEPUTY, SHERIFF
from game.bang.seat import Seat
from game.core.chance import Chance
from game.core.rules import Game

# A step's name, the seat that it concerns, then its arguments. See steps.py.
Step = tuple[Any, ...]


class State(Game):
    __slots__ = (
        *("chance", "seats", "deck", "discards", "store", "pile", "steps", "level", "night", "nights"),
        *("sheriff", "deputy", "turn", "banged", "played", "grudge", "resolving"),
    )

    def __init__(self, chance: Chance, seats: list[Seat], night: bool) -> None:
        super().__init__()
        self.chance = chance
        self.seats = seats
        self.sheriff = next(seat for seat in seats if seat.role == SHERIFF)
        self.deputy = next(seat for seat in seats if seat.role == DEPUTY)
        self.night = night
        self.level = 0
        self.nights = 0  # reshuffles so far
        self.deck: list[str] = []  # the top is the end
        self.discards: list[str] = []
        self.store: list[str] = []
        self.pile: tuple[str, ...] = ()  # the characters not yet dealt, top first
        self.steps: list[Step] = []  # what is still to resolve; the next is the end
        self.turn = 1
        self.banged = False
        self.played = 0
        self.grudge = False  # this turn's Outlaw has turned on the Deputy
        self.resolving: str | None = None  # the card being played

    @property
    def seat_count(self) -> int:
        return len(self.seats)

    def copy(self) -> Self:
        twin = self.blank_copy()
        twin.chance = self.chance.copy()
        twin.seats = seats = [seat.copy() for seat in self.seats]
        twin.sheriff, twin.deputy = seats[self.sheriff.number - 1], seats[self.deputy.number - 1]
        twin.deck, twin.discards, twin.store, twin.steps = self.deck[:], self.discards[:], self.store[:], self.steps[:]
        twin.pile, twin.level, twin.night, twin.nights = self.pile, self.level, self.night, self.nights
        twin.turn, twin.banged, twin.played = self.turn, self.banged, self.played
        twin.grudge, twin.resolving = self.grudge, self.resolving
        return twin

    def living(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.alive]

    def others(self, seat: Seat) -> list[Seat]:
        """The other living seats, clockwise from this one."""
        return [other for other in self.seats[seat.number :] + self.seats[: seat.number - 1] if other.alive]

    def distance(self, seat: Seat, target: Seat) -> int:
        others = self.others(seat)
        clockwise = others.index(target) + 1
        steps = min(clockwise, len(others) + 1 - clockwise) + target.traits.mustangs - seat.traits.scopes
        if target.table and target.laid("mustang"):
            steps += 1
        if seat.table and seat.laid("scope"):
            steps -= 1
        return steps if steps > 1 else 1

    def may_bang(self, seat: Seat) -> bool:
        return not self.banged or seat.traits.any_number_of_bangs or seat.laid("volcanic") is not None

    def beer_works(self) -> bool:
        return len(self.living()) > 2

    def take(self, count: int) -> list[str]:
        """Cards off the deck: fewer than asked if the deck and the discards both run out."""
        cards = []
        for _ in range(count):
            if not self.deck:
                if not self.discards:
                    break
                self._reshuffle()
            cards.append(self.deck.pop())
        return cards

    def draw(self, seat: Seat, count: int) -> list[str]:
        cards = self.take(count)
        if cards:
            seat.hand += cards
            self.emit("draw", seat=seat.number, cards=cards)
        return cards

    def test(self, seat: Seat, what: str, good: frozenset[str]) -> bool | None:
        """Whether a good card turned up; None if there was no card to turn."""
        cards = self.take(seat.traits.test_cards)
        if not cards:
            return None
        self.discards += cards
        passed = not good.isdisjoint(cards)
        self.emit("test", seat=seat.number, what=what, cards=cards, passed=passed)
        return passed

    def discard(self, seat: Seat, card: str, key: str) -> None:
        """Discard from the hand, out of the ordinary course of playing a card."""
        seat.give_up(card)
        self.discards.append(card)
        self.emit(key, seat=seat.number, card=card)
        self.look_at_suzy()

    def scrap(self, seat: Seat, card: str, key: str) -> None:
        """Discard from the table."""
        seat.table.remove(card)
        self.discards.append(card)
        self.emit(key, seat=seat.number, card=card)

    def heal(self, seat: Seat) -> None:
        if seat.life < seat.full_life:
            seat.life += 1
            self.emit("heal", seat=seat.number)

    def look_at_suzy(self) -> None:
        for seat in self.seats:
            if not seat.hand and seat.traits.draws_when_empty and seat.alive:
                card = self.resolving
                if card is None or not (seat.number == self.turn or card.startswith("duel")):
                    self.draw(seat, 1)

    def _reshuffle(self) -> None:
        self.deck, self.discards = sorted(self.discards, key=DECK_ORDER.__getitem__), []
        self.chance.shuffle(self.deck)
        self.deck.reverse()
        self.nights += 1
        self.emit("night" if self.night else "shuffle")
        if self.night:
            for seat in self.seats:
                if not seat.law and seat.life >= 1:
                    self.heal(seat)
