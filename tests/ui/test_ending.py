"""The end poster, the records beside it and the ride up the ladder, through the real event loop."""

from concurrent.futures import wait
from itertools import pairwise
from threading import Event

import pygame
import pytest

from game.bang.deeds import DEEDS
from game.bang.figures import figures_of
from game.bang.ladder import RUNGS
from game.bang.review.analysis import analyse
from game.core.table import Player, Table
from game.games import new_match
from game.store.badges import NewBadge
from game.ui.games.bang import trail
from game.ui.games.bang.ladder import Ladder, rules_of
from game.ui.games.bang.reviewer import BangReviewer
from game.ui.kit.words import LANGUAGES, Words
from game.ui.table.layout import POSTER
from game.ui.table.reviewer import Reviewer
from tests.bang.scenes import DEAD, holding, position
from tools import tour
from tools.endings import climbed, finish
from tools.monkey import Monkey

REAL_REVIEW = BangReviewer.review


@pytest.fixture
def you(glance, monkeypatch):
    """With a coach who says nothing, since his review is slow."""
    monkeypatch.setattr(BangReviewer, "review", Reviewer.review)
    you = glance()
    you.heard = []
    monkeypatch.setattr(you.app.sound, "play", you.heard.append)
    return you


def lines(you):
    return you.words.split("\n")


def seconds_until(you, words):
    began = you.now
    while words not in you.words:
        assert you.now < began + 10, you.words
        you.think(0.1)
    return you.now - began


def test_the_figures_come_one_by_one_with_a_thump_and_are_the_game_s(you):
    you.app.settings.speed, match = "normal", climbed(3)
    finish(you, match, settle=False)
    assert you.sees("next-rung")
    assert "Rounds" not in you.words
    seconds_until(you, "10 wounds taken")
    assert "Kills" not in you.words
    you.settle()
    figures = figures_of(match)
    assert (figures.rounds, figures.shots, figures.hits, figures.kills) == (7, 14, 8, 4)
    told = "7|Rounds|10 wounds taken|14|Shots|8 hits|4|Kills|2 in one turn|"
    assert told in "|".join(lines(you))
    assert "The Sheriff was down to 2 lives.\nRound 2  ·  Bart Cassidy  ·  BANG!" in you.words
    assert you.heard.count("stamp") >= 6


def test_a_click_hurries_them(you):
    you.app.settings.speed, took = "normal", []
    for clicks in (0, 1):
        finish(you, climbed(4), settle=False)
        if clicks:
            you.click(POSTER.center, pause=0)
        took.append(seconds_until(you, "without a scratch"))
    assert took[1] < took[0] / 4


@pytest.mark.parametrize("setting", [("speed", "instant"), ("reduced_motion", True)])
def test_some_settings_show_all_at_once(you, setting):
    you.app.settings.speed = "normal"
    setattr(you.app.settings, *setting)
    finish(you, climbed(9), settle=False)
    assert "Only a Beer saved the Sheriff." in you.words
    you.choose("next-rung", settle=False)
    you.think(0)
    assert "The Long Ride" in you.words
    assert you.sees("deal")


def test_an_undo_silences_the_poster_and_another_ending_has_its_own(you):
    you.app.settings.speed = "normal"
    you.sit(tour.missed_win())
    you.move("end", settle=False)
    while not you.table.over:
        you.think(0.25)
    you.press(pygame.K_z, pygame.KMOD_CTRL, pause=0)
    you.heard.clear()
    you.idle(4)
    assert "stamp" not in you.heard
    you.move("play bang-AS at 2")
    assert "1|Shot|1 hit|1|Kill|" in "|".join(lines(you))
    assert "The last blow" not in you.words


def test_a_game_that_a_setting_ends_has_its_honours_too(you):
    you.app.home.finish(climbed(1, seed=1))
    you.app.settings.auto_answer = True
    seats = {1: holding("missed-2S"), 2: {"life": 1}, 3: DEAD, 4: holding("gatling-10H"), 5: DEAD, 6: DEAD}
    you.sit(new_match(Table(game="bang", position=position(seats, turn=4))))
    you.move("play gatling-10H")
    assert "New record\nFirst win" in you.words


def test_the_coach_says_that_he_is_counting_until_he_has(you, monkeypatch):
    may_finish = Event()
    monkeypatch.setattr(BangReviewer, "review", lambda *args: may_finish.wait(20) and REAL_REVIEW(*args))
    you.sit(match := tour.missed_win())
    you.move("end")
    assert "The last blow" in you.words
    assert "still going over your moves" in you.words
    may_finish.set()
    wait([you.table.ending.study.work])
    you.wait(0)
    assert analyse(match).agreement == (0, 1)
    assert "Matched the coach\n0%\n0 of 1 choice" in you.words
    assert "still going" not in you.words


def test_records_are_against_earlier_games_and_only_for_one_that_counts(you):
    finish(you, climbed(3, seed=14))
    assert "New record" not in you.words
    finish(you, match := climbed(3))
    assert "Quickest win\nWindmill Ranch\n7 rounds, down from 12" in you.words
    assert "2 kills in a turn\nYour most was 1." in you.words
    assert you.words.count("New record") == 2
    uncounted = climbed(4)
    uncounted.table.record.counts = False
    finish(you, uncounted)
    assert "New record" not in you.words
    assert not you.sees("next-rung")
    finish(you, climbed(4))
    assert {"First win", "Level 2 beaten", "3 wins in a row", "First clean win"} <= set(lines(you))
    you.sit(match)
    assert you.words.count("New record") == 2


