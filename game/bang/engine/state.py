"""The state of a game, secrets too, and the small changes that effects and steps are made of."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, Self, TypeVar

from msgspec.structs import replace

from game.bang.engine.copying import field_copier
from game.bang.engine.modifiers import CardTest
from game.bang.engine.public import DEFAULTS, FIELDS, Public
from game.bang.engine.ruleset import RuleSet
from game.bang.engine.seat import DEPUTY, SHERIFF, Seat, ring_of
from game.bang.engine.steps import Step
from game.core.chance import Chance
from game.core.events import Announcement
from game.core.rules import Game

_Kind = TypeVar("_Kind", bound="State")


@cache
def _copier(kind: type, twin_kind: type) -> Callable[[Any, Any], None]:
    """For the fields that games of both classes have."""
    shared = [base for base in kind.__mro__ if issubclass(twin_kind, base)]
    return field_copier(name for base in shared for name in vars(base).get("__slots__", ()))


class State(Game, Public):
    __slots__ = (*FIELDS, "chance", "deck", "later_events", "pile")

    stack: list[Step]
    # The secrets, which no view holds.
    chance: Chance
    deck: tuple[str, ...]  # the top is the end
    pile: tuple[str, ...]  # the characters not yet dealt, top first
    later_events: tuple[str, ...]  # those after the next, soonest first

    def __init__(self, rules: RuleSet, seats: Sequence[Seat], chance: Chance) -> None:
        super().__init__()
        for name, value in DEFAULTS.items():
            setattr(self, name, value)
        self.rules, self.seats, self.stack, self.chance = rules, tuple(seats), [], chance
        self.deck = self.pile = self.later_events = ()
        numbers = {seat.role: seat.number for seat in seats}
        self.lawmen = numbers[SHERIFF], numbers[DEPUTY]
        self.ring = ring_of(tuple([seat.alive for seat in seats]))

    @property
    def seat_count(self) -> int:
        return len(self.seats)

    def copy(self) -> Self:
        return self.copy_as(type(self))

    def copy_as(self, kind: type[_Kind]) -> _Kind:
        """A copy that may be of another class, with another source of chance. Fields that it adds are left unset."""
        twin = object.__new__(kind)
        _copier(self.__class__, kind)(self, twin)
        twin.seats = tuple(map(replace, self.seats))
        twin.stack, twin.chance, twin.watcher = self.stack[:], self.chance.copy(), None
        return twin

    # Keeping each seat's traits true.

    def refresh(self, seat: Seat) -> None:
        player = self.seats[self.turn - 1]
        muted = player.traits.mutes_other_tables and seat is not player
        seat.traits = self.rules.traits(
            seat.character if seat.alive else None,
            seat.copied,
            frozenset(map(self.rules.modifying.get, seat.table)),
            self.event,
            player.traits.source_of("mutes_other_tables") if muted else "",
        )
        if seat.traits.on_empty_hand:
            self.watch_hands = True

    def refresh_all(self) -> None:
        # The player comes first, since its ability may reach the others.
        for seat in self.seats[self.turn - 1 :] + self.seats[: self.turn - 1]:
            self.refresh(seat)

    def reseat(self, seat: Seat) -> None:
        """Call it when this seat has died or risen."""
        self.ring = ring_of(tuple([each.alive for each in self.seats]))
        if seat.number == self.turn:
            self.refresh_all()
        else:
            self.refresh(seat)

    def cast(self, seat: Seat, character: str) -> None:
        seat.character = character
        seat.life = seat.full_life = self.rules.characters[character].full_life(seat.role == SHERIFF)
        self.refresh(seat)

    def set_events(self, events: Sequence[str]) -> None:
        """Those to come, next first."""
        self.next_event, self.later_events = events[0] if events else None, tuple(events[1:])
        self.events_left = len(events)

    # Chance. A forecast replaces these and `chance`, and nothing else of the rules.

    def take(self, count: int) -> list[str]:
        """Cards off the deck: fewer than asked if the deck and the discards both run out."""
        cards: list[str] = []
        while count > 0 and (self.deck or self._reshuffle()):
            deck = self.deck
            cards += deck[: -count - 1 : -1]
            self.deck = deck[:-count]
            if self.known_top:
                self.known_top = self.known_top[:-count]
            count -= len(deck)
        return cards

    def draw(self, seat: Seat, count: int) -> list[str]:
        cards = self.take(count)
        if cards:
            seat.hand += tuple(cards)
            if self.watcher:
                self.emit("draw", seat=seat.number, cards=cards)
        return cards

    def turn_up(self, seats: Sequence[Seat]) -> list[str]:
        """A card for each of these seats, face up for them to choose from."""
        return self.take(len(seats))

    def test(self, seat: Seat, test: CardTest) -> bool | None:
        """Whether a good card turned up; None if there was no card to turn."""
        cards = self.take(1 + seat.traits.extra_test_cards)
        if not cards:
            return None
        if len(cards) > 1:
            self.credit(seat, "extra_test_cards")
        if seat.traits.suit:
            self.credit(seat, "suit")
        self.discards += tuple(cards)
        passed = self.any_good(cards, test)
        if self.watcher:
            self.emit("test", seat=seat.number, what=test.name, cards=cards, passed=passed)
        return passed

    def gamble(self, seat: Seat, test: CardTest) -> bool:
        """Turn one card, which the seat keeps if it is good."""
        cards = self.take(1)
        if not cards:
            return False
        right = self.any_good(cards, test)
        if right:
            seat.hand += tuple(cards)
        else:
            self.discards += tuple(cards)
        self.emit("guess", seat=seat.number, colour=test.name, card=cards[0], right=right)
        return right

    def any_good(self, cards: Sequence[str], test: CardTest) -> bool:
        return not self.rules.good_cards(test, self.sheriff.traits.suit).isdisjoint(cards)

    def empty_handed(self, seat: Seat) -> bool:
        return not seat.hand

    def order_deck(self, cards: Iterable[str]) -> None:
        """Put the deck in this order, top last, except for the cards that are known to lie on top."""
        unknown = list(cards)
        for card in self.known_top:
            if card in unknown:
                unknown.remove(card)
        self.deck = (*unknown, *self.known_top)

    # Moving cards.

    def draw_for_turn(self, seat: Seat, count: int) -> list[str]:
        if not (seat.traits.draws_discards and self.discards):
            return self.draw(seat, count)
        self.credit(seat, "draws_discards")
        cards, self.discards = list(self.discards[: -count - 1 : -1]), self.discards[:-count]
        seat.hand += tuple(cards)
        self.emit("draw-discards", seat=seat.number, cards=cards)
        return cards + self.draw(seat, count - len(cards))

    def discard(self, seat: Seat, card: str, key: str, lowest: bool = False) -> None:
        """Discard from the hand, out of the ordinary course of playing a card."""
        seat.give_up(card, lowest)
        self.discards += (card,)
        if self.watcher:
            self.emit(key, seat=seat.number, card=card)

    def lay(self, seat: Seat, card: str) -> None:
        seat.table += (card,)
        self.refresh(seat)

    def lift(self, seat: Seat, card: str) -> None:
        """Take a card off a table."""
        place = seat.table.index(card)
        seat.table = seat.table[:place] + seat.table[place + 1 :]
        self.refresh(seat)

    def scrap(self, seat: Seat, card: str, key: str) -> None:
        """Discard from the table."""
        self.lift(seat, card)
        self.discards += (card,)
        if self.watcher:
            self.emit(key, seat=seat.number, card=card)

    def heal(self, seat: Seat, amount: int = 1) -> None:
        for _ in range(amount):
            if seat.wounded:
                seat.life += 1
                self.emit("heal", seat=seat.number)

    # Triggers and announcements.

    def look_at_hands(self) -> None:
        for seat in self.seats if self.watch_hands else ():
            if not seat.hand and seat.traits.on_empty_hand and self.empty_handed(seat):
                for trigger in seat.traits.on_empty_hand:
                    trigger(self, seat)

    def announce(self, seat: Seat, source: str) -> None:
        """Tell the table that this character's ability, or this event, is about to work for the seat."""
        self.remark("ability", seat=seat.number, source=source)

    def remark(self, key: str, **args: Any) -> None:
        """For the table to show. It is no part of a match's events, which a release may not change."""
        if self.watcher:
            self.watcher(Announcement(key, args))

    def credit(self, seat: Seat, field: str) -> None:
        """Announce whatever sets this field of the seat's traits, unless it is a card, which speaks for itself."""
        if self.watcher and (source := seat.traits.source_of(field)) and source not in self.rules.kinds:
            self.announce(seat, source)

    def _reshuffle(self) -> bool:
        """Whether there were any discards to make a deck of."""
        if not self.discards:
            return False
        cards = sorted(self.discards, key=self.rules.order.__getitem__)
        self.chance.shuffle(cards)
        self.deck, self.discards = tuple(reversed(cards)), ()
        self.nights += 1
        self.emit("night" if self.night else "shuffle")
        if self.night:
            for seat in self.seats:
                if not seat.law and seat.life >= 1:
                    self.heal(seat)
        return True
