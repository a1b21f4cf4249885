"""Corners of the rules that the cases leave out, as scenes."""

from itertools import product

import pytest

from game.cash.split import split
from game.core.errors import TableError
from game.core.events import PUBLIC
from tests.cash.scenes import play_round, scene

TENS = [10] * 5
COP = {"cop": True}


def column(game, key):
    return [seat[key] for seat in game.report()["seats"]]


def who(asked, question):
    return [seat for step, seat in asked if step == question]


def cards_shown(game):
    return [shown.cards for shown in game.view(PUBLIC).past[-1].seats]


def test_the_split_is_the_best_of_all_ways_to_pay():
    for twenties, tens, fives, sharers in product(range(5), range(5), range(6), range(1, 7)):
        ways = []
        for share in range(0, (20 * twenties + 10 * tens + 5 * fives) // sharers + 1, 5):
            purses = [(a, b, (share - 20 * a - 10 * b) // 5) for a in range(5) for b in range(5)]
            left = {(twenties, tens, fives)}
            for _ in range(sharers):
                after = ((x - a, y - b, z - c) for x, y, z in left for a, b, c in purses if c >= 0)
                left = {notes for notes in after if min(notes) >= 0}
            ways += [(-share, notes) for notes in left]
        share, (x, y, z) = min(ways)
        loot = (20,) * twenties + (10,) * tens + (5,) * fives
        assert split(loot, sharers) == (-share, (20,) * x + (10,) * y + (5,) * z)


@pytest.mark.parametrize(("boxed", "shown"), [(False, "triple"), (True, None)])
def test_a_card_aimed_at_one_who_withdrew_is_shown_unless_boxed(boxed, shown):
    game = scene(boxed=boxed)
    play_round(game, {1: "load triple", 2: "load bang, withdraw"})
    assert cards_shown(game) == [(shown,), (None,), ("click",), ("click",)]
    assert column(game, "wounds") == [0, 0, 0, 0]


def test_a_triple_hides_its_victims_card_and_a_bang_does_not():
    game = scene()
    play_round(game, {1: "load triple", 3: "load bang"})
    assert cards_shown(game) == [("triple",), (None,), ("bang",), ("click",)]


def test_wounds_are_not_counted_past_the_one_that_kills():
    game = scene({4: {"wounds": 2}})
    play_round(game, {1: "load triple, aim 4", 2: "load bang, aim 4", 3: "load bang"})
    assert column(game, "wounds") == [0, 0, 0, 3]


def test_the_survivor_wins_at_once_without_a_split_even_as_the_boxed_cop():
    game = scene({1: COP, 2: {"wounds": 2}, 3: {"wounds": 3}, 4: {"wounds": 3}}, boxed=True, bank=TENS)
    play_round(game, {1: "load bang"})
    assert (game.winners, game.round, column(game, "money")) == ((1,), 1, [0, 0, 0, 0])


def test_a_call_counts_only_once_the_telephone_has_gone_round():
    game = scene({1: COP})
    play_round(game, {1: "call"}, until=(4, "pass"))
    assert (game.calls, game.legal) == (0, ("pass",))
    game.play("pass")
    assert game.calls == 1


def test_the_telephone_goes_round_for_a_dead_cop_but_not_after_three_calls():
    assert who(play_round(scene({1: {**COP, "wounds": 3}})), "telephone") == [2, 3, 4]
    assert who(play_round(scene({1: COP}, calls=3)), "telephone") == []


@pytest.mark.parametrize(("number", "holders"), [(6, [1, 2, 3, 4]), (7, [])])
def test_the_boxed_telephone_stops_after_round_six(number, holders):
    clicks = {"hand": ["click"] * 3}
    game = scene({1: {**COP, **clicks}, 2: clicks, 3: clicks, 4: clicks}, boxed=True, round=number)
    assert who(play_round(game), "telephone") == holders


@pytest.mark.parametrize(
    ("boxed", "last_nerve", "winner"), [(True, "stay", 1), (True, "withdraw", 2), (False, "withdraw", 1)]
)
def test_the_boxed_cop_may_take_one_marker_after_the_third_call(boxed, last_nerve, winner):
    clicks = {"hand": ["click"] * 3}
    seats = {1: {**COP, **clicks, "shame": 2, "money": 200}, 2: {**clicks, "money": 90}, 3: clicks, 4: clicks}
    game = scene(seats, boxed=boxed, round=6, calls=2)
    for move in ("call", "withdraw", last_nerve):
        play_round(game, {1: move})
    assert game.winners == (winner,)


def test_after_the_shooting_come_the_specialist_the_telephone_and_the_tough():
    game = scene({1: {"power": "specialist"}, 2: {"power": "tough", **COP}}, bank=TENS)
    asked = play_round(game, {1: "load triple", 2: "share"})
    assert asked[-5:] == [("swap", 1), ("telephone", 1), ("telephone", 3), ("telephone", 4), ("share", 2)]
    assert column(game, "money") == [10, 10, 10, 10]


def test_a_pass_neither_spends_nor_shows_a_power():
    game, plain = scene({2: {"power": "tough"}}), scene()
    for table in (game, plain):
        play_round(table, {2: "withdraw"})
    assert game.view(1) == plain.view(1)
    assert who(play_round(game, {2: "withdraw, share"}), "share") == [2]
    assert who(play_round(game, {2: "withdraw"}), "share") == []


def test_the_tough_alone_takes_everything():
    game = scene({1: {"power": "tough"}}, bank=TENS)
    play_round(game, {1: "withdraw, share", 2: "withdraw", 3: "withdraw", 4: "withdraw"})
    assert column(game, "money") == [50, 0, 0, 0]


def test_the_dead_use_no_power():
    dying = {1: "specialist", 2: "tough", 3: "second-gun"}
    game = scene({seat: {"power": power, "wounds": 2} for seat, power in dying.items()}, count=6)
    asked = play_round(game, {1: "load triple", 4: "load bang, aim 3", 6: "load bang"})
    assert asked[-1] == ("nerve", 6)
    assert [len(hand) for hand in column(game, "hand")] == [7] * 6


def test_the_specialist_needs_a_target_who_stayed_and_a_card_to_discard():
    specialist = {1: {"power": "specialist"}}
    assert who(play_round(scene(specialist), {1: "load triple", 2: "withdraw"}), "swap") == []
    assert who(play_round(scene(specialist, round=8), {1: "load triple"}), "swap") == []


def test_a_wounded_specialist_may_swap_but_only_once():
    game = scene({1: {"power": "specialist"}})
    play_round(game, {1: "load triple, swap bang", 4: "load triple"})
    assert column(game, "hand")[0] == ["click"] * 5 + ["bang", "triple"]
    assert who(play_round(game, {1: "load triple"}), "swap") == []


def test_a_grenade_asks_everyone_and_is_pulled_only_once():
    game = scene({1: {"power": "insane"}})
    assert who(play_round(game, {1: "aim 2 grenade", 2: "aim 1", 3: "aim 1"}), "nerve") == [1, 2, 3, 4]
    play_round(game, until=(1, "aim"))
    assert game.legal == ("aim 2", "aim 3", "aim 4")


def test_a_grenade_set_off_by_a_bang_spares_the_wounded_and_those_who_withdrew():
    game = scene({1: {"power": "insane", "wounds": 2}, 4: {"power": "tough"}, 5: COP}, count=5, bank=TENS)
    asked = play_round(game, {1: "aim 2 grenade", 2: "load bang", 4: "withdraw", 5: "load bang"})
    assert column(game, "wounds") == [3, 1, 1, 0, 1]
    assert asked[-1] == ("nerve", 5)
    assert column(game, "money") == [0] * 5


def test_the_second_gun_and_the_specialist_come_even_after_an_explosion():
    game = scene({1: {"power": "insane"}, 2: {"wounds": 2}, 3: {"power": "second-gun"}, 4: {"power": "specialist"}})
    play_round(game, {1: "aim 2 grenade", 4: "load triple, swap click"})
    assert [len(hand) for hand in column(game, "hand")] == [7, 0, 14, 7]


def test_an_explosion_can_kill_everyone():
    game = scene({1: {"power": "insane", "wounds": 2}} | {seat: {"wounds": 2} for seat in (2, 3, 4)})
    play_round(game, {1: "aim 2 grenade", 4: "load triple"})
    assert game.winners == ()


def test_the_second_gun_takes_only_from_the_lowest_seat_of_the_first_to_die():
    game = scene({1: {"power": "second-gun"}} | {seat: {"wounds": 2} for seat in (2, 4, 6)}, count=6)
    play_round(game, {1: "load bang", 3: "load triple"})
    assert [len(hand) for hand in column(game, "hand")] == [14, 0, 7, 7, 7, 7]
    play_round(game, {5: "load bang"})
    assert [len(hand) for hand in column(game, "hand")] == [12, 0, 6, 7, 6, 6]


@pytest.mark.parametrize(
    ("script", "wounds"),
    [
        ({1: "load click, load bang, aim 3, aim 4"}, [0, 3, 0, 1]),
        ({1: "load triple, load triple, aim 3, aim 3"}, [0, 3, 2, 0]),
        ({1: "load triple, load bang, aim 3, aim 3"}, [0, 3, 2, 0]),
        ({1: "load bang, load triple, aim 3, aim 4", 4: "load triple"}, [1, 3, 0, 1]),
        ({1: "load bang, load triple, aim 3, aim 4, withdraw"}, [0, 3, 0, 0]),
    ],
)
def test_each_of_two_guns_fires_its_own_card_in_its_own_step(script, wounds):
    game = scene({1: {"power": "second-gun"}, 2: {"wounds": 2}})
    play_round(game, {1: "load bang"})
    play_round(game, script)
    assert column(game, "wounds") == wounds


def test_dragon_skin_takes_one_wound_from_both_volleys_and_can_die_of_it():
    game = scene({2: {"power": "dragon-skin", "wounds": 1}})
    play_round(game, {1: "load triple", 3: "load bang, aim 2"})
    assert (column(game, "wounds")[1], game.view(1).seats[1].power) == (2, "dragon-skin")
    play_round(game, {1: "load bang"})
    assert not game.view(1).seats[1].alive


def test_the_unbreakable_shows_at_the_third_wound_and_dies_of_the_fourth():
    game = scene({2: {"power": "unbreakable", "wounds": 1}})
    seen = []
    for card in ("bang", "bang", "triple"):
        play_round(game, {1: f"load {card}"})
        seen.append((game.view(1).seats[1].power, game.view(1).seats[1].alive))
    assert seen == [(None, True), ("unbreakable", True), ("unbreakable", False)]


def test_the_kids_target_must_choose_too():
    asked = play_round(scene({1: {"power": "kid"}}), {1: "aim 3", 2: "aim 1", 3: "aim 1"})
    assert (who(asked, "aim"), who(asked, "nerve")) == ([2, 3, 4, 1], [1, 3])


def test_a_super_cowards_markers_still_lose_a_tie():
    clicks = {"hand": ["click"]}
    seats = {1: {**clicks, "power": "super-coward", "shame": 2, "money": 40}, 2: {**clicks, "money": 50}}
    game = scene({**seats, 3: clicks, 4: clicks}, round=8)
    play_round(game)
    assert (game.winners, game.ending) == ((2,), "tie-break")


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ({1: COP, 2: COP}, "two cops"),
        ({1: {"power": "kid"}, 2: {"power": "kid"}}, "used twice"),
        ({1: {"hand": ["click"] * 5}}, "too short"),
        ({1: {"hand": ["triple"] * 8}}, "only 1"),
        ({1: {"wounds": 4}}, "from 0 to 3"),
        ({seat: {"wounds": 3} for seat in (1, 2, 3)}, "already over"),
    ],
)
def test_an_impossible_position_is_refused(seats, cause):
    with pytest.raises(TableError, match=cause):
        scene(seats)
