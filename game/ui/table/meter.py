"""The chance of winning, as a meter at the table."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from game.core.match import Match
from game.store.settings import Settings
from game.ui.kit.background import in_background
from game.ui.kit.canvas import part
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import FADED, INK
from game.ui.kit.widgets import Ui
from game.ui.table.adviser import Coach
from game.ui.table.layout import METER


class Meter:
    """The coach's opinion of the table as it last stood still."""

    def __init__(self, coach: Coach[Any], settings: Settings) -> None:
        self._coach, self._settings = coach, settings
        self._judged: list[str] | None = None
        self.judging: Future[float] | None = None
        self._chance: float | None = None

    def update(self, match: Match, viewer: int) -> bool:
        if self._settings.win_meter and match.table.moves != self._judged:
            self._judged = match.table.moves[:]
            self.judging = in_background(partial(self._coach.chance, match.game.view(viewer)))
        if not (self.judging and self.judging.done()):
            return False
        self._chance, self.judging = self.judging.result(), None
        return True

    def draw(self, ui: Ui) -> None:
        if self._settings.win_meter and self._chance is not None:
            draw_meter(ui, self._chance)


def draw_meter(ui: Ui, chance: float) -> None:
    ui.controls.add(
        Hotspot(
            "meter", METER, tooltip=lambda: Tooltip(ui.say("meter.title"), ui.say("meter.rule"), "tokens/horseshoe")
        )
    )
    ui.canvas.plate(METER, ui.room.panel, ui.room.edge, 1.5, 8)
    ui.canvas.sprite("tokens/horseshoe", part(METER, 5, 4, 22, 22))
    ui.canvas.text(ui.say.percent(chance), part(METER, METER.w - 60, 2, 52, 26), 16, ui.room.accent, "display", "right")
    bar = part(METER, 32, 9, METER.w - 96, 12)
    ui.canvas.plate(bar, INK, FADED, 1, 3)
    (share,) = ui.springs.follow("meter", (100 * chance,))
    ui.canvas.fill(part(bar, 2, 2, (bar.w - 4) * min(1, max(0, share / 100)), 8), ui.room.accent)
