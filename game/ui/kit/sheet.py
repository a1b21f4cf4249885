"""The look that most screens share: a big sheet of paper with a title and a way back."""

from pygame import FRect

from game.ui.kit.canvas import part
from game.ui.kit.controls import Callback
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui

SHEET = FRect(90, 24, 1100, 672)
BODY = FRect(SHEET.x + 32, SHEET.y + 84, SHEET.w - 64, SHEET.h - 112)


def draw_sheet(ui: Ui, back: Callback, title: str, back_leads: bool = False) -> None:
    ui.canvas.room(ui.room.name)
    ui.paper(SHEET)
    ui.button("back", part(SHEET, 32, 22, 140, 42), ui.say("button.back"), back, icon="back", lead=back_leads)
    ui.canvas.text(title, part(SHEET, 190, 16, SHEET.w - 380, 54), 32, INK, "display", "centre")
    ui.canvas.fill(part(SHEET, 32, 74, SHEET.w - 64, 2), "#b99d68")


class Pages:
    """Which page of a long list is open."""

    def __init__(self, size: int, count: int = 0) -> None:
        self.size, self.count = size, count
        self.page = 0

    @property
    def last(self) -> int:
        return max(0, (self.count - 1) // self.size)

    @property
    def shown(self) -> slice:
        return slice(self.page * self.size, (self.page + 1) * self.size)

    def turn(self, pages: int) -> None:
        self.page = min(self.last, max(0, self.page + pages))

    def draw(self, ui: Ui, box: FRect) -> None:
        """The arrows and the page number."""
        if self.last:
            earlier = (lambda: self.turn(-1)) if self.page else None
            later = (lambda: self.turn(1)) if self.page < self.last else None
            ui.button("earlier", part(box, 0, 0, 48, box.h), "", earlier, icon="previous", repeats=True)
            ui.button("later", part(box, box.w - 48, 0, 48, box.h), "", later, icon="next", repeats=True)
            ui.canvas.text(f"{self.page + 1} / {self.last + 1}", box.inflate(-100, 0), 17, INK, "bold", "centre")
