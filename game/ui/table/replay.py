"""A finished game, played back."""

from functools import partial
from pathlib import Path

from game.core.events import ALL_SEEING
from game.core.match import Match
from game.core.rules import View
from game.ui.kit.actions import Action, Command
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
from game.ui.table.hint_card import draw_prompt_or_hint
from game.ui.table.layout import WIDE_TRAY
from game.ui.table.meter import draw_meter
from game.ui.table.prompt import ADVICE, Prompt
from game.ui.table.review.chart import draw_chart, draw_pins
from game.ui.table.review.marks import BETTER, draw_marks
from game.ui.table.review.scene import ReviewScene
from game.ui.table.review.study import Study
from game.ui.table.scene import TableScene, Tool

_STEPPERS = part(WIDE_TRAY, 16, 18, 256, 50)
_REVIEW = part(WIDE_TRAY, 16, 80, 256, 48)
_SECRETS = part(WIDE_TRAY, 390, 80, 256, 48)
_CHART = part(WIDE_TRAY, 300, 16, 436, 86)
_SLIDER = part(WIDE_TRAY, 300, 106, 436, 34)
_EXPORT = part(WIDE_TRAY, 764, 18, 156, 50)
_PLAY_ON = part(WIDE_TRAY, 764, 80, 156, 48)


