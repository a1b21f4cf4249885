"""What everyone knows of a game, and the queries that follow from it. A game and a view are both one of these."""

from collections.abc import Sequence
from inspect import get_annotations

from game.bang.engine.acts import ANYWHERE, Price
from game.bang.engine.pieces import suit
from game.bang.engine.ruleset import RuleSet
from game.bang.engine.seat import Ring, Seat
from game.bang.engine.steps import Step
from game.core.events import Reason

USUAL_DRAW = 2


class Public:
    """A field declared here is copied, shown in the view and rebuilt from it.

    Apart from the seats and the stack, its value must be one that cannot change in place.
    """

    __slots__ = ()

    seats: tuple[Seat, ...]
    stack: Sequence[Step]  # the next is the end
    rules: RuleSet
    ring: Ring
    lawmen: tuple[int, int]  # the Sheriff's seat and the Deputy's
    watch_hands: bool = False  # some seat has had a trigger for an empty hand
    level: int = 0
    night: bool = False
    nights: int = 0  # reshuffles so far
    discards: tuple[str, ...] = ()  # the top is the end
    known_top: tuple[str, ...] = ()  # of the deck: cards that were put there in sight of all
    store: tuple[str, ...] = ()
    deaths: tuple[int, ...] = ()  # seats, in the order they died
    event: str | None = None  # the one in force
    next_event: str | None = None
    events_left: int = 0
    under_way: bool = False  # the Sheriff's first turn has begun
    notes: tuple[str, ...] = ()  # whatever a set must remember

    turn: int = 1
    extra_turn: bool = False
    drawn: tuple[str, ...] = ()  # in this turn's draw
    played: tuple[str, ...] = ()  # the cards of this turn
    acts: tuple[str, ...] = ()  # the verbs of this turn's other acts
    shots: int = 0  # this turn's, of the limited kind
    grudge: bool = False  # this turn's Outlaw has turned on the Deputy
    resolving: str | None = None  # the card being played, or the verb of another act

    @property
    def sheriff(self) -> Seat:
        return self.seats[self.lawmen[0] - 1]

    @property
    def deputy(self) -> Seat:
        return self.seats[self.lawmen[1] - 1]

    @property
    def play_count(self) -> int:
        return len(self.played) + len(self.acts)

    @property
    def drinks_work(self) -> bool:
        return self.ring.size > 2

    @property
    def duelling(self) -> bool:
        kind = self.rules.card.get(self.resolving or "")
        return kind is not None and kind.effect.does == "duel"

    def living(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.alive]

    def others(self, seat: Seat) -> list[Seat]:
        """The other living seats, clockwise from this one."""
        seats = self.seats
        return [seats[index] for index in self.ring.others[seat.number]]

    def next_player(self, seat: Seat) -> Seat:
        """Whose turn follows this seat's."""
        seats, index = self.seats, seat.number - 1
        way = -1 if seat.traits.anticlockwise else 1
        while True:
            index = (index + way) % len(seats)
            other = seats[index]
            if other.alive or (other.traits.rises and any(rises(self, other) for rises in other.traits.rises)):
                return other

    def distance(self, seat: Seat, target: Seat) -> int:
        traits = seat.traits
        steps = 1 if traits.all_adjacent else self.ring.steps[seat.number][target.number]
        steps += target.traits.cover - traits.sight
        return steps if steps > 1 else 1

    def within(self, seat: Seat, reach: int) -> list[Seat]:
        """The living seats at no greater distance, in seat order. The seat itself is always one."""
        if reach == ANYWHERE:
            return self.living()
        steps, limit, near = self.ring.steps[seat.number], reach + seat.traits.sight, []
        adjacent = seat.traits.all_adjacent
        for other in self.seats:
            away = (1 if adjacent else steps[other.number]) + other.traits.cover
            if (away <= limit or other is seat) and other.alive:
                near.append(other)
        return near

    def may_shoot(self, seat: Seat) -> bool:
        """Whether it has one of its limited shots left."""
        return self.shots <= seat.traits.extra_shots or seat.traits.any_shots

    def hand_limit(self, seat: Seat) -> int:
        limit = seat.life
        for change in seat.traits.hand_limit:
            limit = change(self, seat, limit)
        return limit

    def draw_count(self, seat: Seat) -> int:
        count = USUAL_DRAW
        for change in seat.traits.draw_count:
            count = change(self, seat, count)
        return count

    def suit_of(self, card: str) -> str:
        return self.sheriff.traits.suit or suit(card)

    def immune(self, seat: Seat, card: str) -> bool:
        """Whether another seat's card passes this one by."""
        return bool(card and seat.traits.immune_to) and self.suit_of(card) in seat.traits.immune_to

    def ban(self, seat: Seat, card: str, use: str) -> Reason | None:
        for ban in seat.traits.bans:
            if reason := ban(self, seat, card, use):
                return reason
        return None

    def saving_drinks(self, seat: Seat) -> list[str]:
        """The cards of its hand that would save it from dying now, bottom to top."""
        if not self.drinks_work:
            return []
        return [card for card in seat.hand if self.rules.card[card].saves_life and not self.ban(seat, card, "rescue")]

    def wounds_to_kill(self, seat: Seat) -> int:
        return seat.life + len(self.saving_drinks(seat)) * (1 + seat.traits.extra_drink)

    def ready(self, seat: Seat, card: str) -> bool:
        """Whether a card on this seat's table can be used: it was laid before this turn, and nothing mutes it."""
        return self.rules.card[card].use is not None and card not in self.played and not seat.traits.mutes_table

    def laid(self, seat: Seat, name: str) -> str | None:
        """The card of this name on the seat's table."""
        for card in seat.table:
            if self.rules.card[card].name == name:
                return card
        return None

    def held(self, seat: Seat, name: str) -> list[str]:
        """The cards of this name in the seat's hand, bottom to top."""
        kinds = self.rules.card
        return [card for card in seat.hand if kinds[card].name == name]

    def gun(self, seat: Seat) -> str | None:
        for card in seat.table:
            if self.rules.card[card].reach:
                return card
        return None

    def payable(self, seat: Seat, price: Price) -> list[str]:
        kinds = self.rules.card
        return [c for c in seat.hand if price.name in ("", kinds[c].name) and price.border in ("", kinds[c].border)]

    def givable(self, seat: Seat) -> Sequence[str]:
        """What a seat chooses from when a robber leaves the choice to it."""
        kinds = self.rules.card
        return (
            [card for card in seat.table if not kinds[card].detains]
            or [card for card in seat.hand if kinds[card].border == "blue"]
            or seat.hand
        )


FIELDS = tuple(get_annotations(Public))
DEFAULTS = {name: getattr(Public, name) for name in FIELDS if hasattr(Public, name)}
