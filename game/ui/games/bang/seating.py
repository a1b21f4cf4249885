"""Choosing who sits where before a deal."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bang.engine.seat import DEPUTY, SHERIFF
from game.bang.sets import EXPANSIONS, rule_set
from game.bang.setup import ANY, SEATS
from game.ui.games.bang import pieces
from game.ui.kit import faces
from game.ui.kit.canvas import around, columns, part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face
from game.ui.kit.sheet import BODY, draw_sheet
from game.ui.kit.theme import BRASS, INK, PARCHMENT, RUST, SEPIA, WHITE, WOOD
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.scene import Scene, Shell
from game.ui.table.set_up import FOOT

_SEATS = part(BODY, 0, 0, BODY.w, 80)
_GALLERY = part(BODY, 0, 94, BODY.w, 318)
_ABOUT = part(BODY, 0, 420, BODY.w, 74)
_ABOUT_NAME, _ABOUT_LIFE = part(_ABOUT, 14, 6, 250, 36), part(_ABOUT, 14, 42, 250, 24)
_ABOUT_RULE = part(_ABOUT, 274, 4, _ABOUT.w - 288, _ABOUT.h - 8)
_DEPUTY_LABEL, _DEPUTY_CHOICE = part(FOOT, 0, 6, 200, 44), part(FOOT, 206, 6, 570, 44)
_DONE = part(FOOT, FOOT.w - 220, 0, 220, 56)
_NAME_HEIGHT, _GAP, _BADGE = 22, 6, 28


class Seating:
    """The characters asked for, and the Deputy's seat, which is one of the options."""

    def __init__(self, options: dict[str, int | bool]) -> None:
        self._options = options
        self.asked = [ANY] * SEATS

    @property
    def on_offer(self) -> list[str]:
        return list(rule_set(name for name in EXPANSIONS if self._options.get(name)).characters)

    @property
    def characters(self) -> list[str]:
        """One whose set has been switched off waits for it to be switched on again."""
        on_offer = self.on_offer
        return [name if name in on_offer else ANY for name in self.asked]

    @property
    def deputy(self) -> int:
        return int(self._options.get("deputy", 0))

    def role(self, seat: int) -> str | None:
        return SHERIFF if seat == 1 else DEPUTY if seat == self.deputy else None

    def seat_deputy(self, seat: int) -> None:
        self._options.pop("deputy", None)
        if seat:
            self._options["deputy"] = seat

    def cast(self, seat: int, character: str) -> None:
        """One who sits elsewhere gets up."""
        self.asked = [ANY if name == character else name for name in self.asked]
        self.asked[seat - 1] = character


def draw_seats(ui: Ui, seating: Seating, line: FRect, choose: Callable[[int], object], open_seat: int = 0) -> None:
    for seat, (name, box) in enumerate(zip(seating.characters, columns(line, SEATS, _GAP), strict=True), 1):
        hot = ui.controls.add(Hotspot(f"seat:{seat}", box, partial(_tap, ui, partial(choose, seat))))
        _draw_plate(ui, box, hot, seat == open_seat)
        portrait = part(box, 6, 6, 62, box.h - 12)
        words = part(box, portrait.w + 11, 4, box.w - portrait.w - 19, box.h - 8)
        _draw_portrait(ui, name, portrait)
        if role := seating.role(seat):
            ui.canvas.sprite(f"bang/roles/{role}", square((portrait.x + 6, portrait.y + 6), _BADGE))
        title = ui.say(f"bang.role.{role}") if role else ui.say("seating.seat", number=seat)
        ui.canvas.text(title, part(words, 0, 0, words.w, _NAME_HEIGHT), 15, INK, "display")
        ui.canvas.text(_name(ui.say, name), part(words, 0, _NAME_HEIGHT, words.w, words.h - _NAME_HEIGHT), 15, INK)


