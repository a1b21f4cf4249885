"""Setting up The Lone Gunslinger with any options."""

from functools import partial

from pygame import FRect

from game.bang.sets import CATALOG
from game.bang.setup import ANY, SEATS, TOP_LEVEL
from game.core.table import Player, Table
from game.ui.games.bang import pieces
from game.ui.games.bang.seating import SeatChooser, Seating, draw_seats
from game.ui.kit import faces
from game.ui.kit.canvas import columns, part
from game.ui.kit.sheet import BODY, draw_sheet
from game.ui.kit.theme import INK, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.scene import Shell
from game.ui.table.set_up import SetUp

_RULES, _SETS = columns(part(BODY, 0, 0, BODY.w, 366), 2, 32)
_HEADING = 32
_LEVELS, _LEVEL_NOTE = part(_RULES, 0, 36, _RULES.w, 42), part(_RULES, 0, 84, _RULES.w, 42)
_FIRST_SWITCH = part(_RULES, 0, 132, _RULES.w, 76)
_FIRST_SET = part(_SETS, 0, 36, _SETS.w, 102)
_SEATS_HEADING, _SEATS_NOTE = part(BODY, 0, 372, 170, _HEADING), part(BODY, 176, 372, BODY.w - 176, _HEADING)
_SEATS = part(BODY, 0, 410, BODY.w, 80)
TOPICS = {"dodge-city": "dodge-city", "high-noon": "events", "fistful": "events"}  # the lesson for each set


def level_note(say: Words, level: int) -> str:
    return say("option.level-note" if level else "option.level-0-note", count=level)


class FreePlay(SetUp):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "bang")
        self.seating = Seating(self.options)
        for seat, player in enumerate(shell.settings.lineups.get(self.game, [])[:SEATS], 1):
            if player.name in CATALOG.characters:
                self.seating.cast(seat, player.name)

    def remember(self) -> None:
        """This game's line-up names each seat after its character."""
        super().remember()
        lineups, asked = self.shell.settings.lineups, self.seating.asked
        lineups[self.game] = [Player() if name == ANY else Player(name=name) for name in asked]
        if set(asked) == {ANY}:
            del lineups[self.game]

    def table(self) -> Table:
        table, characters = super().table(), self.seating.characters
        if set(characters) != {ANY}:
            table.position = {"characters": characters}
        return table

    def draw(self, ui: Ui) -> None:
        canvas, say, level = ui.canvas, ui.say, int(self.options.get("level", 0))
        draw_sheet(ui, self.back, say("game.bang"))
        canvas.text(say("option.level"), _RULES.move_to(height=_HEADING), 20, INK, "display")
        levels = {n: str(n) for n in range(TOP_LEVEL + 1)}
        ui.choice("level", _LEVELS, levels, level, partial(self.options.__setitem__, "level"))
        canvas.text(level_note(say, level), _LEVEL_NOTE, 16, SEPIA, at="top")
        for n, option in enumerate(("night", "wanted", "pick")):
            self.draw_switch(ui, option, _FIRST_SWITCH.move(0, n * (_FIRST_SWITCH.h + 2)))
        canvas.text(say("set.heading"), _SETS.move_to(height=_HEADING), 20, INK, "display")
        for n, name in enumerate(TOPICS):
            self._draw_set(ui, name, _FIRST_SET.move(0, n * (_FIRST_SET.h + 10)))
        canvas.text(say("seating.heading"), _SEATS_HEADING, 20, INK, "display")
        canvas.text(say("seating.note"), _SEATS_NOTE, 16, SEPIA)
        draw_seats(ui, self.seating, _SEATS, self._open_seat)
        self.draw_foot(ui)

    def _draw_set(self, ui: Ui, name: str, box: FRect) -> None:
        say = ui.say
        picture = part(box, box.w - 116, 0, 116, box.h - 34)
        switch, lesson = box.move_to(width=box.w - picture.w - 6), part(picture, 0, picture.h + 2, picture.w, 30)
        turn, note = partial(self._turn_set, name), say(f"set.{name}-note")
        ui.switch(name, switch, say(f"set.{name}"), bool(self.options.get(name)), turn, note)
        faces.tile(ui.canvas, _emblem(say, name), picture)
        teach = partial(self.shell.go.lesson, self.game, TOPICS[name])
        ui.button(f"lesson:{name}", lesson, say("button.lesson"), teach, icon="lesson", size=14)

    def _turn_set(self, name: str, on: bool) -> None:
        if on:
            self.options[name] = True
        else:
            del self.options[name]  # release 1.0.0 would refuse the key, even as false

    def _open_seat(self, seat: int) -> None:
        self.shell.open(SeatChooser(self.shell, self.seating, seat))


def _emblem(say: Words, name: str) -> faces.Face:
    if name == "dodge-city":
        return pieces.card_face(say, "conestoga")
    return pieces.event_face(say, "fistful-of-cards" if name == "fistful" else name)
