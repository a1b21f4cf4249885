"""What playing, a lesson and a replay share: a board, the prompt line, the sidebar and the timeline."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.events import Event
from game.core.match import Beat, Match
from game.core.rules import View
from game.ui.kit.canvas import columns, part, square
from game.ui.kit.controls import Callback
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import INK, PAPER, RUST, WHITE
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Scene, Shell
from game.ui.table.declaration import Declaration
from game.ui.table.hints import Hints
from game.ui.table.layout import PROMPT
from game.ui.table.motion import Cue
from game.ui.table.offer import Choice
from game.ui.table.sidebar import TOOLBAR, Log, draw_tooltip
from game.ui.table.timeline import PACES, Timeline

_ADVICE = "#14663a"


class Tool(NamedTuple):
    name: str  # also its icon, and the phrases `tool.NAME` and `tool.NAME-rule`
    act: Callback | None
    repeats: bool = False


class TableScene(Scene):
    match: Match

    def __init__(self, shell: Shell, game: Declaration, match: Match, viewer: int) -> None:
        super().__init__(shell)
        self.room, self.match, self.viewer = game.room, match, viewer
        parts = game.table()
        self.narrator = parts.narrator(lambda: shell.say, match.table.players)
        self.board = parts.board(self.narrator)
        self.chooser = self.board.chooser
        self.sharing, self.adviser = parts.pass_and_play(), parts.adviser(self.narrator)
        self.log = Log(self.narrator.headings)
        self.hints = Hints()
        self.timeline = Timeline(match.game.view(viewer), self.cue, self.log.add, shell.sound.play, self.stops_before)

    def cue(self, beat: Beat, before: View) -> Cue:
        return self.board.cue(beat.event, before, beat.view)

    def stops_before(self, event: Event) -> bool:
        return False

    def retell(self, moves: int) -> None:
        """Drop what is being shown, and make the log that of the first `moves` moves."""
        self.timeline.clear()
        self.chooser.clear()
        batches = self.match.events[: moves + 1]
        self.log.replace([event for batch in batches for event in batch if event.seen_by(self.viewer)])

    def narration(self) -> str:
        """The event being shown, in words."""
        beat = self.timeline.beat
        if beat and self.timeline.in_suspense:
            return self.shell.say("table.turning", seat=self.narrator.name(beat.view, beat.event.args["seat"]))
        return self.narrator.phrase(beat.view, beat.event) if beat else ""

    def draw_prompt(self, ui: Ui, text: str, choices: Sequence[Choice] = (), asking: bool = False) -> None:
        ui.canvas.plate(PROMPT, PAPER if asking else ui.room.panel, INK if asking else ui.room.edge, radius=10)
        right = PROMPT.right - 6
        for choice in reversed(choices):
            width = min(200, max(120, ui.canvas.text_width(choice.label, 17, "display") + 28))
            box = FRect(right - width, PROMPT.y + 5, width, PROMPT.h - 12)
            ui.button(choice.name, box, choice.label, choice.act, choice.look, lead=True)
            right -= width + 6
        line = FRect(PROMPT.x + 14, PROMPT.y + 3, right - PROMPT.x - 20, PROMPT.h - 6)
        ink = INK if asking else PAPER
        if self.hints.note:
            ui.canvas.text(text, part(line, 0, 0, line.w, line.h / 2), 16, ink, "bold")
            colour = ui.room.accent if not asking else _ADVICE if self.hints.note == self.hints.advice else RUST
            ui.canvas.text(self.hints.note, part(line, 0, line.h / 2, line.w, line.h / 2), 16, colour, "bold")
        else:
            ui.canvas.text(text, line, 20, ink, "bold")

    def draw_tools(self, ui: Ui, tools: Sequence[Tool]) -> None:
        shared = [Tool("speed", self.next_speed, repeats=True), Tool("help", self.open_rules)]
        for tool, box in zip([*tools, *shared], columns(TOOLBAR, len(tools) + 2, 4), strict=True):
            rule = ui.say(f"tool.{tool.name}-rule", speed=ui.say(f"speed.{self.shell.settings.speed}"))
            tooltip = Tooltip(ui.say(f"tool.{tool.name}"), rule, f"icons/{tool.name}")
            ui.button(tool.name, box, "", tool.act, icon=tool.name, repeats=tool.repeats, tooltip=tooltip)

    def draw_log(self, ui: Ui, view: View) -> None:
        def phrase(earlier: Event | None, event: Event) -> str:
            return "" if earlier and self.narrator.repeats(earlier, event) else self.narrator.phrase(view, event)

        self.log.draw(ui, phrase)

    def draw_tooltip(self, ui: Ui, view: View) -> None:
        pointed, game = ui.controls.pointed, self.match.rules.name
        shown = self.timeline.cue.tooltip if self.timeline.beat else None
        # By name, so that it is this frame's rule: the last frame may have been drawn for other eyes.
        spot = ui.controls.named(pointed.name) if pointed else None
        goal = Tooltip(ui.say(f"game.{game}"), f"{ui.say(f'goal.{game}')}\n{ui.say('table.point')}", f"posters/{game}")
        draw_tooltip(ui, spot.tooltip() if spot and spot.tooltip else shown or self.board.briefing(view) or goal)

    def mark(self, ui: Ui, names: Sequence[str], icon: str) -> None:
        """Point out the spots with these names."""
        for spot in filter(None, map(ui.controls.named, names)):
            ui.canvas.plate(spot.box.inflate(16, 16), None, INK, 9, 13)
            ui.canvas.plate(spot.box.inflate(13, 13), None, "#5cff5c", 4, 12)
            badge = square((max(18, spot.box.x - 4), spot.box.y + min(48, spot.box.h / 2)), 32)
            ui.canvas.plate(badge, _ADVICE, WHITE, 2.5, 16)
            ui.icon(icon, badge.inflate(-10, -10), WHITE)

    def next_speed(self) -> None:
        speeds = list(PACES)
        self.shell.settings.speed = speeds[(speeds.index(self.shell.settings.speed) + 1) % len(speeds)]
        self.shell.home.save_settings()

    def open_rules(self) -> None:
        self.shell.go.rule_book(self.match.rules.name)

    def scroll(self, lines: int) -> None:
        self.log.scroll(lines)

    def click(self) -> None:
        self.timeline.hurry()

    def leave(self) -> None:
        self.timeline.clear()
        self.shell.sound.hush()
