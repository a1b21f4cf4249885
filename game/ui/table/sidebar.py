"""Beside every table: the tooltip and the log."""

from collections.abc import Callable

from pygame import FRect

from game.core.events import Event
from game.ui.kit import faces
from game.ui.kit.actions import Action, Command
from game.ui.kit.canvas import around, part
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.theme import FADED, PAPER
from game.ui.kit.widgets import Ui

TOOLBAR = FRect(1028, 6, 246, 38)
ZOOM = FRect(1028, 52, 246, 356)
LOG = FRect(1028, 413, 246, 303)
_PARAGRAPH_GAP = 5


def draw_tooltip(ui: Ui, tooltip: Tooltip) -> None:
    """A long rule takes the log's place too, rather than shrink."""
    canvas = ui.canvas
    paragraphs = tooltip.rule.split("\n")

    def heights(size: float) -> list[float]:
        return [canvas.text_height(text, ZOOM.w - 24, size) + _PARAGRAPH_GAP for text in paragraphs]

    rule = sum(heights(15)) - _PARAGRAPH_GAP
    top = (
        232
        if isinstance(tooltip.picture, Face)
        else 190
        if tooltip.picture and rule < 158
        else 92
        if tooltip.picture
        else 52
    )
    box = ZOOM if top + rule + 8 <= ZOOM.h else ZOOM.union(LOG)
    ui.cover_text(box)
    ui.panel(box)
    if isinstance(tooltip.picture, Face):
        faces.card(canvas, tooltip.picture, around((box.centerx, box.y + 118), 152, 213))
    elif top == 92 and tooltip.picture:
        canvas.sprite(tooltip.picture, part(box, 12, 12, 72, 72))
        canvas.text(tooltip.title, part(box, 92, 12, box.w - 102, 72), 19, ui.room.accent, "display")
    else:
        if tooltip.picture:
            canvas.sprite(tooltip.picture, part(box, 24, 12, box.w - 48, 132))
        canvas.text(tooltip.title, part(box, 10, top - 44, box.w - 20, 42), 20, ui.room.accent, "display", "centre")
    page = part(box, 12, top, box.w - 24, box.h - top - 8)
    size = next((size for size in range(17, 10, -1) if sum(heights(size)) - _PARAGRAPH_GAP <= page.h), 10)
    for text, height in zip(paragraphs, heights(size), strict=True):
        canvas.text(text, part(page, 0, 0, page.w, min(height, page.h)), size, PAPER, at="top")
        page = part(page, 0, height, page.w, page.h - height)


class Log:
    """Keeps events, not words, so that it follows a change of language."""

    def __init__(self, headings: tuple[str, ...]) -> None:
        self._headings = headings
        self.events: list[Event] = []
        self._back = 0  # how many of the newest are scrolled out of sight

    def add(self, event: Event) -> None:
        self.events.append(event)
        self._back += bool(self._back)

    def replace(self, events: list[Event]) -> None:
        self.events, self._back = events, 0

    def scroll(self, lines: int) -> None:
        self._back = max(0, min(len(self.events) - 1, self._back + lines))

    def draw(self, ui: Ui, phrase: Callable[[Event | None, Event], str]) -> None:
        """`phrase` is given the event before, too. An event with no words takes no room."""
        ui.panel(LOG)
        page = part(LOG, 12, 10, LOG.w - 36, LOG.h - 20)
        lines: list[tuple[str, float, str, bool]] = []
        spare = page.h
        for place in reversed(range(len(self.events) - self._back)):
            event = self.events[place]
            text, heading = phrase(self.events[place - 1] if place else None, event), event.key in self._headings
            if not text:
                continue
            height = min(page.h, ui.canvas.text_height(text, page.w, 14, "bold" if heading else "text"))
            if height > spare:
                break
            newest = place == len(self.events) - 1
            colour = ui.room.accent if heading else PAPER if newest else FADED
            lines.insert(0, (text, height, colour, heading))
            spare -= height + (7 if heading else 2)
        y = 0.0
        for text, height, colour, heading in lines:
            y += (7 if heading else 2) * bool(y)
            ui.canvas.text(text, part(page, 0, y, page.w, height), 14, colour, "bold" if heading else "text", at="top")
            y += height
        if not lines:
            ui.canvas.text(ui.say("table.empty-log"), page, 15, FADED, align="centre")
        self._draw_bar(ui)

    def _draw_bar(self, ui: Ui) -> None:
        last = max(1, len(self.events) - 1)
        bar = part(LOG, LOG.w - 23, 14, 18, LOG.h - 28)

        def keys(command: Command) -> bool:
            way = {Action.UP: 1, Action.DOWN: -1}.get(command.action, 0)
            self.scroll(way)
            return bool(way)

        def slide(_: float, y: float) -> None:
            self.scroll(round((1 - y) * last) - self._back)

        ui.controls.add(Hotspot("log", bar, slide=slide, keys=keys, repeats=True))
        ui.canvas.plate(around(bar.center, 4, bar.h), "#00000080", radius=2)
        ui.canvas.plate(part(bar, 4, (bar.h - 36) * (1 - self._back / last), 10, 36), ui.room.edge, FADED, 1, 5)
