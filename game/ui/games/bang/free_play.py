"""Setting up The Lone Gunslinger with any options."""

from functools import partial

from game.bang.setup import TOP_LEVEL
from game.ui.kit.canvas import part
from game.ui.kit.sheet import BODY, draw_sheet
from game.ui.kit.theme import INK, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.scene import Shell
from game.ui.table.set_up import SetUp


def level_note(say: Words, level: int) -> str:
    return say("option.level-note" if level else "option.level-0-note", count=level)


class FreePlay(SetUp):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "bang")

    def draw(self, ui: Ui) -> None:
        draw_sheet(ui, self.back, ui.say("game.bang"))
        picture = part(BODY, 0, 12, 360, 312)
        ui.canvas.sprite("posters/bang", picture)
        ui.canvas.plate(picture, None, INK, 3, 2)
        ui.canvas.text(ui.say("goal.bang"), part(BODY, 0, 336, 360, 150), 17, SEPIA, at="top")
        level, column = int(self.options.get("level", 0)), part(BODY, 410, 8, BODY.w - 410, 0)
        ui.canvas.text(ui.say("option.level"), part(column, 0, 0, column.w, 32), 20, INK, "display")
        levels = {n: str(n) for n in range(TOP_LEVEL + 1)}
        ui.choice("level", part(column, 0, 38, column.w, 48), levels, level, partial(self.options.__setitem__, "level"))
        ui.canvas.text(level_note(ui.say, level), part(column, 0, 96, column.w, 44), 16, SEPIA, at="top")
        for n, option in enumerate(("night", "wanted", "pick")):
            self.draw_switch(ui, option, part(column, 0, 160 + 100 * n, column.w, 84))
        self.draw_foot(ui)
