"""The twists of the deal of the day, and what the calendar makes of the finished games and the saves."""

from datetime import date, timedelta
from hashlib import blake2b

import pytest

from game.bang.ladder import DAILY
from game.core.table import Record, Result
from game.games import new_match
from game.store.daily import Calendar, what_is_waiting
from game.store.summary import summary_of
from game.store.unfinished import Unfinished

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(n) for n in range(7)]


def game(day, outcome="won", begun=None, twist=None, **record):
    table = DAILY.table(day, twist)
    table.record = Record(
        started=f"{day}T12:00:00+00:00" if begun is None else begun,
        daily=day.isoformat(),
        given_up=outcome == "given-up",
        **record,
    )
    if outcome == "begun":
        return Unfinished("id", table, 0)
    return summary_of(table, Result(won=outcome == "won", rounds=7), "")


def calendar(*games):
    """Given in the order that they ended."""
    saves = [one for one in games if isinstance(one, Unfinished)]
    return Calendar(DAILY, [one for one in reversed(games) if not isinstance(one, Unfinished)], saves)


def test_the_released_twists_never_change():
    sets = {"dodge-city": True, "high-noon": True, "fistful": True}
    assert [(DAILY.twist_on(day).key, DAILY.table(day).options) for day in WEEK] == [
        ("posse", {"level": 1, "pick": True}),
        ("noon", {"level": 0, "high-noon": True}),
        ("dodge", {"level": 1, "dodge-city": True}),
        ("night", {"level": 1, "night": True}),
        ("wanted", {"level": 1, "wanted": True}),
        ("fistful", {"level": 1, "fistful": True}),
        ("shootout", {"level": 2, **sets}),
    ]
    assert DAILY.plain.options == {"level": 1}
    games = [new_match(DAILY.table(day)).game for day in WEEK]
    deals = [(one.deck, [(seat.role, seat.character, seat.hand) for seat in one.seats]) for one in games]
    assert blake2b(repr(deals).encode(), digest_size=8).hexdigest() == "714ed1295077bca9"


def test_each_day_has_its_state():
    days = calendar(game(WEEK[1]), game(WEEK[2], "lost"), game(WEEK[4], "given-up"), game(WEEK[5], "begun"))
    states = [days.day(day, WEEK[6]).state for day in [*WEEK, WEEK[6] + timedelta(1)]]
    assert states == ["unplayed", "won", "lost", "missed", "given-up", "begun", "waiting", "to-come"]


@pytest.mark.parametrize("first", ["lost", "given-up", "begun"])
def test_the_first_try_is_the_first_begun_whenever_it_ended(first):
    second = game(MONDAY, begun=f"{MONDAY}T11:30:00-01:00")
    day = calendar(second, game(MONDAY, first, hinted=True)).day(MONDAY, MONDAY)
    assert (day.state, day.first.aids, day.tries[1].outcome) == (first, ["hints"], "won")


def test_of_tries_begun_in_one_second_the_first_to_end_is_the_first():
    days = calendar(game(MONDAY, "given-up"), game(MONDAY), game(MONDAY, "begun"))
    assert [one.outcome for one in days.day(MONDAY, MONDAY).tries] == ["given-up", "won", "begun"]


def test_a_streak_is_days_played_and_today_does_not_break_it():
    days = calendar(game(WEEK[0]), game(WEEK[1], "lost"), game(WEEK[2], "given-up"), game(WEEK[4], "begun"))
    assert [days.streak(today) for today in WEEK] == [1, 2, 3, 3, 1, 1, 0]
    assert days.best_streak == 3


def test_practice_mends_no_streak():
    days = calendar(game(WEEK[0]), game(WEEK[2]), game(WEEK[1], begun=f"{WEEK[2]}T00:00:01+14:00"))
    day = days.day(WEEK[1], WEEK[2])
    assert (day.state, day.first.practice, day.first.outcome, days.best_streak) == ("missed", True, "won", 1)


@pytest.mark.parametrize("begun", ["", "2027-01-04T09:00:00", "2027-01-05T00:00:30"])
def test_a_day_from_before_the_twists_keeps_its_deal_and_its_result(begun):
    day = calendar(game(MONDAY, "lost", begun, DAILY.plain)).day(MONDAY, WEEK[3])
    assert (day.state, day.twist, day.streak) == ("lost", DAILY.plain, 1)


def test_only_the_days_own_deal_counts():
    other_cards, no_date = game(MONDAY), game(MONDAY)
    other_cards.seed, no_date.record.daily = 5, "someday"
    days = calendar(other_cards, no_date, game(MONDAY, twist=DAILY.week[1]), game(MONDAY, counts=False))
    assert days.days_tried == []


def test_what_is_waiting():
    finished, saves = [game(WEEK[1], "lost"), game(WEEK[0])], [game(WEEK[2], "begun")]
    assert what_is_waiting(DAILY, [], [], MONDAY) == (DAILY.week[0], "waiting", 0)
    assert what_is_waiting(DAILY, finished, [], WEEK[1]) == (DAILY.week[1], "lost", 2)
    assert what_is_waiting(DAILY, finished, [], WEEK[2]) == (DAILY.week[2], "waiting", 2)
    assert what_is_waiting(DAILY, finished, saves, WEEK[2]) == (DAILY.week[2], "begun", 3)
