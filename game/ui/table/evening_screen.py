"""The whole score of the evening, and the way to begin a new one."""

from collections import Counter

from pygame import FRect

from game.store.evening import BREAK_HOURS, Standing, shared_games
from game.ui.kit.canvas import columns, part
from game.ui.kit.sheet import BODY, Pages, draw_sheet
from game.ui.kit.theme import INK, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.scene import Scene, Shell
from game.ui.table.scoreboard import Scoreboard, draw_standing

_HEADS = part(BODY, 44, 0, BODY.w - 44, 30)
_FOOT = part(BODY, 0, BODY.h - 52, BODY.w, 52)
_MOST_CROWNS = 5


class EveningScreen(Scene):
    def __init__(self, shell: Shell, scoreboard: Scoreboard) -> None:
        super().__init__(shell)
        self.room, self.scoreboard = shell.room, scoreboard
        self.pages = Pages(7)

    def update(self, seconds: float) -> bool:
        changed = self.scoreboard.update()
        self.pages.count = len(self._lines())
        self.pages.turn(0)
        return changed

    def turn_page(self, pages: int) -> None:
        self.pages.turn(pages)

    def draw(self, ui: Ui) -> None:
        say, evening = ui.say, self.scoreboard.evening
        draw_sheet(ui, self.back, say("evening.title"), back_leads=True)
        ui.canvas.text(say("evening.rules", hours=BREAK_HOURS), part(_FOOT, 0, 0, 580, _FOOT.h), 15, SEPIA)
        if not evening.games:
            ui.canvas.sprite("tokens/crown", part(BODY, 0, 110, BODY.w, 120))
            words = say("records.reading" if self.scoreboard.reading else "evening.none")
            ui.canvas.text(words, part(BODY, 200, 250, BODY.w - 400, 90), 20, SEPIA, align="centre", at="top")
            return
        ui.canvas.text(say("evening.games", count=evening.games), part(_HEADS, 6, 0, 270, 30), 16, SEPIA, "bold")
        *cells, total = _cells(_HEADS)
        for game, cell in zip(shared_games(), cells, strict=True):
            ui.canvas.text(say(f"game.{game}"), cell, 16, SEPIA, "bold", "centre")
        ui.canvas.text(say("evening.wins"), total, 16, SEPIA, "bold", "centre")
        for n, standing in enumerate(self._lines()[self.pages.shown]):
            self._draw_line(ui, part(_HEADS, 0, 36 + 66 * n, _HEADS.w, 60), standing)
        self.pages.draw(ui, part(_FOOT, 590, 6, 170, 42))
        ui.button("new-evening", part(_FOOT, _FOOT.w - 260, 4, 260, 46), say("evening.new"), self._ask, icon="restart")

    def _lines(self) -> list[Standing | None]:
        evening = self.scoreboard.evening
        return [*evening.people, *[None] * bool(evening.bots.total())]

    def _draw_line(self, ui: Ui, line: FRect, standing: Standing | None) -> None:
        wins, played = (standing.wins, standing.played) if standing else (self.scoreboard.evening.bots, Counter())
        if standing:
            ui.canvas.text(str(standing.place), part(line, -44, 0, 32, line.h), 26, SEPIA, "display", "centre")
        draw_standing(ui, line, standing, 214)
        *cells, total = _cells(line)
        for game, cell in zip(shared_games(), cells, strict=True):
            crowns = min(wins[game], _MOST_CROWNS)
            for n in range(crowns):
                ui.canvas.sprite("tokens/crown", part(cell, cell.w / 2 - 16 * crowns + 32 * n, 4, 30, 30))
            tally = ui.say("evening.won-of", won=wins[game], played=played[game]) if played[game] else wins[game] or "–"
            box = part(cell, 0, 34, cell.w, 22) if crowns else cell
            ui.canvas.text(str(tally), box, 16, SEPIA, "bold", "centre")
        ui.canvas.text(str(wins.total()), total, 36, INK, "display", "centre")

    def _ask(self) -> None:
        say = self.shell.say
        start = Answer("start-anew", self.scoreboard.start_anew, "danger")
        answers = [Answer("cancel", look="main"), start]
        self.shell.open(Dialog(self.shell, say("evening.new-title"), say("evening.new-text"), answers))


def _cells(line: FRect) -> list[FRect]:
    """One for each game, and one for the total."""
    games = columns(part(line, 290, 0, line.w - 430, line.h), len(shared_games()))
    return [*games, part(line, line.w - 130, 0, 120, line.h)]
