"""A game as one flat record that numba can compile, and the small acts that cards are made of.

Seats count from 0, the Sheriff first; a card is its place in deck order, and a name its place in `BASE.kinds`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from game.bang.engine import pieces
from game.bang.engine.effects import Draw
from game.bang.engine.modifiers import CardTest
from game.bang.sets import rule_set

Game = Any  # one record of the type GAME
Array = Any
_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """Compiled code here allocates nothing, so it can do without reference counting, which would double its time."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
    return cast(_Function, numba.njit(**options)(function))


BASE = rule_set()
SEATS, SHERIFF, NOBODY = 6, 0, -1
CARDS, NAMES = len(BASE.deck), len(BASE.kinds)
_NAMES = list(BASE.kinds)
BANG, MISSED, BEER, SALOON, STORE = map(_NAMES.index, ("bang", "missed", "beer", "saloon", "general-store"))
PANIC, CAT_BALOU, DUEL, INDIANS, GATLING = map(_NAMES.index, ("panic", "cat-balou", "duel", "indians", "gatling"))
BARREL, SCOPE, MUSTANG, JAIL = map(_NAMES.index, ("barrel", "scope", "mustang", "jail"))
DYNAMITE, VOLCANIC = map(_NAMES.index, ("dynamite", "volcanic"))

NAME = np.array([_NAMES.index(BASE.card[card].name) for card in BASE.deck])
HEART, RED, NO_SPARK = (
    np.isin(BASE.deck, list(BASE.good_cards(test, "")))
    for test in (BASE.tests["barrel"], CardTest("red", pieces.RED), BASE.tests["dynamite"])
)
BLUE = np.array([kind.border == "blue" for kind in BASE.kinds.values()])
REACH = np.array([kind.reach for kind in BASE.kinds.values()])
DRAWS = np.array([kind.effect.count if isinstance(kind.effect, Draw) else 0 for kind in BASE.kinds.values()])


def _traits(character: pieces.Character) -> dict[str, int]:
    own = character.modifier
    return {
        "life": character.life,
        "wanted": character.wanted,
        "barrels": len(own.shields),
        "mustangs": own.cover,
        "scopes": own.sight,
        "test_cards": 1 + own.extra_test_cards,
        "missed_needed": 1 + own.extra_answers,
        "any_number_of_bangs": own.any_shots,
        "draws_for_wounds": len(own.on_wound),
        "draws_on_red": len(own.on_draw),
        "draws_when_empty": len(own.on_empty_hand),
        "robs_the_dead": own.inherits,
    }


_TRAITS = [_traits(character) for character in BASE.characters.values()]
TRAITS = np.array([tuple(traits.values()) for traits in _TRAITS], [(trait, "i1") for trait in _TRAITS[0]])

GAME = np.dtype(
    [
        ("odds", "f8"),  # of the forks that a foreseen game has taken
        *((name, "i2") for name in ("deputy", "renegade", "turn", "living", "played", "path", "forks")),
        *((name, "i2") for name in ("deck_size", "discard_count", "hearts_left")),
        *((name, "?") for name in ("night", "playing", "banged", "grudge", "shopping", "owing", "foreseen")),
        *((name, "i1", SEATS) for name in ("character", "life", "full_life", "cards", "owed", "reach")),
        *((name, "i1", CARDS) for name in ("deck", "discards")),
        ("left", "i1", NAMES),
        ("hand", "i1", (SEATS, CARDS)),
        ("held", "i1", (SEATS, NAMES)),
        ("laid", "i1", (SEATS, NAMES)),  # the card plus 1, or 0
    ],
    align=True,
)


@compiled
def traits(game: Game, seat: int) -> Any:
    return TRAITS[game.character[seat]]


@compiled
def is_law(game: Game, seat: int) -> bool:
    return bool(seat == SHERIFF) or bool(seat == game.deputy)


@compiled
def lost(game: Game) -> bool:
    return bool(game.life[SHERIFF] <= 0)


@compiled
def over(game: Game) -> bool:
    return lost(game) or bool(game.living == 1 + (game.life[game.deputy] > 0))


