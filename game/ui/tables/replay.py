"""A finished game, played back."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame.event import Event

from game.core.events import ALL_SEEING, PUBLIC
from game.core.match import Match
from game.ui.canvas import part
from game.ui.controls import Spot
from game.ui.screens.dialog import tell
from game.ui.screens.waiting import wait_for
from game.ui.tables.board import TRAY, Choice
from game.ui.tables.handover import own_viewer
from game.ui.tables.meter import draw_chart, draw_meter
from game.ui.tables.scene import TableScene, Tool
from game.ui.theme import FADED, PAPER
from game.ui.widgets import Ui
from game.ui.worker import in_background

if TYPE_CHECKING:
    from game.ui.app import App

_WORTH_MENTIONING = 0.005


class Review(NamedTuple):
    chances: list[float]
    costliest: dict[int, float]  # by the number of moves made before each, worst first


class ReplayScene(TableScene):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match, own_viewer(match))
        self.board.has_tray = False
        self.place = 0  # how many moves have been made
        self.playing = False
        self.review: Review | None = None
        self._left = False
        self.reviewing: Future[Review] | None = in_background(self._review) if self.board.coached else None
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
            if playing and (self.timeline.busy and self.app.settings.speed == "instant"):
                self.timeline.wait(0.3)
            self._view = self.match.game_at(self.place).view(self.viewer)

    def update(self, seconds: float) -> bool:
        changed = self.timeline.update(seconds, self.app.settings.speed)
        if self.playing and not self.timeline.busy:
            self.forward()
            changed = True
        if self.reviewing and self.reviewing.done():
            self.review, self.reviewing, changed = self.reviewing.result(), None, True
        return changed

    def draw(self, ui: Ui) -> None:
        view = self.timeline.view if self.timeline.busy else self._view
        calm = self.app.settings.reduced_motion
        self.board.draw(ui, view, None, self.timeline.moment(calm))
        if self.review:
            draw_meter(ui, self.review.chances[self.place])
        ui.panel(TRAY)
        self._draw_controls(ui)
        cost = self.review.costliest.get(self.place) if self.review and not self.timeline.busy else None
        self.note = ui.say("replay.cost", share=ui.say.percent(cost)) if cost else ""
        choices = [Choice("export", ui.say("replay.export"), self._export, "plain")]
        if view.winners is None:
            play_on = partial(self.app.doors.play_on_from, self.match, self.place)
            choices.append(Choice("play-on", ui.say("replay.play-on"), play_on, "plain"))
        still = self.board.prompt(view, None) if view.winners is None else self.board.headline(view)
        self.draw_prompt(ui, self.narration() or still, choices)
        self.timeline.draw(ui, calm)
        self.draw_tools(ui, [Tool("back", self.back)])
        self.draw_log(ui, view)
        self.draw_zoom(ui, view)

    def key(self, event: Event) -> bool:
        if event.key in (pygame.K_HOME, pygame.K_END):
            self.go(0 if event.key == pygame.K_HOME else self.last)
        elif event.key in (pygame.K_COMMA, pygame.K_PERIOD):
            self.forward() if event.key == pygame.K_PERIOD else self.go(self.place - 1)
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
        for n, (name, icon, act) in enumerate(buttons):
            box = part(TRAY, 14 + 54 * n, 14, 50, 46)
            ui.button(name, box, "", act, "main" if name == "play" else "plain", icon, name == "play", repeats=True)
        counter = ui.say("replay.move", number=self.place, total=self.last)
        ui.canvas.text(counter, part(TRAY, 14, 66, 266, 26), 17, PAPER, "bold", "centre")
        if not self.match.rules.solo:
            label = ui.say("replay.hide" if self.viewer == ALL_SEEING else "replay.show")
            ui.button("secrets", part(TRAY, 14, 98, 266, 42), label, self._turn_secrets, icon="eye")
        last = max(1, self.last)
        slider = part(TRAY, 310, 112 if self.board.coached else 58, TRAY.w - 340, 34)
        ui.slider("timeline", slider, self.place / last, lambda share: self.go(round(share * last)), 1 / last)
        if self.board.coached:
            self._draw_review(ui)

    def _draw_review(self, ui: Ui) -> None:
        box = part(TRAY, 310, 14, TRAY.w - 340, 94)
        ui.canvas.plate(box.inflate(8, 8), "#00000066", radius=6)
        if not self.review:
            ui.canvas.text(ui.say("replay.reviewing"), box, 16, FADED, align="centre")
            return
        ui.controls.add(Spot("chart", box, slide=lambda x, _: self.go(round(x * self.last)), repeats=True))
        draw_chart(ui, box, self.review.chances, list(self.review.costliest))
        ui.canvas.fill(part(box, box.w * self.place / max(1, self.last) - 1, 0, 2, box.h), PAPER)
        if self.review.costliest:
            ui.canvas.text(ui.say("replay.costliest"), part(TRAY, 14, 98, 112, 42), 14, FADED)
        for n, place in enumerate(self.review.costliest):
            box = part(TRAY, 130 + 51 * n, 100, 48, 38)
            ui.button(f"costly:{n}", box, str(place), partial(self.go, place), "danger", size=15)

    def _turn_secrets(self) -> None:
        self.viewer = own_viewer(self.match) if self.viewer == ALL_SEEING else ALL_SEEING
        self.go(self.place)

    def _export(self) -> None:
        app, say = self.app, self.app.say

        def report(path: Path | None) -> None:
            tell(app, say("replay.export"), say("replay.exported", path=path) if path else say("replay.not-exported"))

        wait_for(app, partial(app.home.export, self.match), report)

    def _review(self) -> Review:
        game, chances, costs = self.match.game_at(0), [], {}
        for place, move in enumerate(self.match.table.moves):
            if self._left:
                break
            view = game.view(PUBLIC)
            chances.append(self.board.chance(view))
            costs[place] = self.board.cost(view, move)
            game.play(move)
        chances.append(self.board.chance(game.view(PUBLIC)))
        worst = sorted(costs, key=lambda place: -costs[place])[:3]
        return Review(chances, {place: costs[place] for place in worst if costs[place] >= _WORTH_MENTIONING})
