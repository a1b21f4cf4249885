"""How one game's table looks and moves. A board is given views and events, and never the game itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from pygame import FRect

from game.core.events import Event
from game.store.settings import Settings
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.motion import Cue, Moment
from game.ui.table.narrator import Narrator, V
from game.ui.table.offer import Choice, Chooser, Offer


class Board(ABC, Generic[V]):
    end_turn = ""  # the move that the E key makes
    setting = ""  # the room, if it is not the game's usual one
    has_tray = True  # a replay puts its own controls there

    def __init__(self, narrator: Narrator[V]) -> None:
        self.narrator = narrator
        self.chooser: Chooser[V] = Chooser()
        self.sheet = ""  # what has been opened over the table, to be looked through
        self.is_opening = False  # its first view is still being prepared, and it is drawn without what that will give

    @property
    def say(self) -> Words:
        return self.narrator.say

    def prepare(self, view: V) -> None:
        """Work out whatever drawing this view will need. It may be called on a worker, so it only fills caches."""

    @abstractmethod
    def draw(self, ui: Ui, view: V, offer: Offer | None, moment: Moment) -> None:
        """The room and the table. It calls `moment.draw_under` before it draws what an arrow must not hide."""

    @abstractmethod
    def draw_tray(self, ui: Ui, view: V, offer: Offer | None, moment: Moment) -> None:
        """The hand, or whatever else there is to choose from."""

    def draw_result(self, ui: Ui, view: V, box: FRect) -> None:
        """Only the board of a game that has no `Poster` of its own is asked."""
        raise NotImplementedError

    @abstractmethod
    def prompt(self, view: V, offer: Offer | None) -> str:
        """What is wanted."""

    def whose_move(self, view: V, offer: Offer | None) -> str:
        if offer:
            return self.say("table.move-of", seat=self.narrator.name(view, offer.seat))
        return self.say("table.watching")

    def look_back(self, views: Iterable[V]) -> None:
        """The game is over, so `draw_result` may tell its secrets. Here they all are, after each event."""

    def cue(self, event: Event, before: V, after: V) -> Cue:
        """How an event moves and sounds."""
        return Cue()

    def look_for_news(self, view: V, question: int) -> None:
        """The player may not know this table's pieces. `question` changes whenever they are asked anew."""

    def news(self) -> str:
        """What it found to explain."""
        return ""

    def choices(self, view: V, offer: Offer) -> list[Choice]:
        return []

    def draw_sheet(self, ui: Ui, view: V) -> None:
        """Only a board that sets `sheet` is asked."""
        raise NotImplementedError

    def occasion(self, view: V) -> object:
        """Changes when a question comes that a run of presses, begun on an earlier one, was not meant for."""
        return None

    def warning(self, view: V, move: str) -> str:
        """Why the move is probably a slip, if it is."""
        return ""

    def unheeded(self, view: V, move: str) -> str:
        """What this button's move would throw away, for one who may have pressed it without looking."""
        return ""

    def interrupts(self, view: V) -> bool:
        """Whether the question comes in the middle of another seat's turn."""
        return False

    def unfinished(self, view: V) -> int:
        """How many of the last moves only began something, and showed nothing, so that Cancel may take them back."""
        return 0

    def automatic(self, view: V, settings: Settings) -> str | None:
        """The move, if a setting says that it need not be asked for."""
        return None
