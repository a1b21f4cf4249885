"""The screen of the deal of the day, through the real event loop."""

import shutil
import threading
from datetime import date, datetime, timedelta
from pathlib import Path

import pygame
import pytest

from game.bang.ladder import DAILY
from game.core.rules import Rules
from game.games import new_match
from game.store.home import Home
from game.ui.games.bang.daily import coach
from game.ui.games.bang.daily.screen import DailyScreen
from game.ui.kit.folders import sprite_file
from game.ui.kit.words import LANGUAGES, Words
from game.ui.table.lesson import LessonScene
from tools.daily_days import easy_moves, wall_clock
from tools.monkey import Monkey

MONDAY = date(2021, 5, 24)  # `easy` wins this week's Monday, Tuesday and Thursday
RELEASED = Path(__file__).parent.parent / "released"
HINT = Rules.hint


@pytest.fixture
def clock():
    with wall_clock(datetime(2021, 5, 24, 20)) as clock:
        yield clock


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    """`easy` stands in for the coach, whose games take a second each, and no game is reviewed."""
    monkeypatch.setattr("game.ui.table.review.study.Study.update", lambda _: False)
    monkeypatch.setattr(Rules, "hint", lambda rules, view: rules.bot("easy")(view, None))
    monkeypatch.setattr(coach, "_played", {})


def play_to_the_end(you):
    """The last move is made by hand, and those before it are put straight on the table."""
    match = you.table.match
    *moves, last = easy_moves(date.fromisoformat(match.table.record.daily))
    for move in moves[len(match.table.moves) :]:
        match.play(move)
    you.sit(match)
    you.move(last)
    assert you.table.over


def give_up(you):
    you.choose("menu", "give-up", "give-up")


def states(you, days):
    screen = you.app.scene
    return [screen.calendar.day(MONDAY + timedelta(n), screen.today).state for n in range(days)]


def test_a_week_of_deals_across_a_midnight(glance, clock):
    you = glance()
    you.blinks = True

    def read():
        you.app.draw()
        return you.words

    def next_evening(twist):
        clock.now = datetime.combine(you.app.scene.today + timedelta(1), datetime.min.time()) + timedelta(hours=20)
        you.settle()
        assert twist in read() and "Not played yet" in read()
        assert not (you.sees("copy") or you.sees("watch-coach") or you.app.scene.coach.match)

    you.choose("daily")
    assert "Monday, 24 May\nToday" in read() and "Pick Your Posse" in read() and "Start a streak" in read()
    you.choose("deal")
    play_to_the_end(you)
    assert you.sees("daily") and next(spot.name for spot in you.app.controls.spots if spot.lead) == "daily"
    you.choose("daily")
    assert "Won in 11 rounds\nNo undo, no hints." in read() and "1 day in a row" in read()

    next_evening("High Noon")
    assert "1 day in a row" in read()
    you.choose("deal")
    give_up(you)
    you.choose("deal")
    play_to_the_end(you)
    you.choose("daily")
    assert "Your first try\nGiven up" in read() and "Later tries: 1 won of 1." in read()

    next_evening("Road to Dodge City")
    clock.now = datetime(2021, 5, 26, 23, 59, 59)
    you.choose("deal")
    clock.now += timedelta(minutes=10)
    play_to_the_end(you)
    you.choose("daily")
    assert "Wednesday, 26 May" in read() and "Lost in round 4" in read() and "3 days in a row" in read()
    you.choose("today", "deal", "hint", "play-anyway")
    play_to_the_end(you)
    you.choose("daily", "copy")
    line = "Sixgun Saloon, 27 May 2021: Night Watch. Won in 10 rounds. Helped by hints. 4 days in a row."
    assert pygame.scrap.get_text() == line and line in read() and "Copied" in read()

    next_evening("Most Wanted")
    next_evening("A Fistful of Trouble")
    assert "Start a streak today\nBest: 4" in read()
    you.choose("deal", "menu", "saloon", "daily", "day:2021-05-28", "deal")
    play_to_the_end(you)
    you.choose("daily")
    assert "Practice, so not in the streak." in read() and "1 day in a row\nBest: 4" in read()
    you.choose("today")
    assert you.sees("continue") and not (you.sees("deal") or you.sees("watch-coach"))

    next_evening("The Big Shootout")
    you.choose("deal", "menu", "saloon")
    assert "Deal of the day  ·  0 moves\nDeal of 29 May  ·  0 moves" in read()
    you = glance()
    you.choose("daily")
    assert states(you, 8) == ["won", "given-up", "lost", "won", "missed", "begun", "begun", "to-come"]
    assert "2 days in a row\nBest: 4" in you.words


