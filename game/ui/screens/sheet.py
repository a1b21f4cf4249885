"""The look that most screens share: a big sheet of paper with a title and a way back."""

from pygame import FRect

from game.ui.canvas import part
from game.ui.scene import Scene
from game.ui.theme import INK
from game.ui.widgets import Ui

SHEET = FRect(90, 24, 1100, 672)
BODY = FRect(SHEET.x + 32, SHEET.y + 84, SHEET.w - 64, SHEET.h - 112)


def draw_sheet(ui: Ui, scene: Scene, title: str, back_leads: bool = False) -> None:
    ui.canvas.room(scene.room.name)
    ui.paper(SHEET)
    ui.button("back", part(SHEET, 32, 22, 140, 42), ui.say("button.back"), scene.back, icon="back", lead=back_leads)
    ui.canvas.text(title, part(SHEET, 190, 16, SHEET.w - 380, 54), 32, INK, "display", "centre")
    ui.canvas.fill(part(SHEET, 32, 74, SHEET.w - 64, 2), "#b99d68")


class Pages:
    """Which page of a long list is open."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.page = 0

    def turn(self, pages: int) -> None:
        self.page += pages

    def draw(self, ui: Ui, box: FRect, count: int) -> slice:
        """The arrows and the page number. Returns the part of the list to show."""
        last = max(0, (count - 1) // self.size)
        self.page = min(last, max(0, self.page))
        if last:
            earlier = (lambda: self.turn(-1)) if self.page else None
            later = (lambda: self.turn(1)) if self.page < last else None
            ui.button("earlier", part(box, 0, 0, 48, box.h), "", earlier, icon="previous", repeats=True)
            ui.button("later", part(box, box.w - 48, 0, 48, box.h), "", later, icon="next", repeats=True)
            ui.canvas.text(f"{self.page + 1} / {last + 1}", box.inflate(-100, 0), 17, INK, "bold", "centre")
        return slice(self.page * self.size, (self.page + 1) * self.size)
