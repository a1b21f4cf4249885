"""A rule set: the sets that a table plays with. It owns the deck, the characters, the events and their order."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from msgspec import Struct

from game.bang.engine.acts import Act, Effect
from game.bang.engine.modifiers import NOTHING, CardTest, Modifier, combined
from game.bang.engine.pieces import Card, Character, EventCard, name_of, rank, suit
from game.core.chance import Chance

# Stand-ins for cards that a forecast has dealt face down: those of a turn's draw, and any other.
BLANKS = BLANK_DRAW, BLANK = ("blank-1?", "blank-2?")
_BLANK = Card("blank", "brown", Effect(), Act("play", Effect()), None, None, 0, False, False, False, False)


class CardSet(Struct, frozen=True, eq=False):
    """One box: the base game or an expansion."""

    name: str
    deck: tuple[str, ...]  # it may hold more cards of another set's kinds
    kinds: tuple[Card, ...]
    characters: tuple[Character, ...]
    events: tuple[EventCard, ...]
    tests: tuple[CardTest, ...]


class RuleSet:
    def __init__(self, *sets: CardSet) -> None:
        self.sets = sets
        self.kinds = {kind.name: kind for box in sets for kind in box.kinds}
        self.characters = {character.name: character for box in sets for character in box.characters}
        self.events = {event.name: event for box in sets for event in box.events}
        self.tests = {test.name: test for box in sets for test in box.tests}
        self.copies = Counter(card for box in sets for card in box.deck)
        self.deck = tuple(self.copies.elements())  # in deck order, where a card stands right after its twin
        self.card = {card: self.kinds[name_of(card)] for card in self.deck} | dict.fromkeys(BLANKS, _BLANK)
        self.order = {card: place for place, card in enumerate(self.card)}
        self.modifying = {card: kind for card, kind in self.card.items() if kind.modifier}
        self.plays = {card: (kind.play, card) for card, kind in self.card.items()}
        self.uses = {card: (kind.use, card) for card, kind in self.card.items() if kind.use}
        pieces: list[Card | Character | EventCard] = [
            *self.kinds.values(),
            *self.characters.values(),
            *self.events.values(),
        ]
        # Whether two cards of one name can have different targets.
        self.suits_matter = any(piece.modifier and piece.modifier.immune_to for piece in pieces)
        self.good_cards = cache(self._good_cards)
        self.traits = lru_cache(maxsize=1024)(self._traits)  # a game meets a few hundred

    def __repr__(self) -> str:
        return f"RuleSet({', '.join(box.name for box in self.sets)})"

    def kind_of(self, card: str) -> Card:
        """For one card, such as `NAME-6H`, or for a bare name."""
        return self.card.get(card) or self.kinds[card]

    def unplaced(self, placed: Iterable[str]) -> list[str]:
        """The other cards, in deck order."""
        left = dict(self.copies)
        for card in placed:
            left[card] -= 1
        return [card for card, count in left.items() if count for _ in range(count)]

    def shuffled_events(self, chance: Chance) -> list[str]:
        """Next first. Several sets' events are cut down to as many as the smallest set has."""
        if not self.events:
            return []
        boxes = [box.events for box in self.sets if box.events]
        events = [event.name for box in boxes for event in box if not event.last]
        chance.shuffle(events)
        del events[min(sum(not event.last for event in box) for box in boxes) :]
        lasts = [event.name for box in boxes for event in box if event.last]
        return events + ([lasts[chance.below(len(lasts))]] if len(lasts) > 1 else lasts)

    def _good_cards(self, test: CardTest, every_suit: str) -> frozenset[str]:
        def named(card: str) -> bool:
            return (every_suit or suit(card)) in test.suits and (not test.ranks or rank(card) in test.ranks)

        return frozenset(card for card in self.deck if named(card) != test.unless)

    def _traits(
        self, character: str | None, copied: str | None, table: frozenset[Card | None], event: str | None, muted_by: str
    ) -> Modifier:
        """The sum of what works for one seat: its abilities, then its table, then the event."""
        outside = [self.events[event].modifier] if event else []
        outside += [Modifier(name=muted_by, mutes_table=True)] if muted_by else []
        own = []
        if not any(modifier.mutes_characters for modifier in outside):
            own += [self.characters[name].modifier for name in (character, copied) if name]
        if not any(modifier.mutes_table for modifier in outside):
            own += [kind.modifier or NOTHING for kind in self.kinds.values() if kind in table]
        return combined(modifier for modifier in own + outside if modifier is not NOTHING)
