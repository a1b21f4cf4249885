"""How one game's table looks and moves. A board is given views and events, and never the game itself."""

from abc import ABC, abstractmethod
from typing import Generic

from pygame import FRect

from game.core.events import Event
from game.ui.kit.faces import Tooltip
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.motion import Cue, Moment
from game.ui.table.narrator import Narrator, V
from game.ui.table.offer import Choice, Chooser, Offer


class Board(ABC, Generic[V]):
    end_turn = ""  # the move that the E key makes
    has_tray = True  # a replay puts its own controls there

    def __init__(self, narrator: Narrator[V]) -> None:
        self.narrator = narrator
        self.chooser: Chooser[V] = Chooser()

    @property
    def say(self) -> Words:
        return self.narrator.say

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

    def cue(self, event: Event, before: V, after: V) -> Cue:
        """How an event moves and sounds."""
        return Cue()

    def choices(self, view: V, offer: Offer) -> list[Choice]:
        return []

    def briefing(self, view: V) -> Tooltip | None:
        """What the tooltip shows while nothing is pointed at, if not the game's goal."""
        return None