def test_showdown_has_its_records_too(you):
    finish(you, tour.last_round("pail", won=False))
    finish(you, tour.last_round("pail", won=True))
    assert "First win\nAgainst: Pail" in you.words


def test_a_new_badge_is_held_up_with_a_fanfare_and_then_pinned_and_comes_only_once(you):
    you.app.settings.speed = "normal"
    finish(you, climbed(3), settle=False)
    seconds_until(you, "Kill two of the gang in one turn")
    assert "honour" in you.heard
    assert you.sees("next-rung")
    you.settle()
    assert "Kill two of the gang" not in you.words
    assert "Two Birds" in lines(you)
    finish(you, climbed(3))
    assert "New badge" not in you.words


def test_among_friends_a_badge_names_who_earned_it(you):
    finish(you, tour.played(Table(game="cash", seed=1, players=[Player(name) for name in "ABCDEF"])))
    key, (seat, *_) = you.table.ending.honours.badges[0]
    assert f"Earned by: {'ABCDEF'[seat - 1]}" in you.app.controls.named(f"badge:{key}").tooltip()[1]


def locks(you):
    canvas = you.app.canvas
    lock = canvas.sprites.picture("tokens/lock", canvas.pixels(pygame.FRect(0, 0, 40, 40)).size)
    return sum(getattr(stroke, "picture", None) is lock for stroke in canvas.strokes)


def test_a_win_rides_to_the_next_rung_whose_lock_springs_once(you):
    for unlocks in (True, False):
        finish(you, climbed(1, seed=4 - unlocks))
        you.app.settings.speed = "normal"
        you.heard.clear()
        you.choose("next-rung", settle=False)
        you.think(0)
        assert "Rung 1 of 9" in you.words
        assert locks(you) == 7 + unlocks
        assert not you.sees("deal")
        you.settle()
        assert locks(you) == 7
        assert "New here\nNo more choosing" in you.words
        assert ("gallop" in you.heard, "unlock" in you.heard) == (True, unlocks)
    you.choose("deal")
    assert you.table.match.table.record.rung == 2


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("keys", [False, True])
def test_hurrying_the_rider_never_deals(you, speed, keys):
    finish(you, climbed(1))
    you.app.settings.speed, you.keys = speed, keys
    you.choose("next-rung", settle=False)
    deal = (1090, 590)
    # At the instant speed there is no rider, so a click that has crossed the screen to Deal means it.
    for _ in range(8 if keys or speed == "normal" else 0):
        you.finish_thinking()
        you.press(pygame.K_RETURN, pause=0.2) if keys else you.click(deal, pause=0.2)
    you.think(0)
    assert isinstance(you.app.scene, Ladder)
    assert you.sees("deal")
    you.idle(1)
    you.press(pygame.K_RETURN) if keys else you.click(deal)
    assert you.table.match.table.record.rung == 2


def test_presses_left_over_from_the_screen_before_hurry_neither_the_poster_nor_the_rider(you):
    match, place = climbed(3), (420, 640)  # where Next rung will be
    *_, last = match.table.moves
    match.rewind(len(match.actors) - 1)
    you.app.settings.speed = "normal"
    you.sit(match)
    you.move(last, settle=False)
    while not you.table.over:
        you.click(place, pause=0.25)
    for _ in range(4):
        you.click(place, pause=0.25)
    assert "The law wins" in you.words
    assert "Kills" not in you.words
    you.click(place)
    you.think(0)
    you.click(place, pause=0.15)
    you.idle(1.5)
    you.wait(0)
    assert "Rung 3 of 9" in you.words


def test_badges_that_find_no_pin_are_counted(you):
    finish(you, climbed(1))
    keys = [badge.key for badge in DEEDS.badges[:7]]
    you.table.ending.honours.badges = [NewBadge(key, ()) for key in keys]
    you.app.draw(always=True)
    assert [bool(you.app.controls.named(f"badge:{key}")) for key in keys] == [True] * 4 + [False] * 3
    assert "+3" in lines(you)
    assert you.app.controls.named("more-badges").tooltip()[1].count("\n") == 2


def test_each_rung_says_how_it_differs_from_the_one_before():
    news = [" ".join(rules_of(Words("en"), rung.number)[0]) for rung in RUNGS]
    assert news[0] == ""
    assert news[2] == "Each of the gang starts with 1 card. That is 1 more than on the rung before."
    assert ["reshuffled" in new for new in news] == [False] * 6 + [True, False, True]
    assert ["Bart Cassidy" in new for new in news] == [False] * 7 + [True, False]
    assert "Night heals nobody" in news[7]


def test_the_rider_s_way_follows_the_dots_from_stop_to_stop():
    assert [(tuple(leg[0]), tuple(leg[-1])) for leg in trail.legs()] == list(pairwise(trail.STOPS))
    assert max(a.distance_to(b) for leg in trail.legs() for a, b in pairwise(leg)) < 32


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES)))
def test_the_monkey_meets_no_crash_and_no_dead_end_at_an_ending_or_on_the_way_up(glance, seed, language):
    you = glance(language=language)
    monkey = Monkey(you, seed)
    finish(you, climbed(3))
    assert you.table.over
    monkey.run(12)
    finish(you, climbed(4))
    you.choose("next-rung", settle=False)
    assert isinstance(you.app.scene, Ladder)
    monkey.run(12)
