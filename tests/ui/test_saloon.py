"""The saloon: one obvious thing for a newcomer, and what is waiting for a regular."""

import subprocess
import sys
from datetime import datetime, time, timedelta
from itertools import cycle
from threading import Event

import pygame
import pytest
from msgspec.structs import replace

from game.bang.ladder import RUNGS
from game.bang.ride.fights import table_of
from game.core.table import Record, Ride, Table
from game.core.tablefile import dump_table
from game.games import new_match
from game.showdown.catalog import RIVALS
from game.store.home import Home
from game.store.summary import Summary
from game.ui.games.bang.puzzles.shelf import OWN
from game.ui.games.bang.ride.town import Town
from game.ui.games.registry import registered
from game.ui.kit.words import LANGUAGES
from game.ui.shell import catch_up
from game.ui.table.news import line
from tests.ui.fourth_game import FISTS
from tests.ui.test_layout import spot_faults, text_faults
from tools import honours, ride_tour, tour
from tools.daily_days import wall_clock
from tools.saloon_tour import SUNDAY, daily, keep_missed_wins


def leads(you):
    return [spot.name for spot in you.app.controls.spots if spot.lead]


def places(you):
    return {spot.name: tuple(spot.box) for spot in you.app.controls.spots}


def come_back(you):
    you.choose("settings", "back")


def with_history(you, monkeypatch, games):
    """Summaries with no files, for histories that would take long to play."""
    monkeypatch.setattr(you.app.home, "finished", lambda: games)
    come_back(you)


def test_a_newcomer_has_one_loud_button_and_enter_presses_it(visit, blank_pictures):
    you = visit()
    assert leads(you) == ["play:bang"] and you.words.count("Start here") == 1
    assert not any(news.state or news.mark for news in you.app.scene.news.bulletin.features.values())
    others = "play:showdown play:cash daily ride puzzles rivals free-play lesson:bang lesson:cash badges records"
    assert all(map(you.sees, others.split()))
    you.press(pygame.K_RETURN)
    assert you.sees("learn") and "The Lone Gunslinger" in you.words


def test_left_and_right_go_from_play_to_play(glance):
    you, stops = glance(), []
    for key in (*[pygame.K_RIGHT] * 5, pygame.K_LEFT):
        you.press(key)
        stops.append(you.app.controls.focus)
    assert stops[:4] == ["play:bang", "play:showdown", "play:cash", "rivals"]
    assert stops[4] == "rivals" and stops[5].endswith(":cash")


def test_enter_goes_to_the_game_played_last_and_then_to_its_save(glance):
    you = glance()
    you.app.home.finish(honours.fearless("ABCD"))
    you = glance()
    assert leads(you) == ["play:cash"] and "Start here" not in you.words
    you.app.home.save(new_match(Table(game="bang", seed=1)))
    you.app.home.save(tour.tables(3)["showdown"])
    you.settle()
    assert leads(you) == ["continue:showdown"]
    you.press(pygame.K_RETURN)
    you.settle()
    assert you.table.match.table.game == "showdown"


def test_a_click_on_a_picture_does_what_the_first_button_under_it_does(glance):
    you = glance()
    you.choose("poster:cash", "deal")
    seed = you.table.match.table.seed
    you.app.go.saloon()
    you.settle()
    you.choose("poster:cash")
    assert you.table.match.table.seed == seed


def test_the_deal_of_the_day_follows_the_play_and_midnight(glance):
    with wall_clock(datetime.combine(SUNDAY, time(23))) as clock:
        you = glance()
        you.app.home.give_up_match(daily(SUNDAY - timedelta(1)))
        come_back(you)
        assert "The Big Shootout\nNot played yet\nStreak: 1 day\n" in you.words
        you.choose("daily", "deal", "menu", "saloon")
        assert "The Big Shootout\nBegun, not finished\nStreak: 2 days" in you.words
        you.choose("continue:bang")
        match = you.table.match
        while match.game.legal:
            match.play("end" if "end" in match.game.legal else match.game.legal[0])
        you.app.home.finish(match)
        you.app.go.saloon()
        you.settle()
        assert "The Big Shootout\nLost today\nStreak: 2 days" in you.words
        clock.now += timedelta(hours=1)
        you.settle()
        assert "Pick Your Posse\nNot played yet\nStreak: 2 days" in you.words
        clock.now += timedelta(1)
        you.settle()
        assert "High Noon\nNot played yet\nThe Long Ride" in you.words