@pytest.mark.parametrize(("release", "days_later"), [("1.0.0", 0), ("1.1.0", 9)])
def test_a_day_begun_by_an_earlier_release_keeps_its_deal(glance, clock, tmp_path, release, days_later):
    shutil.copytree(RELEASED / release / "home", tmp_path / "home")
    clock.now = datetime(2026, 12, 25, 23) + timedelta(days_later)
    you = glance()
    you.choose("daily", *["earlier"] * bool(days_later), "day:2026-12-25")
    assert "The Plain Deal" in you.words and "Begun, not finished" in you.words
    you.choose("continue")
    assert len(you.table.match.table.moves) == 6
    give_up(you)
    assert "Your first try\nGiven up" in you.words and "Best: 1" in you.words
    coachs = you.app.scene.coach.match.table
    you.choose("deal")
    again = you.table.match.table
    assert (coachs.seed, coachs.options) == (again.seed, again.options) == (20261225, {"level": 1})


@pytest.mark.parametrize(("first", "second"), [("undo", "hint"), ("hint", "undo")])
def test_the_first_help_of_a_first_try_is_asked_about(glance, clock, first, second):
    you = glance()
    you.choose("daily", "deal")
    record = you.table.match.table.record
    for move in easy_moves(MONDAY)[:2]:
        you.move(move)
    you.choose(first, "keep-it")
    assert not (record.undone or record.hinted) and len(you.table.match.table.moves) == 2
    you.choose(first, "play-anyway", second)
    assert record.undone and record.hinted


def test_midnight_is_spoken_of_only_until_the_day_is_begun(glance, clock):
    you = glance()
    you.choose("daily")
    assert "until midnight" in you.words
    you.choose("deal", "menu", "saloon", "daily")
    assert "days in a row on which" in you.words and "until midnight" not in you.words


def test_a_day_won_under_1_0_0_keeps_its_result(glance, clock, tmp_path):
    match = new_match(DAILY.table(MONDAY + timedelta(1), DAILY.plain))
    while match.game.to_act:
        match.play(match.rules.hint(match.game.view(1)))
    record = 'record: {started: "2021-05-25T09:00:00", finished: "2021-05-25T09:20:00", daily: "2021-05-25"}'
    text = f"format: 1\ngame: bang\nseed: 20210525\noptions: {{level: 1}}\n{record}\nmoves:\n"
    (tmp_path / "home" / "games").mkdir(parents=True)
    (tmp_path / "home" / "games" / "old.yaml").write_text(text + "".join(f"  - {move}\n" for move in match.table.moves))
    clock.now += timedelta(2)
    you = glance(keys=True)
    you.choose("daily", "day:2021-05-25")
    assert states(you, 3) == ["unplayed", "won" if match.game.sheriff.alive else "lost", "waiting"]
    assert "The Plain Deal" in you.words and "1 day in a row" in you.words
    you.choose("replay")
    assert you.app.scene.match.table.moves == match.table.moves


def test_the_coach_plays_its_hints_from_a_view_beside_the_frames(glance, clock, monkeypatch):
    asked = []

    def hint(rules, view):
        asked.append((threading.current_thread(), view, HINT(rules, view)))
        return asked[-1][-1]

    monkeypatch.setattr(Rules, "hint", hint)
    clock.now += timedelta(3)
    you = glance()
    you.choose("daily", "deal", "menu", "saloon", "daily")
    assert not asked
    you.choose("continue")
    give_up(you)
    match = you.app.scene.coach.match
    assert [move for *_, move in asked] == match.table.moves and match.game.winners
    assert [view for _, view, _ in asked] == [match.game_at(n).view(seat) for n, seat in enumerate(match.actors)]
    assert threading.main_thread() not in {thread for thread, *_ in asked}
    you.choose("back", "daily")
    assert len(asked) == len(match.table.moves) and "on the same deal\nWon in" in you.words
    you.choose("watch-coach", settle=False)
    assert you.app.scene.match is match and "The coach's game" in you.words and not you.sees("review")
    assert len(you.saved().finished()) == 1


