"""Pictures for the rule book."""

from pygame import FRect

from game.cash.catalog import GANGSTERS
from game.cash.split import split
from game.ui.games.cash import pieces
from game.ui.games.cash.notes import printed
from game.ui.kit import shapes
from game.ui.kit.canvas import around, columns, part, row
from game.ui.kit.theme import FELT, INK, MINT, PAPER, RUST
from game.ui.kit.widgets import Ui

_LOOT = (20, 20, 10, 10, 5)
_SHARES = {1: (20,), 4: (20,), 5: (10, 10)}
_COWARD = 3
_NOTE = 74


def draw_split(ui: Ui, box: FRect) -> None:
    """Three sharers and a coward, and the note that is left over."""
    canvas, say = ui.canvas, ui.say
    share, rest = split(_LOOT, len(_SHARES))
    felt = part(box, 0, 0, box.w, 58)
    canvas.plate(felt, FELT, INK, 2, 22)
    slots = row(felt.center, len(_LOOT), _NOTE, _NOTE / 2, (box.w - 40) / len(_LOOT) - _NOTE)
    for note, slot in zip(_LOOT, slots, strict=True):
        canvas.put(printed(canvas, note, _NOTE), slot)
    *places, left_over = columns(part(box, 0, 92, box.w, box.h - 92), len(_SHARES) + 2, 4)
    notes = iter(slots)
    for seat, place in zip([*_SHARES, _COWARD], places, strict=True):
        figure, label = part(place, 0, 0, place.w, place.h - 28), part(place, 0, place.h - 26, place.w, 26)
        canvas.sprite(pieces.figure(GANGSTERS[seat - 1]) + "-duck" * (seat == _COWARD), figure)
        for n, _ in enumerate(_SHARES.get(seat, ())):
            slot = next(notes)
            shapes.arrow(
                canvas, shapes.curve(slot.midbottom, (figure.centerx + 26 * n, figure.y + 6 * n), bow=0), MINT, 5
            )
        canvas.text(
            say.money(share if seat in _SHARES else 0), label, 17, INK if seat in _SHARES else RUST, "display", "centre"
        )
    stays = around((slots[-1].centerx, left_over.y + 16), left_over.w, 76)
    canvas.plate(slots[-1].inflate(10, 10), None, PAPER, 2, 8)
    canvas.line(slots[-1].move(0, 5).midbottom, stays.midtop, INK, 2)
    canvas.text(say("cash.left-over", money=say.money(sum(rest))), stays, 15, INK, "bold", "centre", "top")
