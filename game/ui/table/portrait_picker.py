"""Choosing a person's portrait, or seating someone who has played this evening."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.table import Player
from game.ui.kit.canvas import around, part, row
from game.ui.kit.controls import Callback, Hotspot
from game.ui.kit.names import short_name
from game.ui.kit.theme import GOLD, INK, SEPIA, STAGE, WHITE
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Scene, Shell

_MOST_WAITING = 6


class Portrait(NamedTuple):
    face: str
    sprite: str
    wearer: str  # the name of the person who has it
    is_mine: bool


class PortraitPicker(Scene):
    overlay = True

    def __init__(
        self,
        shell: Shell,
        portraits: Sequence[Portrait],
        choose: Callable[[str], object],
        waiting: Sequence[Player],
        seat: Callable[[Player], object],
    ) -> None:
        super().__init__(shell)
        self.room, self._portraits, self._choose = shell.room, portraits, choose
        self._waiting, self._seat = waiting[:_MOST_WAITING], seat

    def draw(self, ui: Ui) -> None:
        say, canvas = ui.say, ui.canvas
        box = around(STAGE.center, 1120, 464 if self._waiting else 366)
        ui.paper(box)
        canvas.text(say("portrait.title"), part(box, 100, 16, box.w - 200, 48), 28, INK, "display", "centre")
        cells = row((box.centerx, box.y + 186), len(self._portraits), 142, 200, 10)
        for portrait, cell in zip(self._portraits, cells, strict=True):
            self._draw_portrait(ui, portrait, cell)
        canvas.text(say("portrait.note"), part(box, 40, 306, box.w - 80, 42), 16, SEPIA, align="centre")
        if self._waiting:
            canvas.fill(part(box, 32, 354, box.w - 64, 2), "#b99d68")
            canvas.text(say("portrait.waiting"), part(box, 32, 362, box.w - 64, 28), 17, INK, "display", "centre")
        cells = row((box.centerx, box.y + 418), len(self._waiting), 168, 44, 8)
        for n, (person, cell) in enumerate(zip(self._waiting, cells, strict=True), 1):
            ui.button(f"waiting:{n}", cell, short_name(person.name), partial(self._end, partial(self._seat, person)))
        ui.button("close", part(box, box.w - 68, 20, 46, 42), "", self.back, icon="close")

    def _draw_portrait(self, ui: Ui, portrait: Portrait, cell: FRect) -> None:
        choose = partial(self._end, partial(self._choose, portrait.face))
        hot = ui.controls.add(Hotspot(f"face:{portrait.face}", cell, choose, lead=portrait.is_mine))
        rim = GOLD if portrait.is_mine else WHITE if hot else INK
        ui.canvas.plate(cell, ui.room.edge if hot else ui.room.panel, rim, 4 if portrait.is_mine else 2, 12)
        ui.canvas.sprite(portrait.sprite, part(cell, 4, 10, cell.w - 8, cell.h - 26))
        if portrait.is_mine:
            ui.canvas.sprite("tokens/check", part(cell, cell.w - 32, -8, 40, 40))
        if portrait.wearer:
            ui.tag(portrait.wearer, (cell.centerx, cell.bottom), *((GOLD, INK) if portrait.is_mine else ()))

    def _end(self, act: Callback) -> None:
        self.shell.sound.play("tap")
        self.shell.close_scene()
        act()
