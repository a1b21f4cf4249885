"""The line under the prompt, the hint that was asked for, and the move that is pointed out."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from game.ui.kit.background import in_background


class Option(NamedTuple):
    """A move that a coach has weighed, in words."""

    move: str
    name: str
    chance: float
    why: str
    more: str = ""  # the plan that follows it, or how it compares


class Hint(NamedTuple):
    move: str
    why: str
    options: tuple[Option, ...] = ()  # from a coach: its own move, and then the next best


class Hints:
    def __init__(self) -> None:
        self.note = ""  # a refusal, or a hint's words
        self.advice = ""  # a hint's words, which stay until its move is made
        self.marked: str | None = None  # the move that a hint or a lesson points out
        self.options: tuple[Option, ...] = ()
        self.comparing = False  # the options are listed
        self.thinking: Future[Hint | tuple[str, str]] | None = None

    @property
    def shown(self) -> Option | None:
        """The option that is marked, unless a refusal has taken its place."""
        marked = (option for option in self.options if option.move == self.marked)
        return next(marked, None) if self.note == self.advice else None

    def ask(self, advise: Callable[[], Hint | tuple[str, str]], meanwhile: str) -> None:
        self.note, self.thinking = meanwhile, in_background(advise)

    def update(self) -> bool:
        """Returns whether a hint has just come."""
        if not (self.thinking and self.thinking.done()):
            return False
        (self.marked, self.advice, self.options), self.thinking = Hint(*self.thinking.result()), None
        self.note, self.comparing = self.advice, False
        return True

    def compare(self) -> None:
        """Turn from the reason to the list of options, or back."""
        self.note, self.comparing = self.advice, not self.comparing and len(self.options) > 1

    def show(self, option: Option) -> None:
        self.marked, self.note, self.advice, self.comparing = option.move, option.why, option.why, False

    def forget(self) -> None:
        self.note, self.advice, self.marked, self.thinking = "", "", None, None
        self.options, self.comparing = (), False