@pytest.mark.parametrize(("won", "note"), [(0, "Rung 1: Greenhorn"), (3, "Rung 4: Pine Town"), (9, "the top rung")])
def test_play_names_the_next_rung(glance, monkeypatch, won, note):
    you = glance()
    climbs = [Summary(game="bang", won=rung.number <= won, record=Record(rung=rung.number)) for rung in RUNGS]
    with_history(you, monkeypatch, climbs)
    assert note in you.words


@pytest.mark.parametrize(
    ("grade", "fight", "state"), [(1, 6, "Grade 1 is open"), (4, 7, "Grade 5 is open"), (5, 7, "Top grade finished")]
)
def test_the_ride_shows_its_open_grade(glance, monkeypatch, grade, fight, state):
    you = glance()
    with_history(you, monkeypatch, [Summary(game="bang", won=True, ride=Ride(1, grade, fight, id="a"))])
    assert state in you.words


def test_a_ride_under_way_is_one_click_away(glance):
    you = glance()
    you.app.home.save(new_match(table_of(ride_tour.arrived_at(3, number=7))))
    you.app.home.save(new_match(Table(game="bang")))
    you.settle()
    assert "Fight 3 of 7 is waiting" in you.words and "The Long Ride, fight 3" in you.words
    you.choose("unfinished:bang:1")
    assert isinstance(you.app.scene, Town)


def test_the_next_rival_is_the_one_that_the_ladder_opens_at(glance):
    you = glance()
    for rival in RIVALS[:2]:
        you.app.home.finish(tour.last_round(rival, won=True))
    come_back(you)
    assert "Rival 3 of 5\nNext: Widow" in you.words
    you.choose("rivals")
    assert you.app.scene.chosen == "widow"
    for rival in RIVALS[2:]:
        you.app.home.finish(tour.last_round(rival, won=True))
    you.choose("back")
    assert "You beat all five!" in you.words and "Next:" not in you.words


def test_a_missed_win_waits_until_it_is_found(glance):
    you, match = glance(), tour.missed_win()
    match.play("end")
    keep_missed_wins(you.app.home, match)
    (you.saved().folder / "puzzles" / "bang-no-puzzle.yaml").write_text("game: bang\n", encoding="utf-8")
    come_back(you)
    assert "1 missed win to find" in you.words and you.sees("puzzles")
    you.choose("puzzles", "ok")  # only the wall tells of the file that is no puzzle
    assert you.app.scene.pack == OWN
    you.choose("solve")
    you.move("play bang-AS at 2")
    you.app.go.saloon()
    you.settle()
    assert "missed win" not in you.words


def test_the_leader_of_the_evening_stands_on_the_game_that_was_played(glance):
    you, match = glance(), honours.fearless(["Ann", "Bo", "Cy", "Di"], seed=1)
    you.app.home.finish(match)
    come_back(you)
    (winner,) = match.game.winners
    assert you.words.count("leads tonight") == 1
    assert f"{match.player(winner).name} leads tonight" in you.words.partition("Ca$h 'n Gun$")[2]


