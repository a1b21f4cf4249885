"""What the person at the screen may choose, and a move that is half chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, Literal, NamedTuple

from game.ui.kit.controls import Callback
from game.ui.kit.widgets import Look
from game.ui.table.narrator import V

TURN = "turn"  # offered like a move, but it only lets the table show a card that the rules have turned


@dataclass
class Offer:
    seat: int
    moves: Sequence[str]
    choose: Callable[[str], object]
    refuse: Callable[[str], object]  # given the reason, in words
    promised: Sequence[str] = ()  # already chosen, but not yet in the view
    take_back: Callback | None = None  # what is promised
    visit: Literal["first", "later"] | None = None  # behind the curtain

    def allows(self, verb: str) -> bool:
        return any(move.partition(" ")[0] == verb for move in self.moves)

    def action(self, move: str) -> Callback | None:
        return partial(self.choose, move) if move in self.moves else None


class Choice(NamedTuple):
    """A button beside the prompt."""

    name: str
    label: str
    act: Callback
    look: Look = "main"


class Chooser(Generic[V]):
    """This one is for a game whose every move is one click, on the hotspot that is named after it."""

    @property
    def hides_tooltips(self) -> bool:
        """Whether they would be in the way of what is being chosen."""
        return False

    @property
    def half_made(self) -> bool:
        """Whether a move has been begun."""
        return False

    def path(self, view: V, move: str) -> list[str]:
        """The hotspots that are still to be chosen, in order, to make this move."""
        return [move]

    def holds_back(self, view: V, move: str) -> bool:
        """Keep a move that has just been chosen for one more step, if it needs one. Returns whether it does."""
        return False

    def follow_up(self, view: V, offer: Offer) -> bool:
        """Make the next move of a gesture that stood for several. Returns whether there was one."""
        return False

    def back(self) -> bool:
        """Put down the last thing that was chosen. Returns whether there was anything."""
        return False

    def clear(self) -> None:
        """Put all of it down."""
        self.back()

    def progress(self) -> object:
        """Changes whenever a move gets a step nearer to being made."""
        return None
