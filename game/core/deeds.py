"""How a game declares its badges, and what is kept of a finished game once it has been played through."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from msgspec import Struct, field

from game.core.match import Match
from game.core.rules import Rules
from game.core.table import Player, Record, Ride


class Part(Struct, frozen=True, array_like=True, gc=False):
    """A character who began a game alive."""

    role: str
    character: str


class Reading(Struct, frozen=True, omit_defaults=True, gc=False):
    """What only the moves of a game can tell."""

    dares: dict[str, tuple[int, ...]] = field(default_factory=dict)  # the seats that did each
    figures: dict[str, int] = field(default_factory=dict)
    parts: tuple[Part, ...] = ()


class Ending(Protocol):
    """What is known of a finished game without playing it."""

    options: dict[str, Any]
    players: list[Player]
    record: Record
    ride: Ride | None
    won: bool
    rounds: int


class Played(NamedTuple):
    game: Ending
    reading: Reading  # empty if the game has not been read yet, or never replayed


class Badge(NamedTuple):
    """Its picture is the sprite `badges/KEY`, and its words are `badge.KEY.name` and `badge.KEY.dare`."""

    key: str
    # With these it takes several games: given them oldest first, `steps` says how far each one got.
    goal: int = 1
    steps: Callable[[Sequence[Played]], Iterable[int]] | None = None


class Deeds(NamedTuple):
    badges: tuple[Badge, ...]  # from the easiest
    read: Callable[[Match], Reading]


def deeds_of(rules: Rules) -> Deeds | None:
    deeds: Deeds | None = import_module(rules.deeds).DEEDS if rules.deeds else None
    return deeds


def dares_done(seats: Iterable[int], done: Callable[[int], dict[str, bool]]) -> dict[str, tuple[int, ...]]:
    """For a reading, from what each of these seats did and did not do."""
    dares: dict[str, tuple[int, ...]] = {}
    for seat in seats:
        dares |= {key: (*dares.get(key, ()), seat) for key, did in done(seat).items() if did}
    return dares
