"""Who earns a badge, and the file that spares playing every game again."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.bang.sets import CATALOG
from game.core.deeds import Part, Reading, deeds_of
from game.core.table import Player, Record, Ride, SeatChange
from game.games import load_match
from game.store import badges, readings
from game.store.archive import Archive
from game.store.home import Home
from game.store.summary import Summary
from tests.store.folders import names, put, sample
from tools.honours import fearless, quick_win

RELEASED = Path(__file__).parents[1] / "released"
FRIENDS = ("Ann", "Bo", "Cy", "Di")
NERVES = "nerves-of-steel"


class Read:
    """Stands in for the readings of games that exist only as summaries."""

    def __init__(self, games):
        self.readings = {id(game): reading for game, reading in games}

    def of(self, game):
        return self.readings[id(game)]


def standing(key, *games):
    """Games are oldest first: summaries, each with its reading if it needs one."""
    games = [game if isinstance(game, tuple) else (game, Reading()) for game in games]
    found = badges.standings([game for game, _ in reversed(games)], Read(games))
    return next(one for one in found if one.badge.key == key)


def reached(key, *games):
    found = standing(key, *games)
    return bool(found.awards), found.progress


def bang(won=True, ride=None, **record):
    return Summary(game="bang", won=won, ride=ride, record=Record(**record))


def fight(number, grade, won=True, **record):
    return bang(won, Ride(7, grade, number, "ride"), **record)


def daily(day, begun=0, **record):
    today = date(2026, 12, 25) + timedelta(day)
    return bang(False, daily=str(today), started=f"{today + timedelta(begun)}T23:59:00+01:00", **record)


def cash(players, *seats, changes=(), **record):
    game = Summary(game="cash", players=list(players), record=Record(**record), changes=changes, moves=100)
    return game, Reading({NERVES: seats})


def holders(*games):
    return [(award.seat, award.player.name) for award in standing(NERVES, *games).awards]


def earned(home):
    games = home.finished()
    home.readings.read(games)
    home.readings.note()
    return {one.badge.key for one in badges.standings(games, home.readings) if one.awards}


@pytest.fixture
def replays(monkeypatch):
    """The files that have been opened to be played through."""
    opened, table = [], Archive.table
    monkeypatch.setattr(Archive, "table", lambda self, file: opened.append(file) or table(self, file))
    return opened


def test_the_top_of_the_ladder():
    assert reached("top-rung", bang(rung=8), bang(False, rung=9), bang(rung=2), bang()) == (False, 8)
    assert reached("top-rung", bang(rung=9, counts=False)) == (False, 0)
    first = bang(rung=9)
    assert standing("top-rung", first, bang(rung=9)).awards[0].game is first


def test_the_rides():
    assert reached("long-rider", fight(6, 1), fight(7, 1, won=False), fight(7, 0)) == (False, 6)
    assert reached("long-rider", fight(7, 1)) == (True, 7)
    assert reached("living-legend", fight(7, 4), fight(6, 5), fight(7, 5, won=False)) == (False, 4)
    assert reached("living-legend", fight(7, 5)) == (True, 5)


def test_a_week_of_deals_of_the_day():
    six = [daily(day) for day in (1, 2, 3, 5, 6, 7)]
    assert reached("seven-suns", *six, daily(7), daily(9)) == (False, 3)
    assert reached("seven-suns", *six, daily(4, begun=1), daily(4, given_up=True), bang(daily="soon")) == (False, 3)
    assert reached("seven-suns", *six, daily(4)) == (True, 7)


def test_every_sheriff():
    *most, last = [(bang(), Reading(parts=(Part("sheriff", name),))) for name in CATALOG.characters]
    as_deputy = bang(), Reading(parts=(Part("deputy", last[1].parts[0].character),))
    assert reached("full-posse", *most, most[0], as_deputy, (bang(won=False), last[1])) == (False, 24)
    assert reached("full-posse", *most, last) == (True, 25)


def test_the_last_rival():
    def duel(bot, won=True, **more):
        return Summary(game="showdown", players=[Player(), Player(bot=bot)], won=won, **more)

    assert reached("last-rival", duel("grudge"), duel("undertaker", won=False), duel("hard")) == (False, 4)
    assert reached("last-rival", duel("undertaker", changes=(SeatChange(2, 9, Player("Bo")),))) == (False, 0)
    assert reached("last-rival", duel("undertaker")) == (True, 5)


@pytest.mark.parametrize("aid", ["undone", "hinted", "seen"])
def test_help_costs_only_the_rosette(aid):
    helped, alone = (bang(**{aid: True}), Reading({"teetotal": (1,)})), (bang(), Reading({"teetotal": (1,)}))
    assert standing("teetotal", helped).awards and not standing("teetotal", helped, bang()).clean
    both = standing("teetotal", helped, alone)
    assert both.clean and [award.game for award in both.awards] == [helped[0]]


def test_a_hint_in_any_fight_costs_a_ride_its_rosette():
    assert standing("long-rider", fight(3, 1), fight(7, 1)).clean
    assert not standing("long-rider", fight(3, 1, hinted=True), fight(7, 1)).clean


def test_among_friends_each_name_earns_it_once_and_a_bot_never():
    table = [Player("Žofie"), Player("Bo"), Player(), Player("Cy", bot="easy")]
    assert holders(cash(table, 4), cash(table, 1, counts=False)) == []
    assert holders(cash(table, 3), cash(table, 3), cash(table, 1, 2)) == [(3, ""), (1, "Žofie"), (2, "Bo")]
    assert holders(cash(table, 1), cash([Player("Bo"), Player("zofie"), *table[2:]], 2)) == [(1, "Žofie")]
    assert holders(cash([Player("Ann"), *[Player(bot="easy")] * 3], 1)) == [(0, "Ann")]


def test_a_seat_that_changed_hands_earns_for_whoever_sat_there_longest():
    table = [Player(name) for name in FRIENDS]
    assert holders(cash(table, 1, changes=(SeatChange(1, 90, Player("Ed")),))) == [(1, "Ed")]
    assert holders(cash(table, 1, changes=(SeatChange(1, 90, Player(bot="easy")),))) == []


def test_a_game_is_told_only_what_it_was_the_first_to_earn(home):
    first, again, renamed = fearless(FRIENDS), fearless(FRIENDS), fearless(["Ed", "Flo", "Gil", "Hal"])
    for match in (first, again, renamed):
        home.finish(match)
    for match in (first, renamed):
        assert badges.NewBadge(NERVES, match.game.winners) in badges.newly_earned(home, match)
    assert badges.newly_earned(home, again) == []
    assert badges.count(home.finished(), home.readings) == (len(badges.newly_earned(home, first)), 24)


def test_a_game_that_does_not_count_earns_nothing_and_is_not_read(home, replays):
    match = fearless(FRIENDS)
    match.table.record.counts = False
    home.finish(match)
    assert (badges.newly_earned(home, match), replays) == ([], [])


def test_an_ending_reads_the_earlier_games_of_its_kind_and_no_others(home):
    put(home, "games/old.yaml", sample("won-rung1"))
    match = quick_win()
    for game in (fearless(FRIENDS), match, quick_win()):
        home.finish(game)
    badges.newly_earned(home, match)
    later, this, cash, old = home.finished()
    assert home.readings.unread(home.finished()) == [later, cash]
    assert (home.readings.of(old).figures["rounds"], home.readings.of(this).figures["shots"]) == (old.rounds, 1)


def test_each_game_is_played_through_once_newest_first(home, replays):
    for seed in range(3):
        home.finish(fearless(FRIENDS, seed))
    found = earned(home)
    assert replays == names(home.folder / "games")[::-1]
    assert (earned(Home(home.folder)), len(replays)) == (found, 3)


@pytest.mark.parametrize("contents", [None, b"", b"[1]", b'{"version":"9","rows":[["a",5],7]}', b"\xff" * 9])
def test_the_cache_may_be_deleted_or_damaged(home, contents):
    home.finish(fearless(FRIENDS))
    found, path = earned(home), home.folder / "deeds.json"
    path.unlink() if contents is None else path.write_bytes(contents)
    again = Home(home.folder)
    assert NERVES in found == earned(again)
    assert again.notices == []


def test_another_release_reads_the_games_again_and_meanwhile_shows_what_was_cached(home, replays, monkeypatch):
    home.finish(fearless(FRIENDS))
    found = earned(home)
    monkeypatch.setattr(readings, "_edition", lambda game: 2)
    later = Home(home.folder)
    assert badges.count(later.finished(), later.readings) == (len(found), 24)
    assert (earned(later), len(replays)) == (found, 2)


def test_a_game_that_no_longer_replays_keeps_what_was_cached_and_is_read_again_once_mended(home, replays, monkeypatch):
    home.finish(fearless(FRIENDS))
    found, [path] = earned(home), (home.folder / "games").iterdir()
    whole = path.read_bytes()
    path.write_bytes(whole.replace(b"stay", b"dance"))
    monkeypatch.setattr(readings, "_edition", lambda game: 2)
    later = Home(home.folder)
    assert (earned(later), earned(later), len(replays), later.notices) == (found, found, 2, [])
    (home.folder / "deeds.json").unlink()
    uncached = Home(home.folder)
    assert earned(uncached) == set()
    path.write_bytes(whole)
    assert earned(uncached) == found


def test_a_game_that_no_longer_replays_keeps_what_its_summary_shows(home):
    match = load_match(sample("won-rung1"))
    match.table.record = replace(match.table.record, finished="")
    home.finish(match)
    [path] = (home.folder / "games").iterdir()
    path.write_bytes(path.read_bytes().replace(b"play ", b"sing "))
    earned(later := Home(home.folder))
    assert later.readings.of(*later.finished()) == Reading()
    assert {one.badge.key: one.progress for one in badges.standings(later.finished(), later.readings)}["top-rung"] == 1


def test_a_busy_file_is_tried_again(home, disk):
    home.finish(fearless(FRIENDS))
    home.finished()
    disk.busy.update((home.folder / "games").iterdir())
    assert earned(home) == set()
    disk.mend()
    assert NERVES in earned(home)


def test_a_disk_that_takes_no_cache_is_no_trouble(home, disk):
    home.finish(fearless(FRIENDS))
    disk.fault = "read-only"
    assert NERVES in earned(home)
    assert (home.notices, home.cannot_write) == ([], False)


def test_a_long_reading_is_noted_as_it_goes_and_at_closing(home, monkeypatch):
    for seed in range(3):
        home.finish(fearless(FRIENDS, seed))
    games = home.finished()

    def unread():
        other = Home(home.folder)
        return len(other.readings.unread(other.finished()))

    with monkeypatch.context() as patch:
        patch.setattr(readings, "NOTE_SECONDS", -1)
        home.readings.read(games[:1])
    home.readings.read(games[:2])
    assert unread() == 2
    home.close()
    home.readings.read(games)
    assert (unread(), len(home.readings.unread(games))) == (1, 1)


@pytest.mark.parametrize(
    ("release", "keys"),
    [("1.0.0", {"full-jail", "lions-share"}), ("1.1.0", set()), ("format-3", {"barefaced", "lions-share"})],
)
def test_the_games_of_past_releases_earn_badges(tmp_path, release, keys):
    home = Home(shutil.copytree(RELEASED / release / "home", tmp_path / "home"))
    assert earned(home) == keys
    games = [game for game in home.finished() if game.counted]
    assert games and home.readings.unread(games) == [] == home.notices
    for game in games:
        reading = home.readings.of(game)
        assert reading == deeds_of(home.replay(game).rules).read(home.replay(game))
        assert len(reading.parts) == (6 if game.game == "bang" else 0)
