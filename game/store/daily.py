"""How each deal of the day went, and the streak, worked out from the finished games and the saves."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from game.core.daily import DailyDeals, Twist
from game.core.table import Record, Table
from game.store.identity import instant
from game.store.summary import Summary
from game.store.unfinished import Unfinished

Outcome = Literal["won", "lost", "given-up", "begun"]
# A day is only `missed` once the habit has begun. Before that it is `unplayed`, and today is `waiting`.
State = Literal[Outcome, "waiting", "missed", "unplayed", "to-come"]


class Try(NamedTuple):
    twist: Twist
    game: Summary | Unfinished
    practice: bool  # it was begun after its day

    @property
    def record(self) -> Record:
        return self.game.record if isinstance(self.game, Summary) else self.game.table.record

    @property
    def ended(self) -> Summary | None:
        return self.game if isinstance(self.game, Summary) else None

    @property
    def outcome(self) -> Outcome:
        if not self.ended:
            return "begun"
        return "given-up" if self.record.given_up else "won" if self.ended.won else "lost"

    @property
    def aids(self) -> list[str]:
        record = self.record
        return [aid for aid, used in (("undo", record.undone), ("hints", record.hinted), ("seen", record.seen)) if used]


class Day(NamedTuple):
    date: date
    twist: Twist  # that of its first try, so that a day keeps the deal that it was played with
    state: State  # practice does not change it
    tries: Sequence[Try]  # in the order that they were begun
    streak: int  # the days played in a row, up to and with this one

    @property
    def first(self) -> Try | None:
        return self.tries[0] if self.tries else None

    @property
    def save(self) -> Unfinished | None:
        return next((one.game for one in self.tries if isinstance(one.game, Unfinished)), None)


class Today(NamedTuple):
    twist: Twist
    state: State  # `waiting`, or the first try's outcome
    streak: int


class Calendar:
    """It holds for any date, so midnight needs no new one. `finished` is newest first, as `Home.finished` gives it."""

    def __init__(self, deals: DailyDeals, finished: Sequence[Summary], saves: Iterable[Unfinished]) -> None:
        self.deals = deals
        self._tries: dict[date, list[Try]] = {}
        for summary in reversed(finished):
            self._add(summary, summary)
        for save in saves:
            self._add(save, save.table)
        for tries in self._tries.values():
            # The sort is stable: of two begun in one second, the one that ended first was begun first.
            tries.sort(key=lambda one: (one.practice, instant(one.record.started)))
        self.days_tried = sorted(self._tries)
        self._streaks: dict[int, int] = {}  # by the day's ordinal, for each day that was played on its day
        for ordinal in (day.toordinal() for day in self.days_tried if not self._tries[day][0].practice):
            self._streaks[ordinal] = self._streaks.get(ordinal - 1, 0) + 1
        self.best_streak = max(self._streaks.values(), default=0)

    def streak(self, today: date) -> int:
        """Today does not break it by not having been played yet."""
        return self._streaks.get(today.toordinal()) or self._streaks.get(today.toordinal() - 1, 0)

    def day(self, day: date, today: date) -> Day:
        tries, streak = self._tries.get(day, []), self._streaks.get(day.toordinal(), 0)
        state: State
        if streak:
            state = tries[0].outcome
        elif day >= today:
            state = "waiting" if day == today else "to-come"
        else:
            state = "missed" if day.toordinal() > next(iter(self._streaks), today.toordinal()) else "unplayed"
        return Day(day, tries[0].twist if tries else self.deals.twist_on(day), state, tries, streak)

    def _add(self, game: Summary | Unfinished, dealt: Summary | Table) -> None:
        record, deals = dealt.record, self.deals
        if not (record.daily and record.counts and dealt.game == deals.game):
            return
        with suppress(ValueError):
            day = date.fromisoformat(record.daily)
            if twist := deals.twist_dealt(day, dealt.seed, dealt.options):
                # A time begins with the date where it was played. The releases with no twists had no practice.
                practice = twist != deals.plain and record.started[:10] > day.isoformat()
                self._tries.setdefault(day, []).append(Try(twist, game, practice))


def what_is_waiting(deals: DailyDeals, finished: Sequence[Summary], saves: Iterable[Unfinished], today: date) -> Today:
    calendar = Calendar(deals, finished, saves)
    day = calendar.day(today, today)
    return Today(day.twist, day.state, calendar.streak(today))
