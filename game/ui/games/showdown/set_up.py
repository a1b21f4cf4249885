"""Who plays each robot, and who starts."""

from functools import partial

from pygame import FRect

from game.core.table import Series, Table
from game.showdown.catalog import ROBOTS
from game.ui.games.showdown import pieces
from game.ui.kit.canvas import columns, part
from game.ui.kit.names import short_name
from game.ui.kit.sheet import BODY
from game.ui.kit.theme import INK, PARCHMENT
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table.line_up import LineUp
from game.ui.table.series_score import score_line

_LENGTHS = (1, 2, 3)  # wins
_STARTER, _LENGTH = part(BODY, 0, 398, BODY.w, 42), part(BODY, 0, 450, BODY.w, 42)
_GO_ON = part(BODY, BODY.w - 300, 398, 300, 94)


class ShowdownSetUp(LineUp):
    room = pieces.ROOM

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "showdown", len(ROBOTS), pieces.nickname, pieces.robot)
        self.starter = 1  # or 0, for the toss of a coin
        self.first_to = 1

    def table(self) -> Table:
        table = super().table()
        starter = self.starter or self.shell.luck.choice((1, 2))
        if starter != 1:
            table.position = {"turn": starter}
        if self.first_to > 1:
            table.series = Series(self.first_to, starter)
        return table

    def draw_seats(self, ui: Ui) -> None:
        say = ui.say
        for place, box in enumerate(columns(part(BODY, 40, 4, BODY.w - 80, 380), 2, 60)):
            self.draw_portrait(ui, place, part(box, 0, 0, box.w, 272))
            self.draw_who(ui, place, part(box, 0, 282, box.w, 42))
            self.draw_name(ui, place, part(box, 0, 334, box.w, 44))
        starters = {n + 1: self.name(n) for n in range(2)} | {0: say("line-up.toss")}
        lengths = {n: say("series.first-to", wins=n) if n > 1 else say("series.one-game") for n in _LENGTHS}
        self._draw_choice(ui, "starter", _STARTER, say("line-up.starter"), starters)
        self._draw_choice(ui, "first_to", _LENGTH, say("series.length"), lengths)
        self._draw_series_to_go_on(ui)

    def _draw_choice(self, ui: Ui, name: str, line: FRect, title: str, labels: dict[int, str]) -> None:
        ui.canvas.text(title, part(line, 0, 0, 170, line.h), 17, INK, "display")
        ui.choice(name, part(line, 176, 0, 540, line.h), labels, getattr(self, name), partial(setattr, self, name))

    def _draw_series_to_go_on(self, ui: Ui) -> None:
        """Once its next game has been dealt, that is a save, and the saloon offers it."""
        table = self.scoreboard.next_of_series
        if not (table and table.series) or any(save.table.series for save in self.shell.home.on_offer):
            return
        names = [short_name(one.name) or pieces.nickname(ui.say, seat) for seat, one in enumerate(table.players, 1)]
        ui.canvas.plate(_GO_ON, PARCHMENT, INK)
        ui.canvas.text(
            score_line(names, table.series), part(_GO_ON, 8, 4, _GO_ON.w - 16, 36), 19, INK, "display", "centre"
        )
        box = part(_GO_ON, 8, 42, _GO_ON.w - 16, 42)
        ui.button("go-on", box, ui.say("series.go-on"), partial(self.deal, table), "main", "play")
