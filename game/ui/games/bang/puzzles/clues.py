"""A puzzle's hints, which come in steps: the idea, then the card, then the move."""

from collections.abc import Callable
from concurrent.futures import Future

from game.bang.attempts import Attempt, WayOn
from game.ui.kit.background import in_background


class Clues:
    def __init__(self, has_idea: bool) -> None:
        self.used = False
        self.idea_told = not has_idea
        self.step = 0  # for the move at hand: 1 once the card is told, and 2 for the whole move
        self.way: WayOn | None = None
        self.thinking: Future[WayOn] | None = None

    def ask(self, attempt: Callable[[], Attempt]) -> None:
        self.used = True
        if self.way:
            self.step = 2 if self.step else 1
        elif not self.thinking:
            self.thinking = in_background(attempt().way_on)

    def update(self, made: int) -> bool:
        """Returns whether a hint has just come. `made` counts the moves on the table."""
        if not (self.thinking and self.thinking.done()):
            return False
        self.way, self.thinking = self.thinking.result(), None
        if self.way.made == made:
            self.step, self.idea_told = int(self.idea_told), True
        return True

    def forget(self) -> None:
        """The table has changed."""
        self.step, self.way, self.thinking = 0, None, None
