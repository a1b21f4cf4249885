"""Corners of the rules that the cases leave out, as scenes."""

from collections import Counter

import pytest

from game.bang import explain
from game.bang.engine.turn import PassTurn, Play
from game.bang.script import MOST_CARDS_A_TURN
from game.bang.sets import rule_set
from tests.bang.scenes import DEAD, DUDS, dealt, decisions, holding, scene

BASE = rule_set()
SUZY = {"character": "suzy-lafayette"}


def seat(game, number):
    return game.seats[number - 1]


def test_no_card_is_ever_lost_or_doubled():
    for game in decisions(20):
        placed = [card for each in game.seats for card in each.hand + each.table]
        assert Counter([*placed, *game.deck, *game.discards, *game.store]) == Counter(BASE.deck)


def test_the_gang_is_dealt_its_level_but_no_more_than_its_life():
    seats = [(level, each) for level in range(5) for seed in range(8) for each in dealt(seed, level=level).seats[1:]]
    assert any(level == 4 and each.life == 3 and not each.law for level, each in seats)
    for level, each in seats:
        cards = each.life if each.law else min(level, each.life)
        assert len(each.hand) == (cards or each.character == "suzy-lafayette")


def test_the_four_most_wanted_are_the_gang_and_only_the_law_is_picked():
    game = dealt(3, wanted=True, pick=True)
    gang = {each.character for each in game.seats if not each.law}
    assert gang == {"bart-cassidy", "jourdonnais", "slab-the-killer", "willy-the-kid"}
    game.play(game.legal[0])
    game.play(game.legal[0])
    assert "end" in game.legal


def test_a_character_turned_down_comes_round_again_for_the_last_seat():
    game, refused = dealt(5, pick=True), []
    for _ in range(5):
        refused.append(game.legal[1])
        game.play(game.legal[0])
    assert game.legal == tuple(sorted(refused[:2]))
    game.play(game.legal[0])
    assert len({each.character for each in game.seats} & set(BASE.characters)) == 6


def test_a_lawman_may_rob_his_own_table_but_not_his_own_hand():
    game = scene({1: holding("panic-JH", "beer-6H", table=["dynamite-2H"])})
    assert [move for move in game.legal if "panic" in move] == ["play panic-JH at 1 take dynamite-2H"]
    game.play("play panic-JH at 1 take dynamite-2H")
    assert (seat(game, 1).hand, seat(game, 1).table) == (("beer-6H", "dynamite-2H"), ())


def test_the_law_may_waste_one_missed_on_slab():
    game = scene({3: holding("bang-AS"), 4: holding("missed-2S")}, turn=3)
    assert game.legal == ("answer missed-2S", "pass")
    game.play("answer missed-2S")
    assert seat(game, 4).life == 3
    assert "missed-2S" in game.discards


def test_the_law_may_take_a_wound_and_keep_its_card():
    game = scene({1: holding("bang-AS"), 2: holding("indians-KD")}, ["pass"], turn=2)
    assert (seat(game, 1).life, seat(game, 1).hand) == (4, ("bang-AS",))


def test_a_second_barrel_is_not_tested_once_the_first_has_held():
    target = {"character": "jourdonnais", "table": ["barrel-QS"]}
    game = scene({1: holding("bang-AS"), 2: target}, ["play bang-AS at 2"], deck=["beer-6H", "beer-7H"])
    assert (seat(game, 2).life, game.discards) == (4, ("bang-AS", "beer-6H"))


def test_lucky_duke_escapes_dynamite_on_either_card():
    game = scene({4: {"table": ["dynamite-2H"]}}, turn=4, phase="start", deck=["missed-2S", "bang-AS"])
    assert (seat(game, 4).life, seat(game, 5).table) == (4, ("dynamite-2H",))
    assert game.discards == ("missed-2S", "bang-AS")


