"""Which legal moves are taken for mistakes."""

import pytest

from game.bang.engine.moves import parse
from game.bang.slips import slip
from tests.bang.scenes import DEAD, decisions, expanded, holding, scene
from tests.bang.test_bots import with_sets

SUZY, SLAB = {"character": "suzy-lafayette"}, 3
TWO_LEFT = dict.fromkeys((3, 4, 5, 6), DEAD)
SIDE_BY_SIDE = {2: DEAD, 3: DEAD}


def slip_of(game, move):
    assert move in game.legal, game.legal
    reason = slip(game.view(1), parse(move))
    return reason and reason.key


@pytest.mark.parametrize(
    ("seats", "move", "reason"),
    [
        ({1: holding("beer-6H")}, "play beer-6H", "no-heal"),
        ({1: holding("beer-6H"), 4: {"life": 1}}, "play beer-6H", "no-heal"),
        ({1: holding("beer-6H", life=2)}, "play beer-6H", None),
        ({1: holding("beer-6H", life=2), **TWO_LEFT}, "play beer-6H", "two-left"),
        ({1: holding("beer-6H", **SUZY)}, "play beer-6H", None),
        ({1: holding("beer-6H", "missed-2S", **SUZY)}, "play beer-6H", "no-heal"),
        ({1: holding("saloon-5H"), 2: {"life": 1}}, "play saloon-5H", "no-heal"),
        ({1: holding("saloon-5H"), 4: DEAD}, "play saloon-5H", "no-heal"),
        ({1: holding("saloon-5H"), 4: {"life": 1}}, "play saloon-5H", None),
        ({1: holding("saloon-5H", life=2), **TWO_LEFT}, "play saloon-5H", None),
        ({1: holding("schofield-KS")}, "play schofield-KS", None),
        ({1: holding("schofield-KS", table=["winchester-8S"])}, "play schofield-KS", "worse-gun"),
        ({1: holding("winchester-8S", table=["schofield-KS"])}, "play winchester-8S", None),
        ({1: holding("volcanic-10S", table=["schofield-KS"])}, "play volcanic-10S", None),
        (
            {1: holding("volcanic-10S", table=["schofield-KS"], character="willy-the-kid"), 2: SUZY},
            "play volcanic-10S",
            "worse-gun",
        ),
        ({1: holding("bang-2D"), **SIDE_BY_SIDE}, "play bang-2D at 4", "partner"),
        ({1: holding("bang-2D")}, "play bang-2D at 2", None),
        ({1: holding("duel-JS")}, "play duel-JS at 4", "partner"),
        ({1: holding("jail-JS")}, "play jail-JS at 4", "partner"),
        ({1: holding("jail-JS")}, "play jail-JS at 3", None),
        ({1: holding("gatling-10H")}, "play gatling-10H", "partner-too"),
        ({1: holding("gatling-10H"), 4: holding("bang-2D")}, "play gatling-10H", "partner-too"),
        ({1: holding("gatling-10H"), 4: holding("missed-2S")}, "play gatling-10H", "partner-answers"),
        ({1: holding("gatling-10H"), 4: DEAD}, "play gatling-10H", None),
        ({1: holding("indians-KD"), 4: holding("missed-2S")}, "play indians-KD", "partner-too"),
        ({1: holding("indians-KD"), 4: holding("bang-2D")}, "play indians-KD", "partner-answers"),
        ({1: holding("general-store-QS")}, "play general-store-QS", None),
        ({1: holding("stagecoach-9S")}, "play stagecoach-9S", None),
        ({1: holding("barrel-QS")}, "play barrel-QS", None),
        ({1: holding("bang-2D")}, "end", None),
    ],
)
def test_a_play(seats, move, reason):
    assert slip_of(scene(seats), move) == reason


@pytest.mark.parametrize(
    ("target", "card", "reason"),
    [
        (1, "barrel-QS", "own-card"),
        (1, "dynamite-2H", None),
        (4, "barrel-QS", "partner"),
        (4, "jail-JS", None),
        (4, "dynamite-2H", None),
        (2, "barrel-QS", None),
        (2, "jail-JS", "helps-the-gang"),
    ],
)
def test_a_card_taken_off_the_table(target, card, reason):
    seats = {1: holding("cat-balou-KH")}
    seats[target] = seats.get(target, {}) | {"table": [card]}
    game = scene(seats)
    (move,) = (move for move in game.legal if parse(move).what == card)
    assert slip_of(game, move) == reason


@pytest.mark.parametrize(
    ("attack", "answer"), [("bang-2D", "missed-2S"), ("indians-KD", "bang-3D"), ("duel-JS", "bang-3D")]
)
@pytest.mark.parametrize(("life", "more", "reason"), [(1, [], "last-life"), (1, ["beer-6H"], None), (2, [], None)])
def test_a_wound_that_could_be_stopped(attack, answer, life, more, reason):
    game = scene({1: holding(answer, *more, life=life), 6: holding(attack)}, turn=6)
    assert (slip_of(game, "pass"), slip_of(game, f"answer {answer}")) == (reason, None)


@pytest.mark.parametrize(("hand", "reason"), [(["missed-2S", "missed-3S"], "last-life"), (["missed-2S"], None)])
def test_a_shot_that_takes_two_answers(hand, reason):
    game = scene({1: holding(*hand, life=1), 2: DEAD, 4: DEAD, SLAB: holding("bang-2D")}, turn=SLAB)
    assert slip_of(game, "pass") == reason
    assert slip_of(game, "answer missed-2S") == (None if reason else "too-few")


@pytest.mark.parametrize(
    ("character", "hand", "reason"),
    [
        ("pixie-pete", ["missed-2S"], "too-few"),
        ("pixie-pete", ["dodge-7D"], None),
        ("molly-stark", ["missed-2S"], None),
        ("suzy-lafayette", ["missed-2S"], None),
        ("suzy-lafayette", ["missed-2S", "panic-JH"], "too-few"),
        ("elena-fuente", ["beer-6H", "beer-6H"], None),
    ],
)
def test_the_first_of_two_answers_is_not_wasted_if_a_second_may_follow(character, hand, reason):
    slab = holding("bang-2D", character="slab-the-killer")
    match = expanded({1: holding(*hand, character=character), 2: DEAD, 4: DEAD, SLAB: slab}, turn=SLAB)
    assert slip_of(match.game, f"answer {hand[0]}") == reason


@pytest.mark.parametrize(("event", "reason"), [(None, None), ("curse", None), ("reverend", "last-life")])
def test_a_beer_that_is_banned_saves_no_last_life(event, reason):
    game = with_sets({1: holding("missed-2S", "beer-6H", life=1), 6: holding("bang-2D")}, event, turn=6)
    assert slip_of(game, "pass") == reason
    game.play("pass")
    assert game.sheriff.alive == (reason is None)


def test_there_is_always_a_move_that_is_no_slip():
    for game in decisions(8):
        assert None in [slip_of(game, move) for move in game.legal], game.legal
