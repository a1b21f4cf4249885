"""Played, won and streaks, for each game, rung and named player."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.games import GAMES
from game.store.ladder import RUNGS
from game.store.records import Tally, by_game, by_player, by_rung
from game.store.summary import Summary
from game.ui.canvas import columns, part
from game.ui.screens.history import HistoryScene
from game.ui.screens.sheet import BODY, Pages, draw_sheet
from game.ui.tables.board import short_name
from game.ui.theme import FELT, INK, PARCHMENT, RUST, SEPIA
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App

_FIGURES = ("played", "won", "streak", "best-streak")
_RECENT = 40


class Records(HistoryScene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.game = "bang"
        self.pages = Pages(len(RUNGS))
        self.games: dict[str, Tally] = {}
        self.among_friends: set[str] = set()
        self.rungs: dict[int, Tally] = {}
        self.players: dict[str, dict[str, Tally]] = {}

    def take(self, games: list[Summary]) -> None:
        self.games, self.rungs = by_game(games), by_rung(games)
        self.among_friends = {game.game for game in games if game.counted and game.among_friends}
        self.players = {game: by_player(games, game) for game in GAMES}

    def scroll(self, lines: int) -> None:
        self.pages.turn(-1 if lines > 0 else 1)

    def draw(self, ui: Ui) -> None:
        say = ui.say
        draw_sheet(ui, self, say("button.records"), back_leads=True)
        tabs = {game: say(f"game.{game}") for game in GAMES}
        ui.choice("game", part(BODY, 0, 0, BODY.w, 42), tabs, self.game, partial(setattr, self, "game"))
        if self.reading or not (self.game in self.games or self.game in self.among_friends):
            ui.canvas.text(say("records.reading" if self.reading else "records.none"), BODY, 20, SEPIA, align="centre")
            return
        top = part(BODY, 0, 56, BODY.w, 92)
        if self.game in self.games:
            self._draw_totals(ui, self.games[self.game], top)
        else:
            ui.canvas.plate(top, PARCHMENT)
            ui.canvas.text(say("records.among-friends"), top.inflate(-40, -8), 18, SEPIA, align="centre")
        if self.game == "bang":
            lines = [(say(f"ladder.name.{rung.key}"), self.rungs.get(rung.number, Tally())) for rung in RUNGS]
        else:
            ranked = sorted(self.players[self.game].items(), key=lambda item: (-item[1].won, item[1].played, item[0]))
            lines = [(short_name(name) or say("records.unnamed"), tally) for name, tally in ranked]
        if not lines:
            ui.canvas.text(say("records.no-names"), part(BODY, 0, 160, BODY.w, 300), 18, SEPIA, align="centre")
            return
        heads = [say(f"records.{figure}") for figure in _FIGURES]
        self._draw_cells(ui, part(BODY, 0, 158, BODY.w, 28), "", heads, SEPIA)
        ui.canvas.text(say("records.share"), part(BODY, 760, 158, 270, 28), 15, SEPIA, "bold")
        for n, (name, tally) in enumerate(lines[self.pages.draw(ui, part(BODY, 418, 526, 200, 36), len(lines))]):
            self._draw_line(ui, part(BODY, 0, 188 + 37 * n, BODY.w, 34), name, tally)

    def _draw_totals(self, ui: Ui, tally: Tally, box: FRect) -> None:
        for figure, value, cell in zip(_FIGURES, _figures(tally), columns(part(box, 0, 0, 600, box.h), 4), strict=True):
            ui.canvas.plate(cell, PARCHMENT)
            ui.canvas.text(value, part(cell, 4, 6, cell.w - 8, 48), 36, INK, "display", "centre")
            ui.canvas.text(ui.say(f"records.{figure}"), part(cell, 4, 54, cell.w - 8, 32), 15, SEPIA, "bold", "centre")
        chart = part(box, 608, 0, box.w - 608, box.h)
        ui.canvas.plate(chart, PARCHMENT)
        ui.canvas.text(ui.say("records.recent"), part(chart, 12, 2, chart.w - 24, 26), 14, SEPIA, "bold")
        ui.canvas.fill(part(chart, 12, 57, chart.w - 24, 1), SEPIA)
        for n, won in enumerate(tally.results[-_RECENT:]):
            ui.canvas.fill(part(chart, 14 + 10 * n, 32 if won else 59, 7, 24), FELT if won else RUST)

    def _draw_line(self, ui: Ui, line: FRect, name: str, tally: Tally) -> None:
        ui.canvas.plate(line, PARCHMENT, radius=5)
        self._draw_cells(ui, line, name, _figures(tally), INK)
        if tally.played:
            share = tally.won / tally.played
            ui.canvas.plate(part(line, 760, 9, 200, 16), "#c4ad7c", radius=3)
            ui.canvas.fill(part(line, 760, 9, 200 * share, 16), FELT)
            ui.canvas.text(ui.say.percent(share), part(line, 964, 0, 62, line.h), 16, INK, "bold", "right")

    def _draw_cells(self, ui: Ui, line: FRect, name: str, cells: list[str], colour: str) -> None:
        ui.canvas.text(name, part(line, 12, 0, 260, line.h), 17, INK, "display")
        for text, cell in zip(cells, columns(part(line, 276, 0, 470, line.h), len(cells), 2), strict=True):
            ui.canvas.text(text, cell, 15 if colour == SEPIA else 17, colour, "bold", "centre")


def _figures(tally: Tally) -> list[str]:
    return [str(figure) for figure in (tally.played, tally.won, tally.streak, tally.best_streak)]
