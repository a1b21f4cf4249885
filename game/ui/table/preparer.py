"""Has a board prepare the views that are about to be shown, on a worker and so between frames."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from game.core.giving_way import giving_way
from game.core.rules import View
from game.ui.kit.background import in_background


class Preparer:
    def __init__(self, prepare: Callable[[View], object]) -> None:
        self._prepare = prepare
        self._seen: Sequence[View] = ()
        self._work: Future[object] | None = None
        self._has_begun = False

    @property
    def busy(self) -> bool:
        return self._work is not None and not self._work.done()

    def is_busy_with_first(self, view: View) -> bool:
        """A table's first frame has enough to do, so its view is prepared here too."""
        if not self._has_begun:
            self._has_begun = True
            self.update([view])
        return self.busy

    def update(self, coming: Sequence[View]) -> None:
        """Nothing waits for the worker. A view that is shown too soon, or that fails there, is prepared again."""
        if self.busy:
            return
        new = [view for view in coming if not any(view is seen for seen in self._seen)]
        self._seen = coming
        self._work = in_background(lambda: [self._prepare(view) for view in giving_way(new)]) if new else None
