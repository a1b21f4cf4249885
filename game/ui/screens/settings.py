"""The settings, each kept as it changes."""

from functools import partial

from pygame import FRect

from game.ui.kit.canvas import columns, part
from game.ui.kit.sheet import BODY, SHEET, draw_sheet
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui
from game.ui.kit.words import LANGUAGES, Words
from game.ui.shell.scene import Scene, Shell
from game.ui.table.key_screen import KeyScreen
from game.ui.table.pass_and_play import Person
from game.ui.table.timeline import PACES

_TEXT_SIZES = (100, 115, 130)


class SettingsScreen(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.room = shell.room

    def draw(self, ui: Ui) -> None:
        say, settings = ui.say, self.shell.settings
        draw_sheet(ui, self.back, say("button.settings"), back_leads=True)
        left, right = columns(BODY, 2, 56)
        ui.choice("language", _labelled(ui, left, 0, "language"), LANGUAGES, say.language, self._set_language)
        speeds = {speed: say(f"speed.{speed}") for speed in PACES}
        ui.choice("speed", _labelled(ui, left, 1, "speed"), speeds, settings.speed, partial(self._set, "speed"))
        sizes = {size: say.percent(size / 100) for size in _TEXT_SIZES}
        ui.choice(
            "text-size", _labelled(ui, left, 2, "text-size"), sizes, settings.text_size, partial(self._set, "text_size")
        )
        for place, name in enumerate(("effects", "music"), 3):
            box, volume = _labelled(ui, left, place, name), getattr(settings, f"{name}_volume")
            ui.slider(name, part(box, 12, 0, box.w - 100, box.h), volume / 100, partial(self._set_volume, name), 0.1)
            ui.canvas.text(say.percent(volume / 100), part(box, box.w - 70, 0, 70, box.h), 17, INK, "bold", "right")
        keys = part(SHEET, SHEET.w - 182, 22, 150, 42)
        ui.button("seat-keys", keys, say("seat-keys.button"), self._open_keys)
        top = 4.0
        for name in ("full_screen", "reduced_motion", "count_of_three", "win_meter", "auto_end", "auto_answer"):
            key, box = name.replace("_", "-"), part(right, 0, top, right.w, 104 if name == "count_of_three" else 84)
            top += box.h + 6
            turn = self.shell.set_full_screen if name == "full_screen" else partial(self._set, name)
            ui.switch(key, box, say(f"settings.{key}"), getattr(settings, name), turn, say(f"settings.{key}-note"))

    def _open_keys(self) -> None:
        seats = range(1, len(self.shell.settings.seat_keys) + 1)
        people = [Person(seat, self.shell.say("seat-keys.seat", number=seat), "") for seat in seats]
        self.shell.open(KeyScreen(self.shell, people))

    def _set(self, name: str, value: object) -> None:
        if getattr(self.shell.settings, name) != value:
            setattr(self.shell.settings, name, value)
            self.shell.home.save_settings()

    def _set_language(self, language: str) -> None:
        self.shell.say = Words(language)
        self._set("language", language)

    def _set_volume(self, name: str, share: float) -> None:
        volume = round(share * 20) * 5
        changed = volume != getattr(self.shell.settings, f"{name}_volume")
        self._set(f"{name}_volume", volume)
        if changed and name == "effects":
            self.shell.sound.play("card")


def _labelled(ui: Ui, column: FRect, place: int, name: str) -> FRect:
    """Write a setting's name, and return the box for its control."""
    ui.canvas.text(ui.say(f"settings.{name}"), part(column, 0, 8 + 108 * place, column.w, 32), 19, INK, "display")
    return part(column, 0, 44 + 108 * place, column.w, 44)
