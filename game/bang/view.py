"""What the player knows: everything but the order of the deck and of the characters still to come."""

from msgspec import Struct

from game.bang.state import State, Step
from game.core.rules import View


class SeatView(Struct, frozen=True, gc=False):
    number: int
    role: str
    character: str | None
    life: int
    full_life: int
    alive: bool
    hand: tuple[str, ...]  # bottom to top
    table: tuple[str, ...]


class BangView(View, frozen=True):
    to_act: int | None
    turn: int
    seats: tuple[SeatView, ...]
    deck: int
    discards: tuple[str, ...]
    store: tuple[str, ...]
    steps: tuple[Step, ...]  # the last is the question being asked
    resolving: str | None
    banged: bool
    played: int
    grudge: bool
    level: int
    night: bool
    nights: int


def view_of(game: State, viewer: int) -> BangView:
    seats = [
        SeatView(s.number, s.role, s.character, max(s.life, 0), s.full_life, s.alive, tuple(s.hand), tuple(s.table))
        for s in game.seats
    ]
    return BangView(
        viewer,
        game.legal,
        game.winners,
        game.to_act,
        game.turn,
        tuple(seats),
        len(game.deck),
        tuple(game.discards),
        tuple(game.store),
        tuple(game.steps),
        game.resolving,
        game.banged,
        game.played,
        game.grudge,
        game.level,
        game.night,
        game.nights,
    )
