"""A modifier is what a character, a card on a table or an event does: it answers queries and reacts to triggers."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from game.bang.engine.acts import Act
from game.core.events import Reason

# Each is called with the game, the seat that it works for, and then whatever its field's comment names.
Triggers = tuple[Callable[..., None], ...]
Counts = tuple[Callable[[Any, Any, int], int], ...]  # each is given the number so far
Objections = tuple[Callable[..., Reason | None], ...]


class CardTest(Struct, frozen=True):
    """Which turned cards are good: those of these suits and ranks, or with `unless` all the others."""

    name: str
    suits: str
    ranks: tuple[str, ...] = ()  # none for any
    unless: bool = False


class Modifier(Struct, frozen=True, kw_only=True, cache_hash=True):
    """Every field's default changes nothing, so modifiers add up: see `combined`."""

    name: str = ""  # of the character, card or event; the rule set fills it in
    sources: tuple["Modifier", ...] = ()  # what a sum was made of

    # Distance and shots.
    cover: int = 0  # others see the seat this much farther
    sight: int = 0  # it sees others this much nearer
    extra_reach: int = 0
    all_adjacent: bool = False  # the steps between any two seats count as 1
    extra_shots: int = 0  # of the kind that is limited to one a turn
    any_shots: bool = False
    extra_answers: int = 0  # that its limited shots take
    shields: tuple[CardTest, ...] = ()  # each is tried against a shot, and counts as an answer
    any_card_answers: bool = False
    immune_to: str = ""  # the suits of the others' cards that cannot touch it

    # Cards.
    suit: str = ""  # of every card
    extra_test_cards: int = 0
    extra_drink: int = 0  # life
    inherits: bool = False  # the cards of the dead
    bans: Objections = ()  # the card, and its use: `play`, `rescue` or the kind of question that it would answer
    duties: Objections = ()  # the other moves on offer; says why the turn cannot end yet
    acts: tuple[Act, ...] = ()  # for the play step

    # The turn.
    anticlockwise: bool = False
    rises: tuple[Callable[[Any, Any], bool], ...] = ()  # whether the turn comes to this dead seat
    draw_count: Counts = ()
    draw_acts: tuple[Act, ...] = ()  # that may be chosen in place of the draw
    draws_discards: bool = False  # the turn's draw comes off the discards while there are any
    hand_limit: Counts = ()
    discards_on_deck: bool = False  # what is over the limit goes on top of the deck

    # Switching other modifiers off.
    mutes_characters: bool = False
    mutes_table: bool = False
    mutes_other_tables: bool = False  # on its own turn

    # Triggers of a turn, in their order.
    on_arrival: Triggers = ()  # of an event, for the Sheriff
    on_rise: Triggers = ()
    on_turn: Triggers = ()
    hazards: Triggers = ()
    detentions: Triggers = ()
    before_draw: Triggers = ()
    instead_of_draw: Triggers = ()
    on_draw: Triggers = ()  # the cards drawn
    after_draw: Triggers = ()
    on_turn_end: Triggers = ()

    # Triggers at any time. They cannot ask a question, since what set them off does not wait.
    on_wound: Triggers = ()  # the life lost, once it has survived
    on_answer: Triggers = ()  # the card, spent from the hand as an answer or to save its life
    on_empty_hand: Triggers = ()
    on_death: Triggers = ()  # the other seat that died

    def source_of(self, field: str) -> str:
        """The name of the first character, card or event that sets this field."""
        return next((source.name for source in self.sources if getattr(source, field)), "")

    def source_of_act(self, verb: str) -> str:
        """The name of the character or event that offers the act with this verb."""
        if not (self.acts or self.draw_acts):
            return ""
        return next((s.name for s in self.sources if any(act.verb == verb for act in s.acts + s.draw_acts)), "")

    def __repr__(self) -> str:
        return f"Modifier({self.name or ' + '.join(source.name for source in self.sources)})"


NOTHING = Modifier()


def combined(modifiers: Iterable[Modifier]) -> Modifier:
    """Their sum: numbers add up, triggers follow one another, and one true flag is enough."""
    sources = tuple(modifiers)
    sums: dict[str, Any] = {}
    for source in sources:
        for field, value in zip(Modifier.__struct_fields__, astuple(source), strict=True):
            if value:
                sums[field] = sums[field] + value if field in sums and value is not True else value
    sums.update(name="", sources=sources)
    return Modifier(**sums)
