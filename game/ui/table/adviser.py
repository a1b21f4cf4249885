"""Hints, and for a game with a coach, the chance of winning."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from game.core.rules import View
from game.ui.table.hints import Hint
from game.ui.table.narrator import Narrator, V


class Adviser(Generic[V]):
    """Its methods run beside the event loop."""

    def __init__(self, narrator: Narrator[V]) -> None:
        self.narrator = narrator

    def advise(self, view: V, strongest: Callable[[View], str]) -> tuple[str, str]:
        """A move, and why."""
        return strongest(view), self.narrator.say("hint.marked")

    def hint(self, view: V, strongest: Callable[[View], str]) -> Hint:
        """All that the hint button shows."""
        return Hint(*self.advise(view, strongest))


class Coach(Adviser[V], ABC):
    @abstractmethod
    def chance(self, view: V) -> float: ...
