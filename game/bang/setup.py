"""Starting a game, from a deal or from a position."""

from collections import Counter

from msgspec import Struct

from game.bang.facts import CHARACTERS, DECK, DEPUTY, KIND, NAME, OUTLAW, RENEGADE, ROLES, SHERIFF
from game.bang.ladder import RUNGS, daily_table, score
from game.bang.rules import Bang, unplaced
from game.bang.seat import Seat
from game.core.chance import Chance
from game.core.errors import TableError, known, within
from game.core.rules import Rules
from game.core.spelling import known_piece

TOP_LEVEL = 4
_OTHER_ROLES = (DEPUTY, OUTLAW, OUTLAW, OUTLAW, RENEGADE)


class Options(Struct, forbid_unknown_fields=True):
    level: int = 0
    night: bool = False
    wanted: bool = False
    pick: bool = False


class SeatPosition(Struct, forbid_unknown_fields=True):
    role: str
    character: str
    life: int | None = None
    hand: tuple[str, ...] = ()
    table: tuple[str, ...] = ()


class Position(Struct, forbid_unknown_fields=True):
    seats: tuple[SeatPosition, ...] | None = None
    turn: int = 1
    phase: str = "start"
    deck: tuple[str, ...] = ()
    discard: tuple[str, ...] | str = ()


def start(seed: int, options: Options, position: Position) -> Bang:
    within(options.level, 0, TOP_LEVEL, "options, level")
    if position.seats is not None:
        return _set_out(Chance(seed), options.night, position, position.seats)
    if position != Position():
        raise TableError("seats: missing; turn, phase, deck and discard belong to a position, which needs six seats")
    return _deal(Chance(seed), options)


def _deal(chance: Chance, options: Options) -> Bang:
    roles = list(_OTHER_ROLES)
    chance.shuffle(roles)
    seats = [Seat.empty(number, role) for number, role in enumerate([SHERIFF, *roles], 1)]
    wanted = [name for name, character in CHARACTERS.items() if options.wanted and character.wanted]
    chance.shuffle(wanted)
    for seat, name in zip([seat for seat in seats if not seat.law], wanted, strict=False):
        seat.become(name)
    pile = [name for name in CHARACTERS if name not in wanted]
    chance.shuffle(pile)
    game = Bang(chance, seats, options.night)
    game.level = options.level
    game.deck = list(DECK)
    chance.shuffle(game.deck)
    game.deck.reverse()
    game.steps = [("turn", 1), ("open", 1), ("deal", 1)]
    faceless = [seat for seat in seats if seat.character is None]
    if options.pick:
        game.pile = tuple(pile)
        game.steps += [("pick", seat.number) for seat in reversed(faceless)]
    else:
        for seat, name in zip(faceless, pile, strict=False):
            seat.become(name)
    return game


def _set_out(chance: Chance, night: bool, position: Position, given: tuple[SeatPosition, ...]) -> Bang:
    seats = [_seat(number, seat) for number, seat in enumerate(given, 1)]
    if Counter(seat.role for seat in seats) != Counter([SHERIFF, *_OTHER_ROLES]):
        raise TableError("seats: there must be six: a sheriff, a deputy, three outlaws and a renegade")
    for name, count in Counter(seat.character for seat in seats).items():
        if count > 1:
            raise TableError(f"seats: the character {name} is used twice")
    game = Bang(chance, seats, night)
    if not game.sheriff.alive or all(seat.law for seat in game.living()):
        raise TableError("seats: the game is already over, since the Sheriff or the whole gang is dead")
    game.turn = turn = within(position.turn, 1, len(seats), "turn")
    if not seats[turn - 1].alive:
        raise TableError(f"turn: seat {turn} is dead")
    _place_cards(game, position)
    if known(position.phase, ("start", "play"), "phase", "phase") == "start":
        game.steps = [("turn", turn), ("open", turn)]
    else:
        game.steps = [("next", turn), ("play", turn), ("open", turn)]
    return game


def _place_cards(game: Bang, position: Position) -> None:
    top = _cards(position.deck, "deck")
    if isinstance(position.discard, str):
        known(position.discard, ("rest",), "word", "discard")
    else:
        game.discards = _cards(position.discard, "discard")
    places = {"deck": top, "discard": game.discards}
    for seat in game.seats:
        places |= {f"seat {seat.number}, hand": seat.hand, f"seat {seat.number}, table": seat.table}
    placed = [card for cards in places.values() for card in cards]
    for card in Counter(placed) - Counter(DECK):
        where = " and ".join(place for place, cards in places.items() if card in cards)
        raise TableError(f"{where}: the card {card} is used {'twice' if DECK.count(card) == 1 else 'three times'}")
    rest = unplaced(placed)
    if isinstance(position.discard, str):
        game.discards, rest = rest, []
    game.chance.shuffle(rest)
    game.deck = (top + rest)[::-1]


def _cards(words: tuple[str, ...], place: str) -> list[str]:
    return [known_piece(word, NAME, "card", place, "bang") for word in words]


def _seat(number: int, given: SeatPosition) -> Seat:
    place = f"seat {number}"
    seat = Seat.empty(number, known_piece(given.role, ROLES, "role", place, "bang"))
    seat.become(known_piece(given.character, CHARACTERS, "character", place, "bang"))
    if given.life is not None:
        seat.life = within(given.life, 0, seat.full_life, f"{place}, life")
    seat.alive = seat.life > 0
    seat.hand, seat.table = _cards(given.hand, f"{place}, hand"), _cards(given.table, f"{place}, table")
    if not seat.alive and (seat.hand or seat.table):
        raise TableError(f"{place}: a dead seat has no cards")
    for card in dict.fromkeys(seat.table):  # each once, since every check walks the whole table
        if not KIND[card].blue:
            raise TableError(f"{place}, table: {card} is not a blue card")
        if card != seat.laid(NAME[card]):
            raise TableError(f"{place}, table: two cards called {NAME[card]}")
        if KIND[card].reach and card != seat.gun():
            raise TableError(f"{place}, table: two guns")
    if seat.role == SHERIFF and seat.laid("jail"):
        raise TableError(f"{place}, table: the Sheriff cannot be in jail")
    return seat


RULES = Rules("bang", Options, Position, start, solo=True, ladder=RUNGS, daily=daily_table, score=score)
