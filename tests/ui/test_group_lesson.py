"""The lesson for a group, and the offers that lead to it."""

from random import Random

import pytest

from game.core.table import Player
from game.ui.games.cash.declaration import CASH
from game.ui.games.cash.group_lesson import STEPS, GroupLesson
from game.ui.games.cash.set_up import CashSetUp
from game.ui.kit.words import Words
from tests.ui.gangsters import on_screen, seated, sit

pytestmark = pytest.mark.usefixtures("blank_pictures")
BOT = Player(bot="easy")


def take_lesson(you, pick):
    """Returns the steps that were shown."""
    lesson, steps = you.table, []
    while you.app.scene is lesson:
        steps += [lesson.step] * (lesson.step not in (None, *steps))
        if lesson.ask()[0] == "count" and lesson.step == "keys":
            assert lesson.hand_over.counted() == lesson.match.people
        you.choose("next") if you.sees("next") else you.take_turn(pick)
    you.choose("ok")
    return steps


def test_it_is_offered_at_the_first_curtain_and_leaves_the_real_game_as_it_was(visit):
    you, _ = sit(visit, match := seated())
    real = you.table
    real.save()
    you.choose("group-lesson")
    assert "Ann, choose" in on_screen(you)
    assert take_lesson(you, lambda moves: moves[0]) == list(STEPS)
    assert you.table is real and not match.table.moves and not you.saved().finished()
    assert [save.table.position for save in you.app.home.on_offer] == [match.table.position]
    assert you.sees("try-keys")
    you.choose("lift", "load click", "seat:2")
    assert not you.sees("group-lesson") and not you.sees("try-keys")


@pytest.mark.parametrize("button", ["play:cash", "lesson:cash"])
def test_it_is_offered_from_the_poster_and_leads_to_the_set_up(visit, button):
    you = visit()
    you.choose(button, "group-lesson")
    assert isinstance(you.app.scene, GroupLesson)
    you.choose("menu", "leave-lesson")
    assert isinstance(you.app.scene, CashSetUp)


@pytest.mark.parametrize(
    "players", [[BOT, BOT, Player(), Player()], [Player(), BOT, BOT, BOT, Player()], [BOT, *[Player()] * 5]], ids=len
)
def test_any_group_gets_through_it_whatever_it_chooses(visit, players):
    you = visit()
    you.blinks = True
    for seed in range(2):
        you.app.open(CASH.group_lesson(you.app, players))
        you.settle()
        steps = take_lesson(you, Random(seed).choice)
        assert [step for step in steps if step != "telephone"] == [step for step in STEPS if step != "telephone"]


@pytest.mark.parametrize("by_keys", [True, False])
def test_each_task_is_one_that_can_be_done_just_then(visit, by_keys):
    you, _ = sit(visit, seated())
    you.app.settings.count_of_three = by_keys
    you.choose("group-lesson")
    tasks = {"tap ": "count", "Choose a name": "pause", "Drag a card": "privately", "takes the screen": "curtain"}
    seen = set()
    while (ask := you.table.ask()).how != "recap":
        words = on_screen(you)
        assert {how for task, how in tasks.items() if task in words} <= {ask.how}
        assert "Drag a card" not in words or ask.moves[0].startswith("load")
        assert "Lesson, step" in words and ("Any powers?" in words or ask.how != "pause")
        seen.add((you.table.step, ask.how))
        you.take_turn(lambda moves: "speak:1" if "speak:1" in moves else moves[-(moves[-1] == "stay")])
    assert {("powers", "pause"), ("powers", "curtain"), ("powers", "speaker")} <= seen


def test_it_can_be_read_aloud_in_two_minutes_and_warns_of_the_cop():
    say = Words("en")
    words = " ".join(say(f"group-lesson.{step}", seat="Ann", cop="Bob") for step in STEPS)
    assert len(words.split()) <= 2 * 150
    assert "Stop the cop early" in words and "boxed rules make it harder" in words


@pytest.mark.parametrize("by_keys", [True, False])
def test_back_goes_through_every_step_to_the_first_and_the_lesson_can_be_taken_again(visit, by_keys):
    you, _ = sit(visit, match := seated())
    you.app.settings.count_of_three = by_keys
    you.choose("group-lesson")
    while you.table.step != STEPS[-1]:
        you.choose("next") if you.sees("next") else you.take_turn(lambda moves: moves[0])
    for step in STEPS[-2::-1]:
        you.choose("step-back")
        assert you.table.step == step and f"step {STEPS.index(step) + 1} of" in on_screen(you)
    assert not you.sees("step-back")
    assert take_lesson(you, lambda moves: moves[0]) == list(STEPS)
    assert you.table.match is match and not match.table.moves


def test_back_may_be_clicked_quickly(visit):
    you, _ = sit(visit, seated())
    you.choose("group-lesson")
    while you.table.step != "powers":
        you.take_turn(lambda moves: moves[0])
    point = you.point("step-back")
    for _ in range(3):
        you.click(point, 0.5)
    assert you.table.step == STEPS[0]