def test_the_coach_stops_when_another_day_is_chosen(monkeypatch):
    go_on, asked = threading.Event(), []
    monkeypatch.setattr(Rules, "hint", lambda _, view: asked.append(go_on.wait(10)) or view.legal[0])
    game = coach.CoachGame()
    game.follow(DAILY.table(MONDAY))
    game.follow(None)
    go_on.set()
    assert game.work.result(10) is None and len(asked) <= 1


def test_with_no_clipboard_the_line_is_there_to_read_out(glance, clock, monkeypatch):
    you = glance(language="ru")
    you.choose("daily", "deal")
    give_up(you)
    pygame.scrap.put_text("something else")
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: None)
    you.choose("copy")
    assert "Буфера нет" in you.words and "24 мая 2021: Свой отряд. Партия сдана." in you.words


def test_a_twist_with_an_expansion_leads_to_its_lesson_and_back(glance, clock):
    you = glance()
    you.choose("daily")
    assert not (you.sees("lesson:events") or you.sees("lesson:dodge-city"))
    you.choose("day:2021-05-30")
    assert you.sees("lesson:events") and not you.sees("deal")
    you.choose("lesson:dodge-city")
    assert isinstance(you.app.scene, LessonScene)
    you.choose("menu", "leave-lesson")
    assert "Sunday, 30 May" in you.words


def test_the_months_turn_as_far_as_there_is_anything_to_see(glance, clock):
    clock.now = datetime(2021, 12, 31, 12)
    you = glance()
    you.choose("daily", "tomorrow")
    assert "January 2022" in you.words and "Still to come" in you.words and not you.sees("later")
    for _ in range(14):
        you.press(pygame.K_PAGEUP)
    assert "December 2020" in you.words and not you.sees("earlier")


def test_impatient_clicks_begin_no_try(glance, clock):
    you = glance()
    you.choose("daily", "day:2021-05-25", "day:2021-05-25", "day:2021-05-24")
    deal = you.point("deal")
    you.choose("back")
    you.wait(1)
    you.app.controls.named("daily").box.center = deal  # wherever the saloon has it
    you.mouse(pygame.MOUSEBUTTONDOWN, deal)
    you.app.controls.named("daily").box.center = deal
    you.mouse(pygame.MOUSEBUTTONUP, deal)
    you.finish_thinking()
    for _ in range(3):
        you.click(deal, pause=0.6)
    assert isinstance(you.app.scene, DailyScreen)
    you.choose("day:2021-05-24")
    assert you.table.match.table.record.daily == "2021-05-24"


def test_the_open_screen_follows_another_copy(glance, clock):
    you = glance()
    you.choose("daily")
    other = Home(you.app.home.folder)
    other.save(new_match(DAILY.table(MONDAY)))
    other.close()
    you.idle(3)
    you.settle()
    assert you.sees("continue")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_twist_has_a_name_and_a_picture(language):
    twists = [*DAILY.week, DAILY.plain]
    assert len({Words(language)(f"daily.twist.{twist.key}") for twist in twists}) == 8
    assert len({sprite_file(twist.picture).read_bytes() for twist in twists}) == 8


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_monkey_meets_no_crash_and_no_dead_end(glance, clock, language):
    you = glance(language=language)
    you.choose("daily", "deal")
    give_up(you)
    monkey = Monkey(you, 0)
    for _ in range(10):
        clock.now += timedelta(hours=13)
        you.app.go.deal_of_the_day("bang")
        you.settle()
        monkey.run(16)
    assert monkey.screens[DailyScreen.__name__] > 40 and len(monkey.screens) > 2
