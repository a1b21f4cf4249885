"""What playing, a lesson and a replay share: a board, the prompt line, the sidebar and the timeline."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.core.events import Event
from game.core.match import Beat, Match
from game.core.rules import View
from game.ui.canvas import columns, part, square
from game.ui.controls import Action
from game.ui.faces import Zoom
from game.ui.scene import Scene
from game.ui.screens.rule_book import RuleBook
from game.ui.tables.board import PROMPT, Choice
from game.ui.tables.boards import BOARDS
from game.ui.tables.motion import Cue
from game.ui.tables.sidebar import TOOLBAR, Log, draw_zoom
from game.ui.tables.timeline import PACES, Timeline
from game.ui.theme import INK, PAPER, ROOMS, RUST, WHITE
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App

_ADVICE = "#14663a"


class Tool(NamedTuple):
    name: str  # also its icon, and the phrases `tool.NAME` and `tool.NAME-rule`
    act: Action | None
    repeats: bool = False


class TableScene(Scene):
    match: Match

    def __init__(self, app: "App", match: Match, viewer: int) -> None:
        super().__init__(app)
        self.match, self.viewer = match, viewer
        self.room = ROOMS[match.rules.name]
        self.board = BOARDS[match.rules.name](app, match.table.players)
        self.log = Log()
        self.note = ""  # a second line under the prompt: a refusal, a hint
        self.advice = ""  # a hint's words
        self.timeline = Timeline(match.game.view(viewer), self.cue, self.log.add, app.sound.play, self.stops_before)

    def cue(self, beat: Beat, before: View) -> Cue:
        return self.board.cue(beat.event, before, beat.view)

    def stops_before(self, event: Event) -> bool:
        return False

    def retell(self, moves: int) -> None:
        """Drop what is being shown, and make the log that of the first `moves` moves."""
        self.timeline.clear()
        self.board.clear()
        batches = self.match.events[: moves + 1]
        self.log.replace([event for batch in batches for event in batch if event.seen_by(self.viewer)])

    def narration(self) -> str:
        """The event being shown, in words."""
        beat = self.timeline.beat
        if beat and self.timeline.in_suspense:
            return self.app.say("table.turning", seat=self.board.name(beat.view, beat.event.args["seat"]))
        return self.board.phrase(beat.view, beat.event) if beat else ""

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
        if self.note:
            ui.canvas.text(text, part(line, 0, 0, line.w, line.h / 2), 16, ink, "bold")
            colour = ui.room.accent if not asking else _ADVICE if self.note == self.advice else RUST
            ui.canvas.text(self.note, part(line, 0, line.h / 2, line.w, line.h / 2), 16, colour, "bold")
        else:
            ui.canvas.text(text, line, 20, ink, "bold")

    def draw_tools(self, ui: Ui, tools: Sequence[Tool]) -> None:
        shared = [Tool("speed", self.next_speed, repeats=True), Tool("help", self.open_rules)]
        for tool, box in zip([*tools, *shared], columns(TOOLBAR, len(tools) + 2, 4), strict=True):
            rule = ui.say(f"tool.{tool.name}-rule", speed=ui.say(f"speed.{self.app.settings.speed}"))
            zoom = Zoom(ui.say(f"tool.{tool.name}"), rule, f"icons/{tool.name}")
            ui.button(tool.name, box, "", tool.act, icon=tool.name, repeats=tool.repeats, zoom=zoom)

    def draw_log(self, ui: Ui, view: View) -> None:
        def phrase(earlier: Event | None, event: Event) -> str:
            return "" if earlier and self.board.repeats(earlier, event) else self.board.phrase(view, event)

        self.log.draw(ui, phrase)

    def draw_zoom(self, ui: Ui, view: View) -> None:
        pointed, game = ui.controls.pointed, self.match.rules.name
        shown = self.timeline.cue.zoom if self.timeline.beat else None
        # By name, so that it is this frame's rule: the last frame may have been drawn for other eyes.
        spot = ui.controls.named(pointed.name) if pointed else None
        goal = Zoom(ui.say(f"game.{game}"), f"{ui.say(f'goal.{game}')}\n{ui.say('table.point')}", f"posters/{game}")
        draw_zoom(ui, spot.zoom() if spot and spot.zoom else shown or self.board.briefing(view) or goal)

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
        self.app.settings.speed = speeds[(speeds.index(self.app.settings.speed) + 1) % len(speeds)]
        self.app.home.save_settings()

    def open_rules(self) -> None:
        self.app.open(RuleBook(self.app, self.match.rules.name))

    def scroll(self, lines: int) -> None:
        self.log.scroll(lines)

    def click(self) -> None:
        self.timeline.hurry()

    def leave(self) -> None:
        self.timeline.clear()
        self.app.sound.hush()