class ReplayScene(TableScene):
    def __init__(
        self, shell: Shell, game: Declaration, match: Match, study: Study | None = None, whose: str = ""
    ) -> None:
        """`whose` says who played, if not the player. It replaces the review, which speaks to whoever played."""
        super().__init__(shell, game, match, own_viewer(match))
        self.board.has_tray = False
        self.place = 0  # how many moves have been made
        self.playing, self._whose = False, whose
        self._game, self.study = game, study or Study(game.table().reviewer(self.adviser), match)
        self.coached = isinstance(self.adviser, Coach)
        self._asked = match.game.view(self.viewer)  # what the last hint was drawn from
        self.go(0)

    @property
    def last(self) -> int:
        return len(self.match.table.moves)

    @property
    def _secrets_are_out(self) -> bool:
        return self.match.rules.solo or self.viewer == ALL_SEEING or self.match.game.winners is not None

    def go(self, place: int) -> None:
        self.place, self.playing = min(self.last, max(0, place)), False
        self.hints.forget()
        self.retell(self.place)
        self._view = self.match.game_at(self.place).view(self.viewer)

    def play_from(self, place: int) -> None:
        self.go(place)
        self.playing = True

    def hint(self) -> None:
        """For the seat to act, from what it knows."""
        if self.hints.options:
            self.hints.compare()
            return
        self.go(self.place)
        game, say = self.match.game_at(self.place), self.shell.say
        if game.to_act is None:
            return
        if not (game.to_act == self.viewer or self._secrets_are_out):
            self.hints.note = say("review.secret-hint", seat=self.narrator.name(self._view, game.to_act))
            return
        self._view = game.view(self.viewer if self.viewer == ALL_SEEING else game.to_act)
        self._asked = game.view(game.to_act)
        self.hints.ask(partial(self.adviser.hint, self._asked, self.match.rules.hint), say("hint.thinking"))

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
        changed |= self.study.update() | self.hints.update()
        return super().update(seconds) or changed

    def draw(self, ui: Ui) -> None:
        view = self.timeline.view if self.timeline.busy else self._view
        calm = self.shell.settings.reduced_motion
        self.board.draw(ui, view, None, self.timeline.moment(calm))
        if (review := self.study.review) and review.chances:
            draw_meter(ui, review.chances[self.place])
        if self.hints.marked:
            draw_marks(ui, (self.study.reviewer.sketch(self._asked, self.hints.marked), BETTER))
        ui.cover(WIDE_TRAY)
        ui.panel(WIDE_TRAY)
        self._draw_controls(ui)
        draw_prompt_or_hint(ui, self._prompt(view), self.hints)
        hint = Tool("hint", self.hint if self._view.winners is None else None)
        self.draw_tools(ui, [Tool("back", self.shell.close_scene), Tool("log", self.log.toggle), hint])
        self.timeline.draw(ui, calm)
        self.draw_on_top(ui, view)

    def command(self, command: Command) -> bool:
        places = {Action.FIRST: 0, Action.STEP_BACK: self.place - 1, Action.LAST: self.last}
        if command.action in places:
            self.go(places[command.action])
        elif command.action == Action.STEP_FORWARD:
            self.forward()
        elif command.action == Action.HINT:
            self.hint()
        else:
            return False
        return True

    def leave(self) -> None:
        super().leave()
        self.study.pause()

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
        if self._whose:
            ui.canvas.text(self._whose, _REVIEW, 16, PAPER, align="centre")
        else:
            ui.button("review", _REVIEW, ui.say("button.review"), self._open_review, icon="review")
        if not self.match.rules.solo:
            label = ui.say("replay.hide" if self.viewer == ALL_SEEING else "replay.show")
            ui.button("secrets", _SECRETS, label, self._turn_secrets, icon="eye")
        last = max(1, self.last)
        slider = _SLIDER if self.coached else _SLIDER.move_to(centery=_STEPPERS.centery)
        ui.slider("timeline", slider, self.place / last, lambda share: self.go(round(share * last)), 1 / last)
        if self.coached:
            self._draw_chart(ui)
        ui.button("export", _EXPORT, ui.say("replay.export"), self._export)
        play_on = None if ended and self.match.game.winners is not None else self._play_on
        ui.button("play-on", _PLAY_ON, ui.say("replay.play-on"), play_on)

    def _prompt(self, view: View) -> Prompt:
        say, hints, reviewer = self.shell.say, self.hints, self.study.reviewer
        counter = say("replay.move", number=self.place, total=self.last)
        if hints.marked:
            move = reviewer.name_move(self._asked, hints.marked)
            seat = self.narrator.name(self._asked, self._asked.viewer)
            advised = say("review.hint", seat=seat, move=move)
            return Prompt(counter, advised, asking=True, note=hints.note, note_colour=ADVICE)
        still = self.board.prompt(view, None) if view.winners is None else self.narrator.headline(view)
        return Prompt(counter, self.narration() or still, note=hints.note or self._remark())

    def _remark(self) -> str:
        """On the next move, if it is a turning point."""
        review = self.study.review if self.coached and not (self.timeline.busy or self._whose) else None
        for point in review.turning_points if review else ():
            if point.place == self.place:
                return self.shell.say("review.next-move", made=point.made.name, better=point.better.name)
        return ""

    def _draw_chart(self, ui: Ui) -> None:
        ui.canvas.plate(_CHART.inflate(8, 8), "#00000066", radius=6)
        if not (review := self.study.review):
            ui.canvas.text(ui.say("review.working"), _CHART, 16, FADED, align="centre")
            return
        ui.controls.add(Hotspot("chart", _CHART, slide=lambda x, _: self.go(round(x * self.last)), repeats=True))
        draw_chart(ui, _CHART, review)
        ui.canvas.fill(part(_CHART, _CHART.w * self.place / max(1, self.last) - 1, 0, 2, _CHART.h), PAPER)
        for point, pin in zip(review.turning_points, draw_pins(ui, _CHART, review), strict=True):
            ui.controls.add(Hotspot(f"point:{point.place}", pin, partial(self.go, point.place)))

    def _open_review(self) -> None:
        """It shows what each person held."""
        shell = self.shell
        if not (self.match.alone or self._secrets_are_out):
            self.hints.note = shell.say("review.secret-review")
            return

        def watch(place: int) -> None:
            shell.close_scene()
            self.play_from(place)

        self.go(self.place)
        shell.open(ReviewScene(shell, self._game, self.match, self.study, watch))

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
