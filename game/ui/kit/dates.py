"""Dates in the player's language, whatever the system's is."""

from datetime import date

from game.ui.kit.words import Words


def day_and_month(say: Words, day: date) -> str:
    return say("date.day-and-month", day=day.day, month=say(f"date.of-month.{day.month}"))


def weekday_and_date(say: Words, day: date) -> str:
    return say("date.with-weekday", weekday=say(f"date.weekday.{day.isoweekday()}"), date=day_and_month(say, day))


def month_and_year(say: Words, day: date) -> str:
    return f"{say(f'date.month.{day.month}')} {day.year}"
