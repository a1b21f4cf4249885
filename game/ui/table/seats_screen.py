"""Leaving a game, and joining one. It hides the whole table, since a newcomer is looking."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.match import Match
from game.core.rules import View
from game.core.table import Player
from game.store.people import name_key, person_key, portrait_of
from game.ui.kit.actions import Action, Command
from game.ui.kit.canvas import around, part, row
from game.ui.kit.names import name_objection, short_name
from game.ui.kit.sheet import BODY, draw_sheet
from game.ui.kit.theme import GOLD, INK, PARCHMENT, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.scene import Scene, Shell
from game.ui.table.line_up import LEVELS
from game.ui.table.narrator import Narrator
from game.ui.table.seating import Request, Seating

_CARDS = part(BODY, 0, 8, BODY.w, 278)
_DESK = part(BODY, 0, 304, BODY.w, 184)
_FOOT = part(BODY, 0, BODY.h - 56, BODY.w, 56)
_MOST_OFFERED = 3


class SeatsScreen(Scene):
    def __init__(self, shell: Shell, match: Match, seating: Seating, narrator: Narrator[Any], view: View) -> None:
        """Of the view it uses only who is out."""
        super().__init__(shell)
        self.room, self._match, self._seating, self._narrator, self._view = shell.room, match, seating, narrator, view
        self.chosen: int | None = None
        self.name = ""

    def draw(self, ui: Ui) -> None:
        draw_sheet(ui, self.back, ui.say("seats.title"))
        count = self._match.game.seat_count
        for seat, box in enumerate(row(_CARDS.center, count, min(240, _CARDS.w / count - 10), _CARDS.h, 12), 1):
            self._draw_seat(ui, seat, box)
        ui.canvas.plate(_DESK, PARCHMENT, radius=12)
        if self.chosen is None:
            phrases = ("seats.waiting", "seats.unsaved") if self._seating.requests else ("seats.help",)
            words = "\n".join(map(ui.say, phrases))
            ui.canvas.text(words, _DESK.inflate(-160, -20), 19, INK, align="centre")
        elif self._match.player(self.chosen).bot:
            self._draw_taking(ui, self.chosen)
        else:
            self._draw_leaving(ui, self.chosen)
        ui.canvas.text(ui.say("seats.when"), part(_FOOT, 0, 0, _FOOT.w - 330, _FOOT.h), 15, SEPIA)
        box = part(_FOOT, _FOOT.w - 300, 0, 300, _FOOT.h)
        ui.button("done", box, ui.say("seats.done"), self._done, "plain" if self.chosen else "main", lead=True, size=22)

    def back(self) -> None:
        self._choose(None) if self.chosen else super().back()

    def command(self, command: Command) -> bool:
        """Enter, in the field."""
        return command.action == Action.CHOOSE and bool(self.name) and self._seat_typed()

    def _done(self) -> None:
        """One who has typed a name means to sit down, whichever button they press."""
        if not self.name.strip() or self._seat_typed():
            self.shell.close_scene()

    def _seat_typed(self) -> bool:
        request = self._typed()
        if not (self.chosen and person_key(request.player)) or self._objection(self.chosen, request):
            self.shell.sound.play("refuse")
            return False
        self._request(self.chosen, request)
        return True

    def _name(self, seat: int) -> str:
        return self._narrator.name(self._view, seat)

    def _draw_seat(self, ui: Ui, seat: int, box: FRect) -> None:
        say, canvas, seating = ui.say, ui.canvas, self._seating
        bot, is_out = self._match.player(seat).bot, seating.is_out(self._view, seat)
        frame = part(box, 0, 0, box.w, 166)
        if seat == self.chosen:
            ui.glow(frame, RUST)
        canvas.plate(frame, self.room.panel, INK, radius=12)
        canvas.sprite(self._narrator.portrait(self._view, seat), frame.inflate(-10, -10), 0.35 if is_out else 1)
        if is_out:
            canvas.sprite("tokens/tombstone", part(frame, frame.w - 68, frame.h - 78, 62, 72))
        canvas.text(self._name(seat), part(box, 0, 178, box.w, 28), 20, INK, "display", "centre")
        who = say("seats.bot", level=say(f"bot.{bot}")) if bot else say("line-up.person")
        canvas.text(who, part(box, 0, 205, box.w, 22), 15, SEPIA, "bold", "centre")
        button = part(box, 0, box.h - 44, box.w, 42)
        if goal := (seat if seat in seating.requests else seating.moving_to(seat)):
            ui.tag(self._pending(seat, goal), (frame.centerx, frame.bottom - 2), GOLD, INK, 13)
            call_off = partial(seating.call_off, self._view, goal)
            ui.button(f"call-off:{seat}", button, say("seats.call-off"), call_off, size=16)
        elif not (bot and is_out):
            label = say("seats.take" if bot else "seats.leave")
            ui.button(f"seat:{seat}", button, label, partial(self._choose, seat), size=16)

    def _pending(self, seat: int, goal: int) -> str:
        say, (player, source) = self.shell.say, self._seating.requests[goal]
        if seat == source:
            return say("seats.moves")
        if player.bot:
            return say("seats.leaves")
        return say("seats.comes", seat=self._name(source) if source else player.name)

    def _draw_leaving(self, ui: Ui, seat: int) -> None:
        say, requests = ui.say, {level: Request(Player(bot=level)) for level in LEVELS}
        if self._seating.objection(self._view, seat, requests["normal"]):
            ui.canvas.text(say("seats.why.last"), _DESK.inflate(-160, -20), 19, RUST, "bold", "centre")
            return
        self._draw_heading(ui, say("seats.leaving", seat=self._name(seat)))
        boxes = row((_DESK.centerx, _DESK.y + 80), len(requests), 200, 46, 10)
        for (level, request), box in zip(requests.items(), boxes, strict=True):
            ask = partial(self._request, seat, request)
            ui.button(f"level:{level}", box, say(f"bot.{level}"), ask, "main", "bot", lead=level == "normal")
        self._draw_note(ui, say("seats.leaving-note"))

    def _draw_taking(self, ui: Ui, seat: int) -> None:
        say, offered = ui.say, self._offered(seat)
        self._draw_heading(ui, say("seats.taking", seat=self._name(seat)))
        line = around((_DESK.centerx, _DESK.y + 80), 420 + 186 * len(offered), 46)
        for n, request in enumerate(offered):
            name = self._name(request.source) if request.source else short_name(request.player.name)
            ask = partial(self._request, seat, request)
            ui.button(f"person:{n + 1}", part(line, 186 * n, 0, 176, line.h), name, ask, "main", lead=not self.name)
        rename, field = partial(setattr, self, "name"), part(line, line.w - 420, 0, 230, line.h)
        ui.field("name", field, self.name, say("line-up.name"), rename, partial(name_objection, say))
        request = self._typed()
        objection = self._objection(seat, request) if person_key(request.player) else None
        sit = partial(self._request, seat, request) if objection == "" else None
        ui.button("sit", part(line, line.w - 180, 0, 180, line.h), say("seats.sit"), sit, "main", lead=True)
        if objection:
            self._draw_note(ui, say(f"seats.why.{objection}"), RUST)
        elif self._match.alone:
            self._draw_note(ui, say("seats.was-open", seat=self._name(self._match.people[0])))
        else:
            self._draw_note(ui, say("seats.dead-note" if any(one.source for one in offered) else "seats.taking-note"))

    def _draw_heading(self, ui: Ui, words: str) -> None:
        ui.canvas.text(words, part(_DESK, 20, 10, _DESK.w - 40, 38), 22, INK, "display", "centre")

    def _draw_note(self, ui: Ui, words: str, colour: str = SEPIA) -> None:
        ui.canvas.text(words, part(_DESK, 60, 134, _DESK.w - 120, 44), 16, colour, align="centre")

    def _dead(self) -> list[Request]:
        seating, match = self._seating, self._match
        idle = [seat for seat in match.people if seating.is_out(self._view, seat) and seat not in seating.requests]
        return [Request(match.player(seat), seat) for seat in idle if not seating.moving_to(seat)]

    def _offered(self, seat: int) -> Sequence[Request]:
        """Whoever left this seat, and the dead."""
        left = [change.was for change in self._match.table.changes if change.seat == seat and person_key(change.was)]
        requests = [*map(Request, left[-1:]), *self._dead()]
        return [request for request in requests if not self._objection(seat, request)][:_MOST_OFFERED]

    def _typed(self) -> Request:
        name = self.name.strip()
        dead = (request for request in self._dead() if name and person_key(request.player) == name_key(name))
        return next(dead, Request(Player(name, portrait=portrait_of(self.shell.settings, name))))

    def _objection(self, seat: int, request: Request) -> str:
        narrator, seats = self._narrator, range(1, self._match.game.seat_count + 1)
        nicknames = [name_key(narrator.nickname(self._view, other)) for other in seats if other != seat]
        is_twin = not request.source and person_key(request.player) in nicknames
        return "seated" if is_twin else self._seating.objection(self._view, seat, request)

    def _choose(self, seat: int | None) -> None:
        self.chosen, self.name = seat, ""
        self.shell.controls.focus = (
            "done" if seat is None else "name" if self._match.player(seat).bot else "level:normal"
        )

    def _request(self, seat: int, request: Request) -> None:
        self._seating.requests[seat] = request
        self._choose(None)


class SeatsChanged(Dialog):
    """It stands in front of the whole table, which may now lie open for one person."""

    overlay = False

    def __init__(self, shell: Shell, lines: Sequence[str]) -> None:
        super().__init__(shell, shell.say("seats.title"), "\n".join(lines), [Answer("play-on", look="main")])

    @property
    def occasion(self) -> object:
        return id(self)

    def draw(self, ui: Ui) -> None:
        ui.canvas.room(ui.room.name)
        super().draw(ui)
