"""Starting a game, from a deal or from a position."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct

from game.bang.engine.opening import DealHands, LookAtHands, Pick
from game.bang.engine.pieces import Card
from game.bang.engine.ruleset import RuleSet
from game.bang.engine.seat import DEPUTY, LAW, OUTLAW, RENEGADE, ROLES, SHERIFF, Seat
from game.bang.engine.turn import BeginTurn, PassTurn, Play
from game.bang.ladder import DAILY, RUNGS, score
from game.bang.ride.fights import check_ride, next_fight
from game.bang.rules import Bang
from game.bang.sets import CATALOG, EXPANSIONS, rule_set
from game.core.chance import Chance
from game.core.errors import TableError, known, within
from game.core.rules import Rides, Rules
from game.core.spelling import known_piece, spell

TOP_LEVEL = 4
SEATS = 6
ANY = "any"  # in `characters`, for a seat that is left to the deal
_OTHER_ROLES = (DEPUTY, OUTLAW, OUTLAW, OUTLAW, RENEGADE)


class Options(Struct, forbid_unknown_fields=True, rename="kebab"):
    level: int = 0
    night: bool = False
    wanted: bool = False
    pick: bool = False
    dodge_city: bool = False
    high_noon: bool = False
    fistful: bool = False
    deputy: int = 0  # his seat, or 0 for chance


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
    event: str | None = None
    events: tuple[str, ...] | None = None
    characters: tuple[str, ...] | None = None  # for a deal, so not with `seats`

    @property
    def names_events(self) -> bool:
        return self.event is not None or self.events is not None


def start(seed: int, options: Options, position: Position, rules: RuleSet | None = None) -> Bang:
    """Unless a rule set is given, the options choose it."""
    within(options.level, 0, TOP_LEVEL, "options, level")
    if options.deputy and not 2 <= options.deputy <= SEATS:
        raise TableError(f"options, deputy: expected a seat from 2 to {SEATS}, or 0 for chance, not {options.deputy}")
    rules = rules or _chosen_rules(options, position)
    if position.seats is not None:
        if position.characters is not None:
            raise TableError("characters: it belongs to a deal; in a position, each of the seats names its character")
        return _set_out(rules, Chance(seed), options.night, position, position.seats)
    if position != Position(characters=position.characters):
        keys = "event and events" if position.names_events else "turn, phase, deck and discard"
        raise TableError(f"seats: missing; {keys} belong to a position, which needs six seats")
    return _deal(rules, Chance(seed), options, _chosen_characters(rules, position.characters))


def _chosen_rules(options: Options, position: Position) -> RuleSet:
    # A position may name any event. It then gets them all, or its rule set would tell which are to come.
    return rule_set(
        name
        for name, box in EXPANSIONS.items()
        if getattr(options, name.replace("-", "_")) or (box.events and position.names_events)
    )


def _chosen_characters(rules: RuleSet, words: Sequence[str] | None) -> dict[str, int]:
    """The seat of each character that is named."""
    if words is not None and len(words) != SEATS:
        raise TableError(f"characters: expected {SEATS}, a name or '{ANY}' for each seat, not {len(words)}")
    chosen: dict[str, int] = {}
    for number, word in enumerate(words or (), 1):
        if word.strip().casefold() != ANY:
            name = _piece(word, rules.characters, CATALOG.characters, "character", f"characters, seat {number}")
            if chosen.setdefault(name, number) != number:
                raise TableError(f"characters: {name} is used twice, in seats {chosen[name]} and {number}")
    return chosen


def _deal(rules: RuleSet, chance: Chance, options: Options, chosen: dict[str, int]) -> Bang:
    """Choices are applied after the shuffles, so a deal's number gives the same deck and events with any of them."""
    roles = list(_OTHER_ROLES)
    chance.shuffle(roles)
    if options.deputy:
        dealt, asked = roles.index(DEPUTY), options.deputy - 2
        roles[dealt], roles[asked] = roles[asked], DEPUTY
    seats = [Seat(number, role, role in LAW) for number, role in enumerate([SHERIFF, *roles], 1)]
    game = Bang(rules, seats, chance)
    game.level, game.night = options.level, options.night
    wanted = [name for name, character in rules.characters.items() if options.wanted and character.wanted]
    chance.shuffle(wanted)
    pile = [name for name in rules.characters if name not in wanted]
    chance.shuffle(pile)
    for name, number in chosen.items():
        game.cast(seats[number - 1], name)
    gang = [seat for seat in seats if not seat.law and seat.character is None]
    wanted = [name for name in wanted if name not in chosen]
    for seat, name in zip(gang, wanted, strict=False):
        game.cast(seat, name)
    # The wanted who found no seat go beneath, so that every pick is still from two.
    pile = [name for name in pile if name not in chosen] + wanted[len(gang) :]
    deck = list(rules.deck)
    chance.shuffle(deck)
    game.deck = tuple(reversed(deck))
    game.set_events(rules.shuffled_events(chance))
    game.stack += BeginTurn(1), LookAtHands(1), DealHands(1)
    faceless = [seat for seat in seats if seat.character is None]
    if options.pick:
        game.pile = tuple(pile)
        game.stack += [Pick(1, seat.number) for seat in reversed(faceless)]
    else:
        for seat, name in zip(faceless, pile, strict=False):
            game.cast(seat, name)
    return game


