"""A gangster's visit behind the curtain: one drag, a moment to take it back, and a briefing the first time."""

from random import Random

import pygame
import pytest

from game.cash.catalog import POWERS
from game.ui.games.cash.briefing import power_briefing, role_briefing
from game.ui.kit.words import LANGUAGES, Words
from tests.ui.gangsters import RING, aimed, on_screen, seated, sit
from tests.ui.test_pass_and_play import on_show, with_other_secrets

pytestmark = pytest.mark.usefixtures("blank_pictures")


def drag(you, card, target, settle=True):
    you.drag(f"load {card}", you.reach(f"seat:{target}"), settle)


def test_a_plain_round_for_six_people_takes_thirteen_clicks_or_drags(visit, monkeypatch):
    you, _ = sit(visit, match := seated(*[{}] * 6))
    posted, post = [], pygame.event.post
    monkeypatch.setattr(pygame.event, "post", lambda event: posted.append(event.type) or post(event))
    while you.table.ask()[:2] != ("curtain", 1) or not match.game.past:
        how, seat, _ = you.table.ask()
        drag(you, "bang", seat % 3 + 4 - 3 * (seat > 3)) if how == "privately" else you.take_turn(lambda all: all[0])
    assert posted.count(pygame.MOUSEBUTTONDOWN) == 13
    assert posted.count(pygame.KEYDOWN) == 6  # each taps once at the count
    assert match.table.moves[:12] == ["load bang"] * 6 + [f"aim {seat}" for seat in (5, 6, 4, 2, 3, 1)]


@pytest.mark.parametrize("way", ["take-back", pygame.K_ESCAPE])
@pytest.mark.parametrize("seat", [1, 4])
def test_a_drag_can_be_taken_back_until_the_curtain_falls(visit, seat, way):
    you, _ = sit(visit, match := seated())
    for number in range(1, 5):
        you.choose("lift")
        if number == seat:
            drag(you, "triple", 3, settle=False)
            you.idle(1.5)
            assert "Loaded: Triple Bang!\nAiming at: Cy." in on_screen(you)
            you.choose(way) if way == "take-back" else you.press(way)
            you.idle(5)
            assert you.table.ask()[:2] == ("privately", seat)
        drag(you, "click", number % 4 + 1)
    assert match.table.moves == ["load click"] * 4 + RING


def test_the_curtain_waits_for_one_who_points_at_take_it_back_but_not_for_a_pointer_left_there(visit):
    you, _ = sit(visit, seated({"power": "kid"}))
    you.choose("lift")
    you.choose("load click", settle=False)
    you.app.draw()
    assert you.app.controls.pointed.name == "take-back"
    you.idle(3)
    assert you.table.ask()[:2] == ("curtain", 2)
    you.choose("lift")
    drag(you, "bang", 3, settle=False)
    you.point("take-back")
    you.idle(10)
    assert you.table.ask()[:2] == ("leaving", 2)


def test_a_press_that_just_misses_the_end_of_a_visit_does_not_begin_the_next(visit):
    you, heard = sit(visit, seated(), keys=True)
    you.choose("lift", "load click")
    you.choose("seat:2", settle=False)
    while you.table.ask().how == "leaving":
        you.idle(0.25)
    assert heard == ["tap", "curtain"]
    you.now += 1
    you.press(pygame.K_RETURN, pause=0)
    assert you.table.ask()[:2] == ("curtain", 2)


def test_a_visit_that_is_interrupted_at_its_end_stands_and_is_hidden(visit):
    you, _ = sit(visit, match := seated())
    you.choose("lift")
    drag(you, "bang", 2, settle=False)
    you.post(pygame.WINDOWFOCUSLOST)
    assert you.table.ask()[:2] == ("curtain", 2) and match.table.moves == ["load bang"]


