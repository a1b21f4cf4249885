"""The middle column: the streak, and a month of the calendar."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from game.store.daily import Calendar, Day
from game.ui.games.bang.daily import layout
from game.ui.games.bang.daily.marks import MARKS, draw_mark, mark_of
from game.ui.kit import shapes
from game.ui.kit.canvas import columns, part, square
from game.ui.kit.controls import Callback, Hotspot
from game.ui.kit.dates import month_and_year
from game.ui.kit.theme import BRASS, FADED, INK, PAPER, PARCHMENT, RUST, SEPIA, WHITE
from game.ui.kit.widgets import Ui

_GAP = 4
_PLAYED = "#ffe7a3"


def draw_streak(ui: Ui, calendar: Calendar, today: date) -> None:
    canvas, say, streak = ui.canvas, ui.say, calendar.streak(today)
    ui.panel(layout.STREAK)
    canvas.sprite("tokens/horseshoe", layout.STREAK_TOKEN, 1 if streak else 0.35)
    now = say("daily.streak", count=streak) if streak else say("daily.no-streak")
    canvas.text(now, layout.STREAK_NOW, 28, BRASS, "display")
    if calendar.best_streak:
        canvas.text(say("daily.best", days=calendar.best_streak), layout.STREAK_BEST, 19, PAPER, "display", "right")
    rules = ["daily.streak-rule", *["daily.until-midnight"] * (calendar.day(today, today).state == "waiting")]
    canvas.text(" ".join(map(say, rules)), layout.STREAK_RULE, 15, FADED)


def draw_heading(ui: Ui, month: date, earlier: Callback | None, later: Callback | None) -> None:
    box = layout.MONTH
    ui.paper(layout.SHEET)
    ui.button("earlier", part(box, 0, 0, 48, box.h), "", earlier, icon="previous", repeats=True)
    ui.button("later", part(box, box.w - 48, 0, 48, box.h), "", later, icon="next", repeats=True)
    ui.canvas.text(month_and_year(ui.say, month), box.inflate(-110, 0), 26, INK, "display", "centre")


def draw_days(
    ui: Ui, calendar: Calendar, month: date, today: date, chosen: date, choose: Callable[[Day], object]
) -> None:
    canvas, heads = ui.canvas, columns(layout.WEEKDAYS, 7, _GAP)
    for number, (twist, head) in enumerate(zip(calendar.deals.week, heads, strict=True), 1):
        canvas.put(shapes.disc(canvas, twist.picture, 34, BRASS, 0.5), square((head.centerx, head.y + 17), 34))
        canvas.text(ui.say(f"date.short.{number}"), part(head, 0, 34, head.w, 20), 14, SEPIA, "bold", "centre")
    blanks, length = monthrange(month.year, month.month)
    height = layout.DAYS.h / max(5, -(-(blanks + length) // 7))
    for number in range(1, length + 1):
        week, weekday = divmod(blanks + number - 1, 7)
        cell = FRect(heads[weekday].x, layout.DAYS.y + week * height, heads[weekday].w, height - _GAP)
        day = calendar.day(month.replace(day=number), today)
        hot = ui.controls.add(Hotspot(f"day:{day.date}", cell, partial(choose, day)))
        _draw_day(ui, day, cell, day.date == today, hot)
        if day.date == chosen:
            canvas.plate(cell.inflate(6, 6), None, RUST, 3.5, 9)


def draw_legend(ui: Ui) -> None:
    box = layout.LEGEND
    for place, mark in enumerate(MARKS):
        cell = part(box, place % 3 * box.w / 3, place // 3 * box.h / 2, box.w / 3, box.h / 2)
        draw_mark(ui, mark, part(cell, 0, 1, 24, 24))
        ui.canvas.text(ui.say(f"daily.mark.{mark}"), part(cell, 28, 0, cell.w - 30, cell.h), 14, SEPIA)


def _draw_day(ui: Ui, day: Day, cell: FRect, is_today: bool, hot: bool) -> None:
    canvas, to_come = ui.canvas, day.state == "to-come"
    fill = WHITE if hot or day.state == "waiting" else _PLAYED if day.streak else PAPER if to_come else PARCHMENT
    canvas.plate(cell, fill, INK if day.streak or is_today else layout.RULED, 1.2, 6)
    if day.streak > 1 and day.date.weekday() and day.date.day > 1:
        canvas.fill(part(cell, -_GAP - 1, cell.h / 2 - 4, _GAP + 2, 8), INK)  # a link to the day before
    number = part(cell, 2, 2, 24, 20)
    if is_today:
        canvas.plate(number, RUST, radius=5)
    canvas.text(str(day.date.day), number, 15, WHITE if is_today else SEPIA if to_come else INK, "bold", "centre")
    side = min(38, cell.h - 14)
    mark = part(cell, cell.w - side - 2, cell.h - side - 3, side, side)
    if day.first and day.streak:
        draw_mark(ui, mark_of(day.first), mark)
    elif day.state == "waiting":
        ui.icon("play", mark.scale_by(0.65), RUST)
    elif day.state == "missed":
        draw_mark(ui, "missed", mark)
    if day.first and day.first.practice:
        draw_mark(ui, mark_of(day.first), part(cell, 4, cell.h - 24, 20, 20))
