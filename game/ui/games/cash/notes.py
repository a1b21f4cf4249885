"""Bank notes, with their value printed on so that it travels with them."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.ui.games.cash.pieces import NOTE_H, NOTE_W
from game.ui.kit import typeset
from game.ui.kit.canvas import Canvas
from game.ui.kit.sprites import rasterise
from game.ui.kit.theme import INK
from game.ui.table.motion import Glide

_VALUE_AT = (71, 23)
_VALUE_SIZE = 20


def printed(canvas: Canvas, note: int) -> Surface:
    def make() -> Surface:
        paper = rasterise(f"cash/notes/{note}", canvas.pixels(FRect(0, 0, NOTE_W, NOTE_H)).size)
        block = typeset.Block((str(note),), "display", round(_VALUE_SIZE * canvas.scale), cut=False)
        value = typeset.render(block, INK, "centre")
        paper.blit(value, value.get_rect(center=[along * canvas.scale for along in _VALUE_AT]))
        return paper

    return canvas.sprites.keep(("note", note), make)


class SlidingNote(Glide):
    def __init__(self, note: int, stops: Sequence[tuple[float, FRect]]) -> None:
        super().__init__(f"cash/notes/{note}", stops)
        self.note = note

    def picture(self, canvas: Canvas, thing: object) -> Surface:
        return printed(canvas, self.note)
