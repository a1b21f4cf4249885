"""Every finished game, newest first, each a click from its replay."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.store.ladder import RUNGS
from game.store.summary import Summary
from game.ui.canvas import part
from game.ui.controls import Spot
from game.ui.screens.history import HistoryScene
from game.ui.screens.sheet import BODY, Pages, draw_sheet
from game.ui.tables.board import short_name
from game.ui.theme import FELT, INK, PARCHMENT, SEPIA, WHITE
from game.ui.widgets import Ui
from game.ui.words import Words

if TYPE_CHECKING:
    from game.ui.app import App


class PastGames(HistoryScene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.games: list[Summary] = []
        self.pages = Pages(8)

    def take(self, games: list[Summary]) -> None:
        self.games = games

    def scroll(self, lines: int) -> None:
        self.pages.turn(-1 if lines > 0 else 1)

    def draw(self, ui: Ui) -> None:
        draw_sheet(ui, self, ui.say("button.replays"), back_leads=not (self.games or self.reading))
        if not self.games:
            ui.canvas.text(
                ui.say("records.reading" if self.reading else "replay.none"), BODY, 20, SEPIA, align="centre"
            )
        shown = self.pages.draw(ui, part(BODY, BODY.w - 260, BODY.h - 38, 260, 38), len(self.games))
        for n, game in enumerate(self.games[shown]):
            self._draw_line(ui, f"game:{n}", game, part(BODY, 0, 64 * n, BODY.w, 58))
        ui.canvas.text(ui.say("replay.drop"), part(BODY, 0, BODY.h - 38, 740, 38), 15, SEPIA)

    def _draw_line(self, ui: Ui, name: str, game: Summary, line: FRect) -> None:
        say, record = ui.say, game.record
        hot = ui.controls.add(Spot(name, line, partial(self._replay, game), lead=True))
        ui.canvas.plate(line, WHITE if hot else PARCHMENT, INK if hot else None)
        ui.canvas.sprite(f"posters/{game.game}", part(line, 4, 4, 58, 50))
        ui.canvas.text(say(f"game.{game.game}"), part(line, 74, 3, 560, 28), 18, INK, "display")
        ui.canvas.text(_particulars(say, game), part(line, 74, 31, 600, 24), 14, SEPIA)
        ui.canvas.text(record.finished[:16].replace("T", "  "), part(line, 680, 0, 150, line.h), 15, SEPIA)
        result = "given-up" if record.given_up else "won" if game.won else "lost"
        colour = FELT if game.won else "#8f2410"
        ui.canvas.text(say(f"replay.{result}"), part(line, 834, 0, 150, line.h), 18, colour, "display", "right")
        ui.icon("play", part(line, line.w - 38, 18, 22, 22), INK)

    def _replay(self, game: Summary) -> None:
        if match := self.app.home.replay(game):
            self.app.doors.replay(match)


def _particulars(say: Words, game: Summary) -> str:
    if game.record.rung:
        what = say(f"ladder.name.{RUNGS[game.record.rung - 1].key}")
    elif game.game == "bang":
        what = say("button.daily" if game.record.daily else "button.free-play")
    else:
        names = [short_name(player.name) for player in game.players if player.name]
        what = ", ".join(names[:3] + ["…"] * (len(names) > 3))
    return "  ·  ".join(filter(None, [what, say("replay.moves", count=game.moves)]))
