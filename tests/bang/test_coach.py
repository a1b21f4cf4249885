"""The hint, the win meter, the cost of a move and the par."""

from random import Random

from game.bang.coach import advise, counsel, move_cost, par, win_chance
from game.bang.engine.moves import parse
from game.core.events import PUBLIC
from game.core.resources import load_data
from tests.bang.scenes import DEAD, dealt, decisions, holding, scene
from tests.bang.test_bots import set_decisions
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


def test_the_coach_serves_every_mix_of_the_sets():
    luck = Random(1)
    for count, game in enumerate(set_decisions(14)):
        view = game.view(1)
        if count % 40 == 0:
            assert 0 <= win_chance(view) == win_chance(disguise(game, 1, luck).view(1)) <= 1
            assert move_cost(view, advise(view).move) == 0


def test_every_rung_has_a_par_and_the_top_is_the_hardest():
    assert [rung["key"] for rung in load_data("bang/par")] == [rung["key"] for rung in load_data("ladder")]
    assert 1 > par()[0] > par()[3] > par()[-1] > 0


def test_the_best_line_costs_nothing_in_another_order():
    view = dealt(4, level=1).view(1)
    plan = counsel(view).plan.moves
    assert [parse(move).card.split("-")[0] for move in plan] == ["duel", "bang", "bang", ""]
    assert move_cost(view, plan[1]) < 0.001 and plan[1] in counsel(view).equals