def _set_out(rules: RuleSet, chance: Chance, night: bool, position: Position, given: Sequence[SeatPosition]) -> Bang:
    seats = [_seat(rules, number, seat) for number, seat in enumerate(given, 1)]
    if Counter(seat.role for seat in seats) != Counter([SHERIFF, *_OTHER_ROLES]):
        raise TableError("seats: there must be six: a sheriff, a deputy, three outlaws and a renegade")
    for name, count in Counter(seat.character for seat in seats).items():
        if count > 1:
            raise TableError(f"seats: the character {name} is used twice")
    game = Bang(rules, seats, chance)
    game.night, game.under_way = night, True
    game.deaths = tuple(seat.number for seat in seats if not seat.alive)
    if not game.sheriff.alive or all(seat.law for seat in game.living()):
        raise TableError("seats: the game is already over, since the Sheriff or the whole gang is dead")
    game.turn = turn = within(position.turn, 1, len(seats), "turn")
    if not seats[turn - 1].alive:
        raise TableError(f"turn: seat {turn} is dead")
    _place_cards(game, position)
    if position.event is not None:
        game.event = known_piece(position.event, rules.events, "event", "event", "bang")
    game.set_events([known_piece(word, rules.events, "event", "events", "bang") for word in position.events or ()])
    game.refresh_all()
    if known(position.phase, ("start", "play"), "phase", "phase") == "start":
        game.stack += BeginTurn(turn), LookAtHands(turn)
    else:
        game.stack += PassTurn(turn), Play(turn), LookAtHands(turn)
    return game


def _place_cards(game: Bang, position: Position) -> None:
    rules = game.rules
    top = _cards(rules, position.deck, "deck")
    if isinstance(position.discard, str):
        known(position.discard, ("rest",), "word", "discard")
    else:
        game.discards = _cards(rules, position.discard, "discard")
    places = {"deck": top, "discard": game.discards}
    for seat in game.seats:
        places |= {f"seat {seat.number}, hand": seat.hand, f"seat {seat.number}, table": seat.table}
    placed = [card for cards in places.values() for card in cards]
    for card in Counter(placed) - rules.copies:
        where = " and ".join(place for place, cards in places.items() if card in cards)
        raise TableError(f"{where}: the card {card} is used {'twice' if rules.copies[card] == 1 else 'three times'}")
    rest = rules.unplaced(placed)
    if isinstance(position.discard, str):
        game.discards, rest = tuple(rest), []
    game.chance.shuffle(rest)
    game.deck = (*top, *rest)[::-1]


def _cards(rules: RuleSet, words: tuple[str, ...], place: str) -> tuple[str, ...]:
    return tuple(_piece(word, rules.copies, CATALOG.copies, "card", place) for word in words)


def _piece(word: str, in_play: Collection[str], all_known: Collection[str], what: str, place: str) -> str:
    """The card or character that `word` names. One from a set that is switched off is refused with that set's name."""
    if word not in in_play and (piece := spell(word, all_known, "bang")) not in in_play:
        for name, box in EXPANSIONS.items():
            if piece in box.deck or any(piece == character.name for character in box.characters):
                raise TableError(f"{place}: the {what} {piece} needs the option {name}")
    return known_piece(word, in_play, what, place, "bang")


def _seat(rules: RuleSet, number: int, given: SeatPosition) -> Seat:
    place = f"seat {number}"
    role = known_piece(given.role, ROLES, "role", place, "bang")
    character = _piece(given.character, rules.characters, CATALOG.characters, "character", place)
    full_life = rules.characters[character].full_life(role == SHERIFF)
    life = full_life if given.life is None else within(given.life, 0, full_life, f"{place}, life")
    hand, table = _cards(rules, given.hand, f"{place}, hand"), _cards(rules, given.table, f"{place}, table")
    if not life and (hand or table):
        raise TableError(f"{place}: a dead seat has no cards")
    kinds: list[Card] = []
    for card in dict.fromkeys(table):  # a card that is named twice is refused later, with its places
        kind = rules.card[card]
        if kind.border == "brown":
            raise TableError(f"{place}, table: {card} is not a {'blue or green' if rules.uses else 'blue'} card")
        if kind in kinds:
            raise TableError(f"{place}, table: two cards called {kind.name}")
        if kind.reach and any(other.reach for other in kinds):
            raise TableError(f"{place}, table: two guns")
        kinds.append(kind)
    if role == SHERIFF and any(kind.detains for kind in kinds):
        raise TableError(f"{place}, table: the Sheriff cannot be in jail")
    return Seat(number, role, role in LAW, character, life, full_life, life > 0, hand, table)


RULES = Rules(
    "bang",
    Options,
    Position,
    start,
    solo=True,
    ladder=RUNGS,
    puzzles=True,
    daily=DAILY,
    score=score,
    rides=Rides(check_ride, next_fight),
    deeds="game.bang.deeds",
    since_format_2=frozenset({*EXPANSIONS, "event", "events", "deputy", "characters"}),
)
