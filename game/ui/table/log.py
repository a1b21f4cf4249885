"""The log: its last two lines, and a drawer with all of it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pygame import FRect

from game.core.events import Announcement, Event
from game.core.rules import View
from game.ui.kit.actions import Action, Command
from game.ui.kit.canvas import around, part
from game.ui.kit.controls import Hotspot
from game.ui.kit.theme import FADED, GOLD, PAPER
from game.ui.kit.widgets import Ui
from game.ui.table.layout import DRAWER, LOG
from game.ui.table.narrator import Narrator
from game.ui.table.seat_events import SEAT_CHANGE

_LAST_LINES = 2
_PAGE = part(DRAWER, 16, 56, DRAWER.w - 46, DRAWER.h - 70)
_BAR = part(DRAWER, DRAWER.w - 26, 58, 18, DRAWER.h - 74)


class Line(NamedTuple):
    text: str
    heading: bool


class Log:
    """Keeps events, not words, so that it follows a change of language."""

    def __init__(self, narrator: Narrator[Any]) -> None:
        self._narrator = narrator
        self.events: list[Event] = []
        self.is_open = False
        self._back = 0  # how many of the newest are scrolled out of sight

    def add(self, event: Event) -> None:
        if isinstance(event, Announcement):
            return
        if self.events and (both := self._narrator.joined(self.events[-1], event)):
            self.events[-1] = both
            return
        self.events.append(event)
        self._back += bool(self._back)

    def replace(self, events: list[Event]) -> None:
        self.events, self._back = [], 0
        for event in events:
            self.add(event)

    def toggle(self) -> None:
        self.is_open, self._back = not self.is_open, 0

    def scroll(self, lines: int) -> None:
        """Scrolling back opens the drawer."""
        if self.is_open:
            self._back = max(0, min(len(self.events) - 1, self._back + lines))
        elif lines > 0:
            self.toggle()

    def draw(self, ui: Ui, view: View) -> None:
        """The closed log."""
        hot = ui.controls.add(Hotspot("log", LOG, self.toggle))
        inputs = self._narrator, list(self._narrator.players), self.events[:], view, hot, self.is_open
        ui.steady("log", inputs, lambda: self._draw_closed(ui, view, hot))

    def _draw_closed(self, ui: Ui, view: View, hot: bool) -> None:
        ui.canvas.plate(LOG, f"{ui.room.panel}e8", GOLD if hot else f"{ui.room.edge}aa", 1.5, 10)
        ui.icon("log", part(LOG, LOG.w - 28, 8, 20, 20), PAPER if hot else FADED)
        page = part(LOG, 12, 6, LOG.w - 44, LOG.h - 12)
        lines = [line for line, _ in zip(self._lines(view, 0), range(_LAST_LINES), strict=False)]
        if not lines:
            ui.canvas.text(ui.say("table.empty-log"), page, 14, FADED)
        # One that is too long to be shown whole waits in the drawer.
        elif not self._write(ui, lines, page, 14 / ui.canvas.text_scale):
            ui.canvas.text(ui.say("log.open"), page, 14, FADED)

    def draw_drawer(self, ui: Ui, view: View) -> None:
        ui.cover(DRAWER)
        ui.controls.add(Hotspot("drawer", DRAWER))
        ui.panel(DRAWER)
        ui.canvas.text(ui.say("tool.log"), part(DRAWER, 16, 10, 300, 38), 22, ui.room.accent, "display")
        ui.button("close-log", part(DRAWER, DRAWER.w - 52, 12, 40, 36), "", self.toggle, icon="close")
        self._write(ui, self._lines(view, self._back), _PAGE, 15)
        self._draw_bar(ui)

    def _lines(self, view: View, back: int) -> Iterator[Line]:
        """From the newest. An event with no words takes no room."""
        narrator = self._narrator
        for place in reversed(range(len(self.events))):
            event, text = self.events[place], ""
            is_change = event.key == SEAT_CHANGE
            if place < len(self.events) - back and not (place and narrator.repeats(self.events[place - 1], event)):
                text = narrator.seat_change(view, event) if is_change else narrator.phrase(view, event)
            if text and event.key not in narrator.unlogged:
                yield Line(text, event.key in narrator.headings)
            if is_change:
                narrator = narrator.before(event)  # a line keeps the names of its time

    def _write(self, ui: Ui, lines: Iterator[Line] | list[Line], page: FRect, size: float) -> int:
        """As many as fit, with the newest at the foot. Returns how many."""
        bottom, count = page.bottom, 0
        for text, heading in lines:
            height = ui.canvas.text_height(text, page.w, size, "bold" if heading else "text")
            if bottom - height < page.top - 1:
                break
            colour = ui.room.accent if heading else FADED if count else PAPER
            box = FRect(page.x, bottom - height, page.w, height)
            ui.canvas.text(text, box, size, colour, "bold" if heading else "text", at="top")
            bottom, count = bottom - height - (7 if heading and self.is_open else 0), count + 1
        return count

    def _draw_bar(self, ui: Ui) -> None:
        last = max(1, len(self.events) - 1)

        def keys(command: Command) -> bool:
            way = {Action.UP: 1, Action.DOWN: -1}.get(command.action, 0)
            self.scroll(way)
            return bool(way)

        def slide(_: float, y: float) -> None:
            self.scroll(round((1 - y) * last) - self._back)

        ui.controls.add(Hotspot("log-bar", _BAR, slide=slide, keys=keys, repeats=True))
        ui.canvas.plate(around(_BAR.center, 4, _BAR.h), "#00000080", radius=2)
        ui.canvas.plate(part(_BAR, 4, (_BAR.h - 36) * (1 - self._back / last), 10, 36), ui.room.edge, FADED, 1, 5)
