"""The deal of the day: its twist, the calendar, and how the chosen day went."""

from concurrent.futures import Future
from datetime import date, timedelta
from functools import partial

from game.bang.ladder import DAILY
from game.core.match import Match
from game.store import identity
from game.store.daily import Calendar, Day
from game.ui.games.bang.daily import layout, month, results, wording
from game.ui.games.bang.daily.coach import CoachGame
from game.ui.games.bang.daily.poster import draw_poster
from game.ui.kit.background import in_background
from game.ui.kit.text_entry import copy_to_clipboard
from game.ui.kit.theme import BRASS, FADED
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.waiting import wait_for
from game.ui.table.declaration import Declaration
from game.ui.table.replay import ReplayScene

_MONTHS_BACK = 12  # that can be paged to, though nothing was played in them


class DailyScreen(Scene):
    def __init__(self, shell: Shell, game: Declaration, day: date | None) -> None:
        super().__init__(shell)
        self._game, self.today = game, identity.today()
        self.chosen = day or self.today
        self._month = _month_of(self.chosen)
        self.calendar: Calendar | None = None
        self.coach = CoachGame()
        self._copied: dict[str, bool] = {}  # whether the line that was last copied reached the clipboard
        self._saves_read = self._saves()
        self.reading: Future[Calendar] | None = in_background(self._read)

    @property
    def day(self) -> Day | None:
        return self.calendar.day(self.chosen, self.today) if self.calendar else None

    @property
    def occasion(self) -> object:
        """Deal lies where the button that opens this screen was, and at midnight it becomes another day's."""
        return self, self.today

    def update(self, seconds: float) -> bool:
        changed = self._follow_midnight() | self._follow_the_disk()
        day = self.day
        is_over = day and day.first and day.first.ended
        return self.coach.follow(DAILY.table(day.date, day.twist) if day and is_over else None) or changed

    def draw(self, ui: Ui) -> None:
        ui.canvas.room("saloon")
        ui.button("back", layout.BACK, ui.say("button.back"), self.back, icon="back")
        ui.panel(layout.TITLE)
        ui.canvas.text(ui.say("button.daily"), layout.TITLE.inflate(-32, -8), 32, BRASS, "display", "centre")
        if not (self.calendar and (day := self.day)):
            ui.panel(layout.STREAK)
            ui.canvas.text(ui.say("records.reading"), layout.STREAK, 18, FADED, align="centre")
            return
        self._draw_jump(ui, self.calendar)
        draw_poster(ui, day, self.today, self._teach)
        self._draw_way_in(ui, day)
        ui.panel(layout.RESULTS)
        ended = day.first and day.first.ended
        read = partial(self.shell.home.replay, ended) if ended else None
        results.draw_first_try(ui, day, partial(wait_for, self.shell, read, self._replay) if read else None)
        results.draw_coach(ui, day, self.coach.match, self._watch_coach if self.coach.match else None)
        line = wording.line_for_friends(ui.say, day)
        results.draw_line(ui, line, self._copied.get(line), partial(self._copy, line), leads=not day.save)
        month.draw_streak(ui, self.calendar, self.today)
        shown, months = _first_of(self._month), self._months()
        turns = [partial(self.turn_page, way) if self._month + way in months else None for way in (-1, 1)]
        month.draw_heading(ui, shown, *turns)
        month.draw_days(ui, self.calendar, shown, self.today, self.chosen, self._press_day)
        month.draw_legend(ui)

    def turn_page(self, pages: int) -> None:
        months = self._months()
        self._month = min(months[-1], max(months[0], self._month + pages))

    def leave(self) -> None:
        self.coach.follow(None)

    def _draw_jump(self, ui: Ui, calendar: Calendar) -> None:
        """To today, and from there to a look at tomorrow."""
        if (self.chosen, self._month) != (self.today, _month_of(self.today)):
            name, day, label = "today", self.today, ui.say("daily.to-today")
        else:
            name, day = "tomorrow", self.today + timedelta(1)
            label = ui.say("daily.tomorrow", twist=ui.say(f"daily.twist.{calendar.day(day, self.today).twist.key}"))
        ui.button(name, layout.JUMP, label, partial(self._turn_to, day), icon="calendar", size=16)

    def _draw_way_in(self, ui: Ui, day: Day) -> None:
        go, say, box = self.shell.go, ui.say, layout.PLAY
        deal = partial(self._deal, day)
        if save := day.save:
            ui.button("continue", box, say("button.continue"), partial(go.resume, save), "main", lead=True, size=22)
        elif day.first:
            ui.button("deal", box, say("button.try-again"), deal, icon="restart", size=20)
        elif day.state == "to-come":
            ui.button("deal", box, say("daily.not-yet"), None, size=20)
        else:
            label = say("button.deal" if day.state == "waiting" else "daily.practise")
            ui.button("deal", box, label, deal, "main", lead=True, size=22)

    def _months(self) -> range:
        """Those that can be paged to. Tomorrow's is among them, so that its twist can always be looked up."""
        now, tomorrow = _month_of(self.today), _month_of(self.today + timedelta(1))
        tried = self.calendar.days_tried if self.calendar else []
        months = [now - _MONTHS_BACK, tomorrow, *map(_month_of, [self.chosen, *tried[:1], *tried[-1:]])]
        return range(min(months), max(months) + 1)

    def _follow_midnight(self) -> bool:
        """One who is looking at another day is left there."""
        yesterday, self.today = self.today, identity.today()
        if yesterday != self.today and self.chosen == yesterday:
            self._turn_to(self.today)
        return yesterday != self.today

    def _follow_the_disk(self) -> bool:
        """Another copy of the program or a sync tool may begin or end a game at any time."""
        if self.reading and self.reading.done():
            self.calendar, self.reading = self.reading.result(), None
            return True
        if not self.reading and (saves := self._saves()) != self._saves_read:
            self._saves_read, self.reading = saves, in_background(self._read)
        return False

    def _read(self) -> Calendar:
        home = self.shell.home
        return Calendar(DAILY, home.finished(), home.on_offer)

    def _saves(self) -> set[str]:
        return {save.id for save in self.shell.home.on_offer if save.way == "daily"}

    def _deal(self, day: Day) -> None:
        table = DAILY.table(day.date, day.twist)
        self.shell.go.deal(table, table.seed)

    def _press_day(self, day: Day) -> None:
        """Today wears a play sign while it waits, so it deals once its twist is on show."""
        self.shell.sound.play("tap")
        if day.date == self.chosen and day.state == "waiting":
            self._deal(day)
        self.chosen = day.date

    def _turn_to(self, day: date) -> None:
        self.chosen, self._month = day, _month_of(day)

    def _teach(self, topic: str) -> None:
        go, name = self.shell.go, self._game.name
        go.lesson(name, topic, partial(go.deal_of_the_day, name, None if self.chosen == self.today else self.chosen))

    def _replay(self, match: Match | None) -> None:
        if match:
            self.shell.go.replay(match)

    def _watch_coach(self) -> None:
        assert self.coach.match
        replay = ReplayScene(self.shell, self._game, self.coach.match, whose=self.shell.say("daily.coachs-game"))
        self.shell.open(replay)
        replay.play_from(0)

    def _copy(self, line: str) -> None:
        self._copied = {line: copy_to_clipboard(line)}


def _month_of(day: date) -> int:
    return 12 * day.year + day.month - 1


def _first_of(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)
