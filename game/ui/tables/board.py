"""What each game's table must do. A board is given views and events, and never the game itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.core.events import Event
from game.core.rules import View
from game.core.table import Player
from game.ui import faces
from game.ui.canvas import Point
from game.ui.controls import Action, Drag, Spot
from game.ui.faces import Face, Zoom
from game.ui.glyphs import can_draw
from game.ui.tables.motion import Cue, Moment
from game.ui.text_entry import one_line
from game.ui.widgets import Look, Ui
from game.ui.words import Words

if TYPE_CHECKING:
    from game.ui.app import App

V = TypeVar("V", bound=View)

FELT = FRect(0, 0, 1024, 510)
PROMPT = FRect(6, 512, 1016, 48)
TRAY = FRect(6, 563, 1016, 153)
LONGEST_NAME = 12


@dataclass
class Offer:
    """What the person at the screen may choose."""

    seat: int
    moves: Sequence[str]
    choose: Callable[[str], object]
    refuse: Callable[[str], object]  # given the reason, in words
    promised: Sequence[str] = ()  # already chosen, but not yet in the view
    take_back: Action | None = None  # what is promised

    def allows(self, verb: str) -> bool:
        return any(move.partition(" ")[0] == verb for move in self.moves)

    def action(self, move: str) -> Action | None:
        return partial(self.choose, move) if move in self.moves else None


class Choice(NamedTuple):
    """A button on the prompt line."""

    name: str
    label: str
    act: Action
    look: Look = "main"


class Board(ABC, Generic[V]):
    """A spot that makes a move by itself is named after that move."""

    game: str
    coached = False  # whether `chance` and `cost` mean anything
    spectacles: tuple[str, ...] = ()  # events for which people who were looking away are called back
    has_tray = True  # a replay puts its own controls there

    def __init__(self, app: "App", players: Sequence[Player]) -> None:
        self._app, self.players = app, players

    @property
    def say(self) -> Words:
        return self._app.say

    @abstractmethod
    def nickname(self, view: V, seat: int) -> str: ...

    @abstractmethod
    def portrait(self, view: V, seat: int) -> str: ...

    @abstractmethod
    def card_name(self, card: str) -> str: ...

    @abstractmethod
    def draw(self, ui: Ui, view: V, offer: Offer | None, moment: Moment) -> None:
        """The room and the table."""

    @abstractmethod
    def draw_tray(self, ui: Ui, view: V, offer: Offer | None, moment: Moment) -> None:
        """The large cards and choices along the bottom."""

    @abstractmethod
    def draw_result(self, ui: Ui, view: V, box: FRect) -> None: ...

    @abstractmethod
    def prompt(self, view: V, offer: Offer | None) -> str:
        """Whose move it is, and what is wanted."""

    @abstractmethod
    def cue(self, event: Event, before: V, after: V) -> Cue: ...

    def name(self, view: V, seat: int) -> str:
        given = self.players[seat - 1].name if self.players else ""
        return short_name(given) or self.nickname(view, seat)

    def who(self, view: V, seat: int) -> str:
        """A word for who plays the seat."""
        bot = self.players[seat - 1].bot if self.players else None
        return self.say(f"bot.{bot}") if bot else self.say("table.you") if seat == view.viewer else ""

    def billing(self, view: V, seat: int) -> str:
        bot = self.players[seat - 1].bot if self.players else None
        return self.say("table.a-bot", level=self.say(f"bot.{bot}")) if bot else self.say("table.a-person")

    def headline(self, view: V) -> str:
        winners = [self.name(view, seat) for seat in view.winners or ()]
        return (
            self.say("end.winners", seats=self.say.listed(winners), count=len(winners))
            if winners
            else self.say("end.nobody")
        )

    def phrase(self, view: V, event: Event) -> str:
        """The event in words, or nothing for one that is only seen."""
        key = f"event.{self.game}.{event.key}"
        if self.say.has(f"{key}-{event.args.get('why')}"):
            key += f"-{event.args['why']}"
        return self.say(key, **self.blanks(view, event.args))

    def repeats(self, earlier: Event, event: Event) -> bool:
        """Whether the log would only say again what its last line said."""
        return False

    def blanks(self, view: V, args: dict[str, Any]) -> dict[str, Any]:
        """An event's or a reason's arguments as words."""
        wording: dict[str, Callable[[Any], str]] = {
            "seat": partial(self.name, view),
            "target": partial(self.name, view),
            "seats": lambda seats: self.say.listed(self.name(view, seat) for seat in seats),
            "card": self.card_name,
            "cards": lambda cards: self.say.listed(map(self.card_name, cards)),
            "money": self.say.money,
        }
        blanks = {key: wording[key](value) if key in wording else value for key, value in args.items()}
        if several := args.get("seats") or args.get("cards"):
            blanks.setdefault("count", len(several))
        return blanks

    def choices(self, view: V, offer: Offer) -> list[Choice]:
        return []

    def path(self, view: V, move: str) -> list[str]:
        """The spots that are still to be chosen, in order, to make this move."""
        return [move]

    def back(self) -> bool:
        """Put down whatever is half chosen. Returns whether there was anything."""
        return False

    def clear(self) -> None:
        """Put all of it down."""
        self.back()

    def progress(self) -> object:
        """Changes whenever a move gets a step nearer to being made."""
        return None

    def cheers(self, view: V, people: Sequence[int]) -> bool:
        """Whether the end is a win for someone at the screen."""
        return any(seat in people for seat in view.winners or ())

    def is_out(self, view: V, seat: int) -> bool:
        return False

    def is_secret(self, moves: Sequence[str]) -> bool:
        """Whether a person must see their own cards, or not be seen, to choose among these."""
        return True

    def all_at_once(self, view: V) -> bool:
        """Whether people choose at the same time now, so that none need wait for their turn."""
        return False

    def count_of_three(self, view: V) -> tuple[Sequence[int], tuple[str, str]] | None:
        """Who is asked a question that can be answered with one of two keys, and the two moves."""
        return None

    def power_moves(self, moves: Sequence[str]) -> bool:
        """Whether these are the moves of a power that speaks up at the pause, or passes in silence."""
        return False

    def briefing(self, view: V) -> Zoom | None:
        """What the zoom shows while nothing is pointed at, if not the game's goal."""
        return None

    @abstractmethod
    def advise(self, view: V, hint: Callable[[View], str]) -> tuple[str, str]:
        """The strongest bot's move, and why. It runs beside the event loop."""

    def chance(self, view: V) -> float:
        raise NotImplementedError

    def cost(self, view: V, move: str) -> float:
        raise NotImplementedError


