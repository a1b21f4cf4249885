"""`hard` gangsters work out one plan from what the table has seen, and it keeps the cop from the third call."""

from random import Random

import pytest

from game.cash.bots.hard import HARD
from game.cash.bots.hunt import post, posts
from game.cash.setup import Options
from game.core.events import PUBLIC
from game.games import new_match
from game.ui.games.cash.adviser import facts_for
from tests.cash.scenes import play_round, scene
from tests.core.plays import random_table
from tools.bench.cash import play

COP = 2


def after_calls(*holders, **position):
    """A table at which the cop has called once among each of these groups, while the rest withdrew."""
    game = scene({COP: {"cop": True}}, count=6, **position)
    for held in holders:
        play_round(game, {seat: "withdraw" for seat in range(1, 7) if seat not in held} | {COP: "call"})
    return game


def fired_at(game):
    return sorted(duty.target for duty in posts(game.view(PUBLIC)).values() if duty.fire)


def test_every_seat_works_out_the_same_plan_and_it_holds_for_the_round():
    hunts = 0
    for seed in range(40):
        game, luck, plans = new_match(random_table("cash", seed)).game, Random(seed), {}
        while game.to_act:
            if game.stage in ("load", "kid", "cunning", "nerve"):
                plan = posts(game.view(game.to_act))
                assert plan == plans.setdefault(game.round, posts(game.view(PUBLIC)))
                assert all(game.seats[duty.target - 1].alive and duty.target != n for n, duty in plan.items())
            game.play(luck.choice(game.legal))
        hunts += sum(map(bool, plans.values()))
    assert hunts > 10


@pytest.mark.parametrize(
    ("position", "hunted"),
    [
        ({"calls": 0}, False),
        ({"calls": 1, "round": 7}, True),
        ({"calls": 1, "round": 8}, False),
        ({"calls": 2, "round": 6, "boxed": True}, True),
        ({"calls": 2, "round": 7, "boxed": True}, False),
        ({"calls": 3}, False),
    ],
)
def test_the_hunt_lasts_from_the_first_call_while_a_third_may_come(position, hunted):
    game = after_calls(**position)
    assert (post(game.view(1)) is not None, post(game.view(COP))) == (hunted, None)


def test_some_suspects_are_let_through_so_that_the_second_call_tells_them_apart():
    assert set() < set(fired_at(after_calls({1, 2, 3, 4, 5}))) < {1, 2, 3, 4, 5}


def test_with_bullets_enough_every_suspect_faces_one_before_the_third_call():
    game = after_calls({1, 2, 3, 4}, {2, 3, 5, 6}, round=4)
    while game.stage == "load":
        game.play(HARD(game.view(game.to_act), Random(0)))
    gangsters = [seat for seat in game.seats if not seat.cop]
    assert {seat.aims[0] for seat in gangsters} == {2, 3}
    assert {seat.aims[0] for seat in gangsters if seat.loaded == ("triple",)} == {2, 3}


def test_an_unmasked_cop_faces_every_gun_but_bullets_are_saved_for_later_rounds():
    game = after_calls({2, 3}, {2, 4})
    assert [post(game.view(seat)).target for seat in (1, 3, 4, 5, 6)] == [COP] * 5
    assert 1 <= len(fired_at(game)) <= 3


def test_passing_up_the_second_call_clears_nobody_but_passing_up_the_third_does():
    game = after_calls({2, 3}, round=3)
    play_round(game, {3: "withdraw"})
    play_round(game, {COP: "call"})
    assert set(fired_at(game)) == {2, 3}
    play_round(game, {COP: "withdraw"})
    assert set(fired_at(game)) == {COP}


def test_a_hint_says_that_its_move_hunts_a_suspect():
    game, said = after_calls({2, 3}, {2, 4}), []
    gunman = next(number for number, duty in posts(game.view(PUBLIC)).items() if duty.fire)
    while game.stage == "load":
        view = game.view(game.to_act)
        move = HARD(view, Random(0))
        said += [fact.key for fact in facts_for(view, move) if view.viewer == gunman]
        game.play(move)
    assert said == ["hunt-fire", "calls", "rounds", "hunt", "cop", "wound"]


def test_six_hard_mostly_stop_the_cop():
    endings = [play(seed, Options(cop=True), [HARD] * 6).ending for seed in range(12)]
    assert endings.count("cop") < 6