@compiled
def next_living(game: Game, seat: int) -> int:
    seat = (seat + 1) % SEATS
    while game.life[seat] <= 0:
        seat = (seat + 1) % SEATS
    return seat


@compiled
def distance(game: Game, seat: int, target: int) -> int:
    clockwise, at = 0, seat
    while at != target:
        clockwise, at = clockwise + 1, next_living(game, at)
    steps = min(clockwise, game.living - clockwise) + traits(game, target).mustangs - traits(game, seat).scopes
    return int(max(steps + (game.laid[target, MUSTANG] > 0) - (game.laid[seat, SCOPE] > 0), 1))


@compiled
def may_bang(game: Game, seat: int) -> bool:
    return bool(not game.banged or traits(game, seat).any_number_of_bangs > 0 or game.laid[seat, VOLCANIC] > 0)


@compiled
def heal(game: Game, seat: int) -> None:
    if 0 < game.life[seat] < game.full_life[seat]:
        game.life[seat] += 1


@compiled
def discard(game: Game, card: int) -> None:
    game.discards[game.discard_count] = card
    game.discard_count += 1


@compiled
def gain(game: Game, seat: int, card: int) -> None:
    game.hand[seat, game.cards[seat]] = card
    game.cards[seat] += 1
    game.held[seat, NAME[card]] += 1


@compiled
def pull(game: Game, seat: int, index: int) -> int:
    """Take the card at this place out of a hand."""
    card = int(game.hand[seat, index])
    game.cards[seat] -= 1
    game.held[seat, NAME[card]] -= 1
    for above in range(index, game.cards[seat]):
        game.hand[seat, above] = game.hand[seat, above + 1]
    return card


@compiled
def give_up(game: Game, seat: int, name: int) -> int:
    """Take the topmost card of this name out of a hand."""
    index = game.cards[seat] - 1
    while NAME[game.hand[seat, index]] != name:
        index -= 1
    return pull(game, seat, index)


@compiled
def lift(game: Game, seat: int, name: int) -> int:
    """Take the card of this name off a table."""
    card = int(game.laid[seat, name] - 1)
    game.laid[seat, name] = 0
    if REACH[name]:
        game.reach[seat] = 1
    return card


@compiled
def reshuffle(game: Game) -> None:
    for count in range(game.discard_count):
        card, place = game.discards[count], np.random.randint(0, count + 1)
        game.deck[count] = game.deck[place]
        game.deck[place] = card
        game.left[NAME[card]] += 1
        game.hearts_left += HEART[card]
    game.deck_size, game.discard_count = game.discard_count, 0
    for seat in range(SEATS):
        if game.night and not is_law(game, seat):
            heal(game, seat)


@compiled
def take(game: Game) -> int:
    """The deck's top card, or NOBODY if there is none anywhere."""
    if not game.deck_size:
        if not game.discard_count:
            return NOBODY
        reshuffle(game)
    game.deck_size -= 1
    card = int(game.deck[game.deck_size])
    game.left[NAME[card]] -= 1
    game.hearts_left -= HEART[card]
    return card


@compiled
def draw(game: Game, seat: int, count: int) -> None:
    if game.owing:
        game.owed[seat] += count
        return
    for _ in range(count):
        card = take(game)
        if card != NOBODY:
            gain(game, seat, card)


@compiled
def test(game: Game, seat: int, good: Array) -> bool:
    """In a foreseen game the next bit of `path` decides, and no card is turned."""
    passed = False
    if game.foreseen:
        share = game.hearts_left / game.deck_size if game.deck_size else 0.25
        fails = 1.0
        for _ in range(traits(game, seat).test_cards):
            fails *= 1 - share
        passed = bool((game.path >> game.forks) & 1)
        game.forks += 1
        game.odds *= 1 - fails if passed else fails
        return passed
    for _ in range(traits(game, seat).test_cards):
        card = take(game)
        if card != NOBODY:
            discard(game, card)
            passed = passed or good[card]
    return passed


@compiled
def look_at_suzy(game: Game, seat: int) -> None:
    if not game.cards[seat] and not game.owed[seat] and game.life[seat] > 0 and traits(game, seat).draws_when_empty:
        draw(game, seat, 1)
