"""A finished game, played back."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.core.events import ALL_SEEING, PUBLIC
from game.core.match import Match
from game.ui.kit.actions import Action, Command
from game.ui.kit.background import in_background
from game.ui.kit.canvas import columns, part
from game.ui.kit.controls import Hotspot
from game.ui.kit.theme import FADED, PAPER
from game.ui.kit.widgets import Ui
from game.ui.shell.dialog import tell
from game.ui.shell.scene import Shell
from game.ui.shell.waiting import wait_for
from game.ui.table.adviser import Coach
from game.ui.table.declaration import Declaration
from game.ui.table.hand_over import own_viewer
from game.ui.table.layout import WIDE_TRAY
from game.ui.table.meter import draw_chart, draw_meter
from game.ui.table.prompt import Prompt, draw_prompt
from game.ui.table.scene import TableScene, Tool

_WORTH_MENTIONING = 0.005
_STEPPERS = part(WIDE_TRAY, 16, 18, 256, 50)
_UNDER_STEPPERS = part(WIDE_TRAY, 16, 80, 256, 48)
_CHART = part(WIDE_TRAY, 300, 16, 436, 86)
_SLIDER = part(WIDE_TRAY, 300, 106, 436, 34)
_EXPORT = part(WIDE_TRAY, 764, 18, 156, 50)
_PLAY_ON = part(WIDE_TRAY, 764, 80, 156, 48)


class Review(NamedTuple):
    chances: list[float]
    costliest: dict[int, float]  # by the number of moves made before each, worst first


class ReplayScene(TableScene):
    def __init__(self, shell: Shell, game: Declaration, match: Match) -> None:
        super().__init__(shell, game, match, own_viewer(match))
        self.board.has_tray = False
        self.place = 0  # how many moves have been made
        self.playing = False
        self.review: Review | None = None
        self._left = False
        self.reviewing: Future[Review] | None = None
        self.coached = isinstance(self.adviser, Coach)
        if isinstance(self.adviser, Coach):
            self.reviewing = in_background(partial(self._review, self.adviser))
        self.go(0)

    @property
    def last(self) -> int:
        return len(self.match.table.moves)

    def go(self, place: int) -> None:
        self.place, self.playing = min(self.last, max(0, place)), False
        self.retell(self.place)
        self._view = self.match.game_at(self.place).view(self.viewer)

    def forward(self) -> None:
        """The next move, with its motion."""
        playing = self.playing
        self.go(self.place)
        if self.place < self.last:
            self.place, self.playing = self.place + 1, playing
            self.timeline.show(self._view, self.match.beats(self.place, self.viewer))
            if playing and (self.timeline.busy and self.shell.settings.speed == "instant"):
                self.timeline.wait(0.3)
            self._view = self.match.game_at(self.place).view(self.viewer)

    def update(self, seconds: float) -> bool:
        changed = self.timeline.update(seconds, self.shell.settings.speed)
        if self.playing and not self.timeline.busy:
            self.forward()
            changed = True
        if self.reviewing and self.reviewing.done():
            self.review, self.reviewing, changed = self.reviewing.result(), None, True
        cost = self.review.costliest.get(self.place) if self.review and not self.timeline.busy else None
        self.hints.note = self.shell.say("replay.cost", share=self.shell.say.percent(cost)) if cost else ""
        return super().update(seconds) or changed

    def draw(self, ui: Ui) -> None:
        view = self.timeline.view if self.timeline.busy else self._view
        calm = self.shell.settings.reduced_motion
        self.board.draw(ui, view, None, self.timeline.moment(calm))
        if self.review:
            draw_meter(ui, self.review.chances[self.place])
        ui.cover(WIDE_TRAY)
        ui.panel(WIDE_TRAY)
        self._draw_controls(ui)
        still = self.board.prompt(view, None) if view.winners is None else self.narrator.headline(view)
        counter = ui.say("replay.move", number=self.place, total=self.last)
        draw_prompt(ui, Prompt(counter, self.narration() or still, note=self.hints.note))
        self.draw_tools(ui, [Tool("back", self.shell.close_scene), Tool("log", self.log.toggle)])
        self.timeline.draw(ui, calm)
        self.draw_on_top(ui, view)

    def command(self, command: Command) -> bool:
        places = {Action.FIRST: 0, Action.STEP_BACK: self.place - 1, Action.LAST: self.last}
        if command.action in places:
            self.go(places[command.action])
        elif command.action == Action.STEP_FORWARD:
            self.forward()
        else:
            return False
        return True

    def leave(self) -> None:
        super().leave()
        self._left = True

    def _draw_controls(self, ui: Ui) -> None:
        begun, ended = self.place > 0, self.place == self.last
        play = "pause" if self.playing else "play"
        buttons = [
            ("first", "first", partial(self.go, 0) if begun else None),
            ("previous", "previous", partial(self.go, self.place - 1) if begun else None),
            ("play", play, None if ended else partial(setattr, self, "playing", not self.playing)),
            ("next", "next", None if ended else self.forward),
            ("last", "last", None if ended else partial(self.go, self.last)),
        ]
        for (name, icon, act), box in zip(buttons, columns(_STEPPERS, len(buttons), 4), strict=True):
            ui.button(name, box, "", act, "main" if name == "play" else "plain", icon, name == "play", repeats=True)
        if not self.match.rules.solo:
            label = ui.say("replay.hide" if self.viewer == ALL_SEEING else "replay.show")
            ui.button("secrets", _UNDER_STEPPERS, label, self._turn_secrets, icon="eye")
        last = max(1, self.last)
        slider = _SLIDER if self.coached else _SLIDER.move_to(centery=WIDE_TRAY.centery)
        ui.slider("timeline", slider, self.place / last, lambda share: self.go(round(share * last)), 1 / last)
        if self.coached:
            self._draw_review(ui)
        ui.button("export", _EXPORT, ui.say("replay.export"), self._export)
        play_on = None if ended and self.match.game.winners is not None else self._play_on
        ui.button("play-on", _PLAY_ON, ui.say("replay.play-on"), play_on)

    def _draw_review(self, ui: Ui) -> None:
        ui.canvas.plate(_CHART.inflate(8, 8), "#00000066", radius=6)
        if not self.review:
            ui.canvas.text(ui.say("replay.reviewing"), _CHART, 16, FADED, align="centre")
            return
        ui.controls.add(Hotspot("chart", _CHART, slide=lambda x, _: self.go(round(x * self.last)), repeats=True))
        draw_chart(ui, _CHART, self.review.chances, list(self.review.costliest))
        ui.canvas.fill(part(_CHART, _CHART.w * self.place / max(1, self.last) - 1, 0, 2, _CHART.h), PAPER)
        if self.review.costliest:
            ui.canvas.text(ui.say("replay.costliest"), part(_UNDER_STEPPERS, 0, 0, 104, _UNDER_STEPPERS.h), 14, FADED)
        for n, place in enumerate(self.review.costliest):
            box = part(_UNDER_STEPPERS, 108 + 50 * n, 4, 46, 40)
            ui.button(f"costly:{n}", box, str(place), partial(self.go, place), "danger", size=15)

    def _play_on(self) -> None:
        self.shell.go.play_on_from(self.match, self.place)

    def _turn_secrets(self) -> None:
        self.viewer = own_viewer(self.match) if self.viewer == ALL_SEEING else ALL_SEEING
        self.go(self.place)

    def _export(self) -> None:
        shell, say = self.shell, self.shell.say

        def report(path: Path | None) -> None:
            tell(shell, say("replay.export"), say("replay.exported", path=path) if path else say("replay.not-exported"))

        wait_for(shell, partial(shell.home.export, self.match), report)

    def _review(self, coach: Coach[Any]) -> Review:
        game, chances, costs = self.match.game_at(0), [], {}
        for place, move in enumerate(self.match.table.moves):
            if self._left:
                break
            view = game.view(PUBLIC)
            chances.append(coach.chance(view))
            costs[place] = coach.cost(view, move)
            game.play(move)
        chances.append(coach.chance(game.view(PUBLIC)))
        worst = sorted(costs, key=lambda place: -costs[place])[:3]
        return Review(chances, {place: costs[place] for place in worst if costs[place] >= _WORTH_MENTIONING})
