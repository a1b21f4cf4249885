"""Holds the screen still while the disk does something that the player has asked for."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.ui.kit.background import in_background
from game.ui.kit.theme import STAGE
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Scene, Shell

T = TypeVar("T")
_UNNOTICED = 0.3  # seconds; most waits are over before anything need be said


class Waiting(Scene, Generic[T]):
    overlay = True
    light = 1.0

    def __init__(self, shell: Shell, work: Callable[[], T], then: Callable[[T], object]) -> None:
        super().__init__(shell)
        self.room, self._then, self._waited = shell.room, then, 0.0
        self.work = in_background(work)

    def update(self, seconds: float) -> bool:
        if self.work.done():
            self.shell.close_scene()
            self._then(self.work.result())
            return True
        before, self._waited = self._waited, self._waited + seconds
        if before <= _UNNOTICED < self._waited:
            self.light = 0.6
            return True
        return False

    def draw(self, ui: Ui) -> None:
        if self._waited > _UNNOTICED:
            ui.tag(ui.say("disk.waiting"), STAGE.center, size=22)

    def back(self) -> None:
        """The work cannot be called off, and it gives up on a busy file by itself."""


def wait_for(shell: Shell, work: Callable[[], T], then: Callable[[T], object]) -> None:
    shell.open(Waiting(shell, work, then))
