"""One screen of the program, and the little of the program that it may use."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from game.core.match import Match
from game.store.home import Home
from game.store.settings import Settings
from game.ui.kit.actions import Command
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Controls
from game.ui.kit.sound import Sound
from game.ui.kit.theme import SALOON, Room
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.navigation import Navigation


class Shell(Protocol):
    home: Home
    settings: Settings
    say: Words
    sound: Sound
    luck: Random
    controls: Controls
    go: Navigation
    clock: Callable[[], float]

    @property
    def room(self) -> Room:
        """That of the scene on top."""

    @property
    def shows_drafts(self) -> bool:
        """Whether a frame may go without what is not ready."""

    def open(self, scene: "Scene") -> None: ...

    def close_scene(self) -> None: ...

    def quit(self) -> None: ...

    def set_full_screen(self, on: bool) -> None: ...

    def move_pointer(self, point: Point) -> None: ...


class Scene:
    room = SALOON
    overlay = False  # drawn over the scene beneath, which waits
    light = 0.35  # how much of it still shows
    match: Match | None = None  # the game to save and report if something goes wrong

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def moving(self) -> bool:
        """Whether a press now would only hurry it."""
        return False

    @property
    def just_asked(self) -> bool:
        """Whether a question has appeared too lately for a press to be meant for it."""
        return False

    @property
    def occasion(self) -> object:
        """A run of presses can answer only on the occasion on which it began."""
        return None

    @property
    def unsaved(self) -> str:
        """What no save holds, and would be forgotten if the scene were closed now, in words."""
        return ""

    def draw(self, ui: Ui) -> None:
        """It changes nothing. Whatever depends on time or on input is worked out in `update`."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass; it is also called with 0 after each input. Returns whether the screen must be redrawn."""
        return False

    def takes_key(self, place: int) -> bool:
        """Whether the key at this place is now wanted as a tap, and not for its usual meaning."""
        return False

    def command(self, command: Command) -> bool:
        """What the focused control did not take. Returns whether it was used."""
        return False

    def scroll(self, lines: int) -> None:
        """The wheel or the page keys; up is positive."""

    def turn_page(self, pages: int) -> None:
        """The same, once for a whole swipe; forward is positive."""

    def click(self) -> None:
        """A click, Enter or Space on nothing that can be chosen."""

    def hasty(self, on_a_choice: bool) -> None:
        """A press that came too quickly to be taken for a choice."""

    def cover(self) -> None:
        """Another scene or another window has come in front."""

    def back(self) -> None:
        """Esc or a right click."""
        self.shell.close_scene()

    def save(self) -> None:
        """Keep the match on disk, if it is one to continue."""

    def leave(self) -> None:
        """The scene is gone for good."""


def open_screen(shell: Shell, screen: Callable[[Shell], Scene]) -> None:
    shell.open(screen(shell))
