"""Bank notes, with their value printed on so that it travels with them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.cash.view import CashView
from game.ui.games.cash import layout
from game.ui.kit import typeset
from game.ui.kit.canvas import Canvas, Point, around, part
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import INK, MINT, PAPER
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment, Toss

# As shares of a note's width.
_VALUE_AT = (0.74, 0.24)
_VALUE_SIZE = 0.21


class Remainder(NamedTuple):
    """What stays on the table while the rest is in the air."""

    notes: tuple[int, ...]


def printed(canvas: Canvas, note: int, width: float = layout.NOTE_W) -> Surface:
    def make() -> Surface:
        paper = canvas.sprites.picture(f"cash/notes/{note}", canvas.pixels(FRect(0, 0, width, width)).size).copy()
        block = typeset.Block((str(note),), "display", round(_VALUE_SIZE * paper.width), cut=False)
        value = typeset.render(block, INK, "centre")
        paper.blit(value, value.get_rect(center=[along * paper.width for along in _VALUE_AT]))
        return paper

    return canvas.sprites.keep(("note", note, width), make, alone=True)


class TossedNote(Toss):
    def __init__(self, note: int, stops: Sequence[tuple[float, FRect]], leaves: Remainder | None = None) -> None:
        super().__init__(f"cash/notes/{note}", stops, leaves)
        self.note = note

    def picture(self, canvas: Canvas, box: FRect) -> Surface:
        return printed(canvas, self.note, box.w)


def draw_loot(ui: Ui, view: CashView, moment: Moment) -> None:
    lying = next((left.notes for left in moment.lifted if isinstance(left, Remainder)), view.loot)
    for note, count in Counter(lying).items():
        for height in range(min(count, layout.TALLEST_STACK)):
            ui.canvas.put(printed(ui.canvas, note), layout.note_box(note, height))
        if count > 1:
            ui.tag(f"×{count}", layout.note_count(note, count - 1), size=16)
    _draw_total(ui, sum(lying), layout.LOOT_TOTAL, layout.LOOT)


def draw_heap(ui: Ui, view: CashView) -> None:
    """The loot, pushed together."""
    for (note, count), centre in zip(Counter(view.loot).items(), layout.HEAP_NOTES, strict=False):
        draw_small_stack(ui, note, count, centre)
    _draw_total(ui, sum(view.loot), layout.HEAP_TOTAL, layout.HEAP)


def draw_small_stack(ui: Ui, note: int, count: int, centre: Point) -> None:
    box = around(centre, layout.SMALL_NOTE_W, layout.SMALL_NOTE_W / 2)
    ui.canvas.put(printed(ui.canvas, note, box.w), box)
    if count > 1:
        ui.tag(f"×{count}", (box.x + 15, box.bottom - 4), size=13)


def _draw_total(ui: Ui, money: int, box: FRect, whole: FRect) -> None:
    canvas, say = ui.canvas, ui.say
    tooltip = partial(Tooltip, say("cash.loot"), say("cash.loot-rule"), "cash/notes/20")
    ui.controls.add(Hotspot("loot", whole, tooltip=tooltip))
    canvas.plate(box, INK, MINT, 1.5, 10)
    canvas.text(say("cash.loot"), part(box, 4, 3, box.w - 8, 20), 14, PAPER, "bold", "centre")
    canvas.text(say.money(money), part(box, 4, 22, box.w - 8, 31), 23, MINT, "display", "centre")
