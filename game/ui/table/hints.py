"""The line under the prompt, and the move that is pointed out."""

from collections.abc import Callable
from concurrent.futures import Future

from game.ui.kit.background import in_background


class Hints:
    def __init__(self) -> None:
        self.note = ""  # a refusal, or a hint's words
        self.advice = ""  # a hint's words, which stay until its move is made
        self.marked: str | None = None  # the move that a hint or a lesson points out
        self.thinking: Future[tuple[str, str]] | None = None

    def ask(self, advise: Callable[[], tuple[str, str]], meanwhile: str) -> None:
        self.note, self.thinking = meanwhile, in_background(advise)

    def update(self) -> bool:
        """Returns whether a hint has just come."""
        if not (self.thinking and self.thinking.done()):
            return False
        (self.marked, self.advice), self.thinking = self.thinking.result(), None
        self.note = self.advice
        return True

    def forget(self) -> None:
        self.note, self.advice, self.marked, self.thinking = "", "", None, None
