"""The gang's script: which card a gang seat plays next, and at whom."""

from collections.abc import Callable

from game.bang.facts import KIND, KINDS, NAME, RENEGADE
from game.bang.seat import Seat
from game.bang.state import State

MOST_CARDS_A_TURN = 100

# Gives the card's target (the seat itself, for a card that has none), or None to leave the card in the hand.
Rule = Callable[[State, Seat, str], Seat | None]


def next_play(game: State, seat: Seat) -> tuple[str, Seat] | None:
    if game.played < MOST_CARDS_A_TURN:
        for card in reversed(seat.hand):
            if target := RULES[NAME[card]](game, seat, card):
                return card, target
    return None


def note_grudge(game: State, seat: Seat, card: str, target: Seat) -> None:
    """Call it before the card is played, while the distances are still those that chose the target."""
    if target is game.deputy:
        name = NAME[card]
        if name == "bang" or (name == "panic" and game.distance(seat, game.sheriff) > 1):
            game.grudge = True


def enemies(game: State, seat: Seat) -> tuple[Seat, ...]:
    if not game.deputy.alive:
        return (game.sheriff,)
    if seat.role == RENEGADE:
        return (game.deputy,)
    return (game.deputy, game.sheriff) if game.grudge else (game.sheriff, game.deputy)


def mark(game: State, seat: Seat) -> Seat | None:
    reach = seat.reach()
    for enemy in enemies(game, seat):
        if game.distance(seat, enemy) <= reach:
            return enemy
    return None


def _bang(game: State, seat: Seat, card: str) -> Seat | None:
    return mark(game, seat) if game.may_bang(seat) else None


def _beer(game: State, seat: Seat, card: str) -> Seat | None:
    return seat if seat.life < seat.full_life and game.beer_works() else None


def _saloon(game: State, seat: Seat, card: str) -> Seat | None:
    return seat if seat.life < seat.full_life else None


def _robbery(game: State, seat: Seat, card: str) -> Seat | None:
    for enemy in enemies(game, seat):
        if enemy.robbable() and (NAME[card] != "panic" or game.distance(seat, enemy) == 1):
            return enemy
    return None


def _jail(game: State, seat: Seat, card: str) -> Seat | None:
    return game.deputy if game.deputy.alive and not game.deputy.laid("jail") else None


def _volcanic(game: State, seat: Seat, card: str) -> Seat | None:
    target = None if seat.laid("volcanic") else mark(game, seat)
    return seat if target and game.distance(seat, target) == 1 else None


def _gun(game: State, seat: Seat, card: str) -> Seat | None:
    if KIND[card].reach <= seat.reach():
        return None
    return None if seat.laid("volcanic") and game.distance(seat, enemies(game, seat)[0]) == 1 else seat


def _always(game: State, seat: Seat, card: str) -> Seat | None:
    return None if seat.laid(NAME[card]) else seat


RULES: dict[str, Rule] = {name: _gun if kind.reach else _always for name, kind in KINDS.items()}
RULES |= {
    "bang": _bang,
    "missed": lambda game, seat, card: None,
    "beer": _beer,
    "saloon": _saloon,
    "duel": lambda game, seat, card: enemies(game, seat)[0],
    "panic": _robbery,
    "cat-balou": _robbery,
    "jail": _jail,
    "volcanic": _volcanic,
}
