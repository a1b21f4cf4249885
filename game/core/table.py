"""A table: how a game began, the moves made since, and what the program notes beside them."""

from copy import deepcopy
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

FORMAT = 4  # the newest that is read. A file is written in the oldest that holds all it says.


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str = ""  # empty for one who goes by the seat's nickname
    bot: str | None = None
    portrait: str = ""  # needs format 3; empty, or one that this release does not have, for the seat's own picture


class SeatChange(Struct, frozen=True, forbid_unknown_fields=True):
    """A player left a seat in mid-game. Who took it is the next one to leave it, or else is there still."""

    seat: int
    after: int  # this many moves
    was: Player


class Series(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The game is one of several, which the same players play until one has won enough."""

    first_to: int
    starter: int = 1  # of the first game
    winners: tuple[int, ...] = ()  # of each earlier game


class Ride(Struct, frozen=True, forbid_unknown_fields=True):
    """The game is one fight of a ride, which is its number plus its choices."""

    number: int
    grade: int = 1  # 0 is the learners'
    fight: int = 1
    id: str = ""  # the same in all its fights
    choices: tuple[str, ...] = ()  # with how each earlier fight ended

    def allows_undo(self, winners: tuple[int, ...] | None) -> bool:
        """Only for learners, and not after a win, from which the next fight has been dealt."""
        return self.grade == 0 and 1 not in (winners or ())


class Result(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a game ended, with all that the records need, so that they never depend on playing it again."""

    winners: tuple[int, ...] = ()  # none in a game that was given up
    won: bool = False  # by the one person at the screen
    rounds: int = 0
    moves: int = 0
    fingerprint: str = ""  # of the moves, to tell two endings of one game apart


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """How a game counts for the records and the ladder."""

    started: str = ""  # ISO 8601; release 1.0.0 gave no offset
    finished: str = ""
    rung: int | None = None
    daily: str = ""  # the date, for a deal of the day
    counts: bool = True  # false for a game played on from a file or a replay
    undone: bool = False
    hinted: bool = False
    seen: bool = False  # the deal had been played before
    given_up: bool = False
    # The rest need format 2.
    id: str = ""  # the same in every copy of the game
    revision: int = 0  # counts the saves, so that the later of two copies is known without a clock
    result: Result | None = None


class LessonStep(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    say: str = ""  # a key in the language files
    moves: tuple[str, ...] = ()  # the learner's and the bots' alike; with none, the step waits to be read
    point: str = ""  # the part of the table to mark
    hold: str = ""  # an event of the step before, which waits until this one has been read


class Puzzle(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Makes a position a task: win this turn."""

    solution: tuple[str, ...]  # one way to do it, from the position
    idea: str = ""  # a key in the language files, for its first hint and its title


class Table(Struct, kw_only=True):
    game: str
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)
    position: dict[str, Any] = field(default_factory=dict)  # in a file these keys stand at the top level
    moves: list[str] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)  # one a seat; with none, every seat is a person
    promised: dict[int, list[str]] = field(default_factory=dict)  # chosen in secret before the seat's turn came
    heard: int | None = None  # how many of the pauses at which anyone may speak up are over
    record: Record = field(default_factory=Record)
    lesson: list[LessonStep] = field(default_factory=list)
    puzzle: Puzzle | None = None
    # These need format 3.
    changes: list[SeatChange] = field(default_factory=list)  # oldest first; `players` are those who sit there now
    series: Series | None = None
    ride: Ride | None = None  # needs format 4


def afresh(table: Table, record: Record) -> Table:
    """The same start and the players who sit there now, with no move made, as a game by itself."""
    start = Table(game=table.game, seed=table.seed, options=table.options, position=table.position)
    return replace(deepcopy(start), players=table.players[:], record=record)


def switched_on(options: dict[str, Any]) -> dict[str, Any]:
    """For comparing options, since one that is off is the same as one that is not named."""
    return {key: value for key, value in options.items() if value}
