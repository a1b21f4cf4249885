"""A coach's hint, in the prompt's place: the move with its reason and plan, or the next best moves."""

from functools import partial

from pygame import FRect

from game.ui.kit.canvas import part
from game.ui.kit.controls import Hotspot
from game.ui.kit.theme import INK, PAPER, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.hints import Hints, Option
from game.ui.table.layout import PROMPT
from game.ui.table.prompt import ADVICE, Prompt, draw_choices, draw_prompt

_TALLEST = 230
_PAD, _HEAD, _FOOT, _ROW = 11, 38, 34, 39
_WIDTH = PROMPT.w - 2 * _PAD
_BAR, _BEST_BAR, _HOT = "#dccba2", "#b9d6a5", "#fff6dc"


def draw_prompt_or_hint(ui: Ui, prompt: Prompt, hints: Hints, half_made: bool = False) -> None:
    """Once a move is half made, the prompt is needed again."""
    if (option := hints.shown) and prompt.asking and not half_made:
        draw_hint_card(ui, hints, option)
        draw_choices(ui, prompt.choices)
    else:
        draw_prompt(ui, prompt)


def draw_hint_card(ui: Ui, hints: Hints, option: Option) -> None:
    if hints.comparing:
        body = _draw_frame(ui, ui.say("coach.options"), _ROW * len(hints.options))
        for place, each in enumerate(hints.options):
            _draw_option(ui, part(body, 0, _ROW * place, body.w, _ROW - 3), hints, each, place)
    else:
        _draw_reason(ui, option)
    foot = part(PROMPT, _PAD, PROMPT.h - _FOOT, _WIDTH, _FOOT - 7)
    if not hints.comparing:
        chance = ui.say("coach.chance", share=ui.say.percent(option.chance))
        ui.canvas.text(chance, foot.move_to(width=foot.w - 136), 15, SEPIA, "bold")
    if hints.options[1:]:
        label = ui.say("coach.back" if hints.comparing else "coach.others")
        ui.button("other-moves", part(foot, foot.w - 130, 0, 130, foot.h), label, hints.compare, size=15, repeats=True)


def _draw_frame(ui: Ui, title: str, height: float) -> FRect:
    """Returns the room for the body, which is this high."""
    height = max(PROMPT.h, _HEAD + 5 + height + _FOOT + 2)
    box = FRect(PROMPT.x, PROMPT.bottom - height, PROMPT.w, height)
    ui.cover(box)
    ui.canvas.plate(box.move(2, 4), "#00000070", radius=11)
    ui.canvas.plate(box, PAPER, INK, 2, 11)
    head = part(box, 3, 3, box.w - 6, _HEAD - 3)
    ui.canvas.plate(head, ADVICE, radius=8)
    ui.icon("hint", part(head, 6, 7, 21, 21), WHITE)
    ui.canvas.text(title, part(head, 32, 0, head.w - 38, head.h), 18, WHITE, "bold")
    return part(box, _PAD, _HEAD + 5, _WIDTH, height - _HEAD - 5 - _FOOT - 2)


def _draw_reason(ui: Ui, option: Option) -> None:
    canvas = ui.canvas

    def heights(size: float) -> tuple[float, float]:
        more = canvas.text_height(option.more, _WIDTH, size) + 4 if option.more else 0
        return canvas.text_height(option.why, _WIDTH, size, "bold"), more

    room, least = _TALLEST - _HEAD - _FOOT - 7, 13 / canvas.text_scale
    size = next((size for size in (16, 15, 14, 13) if size > least and sum(heights(size)) <= room), least)
    why, more = heights(size)
    body = _draw_frame(ui, option.name, why + more)
    canvas.text(option.why, body.move_to(height=why), size, INK, "bold", at="top")
    canvas.text(option.more, part(body, 0, why + 4, body.w, more - 4), size, ADVICE, at="top")


def _draw_option(ui: Ui, box: FRect, hints: Hints, option: Option, place: int) -> None:
    hot = ui.controls.add(Hotspot(f"option:{place}", box, partial(hints.show, option)))
    ui.canvas.plate(box, _HOT if hot else PAPER, radius=6)
    bar = box.move_to(width=max(12.0, box.w * option.chance))
    ui.canvas.plate(bar, _BAR if place else _BEST_BAR, radius=6)
    ui.canvas.plate(box, None, INK if hot or option.move == hints.marked else SEPIA, 2 if hot else 1, 6)
    ui.canvas.text(option.name, part(box, 7, 0, box.w - 62, box.h), 15, INK, "text" if place else "bold")
    ui.canvas.text(ui.say.percent(option.chance), part(box, box.w - 56, 0, 50, box.h), 16, INK, "bold", "right")
