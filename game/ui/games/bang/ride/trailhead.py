"""Where a ride begins: its grade, its number, and how the earlier ones went."""

import re
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.bang.ride.catalog import catalog
from game.bang.ride.fights import table_of
from game.bang.ride.posse import Posse
from game.core.table import Ride
from game.store.identity import new_id
from game.store.rides import finished_rides, highest_open_grade, last_fights
from game.store.summary import Summary
from game.store.unfinished import Unfinished
from game.ui.games.bang.ride import layout, parts, trail
from game.ui.kit.actions import Action, Command
from game.ui.kit.canvas import columns, part, square
from game.ui.kit.controls import Callback
from game.ui.kit.theme import FADED, GOLD, INK, PAPER
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.history import HistoryScene
from game.ui.shell.scene import Shell

_DIGITS = 9  # few enough to read out to a friend
_FIELD = "ride-number"
_FRESH = range(100_000, 1_000_000)
_PANEL = FRect(16, 572, 1248, 138)
_GRADES, _GRADE_NOTE = part(_PANEL, 16, 14, 640, 40), part(_PANEL, 16, 60, 640, 70)
_NUMBER = part(_PANEL, 676, 14, 250, 112)
_WAYS_IN = part(_PANEL, 946, 14, 286, 110)


class History(NamedTuple):
    rides: list[Summary]  # the last fight of each, newest first
    highest: int
    richest: dict[int, int]  # the most bounty from a finished ride, by grade
    has_won: bool  # any game of The Lone Gunslinger


def start_ride(shell: Shell, grade: int, number: int | None = None) -> None:
    ride = Ride(shell.luck.choice(_FRESH) if number is None else number, grade, id=new_id())
    table = table_of(Posse(ride))
    shell.go.deal(table, table.seed)


def _count(games: list[Summary]) -> History:
    rides, richest, length = last_fights(games), dict[int, int](), len(catalog().stops)
    for ride in finished_rides(rides, length):
        richest[ride.grade] = max(richest.get(ride.grade, 0), Posse(ride).with_this_bounty)
    has_won = any(game.game == "bang" and game.won and game.counted for game in games)
    return History(rides, highest_open_grade(rides, length, len(catalog().grades) - 1), richest, has_won)


class Trailhead(HistoryScene[History]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _count)
        self.history = History([], 1, {}, False)
        self.grade, self.number = 1, ""

    @property
    def occasion(self) -> object:
        return id(self)

    def take(self, counted: History) -> None:
        """The grade on offer is that of the ride under way, or of one just lost, or else the next step up."""
        self.history, self.grade = counted, counted.highest if counted.has_won else 0
        save, last = self._save(), counted.rides[:1]
        lost = last[0].ride if last and not finished_rides(last, len(catalog().stops)) else None
        if ride := save.table.ride if save else lost:
            self.grade = min(max(0, ride.grade), counted.highest)  # a save is checked only when it is continued

    def command(self, command: Command) -> bool:
        start = self._start() if command.action == Action.CHOOSE and self.shell.controls.focus == _FIELD else None
        if start:
            start()
        return bool(start)

    def _save(self) -> Unfinished | None:
        return next((save for save in self.shell.home.on_offer if save.table.ride), None)

    def _start(self) -> Callback | None:
        number = int(self.number) if self.number else None
        return partial(start_ride, self.shell, self.grade, number) if self.grade <= self.history.highest else None

    def draw(self, ui: Ui) -> None:
        canvas, say, save, start = ui.canvas, ui.say, self._save(), self._start()
        fight = save.table.ride.fight if save and save.table.ride else 0
        trail.draw_map(ui, fight - 1, fight)
        ui.button("back", FRect(28, 24, 140, 42), say("button.back"), self.back, icon="back")
        canvas.text(say("ride.title"), layout.MAP_TITLE, 38, INK, "display", "centre")
        canvas.text(say("ride.pitch"), layout.MAP_NOTE, 17, INK, "bold", "centre", at="top")
        ui.panel(_PANEL)
        if self.reading:
            canvas.text(say("records.reading"), _PANEL, 18, FADED, align="centre")
            return
        self._draw_grades(ui)
        self._draw_number(ui)
        if save and save.table.ride:
            resume = partial(self.shell.go.resume, save)
            label = f"{say('ride.continue', number=fight)}\n{parts.grade_name(say, save.table.ride.grade)}"
            ui.button("continue", _WAYS_IN.move_to(height=60), label, resume, "main", lead=True, size=20)
            ui.button("start", part(_WAYS_IN, 0, 68, _WAYS_IN.w, 42), say("ride.another"), start)
        else:
            ui.button("start", _WAYS_IN.inflate(0, -36), say("ride.start"), start, "main", lead=True, size=26)

    def _draw_grades(self, ui: Ui) -> None:
        say, history = ui.say, self.history
        grades = {grade: parts.grade_name(say, grade) for grade in range(len(catalog().grades))}
        ui.choice("grade", _GRADES, grades, self.grade, partial(setattr, self, "grade"))
        for grade, cell in zip(grades, columns(_GRADES, len(grades), 4), strict=True):
            if grade > history.highest or grade in history.richest:
                token = "tokens/lock" if grade > history.highest else "tokens/rosette"
                ui.canvas.sprite(token, square(cell.move(-8, 0).topright, 24))
        ui.canvas.text(_grade_note(say, self.grade), _GRADE_NOTE.move_to(height=46), 16, PAPER, at="top")
        ui.canvas.text(self._record(say), part(_GRADE_NOTE, 0, 48, _GRADE_NOTE.w, 22), 15, GOLD, "bold")

    def _record(self, say: Words) -> str:
        if self.grade > self.history.highest:
            return say("ride.locked", number=self.grade - 1)
        fights = [game.ride.fight for game in self.history.rides if game.ride and game.ride.grade == self.grade]
        if self.grade in self.history.richest:
            return say("ride.richest", count=len(fights), money=parts.money(say, self.history.richest[self.grade]))
        return say("ride.furthest", count=len(fights), number=max(fights)) if fights else ""

    def _draw_number(self, ui: Ui) -> None:
        def objection(text: str) -> str:
            fits = text.isascii() and text.isdigit() and len(text) <= _DIGITS
            return "" if fits else ui.say("ride.not-a-number", most=_DIGITS)

        if not (ui.controls.refusal and ui.controls.focus == _FIELD):
            ui.canvas.text(ui.say("ride.number-note"), part(_NUMBER, 0, 46, _NUMBER.w, 68), 14, FADED, at="top")
        box, change = _NUMBER.move_to(height=40), partial(setattr, self, "number")
        ui.field(_FIELD, box, self.number, ui.say("ride.any-number"), change, objection, _number_in)


def _number_in(pasted: str) -> str:
    """A friend's whole line may be pasted. In every language its first number is the ride's."""
    return found[1] if (found := re.search(r"Sixgun Saloon\D*(\d+)", pasted)) else pasted


def _grade_note(say: Words, grade: int) -> str:
    terms = catalog().grades[grade]
    kind = "learner" if grade == 0 else "first" if grade == 1 else "harder"
    return say(f"ride.grade-note.{kind}", life=say("bang.life", count=terms.rest), pay=say.percent(terms.pay / 100))
