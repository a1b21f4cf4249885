"""The rules, as scenes."""

import pytest

from game.core.errors import IllegalMove, TableError
from game.core.events import PUBLIC
from game.showdown.catalog import CARD_ORDER
from game.showdown.view import RIVER
from tests.showdown.scenes import play, scene

NO_HIT = "beartrap blank battery"


def owned(game):
    return [len(robot.hand) + len(robot.stack) for robot in game.seats]


def energies(game):
    return [robot.energy for robot in game.seats]


def test_bidding_opens_once_both_stacks_hold_a_card():
    game = scene("stack hit")
    assert game.legal == ("stack battery", "stack beartrap", "stack blank", "stack hit")
    play(game, "stack hit")
    assert game.legal == ("bid 1", "bid 2", "stack battery", "stack beartrap", "stack blank")


def test_an_empty_hand_must_bid_and_the_river_counts():
    game = scene("stack hit, stack hit", hands=("hit", CARD_ORDER))
    assert game.legal == ("bid 1", "bid 2", "bid 3", "bid 4", "bid 5")


def test_after_a_bid_there_is_only_a_raise_or_a_fold():
    game = scene("stack hit, stack hit, stack blank, bid 2")
    assert (game.to_act, game.legal) == (1, ("bid 3", "fold"))
    with pytest.raises(IllegalMove):
        game.play("stack battery")


def test_the_highest_possible_bid_ends_the_bidding():
    game = scene("stack blank, stack blank, bid 2")
    assert game.past[0].flips == ((1, "blank"), (2, "blank"))
    assert owned(game) == [4, 3]


def test_a_called_bluff_flips_its_own_hit():
    game = scene("stack hit, stack blank, bid 1, fold")
    assert game.past[0].flips == ((1, "hit"),)
    assert owned(game) == [3, 4]


def test_a_stack_is_flipped_from_the_top_and_only_as_far_as_the_bid():
    game = scene("stack hit, stack hit, stack blank, stack blank, bid 1, fold")
    assert game.past[0].flips == ((1, "blank"),)
    assert owned(game) == [4, 3]


@pytest.mark.parametrize(
    ("move", "flip", "loser"), [("flip river", (RIVER, "hit"), 1), ("flip opponent", (2, "blank"), 2)]
)
def test_after_its_own_stack_the_flipper_chooses(move, flip, loser):
    game = scene("stack blank, stack blank, bid 2, fold", hands=(CARD_ORDER, NO_HIT))
    assert (game.to_act, game.legal) == (1, ("flip opponent", "flip river"))
    game.play(move)
    assert (game.past[0].flips[-1], game.past[0].loser) == (flip, loser)


def test_a_flip_with_no_choice_is_made_for_the_flipper():
    game = scene("stack blank, stack blank, bid 3, flip opponent", hands=(CARD_ORDER, NO_HIT))
    assert game.past[0].flips == ((1, "blank"), (2, "blank"), (RIVER, "hit"))


@pytest.mark.parametrize(("own", "other", "after"), [("battery", "beartrap", 7), ("beartrap", "battery", 8)])
def test_cards_act_on_the_flipper_in_order_and_energy_stops_at_ten(own, other, after):
    assert energies(scene(f"stack {own}, stack {other}, bid 2")) == [after, 10]


def test_running_out_of_energy_ends_the_game_before_a_battery_can_help():
    game = scene("stack beartrap, stack battery, bid 2", energies=(3, 10))
    assert (game.winners, energies(game), owned(game)) == ((2,), [0, 10], [4, 4])


def test_running_out_on_the_last_flip_of_the_bid_still_loses():
    assert scene("stack beartrap, stack hit, bid 1, fold", hands=("beartrap", "hit"), energies=(2, 1)).winners == (2,)


def test_the_last_card_goes_into_the_river_and_ends_the_game():
    game = scene("stack blank, stack battery, bid 1, fold", hands=(CARD_ORDER, "battery"))
    assert game.winners == (1,)
    assert sorted(game.river) == sorted(CARD_ORDER)


def test_the_start_alternates_whoever_loses():
    game = scene("stack blank, stack blank, bid 1, fold", turn=2)
    assert (game.past[0].loser, game.to_act) == (1, 1)
    play(game, f"stack {game.seats[0].hand[-1]}, stack blank, bid 1, fold")
    assert (game.past[1].loser, game.to_act) == (2, 2)


def test_any_card_may_be_lost_and_flipped_river_cards_stay():
    lost = set()
    for seed in range(20):
        game = scene("stack blank, stack blank, bid 2, fold, flip river", hands=(CARD_ORDER, NO_HIT), seed=seed)
        [card] = game.seats[0].lost
        assert sorted(game.river) == sorted(["hit", card])
        assert (game.view(PUBLIC).river, game.seats[0].stack) == ((None, None), ())
        lost.add(card)
    assert lost == set(CARD_ORDER)


def test_a_seat_sees_its_own_cards_and_of_the_others_only_what_is_flipped():
    game = scene("stack hit, stack battery, stack blank, stack blank, bid 1, bid 3, fold", hands=(CARD_ORDER, NO_HIT))
    own, other = game.view(1).seats
    assert (own.hand, own.stack) == (("beartrap", "battery"), ("blank", "hit"))
    assert (other.hand, other.stack, other.lost) == ((None,), ("blank", "battery"), (None,))
    assert (game.view(2).seats[0].stack, game.view(2).seats[1].lost) == ((None, None), ("hit",))


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"hands": ("hit hit", CARD_ORDER)}, "used twice"),
        ({"hands": ("", CARD_ORDER)}, "already over"),
        ({"energies": (10, 0)}, "already over"),
        ({"energies": (11, 10)}, "energy"),
        ({"hands": (NO_HIT, CARD_ORDER), "river": ["blank"]}, "missing from the hands: hit"),
        ({"turn": 3}, "turn"),
    ],
)
def test_a_position_that_play_could_not_reach_is_refused(position, complaint):
    with pytest.raises(TableError, match=complaint):
        scene(**position)