def test_the_sheriff_keeps_his_cards_when_the_deputy_dies_in_a_duel_of_his_own():
    seats = {1: holding("bang-AS", "beer-6H"), 4: holding("duel-JS", life=1), 5: DEAD, 6: DEAD}
    game = scene(seats, ["play duel-JS at 1", "answer bang-AS"], turn=4)
    assert not seat(game, 4).alive
    assert seat(game, 1).hand[0] == "beer-6H"


def test_the_renegade_brings_no_reward():
    game = scene({2: holding("indians-KD"), 3: {"life": 1}}, turn=2)
    assert not seat(game, 3).alive
    assert seat(game, 2).hand == ()


def test_suzy_drinks_the_beer_that_her_last_beer_draws():
    suzy = holding("beer-6H", life=2, table=["dynamite-2H"], **SUZY)
    game = scene({1: suzy}, phase="start", deck=["missed-2S", "beer-7H", *DUDS])
    assert seat(game, 1).life == 1
    assert {"beer-6H", "beer-7H"} <= set(game.discards)


def test_suzy_draws_nothing_after_the_win():
    seats = {1: holding("bang-AS", **SUZY), 2: {"life": 1}, 3: DEAD, 5: DEAD, 6: DEAD}
    game = scene(seats, ["play bang-AS at 2"])
    assert (game.winners, seat(game, 1).hand) == ((1, 4), ())


def test_a_dead_deputy_shares_the_win():
    seats = {1: holding("bang-AS"), 2: {"life": 1}, 3: DEAD, 4: DEAD, 5: DEAD, 6: DEAD}
    assert scene(seats, ["play bang-AS at 2"]).winners == (1, 4)


def test_a_choice_between_the_two_stagecoaches_makes_itself():
    game = scene({1: holding("stagecoach-9S", "stagecoach-9S"), 2: holding("cat-balou-KH")}, turn=2)
    assert (game.turn, seat(game, 1).hand) == (4, ("stagecoach-9S",))


def test_an_outlaw_whose_panic_cannot_reach_the_sheriff_turns_on_the_deputy():
    seats = {4: holding("beer-6H"), 5: holding("duel-JS", "panic-JH", character="vulture-sam")}
    game = scene(seats, turn=5)
    assert (seat(game, 1).life, seat(game, 4).life) == (5, 3)


def test_a_gang_turn_that_would_never_end_is_cut_short():
    hoard = [card for card in BASE.deck if card != "stagecoach-9S"]
    game = scene({1: holding(*hoard), 2: holding("stagecoach-9S", "stagecoach-9S")}, deck=[])
    game.stack[:], game.turn, plays = [PassTurn(2), Play(2)], 2, []
    game.watcher = lambda event: plays.append(event.args["seat"]) if event.key == "play" else None
    game.begin()
    assert plays.count(2) == MOST_CARDS_A_TURN


@pytest.mark.parametrize(
    ("card", "target", "reason"),
    [
        ("missed-2S", None, "only-an-answer"),
        ("barrel-KS", None, "already-laid"),
        ("bang-AS", 1, "not-yourself"),
        ("bang-AS", 3, "out-of-reach"),
        ("bang-AS", 5, "dead"),
        ("panic-JH", 3, "panic-too-far"),
        ("panic-JH", 6, "nothing-to-take"),
        ("jail-JS", 2, "already-jailed"),
    ],
)
def test_a_refusal_gives_its_reason(card, target, reason):
    game = scene({1: holding(card, table=["barrel-QS"]), 2: {"table": ["jail-4H"]}, 5: DEAD})
    assert explain.objection(game.view(1), card, target).key == reason


def test_a_play_is_legal_exactly_when_nothing_objects_to_it():
    for game in decisions(6):
        if "end" in game.legal:
            view, offered = game.view(1), {tuple(move.split()[1:4:2]) for move in game.legal}
            for card in seat(game, game.turn).hand:
                for target in range(1, 7) if BASE.card[card].aim else [None]:
                    words = (card, str(target)) if target else (card,)
                    assert (words in offered) == (explain.objection(view, card, target) is None), (card, target)