def test_a_choice_by_the_mouse_at_the_count_can_be_taken_back_too(visit):
    you, _ = sit(visit, match := aimed())
    you.choose("by-curtain", "lift")
    you.choose("withdraw", "take-back", "stay", settle=False)
    you.settle()
    assert match.table.moves[8:] == ["stay"]


def test_a_card_dropped_on_oneself_or_on_the_felt_loads_nothing_and_a_click_only_loads(visit):
    you, heard = sit(visit, match := seated())
    you.choose("lift")
    drag(you, "bang", 1)
    assert not match.table.promised and you.app.say("why.not-yourself") in on_screen(you)
    you.drag("load bang", (640, 420))
    assert not match.table.promised and you.app.say("why.drop-on-a-gangster") in on_screen(you)
    you.choose("load bang")
    assert match.table.promised == {1: ["load bang"]} and heard == ["tap"]


def test_the_second_gun_drags_twice_and_the_insane_pulls_the_grenade_first(visit):
    seats = {"power": "second-gun"}, {"power": "insane"}, {}, {"wounds": 2}
    you, _ = sit(visit, match := aimed(*seats, cards=["click", "click", "bang", "click"], nerves=["stay"] * 4))
    while you.table.ask().how != "curtain":
        you.take_turn(lambda all: all[0])
    you.choose("lift")
    drag(you, "triple", 3)
    drag(you, "click", 2)
    you.choose("lift", "grenade")
    drag(you, "bang", 1)
    you.choose("lift")
    drag(you, "click", 1)
    loads = ["load triple", "load click", "load bang", "load click"]
    assert match.table.moves[12:] == [*loads, "aim 3", "aim 2", "aim 1 grenade", "aim 1"]


def test_one_who_plays_alone_can_drag_too(visit):
    you = visit()
    you.app.settings.lessons_offered = ["cash"]
    you.choose("play:cash", "deal")
    drag(you, "bang", 3)
    match = you.table.match
    assert [move for move, seat in zip(match.table.moves, match.actors, strict=True) if seat == 1] == [
        "load bang",
        "aim 3",
    ]


def test_the_last_card_is_loaded_unasked_and_the_aim_can_still_be_taken_back(visit):
    hands = [{"hand": [card]} for card in ("bang", "click", "triple", "click")]
    you, _ = sit(visit, match := seated(*hands, round=8))
    you.choose("lift")
    assert "Loaded: Bang!" in on_screen(you) and not you.sees("unload")
    you.choose("seat:3", "take-back", settle=False)
    you.choose("seat:2", "lift", "seat:3", "lift", "seat:4", "lift", "seat:1")
    assert match.table.moves == ["load bang", "load click", "load triple", "load click", *RING]


def test_the_last_card_still_aims_when_it_is_dragged(visit):
    cards = "bang", "click", "triple", "click"
    you, _ = sit(visit, match := seated(*({"hand": [card]} for card in cards), round=8))
    for seat, card in enumerate(cards, 1):
        you.choose("lift")
        drag(you, card, seat % 4 + 1)
    assert match.table.moves == [*(f"load {card}" for card in cards), *RING]


def test_any_loaded_card_aims_when_it_is_dragged_and_another_says_why_not(visit):
    you, _ = sit(visit, match := seated({"power": "kid"}))
    for seat in (1, 2, 3, 4):
        you.choose("lift", "load triple")
        if seat > 1:
            drag(you, "bang", 1)
            assert you.app.say("why.unload") in on_screen(you)
            drag(you, "triple", 1)
    you.choose(*["lift"] * you.sees("lift"))
    drag(you, "triple", 3)
    assert match.table.moves == ["load triple"] * 4 + ["aim 1"] * 3 + ["aim 3"]


