"""Starting a game. A new one is the position with everything full."""

from msgspec import Struct

from game.core.chance import Chance
from game.core.errors import TableError, within
from game.core.rules import Rules
from game.core.spelling import known_piece
from game.showdown.catalog import CARD_ORDER, FULL_ENERGY, RIVALS, ROBOTS, in_order
from game.showdown.rules import Robot, Showdown


class Options(Struct, forbid_unknown_fields=True):
    pass


class SeatPosition(Struct, frozen=True, forbid_unknown_fields=True):
    hand: tuple[str, ...] = CARD_ORDER
    energy: int = FULL_ENERGY


class Position(Struct, forbid_unknown_fields=True):
    seats: tuple[SeatPosition, ...] = (SeatPosition(), SeatPosition())
    river: tuple[str, ...] | None = None
    turn: int = 1


def start(seed: int, options: Options, position: Position) -> Showdown:
    if len(position.seats) != 2:
        raise TableError(f"seats: there must be two, not {len(position.seats)}")
    chance = Chance(seed)
    seats = [_robot(f"seat {number}", seat) for number, seat in enumerate(position.seats, 1)]
    missing = in_order(seats[0].lost + seats[1].lost)
    if position.river is None:
        river = list(missing)
        chance.shuffle(river)
    else:
        river = [known_piece(card, CARD_ORDER, "card", "river", "showdown") for card in position.river]
        if in_order(river) != missing:
            raise TableError(f"river: must be exactly the cards missing from the hands: {', '.join(missing) or 'none'}")
    return Showdown(chance, seats, tuple(river), within(position.turn, 1, 2, "turn"))


def _robot(place: str, given: SeatPosition) -> Robot:
    hand = in_order(known_piece(card, CARD_ORDER, "card", place, "showdown") for card in given.hand)
    for card in hand:
        if hand.count(card) > 1:
            raise TableError(f"{place}, hand: the card {card} is used twice")
    if not hand or given.energy == 0:
        raise TableError(f"{place}: the game is already over, since it has no {'energy' if hand else 'cards'}")
    energy = within(given.energy, 1, FULL_ENERGY, f"{place}, energy")
    return Robot(energy, hand, lost=tuple(card for card in CARD_ORDER if card not in hand))


RULES = Rules(
    "showdown", Options, Position, start, faces=ROBOTS, own_bots=RIVALS, series=True, deeds="game.showdown.deeds"
)