def short_name(name: str) -> str:
    """A name as the table shows it, or "" if it cannot. One from a file may be any length, and hold anything."""
    name = one_line(name)
    if not can_draw(name):
        return ""
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def hand_card(
    ui: Ui,
    name: str,
    face: Face,
    box: FRect,
    zoom: Zoom,
    act: Action | None = None,
    refusal: Action | None = None,
    drag: Drag | None = None,
    quiet: bool = False,
    shaded: bool = True,
) -> None:
    """A card in the tray. One that can be chosen has a rim; one that cannot is in the shade, and says why.

    A `quiet` one can be chosen, but is not what is being asked for. None is `shaded` unless a card is asked for.
    """
    if act and not drag:
        drag = Drag(face, partial(_drop_on_felt, act))
    spot = Spot(name, box, act or refusal, lambda: zoom, refuses=not act, lead=bool(act) and not quiet, drag=drag)
    if ui.controls.add(spot) and act:
        box = box.move(0, -5)
    if act and not quiet:
        ui.glow(box.inflate(-1, -3))
    faces.best_fit(ui.canvas, face, box)
    if refusal and shaded and not act:
        ui.canvas.plate(box, "#1a120b62", radius=7)


def _drop_on_felt(act: Action, _: Spot | None, point: Point) -> None:
    if FELT.collidepoint(point):
        act()