class SeatChooser(Scene):
    def __init__(self, shell: Shell, seating: Seating, seat: int) -> None:
        super().__init__(shell)
        self.seating, self.seat = seating, seat

    def draw(self, ui: Ui) -> None:
        say, seating = ui.say, self.seating
        draw_sheet(ui, self.back, say("seating.title"))
        draw_seats(ui, seating, _SEATS, partial(setattr, self, "seat"), self.seat)
        self._draw_about(ui, self._draw_gallery(ui))
        ui.canvas.text(say("seating.deputy"), _DEPUTY_LABEL, 17, INK, "display")
        places = {0: say("seating.anywhere")} | {seat: str(seat) for seat in range(2, SEATS + 1)}
        ui.choice("deputy", _DEPUTY_CHOICE, places, seating.deputy, seating.seat_deputy)
        ui.button("done", _DONE, say("seating.done"), self.back, "main", lead=True, size=24)

    def _draw_gallery(self, ui: Ui) -> str:
        """Returns the character that is pointed at, or else the seat's own."""
        seated, names = self.seating.characters, [ANY, *self.seating.on_offer]
        own = shown = seated[self.seat - 1]
        for name, box in zip(names, _cells(len(names)), strict=False):
            cast = partial(_tap, ui, partial(self.seating.cast, self.seat, name))
            if hot := ui.controls.add(Hotspot(f"character:{name}", box, cast)):
                shown = name
            _draw_plate(ui, box, hot, name == own)
            portrait = part(box, 5, 5, box.w - 10, box.h - _NAME_HEIGHT - 6)
            _draw_portrait(ui, name, portrait)
            caption = part(box, 2, box.h - _NAME_HEIGHT - 1, box.w - 4, _NAME_HEIGHT)
            ui.canvas.text(_name(ui.say, name), caption, 14, INK, align="centre")
            if name != ANY and name in seated:
                badge = part(portrait, -2, -2, _BADGE, _BADGE)
                ui.canvas.plate(badge, INK, BRASS, 2, _BADGE / 2)
                ui.canvas.text(str(seated.index(name) + 1), badge, 15, WHITE, "bold", "centre")
        return shown

    def _draw_about(self, ui: Ui, name: str) -> None:
        ui.canvas.plate(_ABOUT, PARCHMENT)
        if name == ANY:
            ui.canvas.text(ui.say("seating.any-rule"), _ABOUT.inflate(-28, -8), 17, INK, align="centre")
            return
        about = pieces.character_tooltip(ui.say, name, as_sheriff=self.seating.role(self.seat) == SHERIFF)
        ui.canvas.text(about.title, _ABOUT_NAME, 22, RUST, "display")
        if isinstance(about.picture, Face):
            ui.canvas.text(about.picture.footer, _ABOUT_LIFE, 15, SEPIA, "bold")
        ui.canvas.text(about.rule, _ABOUT_RULE, 17, INK)


def _cells(count: int) -> list[FRect]:
    rows = 2 if count <= 12 else 3
    height = (_GALLERY.h + _GAP) / rows
    lines = [part(_GALLERY, 0, height * n, _GALLERY.w, height - _GAP) for n in range(rows)]
    return [cell for line in lines for cell in columns(line, -(-count // rows), _GAP)]


def _name(say: Words, character: str) -> str:
    return say("seating.any" if character == ANY else f"bang.character.{character}")


def _tap(ui: Ui, act: Callable[[], object]) -> None:
    ui.sound.play("tap")
    act()


def _draw_plate(ui: Ui, box: FRect, hot: bool, chosen: bool) -> None:
    """A thick edge marks the chosen one, besides its colour."""
    ui.canvas.plate(box, BRASS if chosen else WHITE if hot else PARCHMENT, INK if chosen else SEPIA, 3 if chosen else 1)


def _draw_portrait(ui: Ui, character: str, box: FRect) -> None:
    if character == ANY:
        ui.canvas.plate(box, WOOD, INK, radius=6)
        side = min(box.size) * 0.6
        ui.icon("dice", around(box.center, side, side), PARCHMENT)
    else:
        faces.tile(ui.canvas, Face(f"bang/characters/{character}", pieces.WANTED), box)
