"""Who plays each gangster, and the options."""

from collections.abc import Sequence
from functools import partial

from game.cash.catalog import FEWEST_SEATS, MOST_SEATS
from game.core.table import Player
from game.ui.games.cash import pieces
from game.ui.kit.canvas import part
from game.ui.kit.sheet import BODY
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table.line_up import LineUp

_SWITCHES = (("powers", 88, 76), ("cop", 168, 146), ("boxed", 318, 120))


class CashSetUp(LineUp):
    room = pieces.ROOM

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "cash", MOST_SEATS, pieces.nickname, lambda _, face: pieces.figure(face))

    @property
    def seated(self) -> list[Player]:
        return self.players[: int(self.options.get("gangsters", MOST_SEATS))]

    def seat(self, people: Sequence[Player]) -> None:
        if len(people) > len(self.seated):
            self.options["gangsters"] = min(len(people), MOST_SEATS)
        super().seat(people)

    def draw_seats(self, ui: Ui) -> None:
        for place in range(len(self.seated)):
            line = part(BODY, 0, 4 + 80 * place, 690, 72)
            self.draw_portrait(ui, place, part(line, 0, 0, 72, 72))
            self.draw_name(ui, place, part(line, 88, 14, 210, 44))
            self.draw_who(ui, place, part(line, 308, 15, 382, 42))
        column = part(BODY, 720, 4, BODY.w - 720, 0)
        ui.canvas.text(ui.say("option.gangsters"), part(column, 0, 0, column.w, 30), 19, INK, "display")
        counts = {n: str(n) for n in range(FEWEST_SEATS, MOST_SEATS + 1)}
        choose = partial(self.options.__setitem__, "gangsters")
        ui.choice("gangsters", part(column, 0, 34, column.w, 42), counts, len(self.seated), choose)
        for option, top, height in _SWITCHES:
            self.draw_switch(ui, option, part(column, 0, top, column.w, height))
