"""The evening's score: reading it beside the event loop, and its lines."""

import time
from concurrent.futures import Future

from pygame import FRect

from game.core.table import Table
from game.store.evening import Evening, Standing, series_to_go_on, tonight
from game.ui.kit.background import in_background
from game.ui.kit.canvas import Point, around, part
from game.ui.kit.names import short_name
from game.ui.kit.theme import GOLD, INK, PARCHMENT, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell

_LEADING = "#f6d77e"


class Scoreboard:
    def __init__(self, shell: Shell, game: str) -> None:
        self._shell, self._game = shell, game
        self.reading: Future[tuple[Evening, Table | None]] | None = None
        self.evening = Evening()
        self.next_of_series: Table | None = None

    def read(self) -> None:
        home, ended_with = self._shell.home, self._shell.settings.evening_ended_with

        def count() -> tuple[Evening, Table | None]:
            games = home.finished()
            return tonight(games, ended_with, time.time()), series_to_go_on(games, self._game)

        self.reading = in_background(count)

    def update(self) -> bool:
        if not (self.reading and self.reading.done()):
            return False
        (self.evening, self.next_of_series), self.reading = self.reading.result(), None
        return True

    def start_anew(self) -> None:
        self._shell.settings.evening_ended_with, self.evening = self.evening.last_id, Evening()
        self._shell.home.save_settings()


def draw_standing(ui: Ui, line: FRect, standing: Standing | None, name_width: float) -> None:
    """A line with its picture and its name. With no standing it is the bots'."""
    leads = bool(standing and standing.place == 1 and standing.wins.total())
    ui.canvas.plate(line, _LEADING if leads else PARCHMENT, INK if leads else None)
    frame = part(line, 4, 2, line.h - 4, line.h - 4)
    if standing and standing.face:
        ui.canvas.sprite(f"portraits/{standing.face}", frame)
    else:
        ui.icon("person" if standing else "bot", frame.inflate(-frame.w * 0.4, -frame.h * 0.4), SEPIA)
    if leads:
        ui.canvas.sprite("tokens/crown", part(line, -12, -8, 26, 26))
    name = (short_name(standing.person.name) or ui.say("records.unnamed")) if standing else ui.say("evening.bots")
    box = part(line, line.h + 6, 0, name_width, line.h)
    ui.canvas.text(name, box, 0.4 * line.h + 1, INK if standing else SEPIA, "display")


def draw_wins(ui: Ui, centre: Point, wins: int) -> None:
    """A badge for a portrait."""
    badge = around(centre, 34 + 11 * len(str(wins)), 24)
    ui.canvas.plate(badge, INK, GOLD, 1.5, 12)
    ui.canvas.sprite("tokens/crown", part(badge, 6, 3, 18, 18))
    ui.canvas.text(str(wins), part(badge, 25, 0, badge.w - 30, badge.h), 16, GOLD, "bold", "centre")
