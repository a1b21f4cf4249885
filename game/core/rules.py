"""The few questions that describe any game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, Self

from msgspec import Struct, to_builtins

from game.core.daily import DailyDeals
from game.core.errors import IllegalMove
from game.core.events import Event, Watcher
from game.core.table import Player, Ride, Table, switched_on

BOT_NAMES = ("random", "easy", "normal", "hard")
_SINCE_FORMAT_2: dict[str, frozenset[str]] = {}  # by game, since a table that is being written has only the name


class View(Struct, frozen=True):
    """What one viewer may know. It is all that a bot or a table is given."""

    viewer: int
    legal: tuple[str, ...]  # empty unless the move is the viewer's
    winners: tuple[int, ...] | None

    def wearing(self, face: str) -> Self:
        """The same, for a bot that has this face."""
        return self

    def report(self) -> dict[str, Any]:
        """As plain data, for printing."""
        report: dict[str, Any] = to_builtins(self)
        return report


# The generator is the bot's own, for mixing its play. It has nothing to do with the game's chance.
Bot = Callable[[Any, Random], str]


class Game(ABC):
    """One game in progress, as plain data. Seats are numbered from 1."""

    __slots__ = ("legal", "to_act", "watcher", "winners")

    def __init__(self) -> None:
        self.to_act: int | None = None
        self.legal: tuple[str, ...] = ()
        self.winners: tuple[int, ...] | None = None
        self.watcher: Watcher | None = None

    @property
    @abstractmethod
    def seat_count(self) -> int: ...

    @abstractmethod
    def begin(self) -> None:
        """Run on to the first decision. It is a step of its own so that a watcher can see the deal."""

    @abstractmethod
    def apply(self, seat: int, move: str) -> None:
        """Carry out a legal move and run on to the next decision or the end."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent game, with no watcher."""

    @abstractmethod
    def view(self, viewer: int) -> View: ...

    @abstractmethod
    def details(self) -> dict[str, Any]:
        """This game's own keys of the report, secrets too."""

    def play(self, move: str) -> None:
        seat = self.to_act
        if seat is None or move not in self.legal:
            raise IllegalMove(move, self.legal)
        self.to_act, self.legal = None, ()
        self.apply(seat, move)

    def ahead(self, seat: int, promised: Sequence[str]) -> tuple[str, ...]:
        """What the seat can already choose, after the moves that it has promised, though others are asked first."""
        return self.legal if seat == self.to_act and not promised else ()

    def report(self) -> dict[str, Any]:
        winners = None if self.winners is None else list(self.winners)
        return {"to_act": self.to_act, "legal": list(self.legal), "winners": winners, **self.details()}

    def ask(self, seat: int, moves: Sequence[str]) -> None:
        self.to_act, self.legal = seat, tuple(sorted(set(moves)))

    def finish(self, winners: Sequence[int], why: str) -> None:
        self.winners = tuple(winners)
        self.emit("over", winners=self.winners, why=why)

    def emit(self, key: str, **args: Any) -> None:
        """Announce what has just happened. Call it after the change, since a watcher may look at the game."""
        if self.watcher:
            self.watcher(Event(key, args))

    def whisper(self, seat: int, key: str, **args: Any) -> None:
        """Tell one seat what it alone may know."""
        if self.watcher:
            self.watcher(Event(key, {"seat": seat, **args}, seat))

    def blank_copy(self) -> Self:
        """A new game of this kind with only the shared fields set, for `copy` to fill."""
        twin = object.__new__(type(self))
        twin.to_act, twin.legal, twin.winners, twin.watcher = self.to_act, self.legal, self.winners, None
        return twin


class Rung(Struct, frozen=True):
    """One step of a game's ladder."""

    number: int
    key: str
    options: dict[str, int | bool]


class Score(NamedTuple):
    won: bool  # by the one person at the screen
    rounds: int


class Rides(NamedTuple):
    """For a game whose fights can be strung into a ride."""

    check: Callable[[Ride], None]  # raises TableError
    next_fight: Callable[[Ride, Game], Table | None]  # given a fight that is over


def usual_score(game: Game, events: Sequence[Event], people: Sequence[int]) -> Score:
    return Score(len(people) == 1 and people[0] in (game.winners or ()), sum(event.key == "round" for event in events))


@dataclass(frozen=True, eq=False)
class Rules:
    """The declaration of one game."""

    name: str
    options: type[Struct]
    position: type[Struct]  # the keys of a table file that set up a position
    start: Callable[[int, Any, Any], Game]  # seed, options, position; the game has not begun
    solo: bool = False  # one player makes every move, whichever seat it is for
    ladder: tuple[Rung, ...] = ()
    puzzles: bool = False  # a table file may set the task of winning this turn
    daily: DailyDeals | None = None  # the deal of the day
    score: Callable[[Game, Sequence[Event], Sequence[int]], Score] = usual_score  # given the seats of people
    bots: str = ""  # the module that has BOTS, if not game.NAME.bots
    since_format_2: frozenset[str] = frozenset()  # the options and position keys that format 1 does not have
    own_bots: tuple[str, ...] = ()  # further names in its BOTS; a table that seats one needs format 3
    faces: tuple[str, ...] = ()  # each seat's own, in a game where people may choose a portrait
    series: bool = False  # it has two seats and one winner, and a position's `turn` says who starts
    rides: Rides | None = None
    deeds: str = ""  # the module that has DEEDS, for a game with badges

    def __post_init__(self) -> None:
        _SINCE_FORMAT_2[self.name] = self.since_format_2

    @property
    def bot_names(self) -> tuple[str, ...]:
        return BOT_NAMES + self.own_bots

    def rung_of(self, table: Table) -> int | None:
        """The rung that a table claims, if it is a deal with that rung's options."""
        rung = table.record.rung
        if rung is None or table.position or not 1 <= rung <= len(self.ladder):
            return None
        return rung if switched_on(table.options) == switched_on(self.ladder[rung - 1].options) else None

    def bot(self, name: str) -> Bot:
        if name == "random":
            return random_bot
        # Loaded on demand, since trained bots would slow the start.
        bots: dict[str, Bot] = import_module(self.bots or f"game.{self.name}.bots").BOTS
        return bots[name]

    def hint(self, view: View) -> str:
        """The strongest bot's move. Equal views give equal hints."""
        return self.bot("hard")(view, Random(repr(view)))


def needs_format_2(game: str, keys: Iterable[str]) -> bool:
    """Whether the game's Rules declare that format 1 lacks one of these options or position keys."""
    return not _SINCE_FORMAT_2.get(game, frozenset()).isdisjoint(keys)


def needs_format_3(players: Iterable[Player]) -> bool:
    return any(player.portrait or player.bot not in (None, *BOT_NAMES) for player in players)


def random_bot(view: View, luck: Random) -> str:
    return luck.choice(view.legal)
