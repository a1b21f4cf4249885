"""The hint, the win meter, the cost of a move and the par."""

from random import Random

import pytest

from game.bang.bots.reasons import REASONS, reason_for
from game.bang.coach import advise, move_cost, par, win_chance
from game.core.events import PUBLIC
from game.core.resources import load_data
from tests.bang.scenes import DEAD, decisions, holding, scene
from tests.bang.test_bots import set_decisions, with_sets
from tests.bang.test_new_content import machinery
from tests.secrets import disguise

LAST_OUTLAW = {2: {"life": 1}, 3: DEAD, 5: DEAD, 6: DEAD}


def test_no_secret_changes_a_hint_the_meter_or_a_cost():
    luck = Random(1)
    for game in list(decisions(4))[::2]:
        real, other = game.view(1), disguise(game, 1, luck).view(1)
        move = luck.choice(game.legal)
        assert advise(real) == advise(other)
        assert 0 <= win_chance(real) == win_chance(other) <= 1
        assert 0 <= move_cost(real, move) == move_cost(other, move) <= 1


def test_the_replay_never_blames_a_hinted_move():
    for game in list(decisions(4))[1::2]:
        assert move_cost(game.view(PUBLIC), advise(game.view(1)).move) == 0


def test_a_move_costs_the_same_whichever_card_of_its_name_is_played():
    view = scene({1: holding("bang-AS", "bang-2D", table=["winchester-8S"])}).view(1)
    assert move_cost(view, "play bang-AS at 4") == move_cost(view, "play bang-2D at 4") > 0.01


def test_throwing_the_game_away_costs_all_of_it():
    seats = {**LAST_OUTLAW, 1: holding("bang-AS", "duel-JS", life=1), 2: holding("bang-2D", "bang-3D", life=1)}
    view = scene(seats).view(1)
    assert win_chance(view) == 1
    assert move_cost(view, "play duel-JS at 2") == 1


def test_the_meter_knows_a_finished_game():
    won = scene({1: holding("bang-AS"), **LAST_OUTLAW}, ["play bang-AS at 2"])
    lost = scene({1: {"life": 1}, 2: holding("bang-AS")}, turn=2)
    assert (win_chance(won.view(1)), win_chance(lost.view(1))) == (1, 0)


def test_the_meter_rises_with_the_sheriffs_life_and_the_gangs_losses():
    tables = [{1: {"life": 1}}, {1: {"life": 3}}, {}, {2: DEAD}, {2: DEAD, 6: DEAD}]
    chances = [win_chance(scene(seats).view(1)) for seats in tables]
    assert chances == sorted(set(chances))


@pytest.mark.parametrize(
    ("seats", "move", "reason"),
    [
        ({}, "end", "nothing-to-play"),
        ({1: holding("beer-6H")}, "end", "hold"),
        ({1: holding("beer-6H")}, "play beer-6H", "long-game"),
        ({1: holding("beer-6H", life=2)}, "play beer-6H", "heal"),
        ({1: holding("beer-6H", character="suzy-lafayette")}, "play beer-6H", "empty-hand"),
        ({1: holding("bang-AS")}, "play bang-AS at 2", "sure-hit"),
        ({1: holding("bang-AS"), 2: {"life": 1}}, "play bang-AS at 2", "finish-off"),
        ({1: holding("bang-AS"), 2: holding("missed-2S", life=1)}, "play bang-AS at 2", "wear-down"),
        ({1: holding("bang-AS"), 2: {"table": ["barrel-QS"]}}, "play bang-AS at 2", "wear-down"),
        ({1: holding("duel-JS", "bang-AS"), 2: holding("bang-2D")}, "play duel-JS at 2", "win-duel"),
        ({1: holding("duel-JS"), 2: holding("bang-2D")}, "play duel-JS at 2", "drain"),
        ({1: holding("cat-balou-KH"), 4: {"table": ["jail-4H"]}}, "play cat-balou-KH at 4 take jail-4H", "relieve"),
        ({1: holding("panic-JH"), 2: {"table": ["scope-AS"]}}, "play panic-JH at 2 take scope-AS", "disarm"),
        ({1: holding("panic-JH"), 2: {"table": ["jail-4H"]}}, "play panic-JH at 2 take jail-4H", "long-game"),
        ({1: holding("schofield-KS")}, "play schofield-KS", "reach"),
        ({1: holding("schofield-KS", table=["carabine-AC"])}, "play schofield-KS", "long-game"),
    ],
)
def test_a_reason_is_true_of_the_table(seats, move, reason):
    game = scene(seats)
    assert move in game.legal
    assert reason_for(game.view(1), move).key == reason


