"""The end of a game: who won, why, and what next."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core.events import ALL_SEEING
from game.core.match import Match
from game.core.rules import View
from game.core.series import after, champion, next_game
from game.core.table import Record, Series, afresh
from game.ui.kit.canvas import around, part, row
from game.ui.kit.theme import INK, PAPER
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table import series_score
from game.ui.table.adviser import Adviser
from game.ui.table.board import Board
from game.ui.table.declaration import Declaration
from game.ui.table.evening_card import EveningCard
from game.ui.table.honours import Honours
from game.ui.table.layout import HONOURS, POSTER, WIDE_TRAY
from game.ui.table.offer import Choice
from game.ui.table.poster import Poster
from game.ui.table.replay import ReplayScene
from game.ui.table.reveal import Reveal
from game.ui.table.review.scene import ReviewScene
from game.ui.table.review.study import Study


def draw_headline(ui: Ui, words: str, won: bool) -> None:
    """The poster, empty but for its ribbon."""
    ui.veil()
    ui.paper(POSTER)
    ribbon = around((POSTER.centerx, POSTER.y + 42), 720, 78)
    ui.canvas.sprite("frames/ribbon-won" if won else "frames/ribbon-lost", ribbon)
    headline = around((ribbon.centerx, ribbon.centery - 5), 500, 54)
    ui.canvas.text(words, headline, 38, INK if won else PAPER, "display", "centre")


def draw_steps(ui: Ui, steps: list[Choice]) -> None:
    ui.cover(WIDE_TRAY)
    ui.panel(WIDE_TRAY)
    boxes = row(WIDE_TRAY.center, len(steps), min(220, (WIDE_TRAY.w - 24) / len(steps) - 8), 64, 8)
    for step, box in zip(steps, boxes, strict=True):
        ui.button(step.name, box, step.label, step.act, step.look, lead=True, size=20)


class Ending:
    def __init__(self, shell: Shell, game: Declaration, match: Match, board: Board[Any], adviser: Adviser[Any]) -> None:
        self._shell, self._match, self._board, self._narrator = shell, match, board, board.narrator
        self._game, self.study = game, Study(game.table().reviewer(adviser), match)
        self.evening = EveningCard(shell, match)
        self.poster_is_up = True
        self.poster: Poster[Any] | None = None
        self.honours: Honours | None = None
        self._looked_back_on: list[str] | None = None

    @property
    def reveals(self) -> list[Reveal]:
        return [piece.reveal for piece in (self.poster, self.honours) if piece]

    def update(self, seconds: float, over: bool) -> bool:
        """The honours wait for the poster. Neither goes on out of sight."""
        changed = self.evening.update(over)
        if over:
            self.look_back()
        if over and self.poster and not self.honours:
            self.poster.begin()
            self.honours, seconds, changed = Honours(self._shell, self._match), 0, True
        if not (self.poster and self.honours):
            return changed
        if in_sight := over and self.poster_is_up:
            changed |= self.poster.update(seconds)
        else:
            for reveal in self.reveals:
                reveal.skip()
        if not (self.poster.reveal.running or self.evening.scoreboard.reading):
            changed |= self.honours.update(seconds, in_sight)
        return changed

    def hurry(self) -> None:
        for reveal in self.reveals:
            reveal.hurry()

    def prepare_review(self, seconds: float, still: bool) -> None:
        """The review itself begins with the last move, while the table is still showing it."""
        if self._match.game.winners is None:
            self.study.pause()
            self.study.keep_up(seconds, still)
        else:
            self.study.update()

    def look_back(self) -> None:
        """Once for each way that the game ends, since an undo may lead to another."""
        match = self._match
        if self._looked_back_on == match.table.moves:
            return
        self._looked_back_on, numbers = match.table.moves[:], range(len(match.events))
        self._board.look_back(beat.view for number in numbers for beat in match.beats(number, ALL_SEEING))
        self.poster = self._game.table().poster(self._shell, self._board, match, self.study)
        self.honours = None

    def turn_poster(self) -> Choice:
        label = self._shell.say("end.look" if self.poster_is_up else "end.result")
        return Choice("poster", label, partial(setattr, self, "poster_is_up", not self.poster_is_up), "plain")

    def draw_poster(self, ui: Ui, view: View) -> None:
        series = self._series(view.winners)
        headline = series_score.headline(ui.say, self._names(view), series) if series else self._narrator.headline(view)
        draw_headline(ui, headline, self._narrator.cheers(view, self._match.people))
        why = self._narrator.why_it_ended(view, [event for batch in self._match.events[-8:] for event in batch])
        ui.canvas.text(why, part(POSTER, 30, 80, POSTER.w - 60, 42), 19, INK, align="centre")
        assert self.poster
        self.poster.draw(ui, view, part(POSTER, 28, 124, POSTER.w - 56, POSTER.h - 146))
        taken = self.evening.draw(ui)
        if self.honours:
            top = taken and taken + 10
            self.honours.draw_bests(ui, part(HONOURS, 0, top, HONOURS.w, HONOURS.h - top))
            self.honours.draw_badges(ui, partial(self._narrator.name, view))

    def draw_next_steps(self, ui: Ui, view: View) -> None:
        draw_steps(ui, self._next_steps(self._narrator.cheers(view, self._match.people)))

    def _next_steps(self, won: bool) -> list[Choice]:
        say, go, table = self._shell.say, self._shell.go, self._match.table
        steps = [
            Choice("again", say("button.again"), partial(self._deal_again, None)),
            Choice("same-deal", say("button.same-deal"), partial(self._deal_again, table.seed), "plain"),
            Choice("review", say("button.review"), self._open_review, "plain"),
            Choice("replay", say("button.watch-replay"), self._open_replay, "plain"),
            Choice("saloon", say("button.saloon"), go.saloon, "plain"),
        ]
        if series := self._series(self._match.game.winners):
            steps[:2] = [self._go_on_with(series)]
        if table.ride and self._game.rides:
            return [self._game.rides().step_after(self._shell, self._match, table.ride), *steps[2:]]
        step = self._step_up() if won else None
        if step := step or (self._game.next_step and self._game.next_step(self._shell, self._match)):
            steps[:1] = [step, steps[0]._replace(look="plain")]
        return steps

    def _step_up(self) -> Choice | None:
        shell, climbed, table, rules = self._shell, self._game.climbed, self._match.table, self._match.rules
        if not (climbed and (rung := rules.rung_of(table)) and table.record.counts):
            return None

        def open_ladder() -> None:
            shell.go.saloon()
            shell.open(climbed(shell, rung))

        label = shell.say("button.next-rung" if rung < len(rules.ladder) else "trail.to-the-end")
        return Choice("next-rung", label, open_ladder)

    def draw_series(self, ui: Ui, view: View) -> None:
        """A game's result is counted once the table has shown it."""
        if (before := self._match.table.series) and (series := self._series(view.winners)):
            series_score.draw_series(ui, self._names(view), series, len(before.winners) + 1)

    def _series(self, winners: Sequence[int] | None) -> Series | None:
        return self._match.table.series and after(self._match.table.series, winners)

    def _names(self, view: View) -> list[str]:
        return [self._narrator.name(view, seat) for seat in (1, 2)]

    def _go_on_with(self, series: Series) -> Choice:
        """In a new series the other player starts."""
        say, table, is_decided = self._shell.say, self._match.table, champion(series)
        label = say("series.another") if is_decided else say("series.next", number=len(series.winners) + 1)
        game = next_game(
            table.game, table.players, Series(series.first_to, 3 - series.starter) if is_decided else series
        )
        game.record.counts = table.record.counts or bool(is_decided)
        return Choice("again", label, partial(self._shell.go.deal, game, None))

    def _open_review(self) -> None:
        self._shell.open(ReviewScene(self._shell, self._game, self._match, self.study, self._open_replay))

    def _open_replay(self, playing_from: int | None = None) -> None:
        replay = ReplayScene(self._shell, self._game, self._match, self.study)
        self._shell.open(replay)
        if playing_from is not None:
            replay.play_from(playing_from)

    def _deal_again(self, seed: int | None) -> None:
        table = self._match.table
        daily = table.record.daily if seed is not None else ""
        # Who starts is a choice of the set-up screen, and gives nothing away.
        counts = table.record.counts or table.position.keys() <= {"turn"}
        record = Record(rung=self._match.rules.rung_of(table), daily=daily, counts=counts)
        self._shell.go.deal(afresh(table, record), seed)

    def footnote(self) -> str:
        say, table, rules = self._shell.say, self._match.table, self._match.rules
        notes = [say("end.deal", number=table.seed)]
        if ride := table.ride:
            notes = [say("ride.caption", number=ride.fight), say("ride.number", number=ride.number)]
        if table.record.daily:
            notes.append(say("button.daily"))
        if rung := rules.rung_of(table):
            notes.append(say(f"ladder.name.{rules.ladder[rung - 1].key}"))
        if not table.record.counts:
            notes.append(say("end.uncounted"))
        return "\n".join(notes)
