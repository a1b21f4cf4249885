"""A screen that is drawn from the finished games, which are read beside the event loop."""

from concurrent.futures import Future
from typing import TYPE_CHECKING

from game.store.summary import Summary
from game.ui.scene import Scene
from game.ui.worker import in_background

if TYPE_CHECKING:
    from game.ui.app import App


class HistoryScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.reading: Future[list[Summary]] | None = in_background(app.home.finished)

    def take(self, games: list[Summary]) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        if not (self.reading and self.reading.done()):
            return False
        self.take(self.reading.result())
        self.reading = None
        return True
