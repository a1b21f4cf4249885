"""The panel that says whose move it is and what is wanted, and the buttons that answer it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.canvas import columns, part
from game.ui.kit.theme import INK, LAW_BLUE, PAPER, RUST
from game.ui.kit.widgets import Ui
from game.ui.table.layout import BUTTONS, PROMPT, RAISED_BUTTONS
from game.ui.table.offer import Choice

ADVICE = "#14663a"
_TALLEST = 216
_PAD, _TITLE = 13, 28


class Prompt(NamedTuple):
    title: str
    text: str
    choices: Sequence[Choice] = ()
    asking: bool = False
    note: str = ""  # a refusal, a hint, a lesson's task
    note_colour: str = RUST


def draw_prompt(ui: Ui, prompt: Prompt, raised: bool = False) -> FRect:
    """It is paper while a person is asked, and dark while they only watch. Returns its box."""
    canvas, width, asking = ui.canvas, PROMPT.w - 2 * _PAD, prompt.asking

    def heights(size: float) -> tuple[float, float]:
        note = canvas.text_height(prompt.note, width, size, "bold") + 4 if prompt.note else 0
        return canvas.text_height(prompt.text, width, size) if prompt.text else 0, note

    room = _TALLEST - _TITLE - 20
    size = next((size for size in range(17, 10, -1) if sum(heights(size)) <= room), 10)
    text, note = heights(size)
    height = max(PROMPT.h, _TITLE + 20 + text + note)
    box = FRect(PROMPT.x, PROMPT.bottom - height, PROMPT.w, height)
    ui.cover_text(box)
    ui.instructions.append(box)
    canvas.plate(box.move(2, 4), "#00000070", radius=11)
    canvas.plate(box, PAPER if asking else ui.room.panel, INK if asking else ui.room.edge, 2, 11)
    canvas.text(prompt.title, part(box, _PAD, 8, width, _TITLE), 20, LAW_BLUE if asking else ui.room.accent, "display")
    body = part(box, _PAD, 10 + _TITLE, width, text)
    canvas.text(prompt.text, body, size, INK if asking else PAPER, at="top")
    colour = prompt.note_colour if asking else ui.room.accent
    canvas.text(prompt.note, part(body, 0, text + 4, width, note - 4), size, colour, "bold", at="top")
    draw_choices(ui, prompt.choices, RAISED_BUTTONS if raised else BUTTONS)
    return box


def draw_choices(ui: Ui, choices: Sequence[Choice], line: FRect = BUTTONS) -> None:
    if not choices:
        return
    # End turn is pressed without looking, so its corner takes neither a costly button nor one that gives way to it.
    aside = choices[0].look == "danger" or choices[0].name == "cancel"
    alone = line.move_to(width=150) if aside else part(line, line.w - 164, 0, 164, line.h)
    for choice, box in zip(choices, columns(line, len(choices)) if choices[1:] else [alone], strict=True):
        ui.button(choice.name, box, choice.label, choice.act, choice.look, lead=True, size=20)
