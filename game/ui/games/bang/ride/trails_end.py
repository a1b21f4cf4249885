"""The end of a ride, finished or lost: its fights, its takings, and what to do next."""

from functools import partial

from pygame import FRect

from game.bang.ride.catalog import catalog
from game.bang.ride.jobs import Job
from game.bang.ride.posse import LAWMEN, Posse
from game.ui.games.bang import pieces
from game.ui.games.bang.ride import parts
from game.ui.games.bang.ride.trailhead import start_ride
from game.ui.kit import faces
from game.ui.kit.canvas import columns, part, row
from game.ui.kit.text_entry import copy_to_clipboard
from game.ui.kit.theme import FELT, INK, PARCHMENT, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.scene import Scene, Shell
from game.ui.table.offer import Choice

_SHEET = FRect(130, 16, 1020, 584)
_PICTURE = part(_SHEET, 32, 84, 400, 240)
_FIGHTS = part(_SHEET, 456, 84, 532, 400)
_STEPS = part(_SHEET, 0, _SHEET.h + 22, _SHEET.w, 64)
_SHARE = part(_SHEET, 32, 518, 956, 44)


class TrailsEnd(Scene):
    room = pieces.ROOM

    def __init__(self, shell: Shell, posse: Posse, finished: bool, over_a_table: bool = True) -> None:
        super().__init__(shell)
        self.posse, self.finished, self._over_a_table = posse, finished, over_a_table
        self.copied: bool | None = None

    @property
    def occasion(self) -> object:
        return id(self)

    @property
    def earned(self) -> int:
        return self.posse.with_this_bounty if self.finished else self.posse.earned

    def draw(self, ui: Ui) -> None:
        canvas, say, posse = ui.canvas, ui.say, self.posse
        canvas.room("ride-town")
        ui.paper(_SHEET)
        title = say("ride.finished") if self.finished else say("ride.lost", place=say(f"ride.stop.{posse.ride.fight}"))
        canvas.text(title, part(_SHEET, 32, 18, _SHEET.w - 64, 56), 38, INK, "display", "centre")
        canvas.sprite("ride/sunset" if self.finished else "ride/boot-hill", _PICTURE)
        canvas.plate(_PICTURE.inflate(2, 2), None, INK, 3, 2)
        for role, box in zip(LAWMEN, row((_PICTURE.centerx, _PICTURE.bottom + 44), 2, 68, 68, 130), strict=True):
            name = posse.lawmen[role].character
            parts.draw_face(ui, name, box, pieces.ROLE_COLOURS[role])
            canvas.text(say(f"bang.character.{name}"), part(box, -60, 70, 188, 24), 17, INK, "display", "centre")
        canvas.text(self._moral(say), part(_PICTURE, 0, 352, _PICTURE.w, 72), 17, INK, align="centre")
        for place, job in enumerate(filter(None, [*posse.done, posse.job])):
            won = self.finished or place < len(posse.done)
            _draw_fight(ui, place + 1, job, won, part(_FIGHTS, 0, 53 * place, _FIGHTS.w, 49))
        total = part(_FIGHTS, 0, 374, _FIGHTS.w - 12, 48)
        canvas.text(say("ride.earned", money=parts.money(say, self.earned)), total, 26, RUST, "display", "right")
        canvas.plate(_SHARE, PARCHMENT)
        canvas.text(self.line(say), part(_SHARE, 14, 0, _SHARE.w - 224, _SHARE.h), 16, INK, "bold")
        label = say({None: "ride.copy", True: "ride.copied", False: "ride.not-copied"}[self.copied])
        ui.button("copy", part(_SHARE, _SHARE.w - 200, 4, 196, 34), label, self._copy, size=15)
        steps = self._steps(say)
        for step, box in zip(steps, columns(_STEPS, len(steps), 12), strict=True):
            ui.button(step.name, box, step.label, step.act, step.look, lead=True, size=20)

    def line(self, say: Words) -> str:
        """For a friend, who can take the same ride by its number."""
        ride, money = self.posse.ride, parts.money(say, self.earned)
        won = len(self.posse.done) + self.finished
        grade, total = parts.grade_name(say, ride.grade), len(catalog().stops)
        return say("ride.line", number=ride.number, grade=grade, won=won, total=total, money=money)

    def _copy(self) -> None:
        self.copied = copy_to_clipboard(self.line(self.shell.say))

    def _next_grade(self) -> int:
        return min(len(catalog().grades) - 1, self.posse.ride.grade + self.finished)

    def _moral(self, say: Words) -> str:
        if not self.finished:
            return say("ride.lost-note")
        grade = self._next_grade()
        return say("ride.opens", number=grade) if grade > self.posse.ride.grade else say("ride.top-grade")

    def _steps(self, say: Words) -> list[Choice]:
        shell, ride, grade = self.shell, self.posse.ride, self._next_grade()
        onwards = say("ride.at-grade", number=grade) if grade > ride.grade else say("ride.another")
        return [
            Choice("another", onwards, partial(start_ride, shell, grade)),
            Choice("same-ride", say("ride.same"), partial(start_ride, shell, ride.grade, ride.number), "plain"),
            *[Choice("back", say("ride.last-table"), self.back, "plain")] * self._over_a_table,
            Choice("saloon", say("button.saloon"), shell.go.saloon, "plain"),
        ]


def _draw_fight(ui: Ui, fight: int, job: Job, won: bool, line: FRect) -> None:
    canvas, say = ui.canvas, ui.say
    canvas.plate(line, PARCHMENT)
    faces.tile(canvas, parts.portrait(job.gang[0]), part(line, 3, 3, 43, 43))
    canvas.text(say(f"ride.poster.{job.key}"), part(line, 56, 2, 330, 26), 18, INK, "display")
    where = f"{fight}. {say(f'ride.stop.{fight}')}  ·  {say('option.level')} {job.level}"
    canvas.text(where, part(line, 56, 27, 330, 20), 14, SEPIA)
    result = parts.money(say, job.bounty) if won else say("replay.lost")
    canvas.text(result, part(line, 390, 0, line.w - 402, line.h), 20, FELT if won else "#8f2410", "display", "right")
