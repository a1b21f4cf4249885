"""A day in words."""

from game.bang.sets import EXPANSIONS
from game.core.daily import Twist
from game.store.daily import Day, Try
from game.ui.kit.dates import day_and_month
from game.ui.kit.words import Words


def sets_of(twist: Twist) -> list[str]:
    return [name for name in EXPANSIONS if twist.options.get(name)]


def changes(say: Words, twist: Twist) -> str:
    notes = [say(f"option.{option}-note") for option in ("pick", "night", "wanted") if twist.options.get(option)]
    if say.has(f"daily.new.{twist.key}"):
        notes.append(say(f"daily.new.{twist.key}"))
    return " ".join(notes)


def result(say: Words, outcome: str, rounds: int) -> str:
    return say(f"daily.result.{outcome}", count=rounds)


def result_of_try(say: Words, one: Try) -> str:
    return result(say, one.outcome, one.ended.rounds if one.ended else 0)


def aids(say: Words, one: Try) -> str:
    used = [say(f"daily.aid.{aid}") for aid in one.aids]
    return say("daily.aided", aids=say.listed(used)) if used else say("daily.unaided")


def line_for_friends(say: Words, day: Day) -> str:
    """Nothing until the first try has ended. It names no card and no character, and not how the coach did."""
    if not (day.first and day.first.ended):
        return ""
    when, twist = f"{day_and_month(say, day.date)} {day.date.year}", say(f"daily.twist.{day.twist.key}")
    parts = [f"{say('title')}, {when}: {twist}", result_of_try(say, day.first), aids(say, day.first)]
    if day.first.practice:
        parts.append(say("daily.as-practice"))
    elif day.streak > 1:
        parts.append(say("daily.streak", count=day.streak))
    return " ".join(f"{part}." for part in parts)
