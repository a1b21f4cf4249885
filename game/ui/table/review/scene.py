"""The review screen: the summary, and then each turning point on the table."""

from collections.abc import Callable
from functools import partial

from game.core.match import Match
from game.ui.kit.actions import Action, Command
from game.ui.kit.canvas import columns
from game.ui.kit.sheet import BODY, draw_sheet
from game.ui.kit.theme import SEPIA
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table.declaration import Declaration
from game.ui.table.hand_over import own_viewer
from game.ui.table.review import layout, marks
from game.ui.table.review.study import Study
from game.ui.table.review.summary import draw_summary
from game.ui.table.reviewer import TurningPoint
from game.ui.table.scene import TableScene, Tool


class ReviewScene(TableScene):
    def __init__(
        self, shell: Shell, game: Declaration, match: Match, study: Study, watch: Callable[[int], object]
    ) -> None:
        """`watch` plays the replay from a place."""
        super().__init__(shell, game, match, own_viewer(match))
        self.board.has_tray = False
        self.study, self._watch = study, watch
        self.page = 0  # the summary, or a turning point's number
        self._view = match.game.view(self.viewer)

    @property
    def points(self) -> list[TurningPoint]:
        return list(self.study.review.turning_points) if self.study.review else []

    @property
    def occasion(self) -> object:
        return id(self), bool(self.page)

    def turn_to(self, page: int) -> None:
        self.page = min(len(self.points), max(0, page))
        self.close_what_is_open()
        if self.page:
            point = self.points[self.page - 1]
            self.viewer = point.seat
            self._view = self.match.game_at(point.place).view(point.seat)
            self.retell(point.place)
        self.shell.controls.focus = "next"

    def update(self, seconds: float) -> bool:
        return self.study.update() | super().update(seconds)

    def draw(self, ui: Ui) -> None:
        review = self.study.review
        if self.page and review:
            self._draw_turning_point(ui, self.points[self.page - 1], review.kind)
            return
        title = review.verdict if review else ui.say("button.review")
        draw_sheet(ui, self.back, title, back_leads=bool(review and not self.points))
        if review:
            draw_summary(ui, review, self.turn_to, self._watch)
        else:
            ui.canvas.text(ui.say("review.working"), BODY, 20, SEPIA, align="centre")

    def command(self, command: Command) -> bool:
        pages = {
            Action.FIRST: 0,
            Action.STEP_BACK: self.page - 1,
            Action.STEP_FORWARD: self.page + 1,
            Action.LAST: len(self.points),
        }
        if command.action in pages:
            self.turn_to(pages[command.action])
        return command.action in pages

    def scroll(self, lines: int) -> None:
        if self.page:
            super().scroll(lines)

    def back(self) -> None:
        if not self.page:
            self.shell.close_scene()
        elif not self.close_what_is_open():
            self.turn_to(0)

    def _draw_turning_point(self, ui: Ui, point: TurningPoint, kind: str) -> None:
        view, sketch = self._view, partial(self.study.reviewer.sketch, self._view)
        made, better = sketch(point.made.move), sketch(point.better.move)
        self.board.draw(ui, view, None, self.timeline.moment(self.shell.settings.reduced_motion))
        marks.draw_marks(ui, (made, marks.MADE), (better, marks.BETTER))
        ui.cover(layout.STRIP)
        ui.panel(layout.STRIP)
        marks.draw_option(ui, layout.MADE, point.made, made, marks.MADE)
        marks.draw_option(ui, layout.BETTER, point.better, better, marks.BETTER)
        self._draw_buttons(ui, point)
        title = ui.say(f"review.{kind}.page", number=self.page, total=len(self.points))
        ui.canvas.text(f"{title}\n{point.when}", layout.PAGE, 16, ui.room.accent, "display", "centre")
        self.draw_tools(ui, [Tool("review", partial(self.turn_to, 0)), Tool("log", self.log.toggle)])
        self.draw_on_top(ui, view)

    def _draw_buttons(self, ui: Ui, point: TurningPoint) -> None:
        earlier, later = columns(layout.STEPPERS, 2)
        last = self.page == len(self.points)
        label, onwards = ui.say("tool.review" if last else "button.next"), 0 if last else self.page + 1
        ui.button("next", later, label, partial(self.turn_to, onwards), lead=True, repeats=not last)
        ui.button("previous", earlier, ui.say("button.back"), partial(self.turn_to, self.page - 1), repeats=True)
        try_again = partial(self.shell.go.play_on_from, self.match, point.place)
        ui.button("try-again", layout.TRY_AGAIN, ui.say("review.try-again"), try_again, "main", size=17)
