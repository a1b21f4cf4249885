"""A deal of the day: the date is its number, and each weekday has a twist."""

from datetime import date
from typing import Any, NamedTuple

from msgspec import Struct

from game.core.table import Record, Table, switched_on


class Twist(Struct, frozen=True, forbid_unknown_fields=True):
    key: str  # its name is the phrase `daily.twist.KEY`
    picture: str
    options: dict[str, int | bool]


class DailyDeals(NamedTuple):
    game: str
    week: tuple[Twist, ...]  # from Monday
    plain: Twist  # what every day had before there were twists

    def twist_on(self, day: date) -> Twist:
        return self.week[day.weekday()]

    def table(self, day: date, twist: Twist | None = None) -> Table:
        """The same for everyone, unless a twist is given."""
        options = dict((twist or self.twist_on(day)).options)
        return Table(game=self.game, seed=_number(day), options=options, record=Record(daily=day.isoformat()))

    def twist_dealt(self, day: date, seed: int, options: dict[str, Any]) -> Twist | None:
        """None unless this is a deal that the day has had, in some release."""
        twists = (self.twist_on(day), self.plain) if seed == _number(day) else ()
        return next((twist for twist in twists if switched_on(twist.options) == switched_on(options)), None)


def _number(day: date) -> int:
    """As in 20260131."""
    return day.year * 10_000 + day.month * 100 + day.day
