"""Played, won and streaks, for each game, rung, opponent and named player."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.rules import BOT_NAMES
from game.games import GAMES
from game.store import badges
from game.store.records import Tally, by_game, by_opponent, by_player, by_rung
from game.store.summary import Summary
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.canvas import columns, part
from game.ui.kit.names import short_name
from game.ui.kit.sheet import BODY, Pages, draw_sheet
from game.ui.kit.theme import FELT, INK, PARCHMENT, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.shell.catch_up import CatchUp
from game.ui.shell.history import HistoryScene
from game.ui.shell.scene import Scene, Shell

_FIGURES = ("played", "won", "streak", "best-streak")
_RECENT = 40
_LINES_A_PAGE = 11
_FURTHER_W = 190  # of a button to a further screen
_PROGRESS = part(BODY, BODY.w - 360, 528, 360, 34)


class GameRecord(NamedTuple):
    alone: Tally | None
    lines: list[tuple[str, Tally]]  # by the phrase of each rung, or by name, the best first
    opponents: list[tuple[str, Tally]]  # by the name of each bot that has been played


def _count(games: list[Summary]) -> dict[str, GameRecord]:
    """A record for each game that has been played."""
    totals, records = by_game(games), {}
    for name in {game.game for game in games if game.counted}:
        rungs = by_rung(games, name)
        lines = [(f"ladder.name.{rung.key}", rungs.get(rung.number, Tally())) for rung in GAMES[name].ladder]
        if fights := by_game([game for game in games if game.ride]).get(name):
            lines.append(("records.fights", fights))
        if lines and (others := by_game([game for game in games if not (game.record.rung or game.ride)]).get(name)):
            lines.append(("records.others", others))
        ranked = sorted(by_player(games, name).items(), key=lambda item: (-item[1].won, item[1].played, item[0]))
        met, rules = by_opponent(games, name), GAMES[name]
        opponents = [(bot, met[bot]) for bot in (*rules.own_bots, *BOT_NAMES) if bot in met]
        records[name] = GameRecord(totals.get(name), lines or ranked, opponents)
    return records


class Records(HistoryScene[dict[str, GameRecord]]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _count)
        self.records: dict[str, GameRecord] = {}
        self.catch_up: CatchUp[tuple[int, int]] | None = None  # it waits its turn, so as not to slow the records
        self._open(next(iter(GAMES)))

    def take(self, counted: dict[str, GameRecord]) -> None:
        self.records, self.catch_up = counted, CatchUp(self.shell.home, badges.count)
        self._open(self.game)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) or bool(self.catch_up and self.catch_up.update())

    def _open(self, game: str) -> None:
        self.game, record = game, self.records.get(game)
        self.pages = Pages(_LINES_A_PAGE, len(record.opponents + record.lines) if record else 0)

    def turn_page(self, pages: int) -> None:
        self.pages.turn(pages)

    def draw(self, ui: Ui) -> None:
        say = ui.say
        draw_sheet(ui, self.back, say("button.records"), back_leads=True)
        self._draw_ways(ui, part(BODY, 0, 0, BODY.w, 42))
        if self.catch_up:
            self.catch_up.draw(ui, _PROGRESS, SEPIA)
        record = self.records.get(self.game)
        if not record:
            ui.canvas.text(say("records.reading" if self.reading else "records.none"), BODY, 20, SEPIA, align="centre")
            return
        top = part(BODY, 0, 56, BODY.w, 92)
        if record.alone:
            self._draw_totals(ui, record.alone, top)
        else:
            ui.canvas.plate(top, PARCHMENT)
            ui.canvas.text(say("records.among-friends"), top.inflate(-40, -8), 18, SEPIA, align="centre")
        lines = [(say("records.against", seat=say(f"bot.{bot}")), tally) for bot, tally in record.opponents]
        lines = [*lines, *((self._title(key), tally) for key, tally in record.lines)][self.pages.shown]
        if not lines:
            ui.canvas.text(say("records.no-names"), part(BODY, 0, 160, BODY.w, 300), 18, SEPIA, align="centre")
            return
        heads = [say(f"records.{figure}") for figure in _FIGURES]
        self._draw_cells(ui, part(BODY, 0, 158, BODY.w, 28), "", heads, SEPIA)
        ui.canvas.text(say("records.share"), part(BODY, 760, 158, 270, 28), 15, SEPIA, "bold")
        self.pages.draw(ui, part(BODY, 418, 526, 200, 36))
        for n, (name, tally) in enumerate(lines):
            self._draw_line(ui, part(BODY, 0, 186 + 30.7 * n, BODY.w, 28.5), name, tally)

    def _draw_ways(self, ui: Ui, line: FRect) -> None:
        """A tab for each game, and the further screens."""
        say, count = ui.say, self.catch_up and self.catch_up.counted
        wall = say("button.badges") + (f"  {count[0]}/{count[1]}" if count else "")
        further: list[tuple[str, str, str, Callable[[], object]]] = [
            (name, say(f"button.{name}"), icon, partial(self._go, screen))
            for game in DECLARATIONS.values()
            for name, icon, screen in game.records
        ]
        further.append(("badges", wall, "badge", self.shell.go.badges))
        width = _FURTHER_W * len(further)
        tabs = {game: say(f"game.{game}") for game in GAMES}
        ui.choice("game", part(line, 0, 0, line.w - width - 28, line.h), tabs, self.game, self._open)
        boxes = columns(part(line, line.w - width, 0, width, line.h), len(further))
        for (name, label, icon, act), box in zip(further, boxes, strict=True):
            ui.button(name, box, label, act, icon=icon)

    def _go(self, screen: Callable[[Shell], Scene]) -> None:
        self.shell.open(screen(self.shell))

    def _title(self, key: str) -> str:
        say = self.shell.say
        if GAMES[self.game].ladder:
            return say(key)
        return short_name(key) or say("records.unnamed")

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
            ui.canvas.plate(part(line, 760, 6, 200, 16), "#c4ad7c", radius=3)
            ui.canvas.fill(part(line, 760, 6, 200 * share, 16), FELT)
            ui.canvas.text(ui.say.percent(share), part(line, 964, 0, 62, line.h), 16, INK, "bold", "right")

    def _draw_cells(self, ui: Ui, line: FRect, name: str, cells: list[str], colour: str) -> None:
        ui.canvas.text(name, part(line, 12, 0, 260, line.h), 17, INK, "display")
        for text, cell in zip(cells, columns(part(line, 276, 0, 470, line.h), len(cells), 2), strict=True):
            ui.canvas.text(text, cell, 15 if colour == SEPIA else 17, colour, "bold", "centre")


def _figures(tally: Tally) -> list[str]:
    return [str(figure) for figure in (tally.played, tally.won, tally.streak, tally.best_streak)]