def test_badges_are_counted_only_once_every_game_has_been_read(glance, monkeypatch):
    monkeypatch.setattr(catch_up, "_BATCH", 1)
    you, seen = glance(), set()
    for match in (honours.fearless("ABCD"), *(tour.last_round(rival, won=True) for rival in RIVALS[:2])):
        you.app.home.finish(match)
    you.post(pygame.WINDOWFOCUSLOST)
    for _ in range(8):
        you.think()
        seen |= {text for text in you.words.splitlines() if text.startswith("Badges ")}
    you.post(pygame.WINDOWFOCUSGAINED)
    you.choose("badges")
    earned = sum(bool(standing.awards) for standing in you.app.scene.catch_up.counted)
    assert earned and seen == {f"Badges  {earned}/24"}


def test_it_is_usable_while_the_history_is_read_and_nothing_moves_when_that_ends(glance, monkeypatch):
    you, gate, finished = glance(), Event(), Home.finished
    before = places(you)
    monkeypatch.setattr(Home, "finished", lambda home: gate.wait(30) and finished(home))
    you.app.home.finish(tour.last_round(RIVALS[0], won=True))
    you.app.home.save(daily(SUNDAY))
    you.choose("settings", "back", settle=False)
    assert you.app.scene.news.reading and "Next:" not in you.words
    gate.set()
    you.settle()
    assert "Next: Brisket" in you.words and before.items() < places(you).items()


def test_an_error_in_reading_the_history_comes_once_and_leaves_the_games_open(glance, monkeypatch):
    you = glance()
    monkeypatch.setattr(you.app.home, "finished", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        come_back(you)
    come_back(you)
    assert you.sees("play:bang") and you.sees("ride") and "Start here" not in you.words


def test_a_save_at_a_fight_that_no_ride_has_is_not_announced(glance):
    (saves := glance().app.home.folder / "saves").mkdir(parents=True, exist_ok=True)
    table = table_of(ride_tour.arrived_at(1, number=7))
    table.ride = replace(table.ride, fight=99)
    (saves / "bang.yaml").write_text(dump_table(table), encoding="utf-8")
    assert "is waiting" not in glance().words


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_the_blackboard_may_say_fits_on_its_line(glance, language):
    you = glance(language=language)
    say, features = you.app.say, you.app.scene.news.bulletin.features
    names = [*say.sections("daily.twist"), *say.sections("ride.stop")]
    states = [key for part in ("daily", "ride", "puzzles", "rivals") for key in say.sections(f"saloon.{part}")]
    blanks = {"count": 100, "number": 7, "total": 7, "seat": max((say(f"bot.{name}") for name in RIVALS), key=len)}
    for name, state in zip(names, cycle([*states, "saloon.streak", "rivals.champion"])):
        features["daily"] = features["daily"]._replace(subject=line(name), state=[line(state, **blanks)] * 2)
        you.app.draw(always=True)
        assert say(name) in you.words and not list(text_faults(you.app.canvas))
    assert len(names) >= len(states) + 2


def test_a_fourth_poster_fits(glance):
    with registered(FISTS):
        you = glance(language="ru")
        you.app.settings.text_size = 130
        you.app.draw(always=True)
        assert you.sees("play:fists") and not [*text_faults(you.app.canvas), *spot_faults(you)]


_FIRST_FRAME = """
import sys
from game.bang.ride.catalog import catalog
from game.ui import launch
launch.Home.finished = None
launch.start_video()
app = launch.App(home := launch.Home(), launch.reopen_window("", home.settings), launch.Navigator, "en")
app.open(saloon := launch.Saloon(app))
assert app.tick() and not saloon.news.reading and not catalog.cache_info().currsize
print(*sys.modules)
"""


def test_the_first_frame_reads_no_history_and_imports_no_table(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SIXGUN_HOME", str(tmp_path))
    run = subprocess.run([sys.executable, "-c", _FIRST_FRAME], capture_output=True, text=True, check=True)
    modules = run.stdout.split()
    assert "game.ui.games.bang.news" in modules
    slow = ("game.bang.bots", "game.bang.puzzles", "game.ui.table.play", "game.ui.games.bang.board")
    assert not [name for name in modules if name.startswith(slow)]
