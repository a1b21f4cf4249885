"""Every claim that the coach makes is true of its table, and so is its plan."""

from random import Random

import pytest

from game.bang.bots.heuristics import easy
from game.bang.bots.moves import distinct
from game.bang.engine.turn import Play
from game.bang.reasons import reasons_for
from game.bang.reasons.plan import plan_for
from game.core.events import Reason
from game.ui.kit.words import phrases
from tests.bang.claims import CLAIMS, Trial, holds
from tests.bang.scenes import DEAD, decisions, holding, scene
from tests.bang.test_bots import set_decisions, with_sets
from tests.bang.test_new_content import machinery
from tests.secrets import disguise

SHERIFF_IS_SLAB = {3: {"character": "black-jack"}}


def check(game, moves, seed=0):
    """The keys of the claims, each of which held under two orders of the deck."""
    view, keys = game.view(1), set()
    for move in moves:
        facts = reasons_for(view, move)
        assert facts, move
        for trial in (Trial(game, move, seed), Trial(game, move, seed + 1)):
            assert [fact for fact in facts if not holds(fact, trial)] == [], move
        keys |= {fact.key for fact in facts}
    return keys


@pytest.mark.parametrize(("played", "least"), [(lambda: decisions(8), 50), (lambda: set_decisions(21), 60)])
def test_every_claim_over_played_games_is_true(played, least):
    luck, keys = Random(1), set()
    for count, game in enumerate(played()):
        moves = distinct(game.legal)
        keys |= check(game, luck.sample(moves, min(2, len(moves))), count)
    assert len(keys) >= least


def test_every_claim_has_a_check_and_words():
    worded = {key.removeprefix("advice.") for key in phrases("en") if key.startswith("advice.")}
    assert worded == {*CLAIMS, "unless-lucky"}


def test_a_false_claim_is_caught():
    trial = Trial(scene({1: holding("bang-AS"), 2: holding("missed-2S")}), "play bang-AS at 2", 0)
    assert holds(Reason("spends", {"target": 2, "cards": ["missed-2S"]}), trial)
    assert not holds(Reason("drops", {"target": 2, "count": 3}), trial)


def test_no_secret_changes_a_reason():
    luck = Random(2)
    for game in list(set_decisions(4))[::3]:
        move = luck.choice(game.legal)
        assert reasons_for(game.view(1), move) == reasons_for(disguise(game, 1, luck).view(1), move)


def test_a_kill_names_the_shots_that_never_come():
    game = scene({1: holding("bang-AS"), 2: holding("bang-2D", "bang-3D", life=1)})
    assert reasons_for(game.view(1), "play bang-AS at 2") == (
        Reason("open", {"target": 2, "count": 1}),
        Reason("dies", {"target": 2}),
        Reason("spares-sheriff", {"count": 2}),
    )


@pytest.mark.parametrize(
    ("seats", "event", "moves", "keys"),
    [
        ({}, None, ["end"], "nothing-to-play"),
        ({1: holding("beer-6H")}, None, ["end"], "keeps"),
        ({1: holding("beer-6H", "beer-7H", life=1)}, None, ["end"], "unplayed must-discard"),
        ({1: holding("beer-6H")}, None, ["play beer-6H"], "heals-no-lawman"),
        ({1: holding("beer-6H", character="suzy-lafayette")}, None, ["play beer-6H"], "empty-hand heals-no-lawman"),
        ({1: holding("saloon-5H", life=2), 2: {"life": 1}}, None, ["play saloon-5H"], "heals heals-gang"),
        ({1: holding("bang-AS"), 2: holding("beer-6H", life=1)}, None, ["play bang-AS at 2"], "open drinks"),
        ({1: holding("bang-AS"), 2: holding("missed-2S")}, None, ["play bang-AS at 2"], "spends-last"),
        ({1: holding("bang-AS"), 2: holding("dodge-7D")}, None, ["play bang-AS at 2"], "spends"),
        ({1: holding("bang-AS"), 2: {"table": ["barrel-QS"]}}, None, ["play bang-AS at 2"], "tested drops"),
        ({1: holding("bang-AS"), 2: {"table": ["barrel-QS"]}}, "curse", ["play bang-AS at 2"], "open drops"),
        ({1: holding("punch-10S"), 2: {"table": ["sombrero-7C"]}}, "lasso", ["play punch-10S at 2"], "open drops"),
        (
            {1: holding("bang-AS", character="slab-the-killer"), 2: {"table": ["barrel-QS"]}, **SHERIFF_IS_SLAB},
            None,
            ["play bang-AS at 2"],
            "tested-too drops",
        ),
        (
            {1: holding("duel-JS", "bang-AS"), 2: holding("bang-2D")},
            None,
            ["play duel-JS at 2"],
            "duel-count drops spares-sheriff",
        ),
        (
            {1: holding("indians-KD"), 4: holding("bang-AS"), 2: holding("bang-2D"), 3: DEAD, 5: DEAD, 6: DEAD},
            None,
            ["play indians-KD"],
            "drains-all spends spares-sheriff",
        ),
        ({1: holding("mustang-8H")}, "lasso", ["play mustang-8H"], "muted"),
        ({1: holding("schofield-KS")}, None, ["play schofield-KS"], "reach in-reach"),
        ({1: holding("mustang-8H"), 2: holding("bang-AS")}, None, ["play mustang-8H"], "cover spares-sheriff"),
        (
            {1: holding("cat-balou-KH"), 4: {"table": ["jail-4H"]}},
            None,
            ["play cat-balou-KH at 4 take jail-4H"],
            "rid-of would-miss",
        ),
        (
            {1: holding("missed-2S", table=["scope-AS"]), 2: holding("bang-AS", "bang-2D", character="vulture-sam")},
            "ricochet",
            ["end", "pass", "answer missed-2S"],
            "saves-card",
        ),
        (
            {1: holding("duel-JS"), 4: holding("bang-AS")},
            None,
            ["play duel-JS at 4", "pass"],
            "duel-count drops keeps",
        ),
    ],
)
def test_the_facts_of_a_scene(seats, event, moves, keys):
    game = with_sets(seats, event, moves[:-1])
    assert [fact.key for fact in reasons_for(game.view(1), moves[-1])] == keys.split()
    check(game, moves[-1:])


def test_a_ghost_is_not_said_to_be_hurt():
    game = with_sets({3: {}, 4: DEAD, 5: holding("bang-AS")}, "ghost-town", turn=3, deck=["duel-JS", "bang-2D"])
    game.play("play duel-JS at 5")
    assert "ghost-unhurt" in check(game, game.legal)


def test_an_ability_that_the_coach_has_never_met_gets_a_reason():
    assert reasons_for(machinery({1: {"character": "gambler"}}).view(1), "ability")


def test_a_plan_is_what_then_happens_whatever_the_deck():
    def choose(view):
        return easy(view, Random(0))

    lengths = set()
    for game in [*decisions(6), *set_decisions(8)]:
        plan, made, turn = plan_for(game.view(1), choose(game.view(1)), choose), [], game.turn
        while len(made) < len(plan.moves):
            assert game.turn == turn
            move = choose(game.view(1))
            made += [move] * isinstance(game.stack[-1], Play)
            game.play(move)
        assert tuple(made) == plan.moves
        lengths.add((len(made), plan.whole))
    assert {(0, False), (1, False), (1, True), (3, True), (4, False)} <= lengths
