"""Who plays each robot, and who starts."""

from functools import partial

from game.core.table import Table
from game.showdown.catalog import ROBOTS
from game.ui.games.showdown import pieces
from game.ui.kit.canvas import columns, part
from game.ui.kit.sheet import BODY
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table.line_up import LineUp


class ShowdownSetUp(LineUp):
    room = pieces.ROOM

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "showdown", len(ROBOTS), pieces.nickname)
        self.starter = 1  # or 0, for the toss of a coin

    def table(self) -> Table:
        table = super().table()
        if self.starter != 1:
            table.position = {"turn": self.starter or self.shell.luck.choice((1, 2))}
        return table

    def draw_seats(self, ui: Ui) -> None:
        for place, box in enumerate(columns(part(BODY, 40, 4, BODY.w - 80, 400), 2, 60)):
            ui.canvas.plate(part(box, 0, 0, box.w, 280), self.room.panel, INK, radius=12)
            ui.canvas.sprite(pieces.robot(place + 1), part(box, 0, 6, box.w, 268))
            self.draw_who(ui, place, part(box, 0, 290, box.w, 42))
            self.draw_name(ui, place, part(box, 0, 342, box.w, 44))
        ui.canvas.text(ui.say("line-up.starter"), part(BODY, 0, 424, 170, 44), 17, INK, "display")
        starters = {n + 1: self.name(n) for n in range(2)}
        choose = partial(setattr, self, "starter")
        ui.choice(
            "starter", part(BODY, 176, 424, 560, 44), starters | {0: ui.say("line-up.toss")}, self.starter, choose
        )
