"""The evening's score, and whose a result is."""

from datetime import datetime

import pytest

from game.core.table import Player, Record, SeatChange, Series
from game.store.evening import company, series_to_go_on, tonight
from game.store.people import name_key, portrait_of
from game.store.records import by_game, by_player
from game.store.settings import Settings
from game.store.summary import Summary

ADA, BO, CY, BOT = Player("Ada"), Player("Bo"), Player("Cy"), Player(bot="easy")


def game(time, players, *winners, name="cash", counts=True, given_up=False, **more):
    record = Record(finished=f"2026-01-{time}:00+01:00", counts=counts, given_up=given_up)
    return Summary(game=name, players=players, winners=winners, record=record, id=time, moves=100, **more)


def evening(games, now, ended_with=""):
    return tonight(games[::-1], ended_with, datetime.fromisoformat(f"2026-01-{now}:00+01:00").timestamp())


def score(*args):
    return [(one.place, one.person.name, one.wins.total(), one.played.total()) for one in evening(*args).people]


NIGHT = [
    game("10T12:00", [ADA, BOT], 1, name="showdown"),
    game("10T21:00", [ADA, BO, CY, BOT], 2, 3),
    game("10T23:50", [Player(" BO "), ADA], 1, name="showdown"),
    game("11T00:30", [ADA, Player("Bó"), CY, BOT], 4),
]


def test_an_evening_runs_through_both_games_and_past_midnight():
    assert score(NIGHT, "11T01:00") == [(1, "Bó", 2, 3), (2, "Cy", 1, 2), (3, "Ada", 0, 3)]
    assert evening(NIGHT, "11T01:00").bots.total() == 1


def test_it_ends_after_a_long_break_or_by_hand():
    assert [evening(NIGHT, now).games for now in ("11T06:30", "11T06:31")] == [3, 0]
    assert score(NIGHT, "11T01:00", "10T21:00") == [(1, "Bó", 1, 2), (2, "Cy", 0, 1), (2, "Ada", 0, 2)]
    assert score(NIGHT, "11T01:00", "11T00:30") == []


@pytest.mark.parametrize(
    "other",
    [
        game("11T00:40", [ADA, BO], 1, counts=False),
        game("11T00:40", [ADA, BO], given_up=True),
        game("11T00:40", [ADA] * 6, 1, name="bang"),
        game("11T00:40", [ADA, Player(bot="a-rival")], 1, name="showdown"),
        game("11T00:40", [Player(), BOT], 2, name="showdown"),
        game("11T00:40", [], 1),
        game("29T00:40", [ADA, BO], 1),
    ],
)
def test_what_is_no_part_of_an_evening(other):
    assert evening([*NIGHT, other], "11T01:00") == evening(NIGHT, "11T01:00")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Žofie", "zofie", True),
        ("Пётр", "ПЕТР", True),
        ("Ann  Lee", " ann lee\u200b", True),
        ("Strauß", "STRAUSS", True),
        ("Jose\u0301", "José", True),
        ("Май", "Маи", False),
        ("Ann", "Anna", False),
        ("007", "7", False),
        ("no", "false", False),
    ],
)
def test_names_are_matched_as_people_would(one, other, same):
    assert (name_key(one) == name_key(other)) == same


@pytest.mark.parametrize(
    ("players", "changes", "results"),
    [
        ([BOT, BO], [(1, 80, ADA)], {"Ada": True, "Bo": False}),
        ([BOT, BO], [(1, 20, ADA)], {"Bo": False}),
        ([CY, BO], [(1, 50, BOT)], {"Cy": True, "Bo": False}),
        ([CY, BO], [(1, 51, BOT)], {"Bo": False}),
        ([ADA, BO], [(1, 30, ADA), (1, 70, BOT)], {"Ada": True, "Bo": False}),
        ([BO, BOT], [(2, 90, BO), (1, 90, BOT)], {"Bo": False}),
        ([BO, BOT], [(2, 30, BO), (1, 30, BOT)], {"Bo": True}),
    ],
)
def test_a_seats_result_goes_to_whoever_played_it_longest(players, changes, results):
    games = [game("10T21:00", players, 1, won=True, changes=tuple(SeatChange(*change) for change in changes))]
    assert {name: bool(tally.won) for name, tally in by_player(games, "cash").items()} == results
    people = evening(games, "10T22:00").people
    assert {one.person.name: bool(one.wins.total()) for one in people if one.played} == results
    assert by_game(games) == {}


def test_the_next_duel_is_for_those_who_have_had_fewest_and_are_still_here():
    left = game("11T00:45", [ADA, BO, BOT, Player("Di")], 1, changes=(SeatChange(3, 90, CY),))
    so_far = evening([*NIGHT, left], "11T01:00")
    assert [person.name for person in company(so_far, [ADA], "showdown")] == ["Di", "Bo", "Ada"]


def test_a_series_goes_on_until_it_is_won_or_given_up():
    def next_after(winners, before, **more):
        games = [game("10T21:00", [ADA, BO], *winners, name="showdown", series=Series(2, 1, before), **more)]
        return series_to_go_on([game("10T22:00", [CY, BO], 1, name="showdown"), *games], "showdown")

    table = next_after([2], ())
    assert (table.players, table.series, table.position) == ([ADA, BO], Series(2, 1, (2,)), {"turn": 2})
    assert next_after([2], (2,)) is next_after([], (2,), given_up=True) is next_after([2], (), counts=False) is None


def test_a_portrait_typed_into_the_settings_reaches_a_table_only_if_there_is_such_a_one():
    settings = Settings(
        regulars=[Player("Ada", portrait="../Owl"), Player("Bo", portrait="owl"), Player(portrait="fox")]
    )
    assert [portrait_of(settings, name) for name in ("Ada", "BO", "")] == ["", "owl", ""]
