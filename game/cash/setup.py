"""Starting a game, from a deal or from a position."""

from collections import Counter

from msgspec import Struct

from game.cash import catalog
from game.cash.catalog import GANGSTERS
from game.cash.rules import Cash
from game.cash.state import Gangster
from game.core.chance import Chance
from game.core.errors import TableError, within
from game.core.rules import Rules
from game.core.spelling import known_piece


class Options(Struct, forbid_unknown_fields=True):
    gangsters: int = catalog.MOST_SEATS
    powers: bool = False
    cop: bool = False
    boxed: bool = False


class SeatPosition(Struct, forbid_unknown_fields=True):
    hand: tuple[str, ...] | None = None
    wounds: int = 0
    shame: int = 0
    money: int = 0
    power: str | None = None
    cop: bool = False


class Position(Struct, forbid_unknown_fields=True):
    round: int = 1
    calls: int = 0
    loot: tuple[int, ...] = ()
    bank: tuple[int, ...] = ()
    seats: tuple[SeatPosition, ...] | None = None


def start(seed: int, options: Options, position: Position) -> Cash:
    chance = Chance(seed)
    within(options.gangsters, catalog.FEWEST_SEATS, catalog.MOST_SEATS, "options, gangsters")
    within(position.round, 1, catalog.ROUNDS, "round")
    bank = _bank(chance, position)
    given = _deal(chance, options) if position.seats is None else position.seats
    seats = [_gangster(number, seat, position.round) for number, seat in enumerate(given, 1)]
    _check_table(seats)
    game = Cash(seats, bank, options.boxed)
    game.round, game.calls = position.round, within(position.calls, 0, catalog.CALLS_TO_WIN, "calls")
    game.loot = tuple(sorted(position.loot, reverse=True))
    return game


def _bank(chance: Chance, position: Position) -> tuple[int, ...]:
    named = Counter(position.loot + position.bank)
    for note in named - Counter(catalog.BANK):
        place = " and ".join(key for key in ("loot", "bank") if note in getattr(position, key))
        if note not in catalog.BANK:
            raise TableError(f"{place}: there is no note of {note}; the notes are 5, 10 and 20")
        raise TableError(f"{place}: there are only {catalog.BANK.count(note)} notes of {note}, not {named[note]}")
    rest = list((Counter(catalog.BANK) - named).elements())
    chance.shuffle(rest)
    return (*position.bank, *rest)


def _deal(chance: Chance, options: Options) -> tuple[SeatPosition, ...]:
    seats = tuple(SeatPosition() for _ in range(options.gangsters))
    if options.powers:
        powers = list(catalog.POWERS)
        chance.shuffle(powers)
        for seat, power in zip(seats, powers, strict=False):
            seat.power = power
    if options.cop:
        seats[chance.below(len(seats))].cop = True
    return seats


def _gangster(number: int, given: SeatPosition, round_number: int) -> Gangster:
    place = f"seat {number}"
    seat = Gangster(number, catalog.FULL_HAND[round_number - 1 :], cop=given.cop)
    if given.hand is not None:
        hand = [known_piece(card, catalog.BULLETS, "card", f"{place}, hand", "cash") for card in given.hand]
        seat.hand = catalog.in_order(hand)
        for card in Counter(seat.hand) - Counter(catalog.FULL_HAND):
            raise TableError(f"{place}, hand: a gangster has only {catalog.FULL_HAND.count(card)} of the card {card}")
    if len(seat.hand) < len(catalog.FULL_HAND):
        seat.spent = tuple((Counter(catalog.FULL_HAND) - Counter(seat.hand)).elements())
    if given.power is not None:
        seat.power = known_piece(given.power, catalog.POWERS, "power", place, "cash")
    seat.wounds = within(given.wounds, 0, seat.fatal_wound, f"{place}, wounds")
    seat.shame = within(given.shame, 0, catalog.ROUNDS, f"{place}, shame")
    seat.money = within(given.money, 0, sum(catalog.BANK), f"{place}, money")
    seat.alive = seat.wounds < seat.fatal_wound
    seat.power_shown = seat.power == "unbreakable" and seat.wounds >= catalog.FATAL_WOUND
    if seat.alive and len(seat.hand) <= catalog.ROUNDS - round_number:
        raise TableError(f"{place}, hand: too short for the {catalog.ROUNDS + 1 - round_number} rounds left")
    if not seat.alive and seat.money:
        raise TableError(f"{place}, money: the dead have none")
    return seat


def _check_table(seats: list[Gangster]) -> None:
    if not catalog.FEWEST_SEATS <= len(seats) <= catalog.MOST_SEATS:
        raise TableError(f"seats: there must be four to six, not {len(seats)}")
    if sum(seat.alive for seat in seats) < 2:
        raise TableError("seats: the game is already over, since fewer than two gangsters live")
    if sum(seat.cop for seat in seats) > 1:
        raise TableError("seats: there cannot be two cops")
    powers = [seat.power for seat in seats if seat.power]
    for power in powers:
        if powers.count(power) > 1:
            raise TableError(f"seats: the power {power} is used twice")


RULES = Rules("cash", Options, Position, start, faces=GANGSTERS, deeds="game.cash.deeds")
