"""What a group is offered before anyone has been behind the curtain: a lesson, and a try of their keys."""

from pygame import FRect

from game.ui.kit.canvas import part
from game.ui.kit.controls import Callback
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui

_LESSON, _KEYS = FRect(204, 202, 298, 164), FRect(778, 202, 298, 164)  # on the felt, either side of its middle


def draw_welcome(ui: Ui, lesson: Callback, try_keys: Callback | None) -> None:
    """Neither stands in the way: the first curtain is lifted as any other is."""
    _draw_slip(ui, _LESSON, "group-lesson", "lesson", lesson)
    if try_keys:
        _draw_slip(ui, _KEYS, "try-keys", "settings", try_keys)


def _draw_slip(ui: Ui, slip: FRect, name: str, icon: str, act: Callback) -> None:
    ui.cover_text(slip)
    ui.instructions.append(slip)
    ui.paper(slip)
    ui.canvas.text(ui.say(f"welcome.{name}"), part(slip, 16, 12, slip.w - 32, 88), 17, INK, align="centre")
    ui.button(name, part(slip, 18, slip.h - 60, slip.w - 36, 42), ui.say(f"button.{name}"), act, icon=icon)
