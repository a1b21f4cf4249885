"""What playing, a lesson and a replay share: a board, the timeline, the tools, the log and the tooltip."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.cast import line_up_before
from game.core.events import Event
from game.core.match import Beat, Match
from game.core.rules import View
from game.ui.kit.actions import COMMAND_KEY
from game.ui.kit.controls import Callback
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import INK, WHITE
from game.ui.kit.widgets import Look, Ui
from game.ui.shell.scene import Scene, Shell
from game.ui.table.declaration import Declaration
from game.ui.table.hints import Hints
from game.ui.table.layout import TOOLS, mark_badge
from game.ui.table.log import Log
from game.ui.table.motion import Cue
from game.ui.table.prompt import ADVICE
from game.ui.table.seat_events import seat_events
from game.ui.table.timeline import PACES, Timeline
from game.ui.table.tooltip import Pointing


class Tool(NamedTuple):
    name: str  # also its icon, and the phrases `tool.NAME` and `tool.NAME-rule`
    act: Callback | None
    repeats: bool = False
    rule: str = ""  # in place of the usual words
    look: Look = "plain"
    lead: bool = False  # it answers what is being asked
    note: str = ""  # a last line for its tooltip


class TableScene(Scene):
    match: Match

    def __init__(self, shell: Shell, game: Declaration, match: Match, viewer: int) -> None:
        super().__init__(shell)
        self.room, self.match, self.viewer = game.room, match, viewer
        parts = game.table()
        self.narrator = parts.narrator(lambda: shell.say, match.table.players, match.table.changes)
        self.board = parts.board(self.narrator)
        if match.table.ride and game.rides:
            self.board.setting = game.rides().setting(match.table.ride)
        self.chooser = self.board.chooser
        self.sharing, self.adviser = parts.pass_and_play(), parts.adviser(self.narrator)
        self.log = Log(self.narrator)
        self.hints = Hints()
        self.pointing = Pointing(shell.controls)
        self.timeline = Timeline(match.game.view(viewer), self.cue, self.log.add, shell.sound.play, self.stops_before)

    @property
    def moving(self) -> bool:
        return self.timeline.moving

    def update(self, seconds: float) -> bool:
        return self.pointing.update(seconds, at_once=self.shell.settings.speed == "instant")

    def cover(self) -> None:
        self.pointing.cover()

    def cue(self, beat: Beat, before: View) -> Cue:
        if beat.event.key == self.sharing.pause and not self.sharing.could_speak(beat.view):
            return Cue(0)
        return self.board.cue(beat.event, before, beat.view)

    def stops_before(self, event: Event) -> bool:
        return False

    def retell(self, moves: int) -> None:
        """Drop what is being shown, and make the log that of the first `moves` moves."""
        self.timeline.clear()
        self.chooser.clear()
        table, batches = self.match.table, self.match.events[: moves + 1]
        self.narrator.players = line_up_before(table.players, [one for one in table.changes if one.after > moves])
        for after in {change.after for change in table.changes if change.after <= moves}:
            players = line_up_before(table.players, [one for one in table.changes if one.after > after])
            batches[after] = batches[after] + seat_events(players, [one for one in table.changes if one.after == after])
        self.log.replace([event for batch in batches for event in batch if event.seen_by(self.viewer)])

    def narration(self) -> str:
        """The event being shown, in words."""
        beat = self.timeline.beat
        if beat and self.timeline.in_suspense:
            return self.shell.say("table.turning", seat=self.narrator.name(beat.view, beat.event.args["seat"]))
        return self.narrator.phrase(beat.view, beat.event) if beat else ""

    def draw_tools(self, ui: Ui, tools: Sequence[Tool]) -> None:
        shared = [
            Tool("speed", self.next_speed, repeats=True),
            Tool("help", partial(self.shell.go.rule_book, self.match.rules.name)),
        ]
        speed = ui.say(f"speed.{self.shell.settings.speed}")
        for place, tool in enumerate([*tools, *shared]):
            rule = tool.rule or ui.say(f"tool.{tool.name}-rule", speed=speed, ctrl=COMMAND_KEY)
            tooltip = Tooltip(ui.say(f"tool.{tool.name}"), f"{rule}\n{tool.note}".rstrip())
            box = TOOLS.move(place * (TOOLS.w + 2), 0)
            ui.button(
                tool.name, box, "", tool.act, tool.look, tool.name, tool.lead, repeats=tool.repeats, tooltip=tooltip
            )

    def draw_on_top(self, ui: Ui, view: View) -> None:
        """What is opened or pointed at lies over everything else."""
        if self.log.is_open:
            self.log.draw_drawer(ui, view)
        elif self.board.sheet:
            self.board.draw_sheet(ui, view)
        if not (self.chooser.hides_tooltips or ui.controls.dragging or (self.log.is_open and ui.controls.keyboard)):
            self.pointing.draw(ui)

    def mark(self, ui: Ui, names: Sequence[str], icon: str) -> None:
        """Point out the hotspots with these names."""
        for spot in filter(None, map(ui.controls.named, names)):
            if not (spot.shows_focus and ui.controls.pointed and ui.controls.pointed.name == spot.name):
                ui.canvas.plate(spot.box.inflate(16, 16), None, INK, 9, 13)
                ui.canvas.plate(spot.box.inflate(13, 13), None, "#5cff5c", 4, 12)
            if not icon:
                continue
            badge = mark_badge(spot.box, ui.canvas.written())
            ui.canvas.plate(badge, ADVICE, WHITE, 2.5, 16)
            ui.icon(icon, badge.inflate(-10, -10), WHITE)

    def next_speed(self) -> None:
        speeds = list(PACES)
        self.shell.settings.speed = speeds[(speeds.index(self.shell.settings.speed) + 1) % len(speeds)]
        self.shell.home.save_settings()

    def close_what_is_open(self) -> bool:
        """Returns whether there was anything."""
        was_open = self.log.is_open or bool(self.board.sheet)
        self.log.is_open, self.board.sheet = False, ""
        return was_open

    def scroll(self, lines: int) -> None:
        self.log.scroll(lines)

    def click(self) -> None:
        if not self.close_what_is_open():
            self.timeline.hurry()

    def back(self) -> None:
        if not self.close_what_is_open():
            super().back()

    def leave(self) -> None:
        self.timeline.clear()
        self.shell.sound.hush()
