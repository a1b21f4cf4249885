"""A puzzle's hints, which come in steps: the idea, then the card, then the move."""

from collections.abc import Callable
from concurrent.futures import Future

from game.bang.attempts import Attempt, WayOn
from game.ui.kit.background import in_background


class Clues:
    def __init__(self, has_idea: bool) -> None:
        self.used = False
        self._has_idea = self._idea_is_next = has_idea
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
            self.step, self._idea_is_next = int(not self._idea_is_next), False
        return True

    def forget(self, afresh: bool = False) -> None:
        """The table has changed. A try that starts `afresh` is told the idea again."""
        self._idea_is_next |= afresh and self._has_idea
        self.step, self.way, self.thinking = 0, None, None
