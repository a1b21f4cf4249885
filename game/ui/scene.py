"""One screen of the program."""

from typing import TYPE_CHECKING

from pygame.event import Event

from game.core.match import Match
from game.ui.theme import SALOON
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    room = SALOON
    overlay = False  # drawn over the scene beneath, which waits
    light = 0.35  # how much of it still shows
    match: Match | None = None  # the game to save and report if something goes wrong

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the screen must be redrawn."""
        return False

    def key(self, event: Event) -> bool:
        """A key that no control took. Returns whether it was used."""
        return False

    def scroll(self, lines: int) -> None:
        """The wheel or the page keys; up is positive."""

    def click(self) -> None:
        """A click, Enter or Space on nothing that can be chosen."""

    def back(self) -> None:
        """Esc or a right click."""
        self.app.close_scene()

    def save(self) -> None:
        """Keep the match on disk, if it is one to continue."""

    def leave(self) -> None:
        """The scene is gone for good."""