@pytest.mark.parametrize(
    ("seats", "event", "moves", "reason"),
    [
        ({1: holding("iron-plate-AD")}, None, ["play iron-plate-AD"], "cover"),
        ({1: holding("howitzer-9S")}, None, ["play howitzer-9S"], "long-game"),
        ({1: {"table": ["howitzer-9S"]}}, None, ["use howitzer-9S"], "crowd"),
        ({1: holding("punch-10S"), 2: {"table": ["sombrero-7C"]}}, None, ["play punch-10S at 2"], "wear-down"),
        ({1: holding("punch-10S"), 2: {"table": ["sombrero-7C"]}}, "lasso", ["play punch-10S at 2"], "sure-hit"),
        ({1: holding("mustang-8H")}, "lasso", ["play mustang-8H"], "long-game"),
        ({1: holding("barrel-QS")}, "curse", ["play barrel-QS"], "long-game"),
        ({1: holding("jail-JS")}, "blessing", ["play jail-JS at 2"], "long-game"),
        ({1: holding("duel-JS", "bang-AS"), 2: holding("bang-2D")}, "sermon", ["play duel-JS at 2"], "drain"),
        ({1: {"character": "chuck-wengam"}}, None, ["end"], "best-chance"),
        (
            {1: holding("brawl-JS", "beer-6S"), 2: holding("bang-AS", table=["scope-AS"])},
            None,
            ["play brawl-JS", "take scope-AS"],
            "disarm",
        ),
        (
            {1: holding("missed-2S", table=["scope-AS"]), 2: holding("bang-AS", "bang-2D", character="vulture-sam")},
            "ricochet",
            ["end", "pass", "answer missed-2S"],
            "best-chance",
        ),
    ],
)
def test_a_reason_is_true_with_the_sets(seats, event, moves, reason):
    game = with_sets(seats, event, moves[:-1])
    assert moves[-1] in game.legal
    assert reason_for(game.view(1), moves[-1]).key == reason


def test_giving_a_life_is_healing_and_keeping_it_is_no_wound():
    view = with_sets({4: {"life": 1}}, "blood-brothers", phase="start").view(1)
    assert [reason_for(view, move).key for move in ("heal 4", "pass")] == ["heal", "best-chance"]


def test_the_coach_serves_every_mix_of_the_sets():
    luck = Random(1)
    for count, game in enumerate(set_decisions(14)):
        view = game.view(1)
        assert {reason_for(view, move).key for move in game.legal} <= set(REASONS)
        if count % 40 == 0:
            assert 0 <= win_chance(view) == win_chance(disguise(game, 1, luck).view(1)) <= 1
            assert move_cost(view, advise(view).move) == 0


def test_every_legal_move_has_a_listed_reason():
    given = {reason_for(game.view(1), move).key for game in decisions(20) for move in game.legal}
    gambler = machinery({1: {"character": "gambler"}})
    given.add(reason_for(gambler.view(1), "ability").key)
    assert set(REASONS) - {"empty-hand"} <= given <= set(REASONS)


def test_every_rung_has_a_par_and_the_top_is_the_hardest():
    assert [rung["key"] for rung in load_data("bang/par")] == [rung["key"] for rung in load_data("ladder")]
    assert 1 > par()[0] > par()[3] > par()[-1] > 0