@pytest.mark.parametrize(("shown", "visitors"), [(True, [2, 3, 4, 1]), (False, [1, 2, 3, 4, 1])])
def test_the_last_card_spares_the_cunning_a_visit_and_the_kid_too_once_known(visit, shown, visitors):
    match = seated({"power": "kid"}, {"power": "cunning"}, round=8)
    match.game.seats[0].power_shown = match._marks[0].seats[0].power_shown = shown
    you, seen = sit(visit, match)[0], []
    while (ask := you.table.ask()).how != "count":
        seen += [ask.seat] * (ask.how == "curtain")
        you.take_turn(lambda all: all[0])
    assert seen == visitors


def test_from_outside_every_first_visit_is_the_same(visit):
    """The same presses, the same sounds at the same times, and the same frame afterwards."""

    def first_visit(power, cop):
        you, heard = sit(visit, seated({"power": power, "cop": cop}, {"cop": not cop}))
        you.app.sound.play = lambda name: heard.append((name, round(you.now, 2)))
        you.choose("lift")
        say, words = you.app.say, on_screen(you)
        assert power_briefing(say, power, shared=True) in words and role_briefing(say, cop, boxed=False) in words
        if power == "insane":
            you.choose("grenade")
            you.now -= 0.81
        drag(you, "bang", 2)
        assert you.table.ask()[:2] == ("curtain", 2)
        return heard, on_show(you)

    first, *others = map(first_visit, ("tough", "kid", "cunning", "insane"), (True, False, True, False))
    assert [other == first for other in others] == [True] * 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_briefing_is_much_longer_than_another(language):
    say = Words(language)
    for boxed in (False, True):
        roles = [len(role_briefing(say, cop, boxed)) for cop in (False, True)]
        assert max(roles) < 1.1 * min(roles)
    powers = [len(power_briefing(say, power, shared=True)) for power in POWERS]
    assert max(powers) < 1.6 * min(powers)


def test_a_person_is_briefed_at_their_first_visit_whenever_that_is_and_only_then(visit):
    you, briefed = sit(visit, match := seated({"cop": True}, round=4))[0], []
    while len(briefed) < 5:
        if you.table.ask().how == "privately" and match.game.stage == "load":
            briefed.append("Secret: " in on_screen(you))
            drag(you, "click", you.table.ask().seat % 4 + 1)
        else:
            you.take_turn(lambda all: all[0])
    assert briefed == [True] * 4 + [False]


def test_the_end_of_a_visit_shows_no_other_seats_secret(visit):
    you, _ = sit(visit, seated({"power": "tough"}, {"power": "insane"}, {"power": "undertaker", "cop": True}))
    for seat in (1, 2):
        you.choose("lift")
        drag(you, "bang", 4, settle=False)
        assert you.table.ask().how == "leaving"
        same = on_show(you) == with_other_secrets(you, seat, Random(seat))
        assert same
        you.settle()


@pytest.mark.parametrize("late", [0.25, 1.5])
def test_a_late_click_on_were_watching_opens_nothing(visit, late):
    you, _ = sit(visit, seated(moves=["load click"] * 4 + RING[:3]))
    you.app.settings.speed = "slow"
    you.choose("lift")
    you.choose("seat:1", "done", settle=False)
    you.app.draw()
    button = you.app.controls.named("watching").box
    while you.table.ask().how == "gather":
        you.idle(0.25)
    you.idle(late)
    for point in (button.topleft, button.bottomright, button.topright, button.center):
        you.click(point, pause=0)
        assert not you.table.log.is_open and you.table.moving
    assert you.table.timeline._hurried == (late > 1)


def test_no_tooltip_comes_up_at_a_new_question_until_the_pointer_is_moved(visit):
    you, _ = sit(visit, seated())
    x, y = you.point("seat:3")
    assert you.app.say("cash.none-seen") in on_screen(you)
    you.table.hand_over.behind_curtain = 1
    for nudge, shown in ((0, False), (3, False), (12, True)):
        you.wait(0)
        you.app.draw(always=True)
        you.mouse(pygame.MOUSEMOTION, (x + nudge, y))
        you.idle(1)
        assert (you.app.say("cash.none-seen") in on_screen(you)) == shown
