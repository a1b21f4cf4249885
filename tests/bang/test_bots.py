"""The law's bots: fair, repeatable, and right where the answer is plain."""

from io import BytesIO
from math import exp
from random import Random
from struct import pack

import pytest
from msgspec.structs import astuple

from game.bang.bots import BOTS, search
from game.bang.bots.features import describe
from game.bang.bots.inputs import parts, row_names
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.network import NARROW, ONE, WIDE, Network, Weights, numbers, read_weights
from game.bang.bots.rollouts import after_replies
from game.bang.sets import rule_set
from game.bang.setup import RULES
from game.core.rules import BOT_NAMES
from tests.bang.scenes import DEAD, DUDS, dealt, decisions, holding, scene
from tests.secrets import disguise

BASE = rule_set()
PARTS = parts(BASE)
ROW_NAMES = [name for part, slots in PARTS.items() for slot in slots for name in row_names(BASE, part, slot)]
SIZE = (1 + len(ROW_NAMES) + NARROW) * WIDE + 2 * NARROW + 1
LAST_OUTLAW = {3: DEAD, 5: DEAD, 6: DEAD}


def choice(name, game):
    return RULES.bot(name)(game.view(1), Random(0))


def finish_turn(name, game):
    moves, turn = [], game.turn
    while game.legal and game.turn == turn and "end" not in moves:
        moves.append(choice(name, game))
        game.play(moves[-1])
    return moves


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_move_is_legal_repeats_and_owes_nothing_to_a_secret(name):
    luck, questions = Random(1), set()
    for game in decisions(7):
        move = choice(name, game)
        assert move in game.legal
        assert choice(name, disguise(game, 1, luck)) == move
        questions.add(game.view(1).question.kind)
    assert questions == {"pick", "play", "discard", "dodge", "indians", "duel", "store", "give"}


def test_normal_wins_far_more_than_random():
    def wins(name):
        games = [dealt(seed) for seed in range(30)]
        for game in games:
            luck = Random(0)
            while game.legal:
                game.play(RULES.bot(name)(game.view(1), luck))
        return sum(game.sheriff.alive for game in games)

    assert wins("normal") >= wins("random") + 12


@pytest.mark.parametrize("name", BOTS)
def test_the_last_outlaw_is_shot(name):
    game = scene({1: holding("bang-AS", "missed-2S"), 2: {"life": 1}, **LAST_OUTLAW})
    assert choice(name, game) == "play bang-AS at 2"


@pytest.mark.parametrize("name", BOTS)
def test_a_deadly_shot_is_dodged(name):
    game = scene({1: holding("missed-2S", life=1), 2: holding("bang-AS")}, turn=2)
    assert choice(name, game) == "answer missed-2S"


@pytest.mark.parametrize("name", BOTS)
def test_the_deputy_does_not_kill_the_sheriff(name):
    game = scene({1: {"life": 1}, 2: {"life": 1}, 4: holding("gatling-10H"), 5: {"life": 1}}, turn=4)
    assert choice(name, game) == "end"


def test_hard_finds_a_win_four_cards_deep():
    sheriff = holding("panic-JH", "bang-AS", "bang-2D", "beer-6H", life=1)
    outlaw = {"life": 2, "table": ["volcanic-10S"]}
    game = scene({1: sheriff, 2: outlaw, **LAST_OUTLAW})
    finish_turn("hard", game)
    assert game.winners == (1, 4)


def test_hard_does_not_dawdle_over_a_certain_win():
    game = scene({1: holding("barrel-QS", "bang-AS", "beer-6H", life=3), 2: {"life": 1}, **LAST_OUTLAW})
    assert finish_turn("hard", game) == ["play bang-AS at 2"]


def test_the_search_does_bounded_work_on_a_huge_hand(monkeypatch):
    hand = ["bang-AS", "panic-JH", "cat-balou-KH", "duel-JS", "jail-JS", "indians-KD", "scope-AS", "barrel-QS"]
    game = scene({1: holding(*hand, "mustang-8H", "winchester-8S", "volcanic-10S", "saloon-5H", "dynamite-2H")})
    judged, worth = [], search.worth
    monkeypatch.setattr(search, "worth", lambda position: judged.append(position) or worth(position))
    search.search(Lookahead.of(game))
    assert search.POSITIONS <= len(judged) < search.POSITIONS + len(game.legal)


def test_the_replies_follow_the_script_and_the_imagined_deck():
    ((_, ended),) = Lookahead.of(scene({1: {"life": 1}})).outcomes("end")
    rest = [card for card in ended.deck if card not in (*DUDS, "bang-AS")]
    assert after_replies(ended, [*rest, *DUDS, "bang-AS"], 0) == 0
    assert after_replies(ended, [*rest, "bang-AS", *DUDS], 0) > 0


def test_the_lookahead_forks_at_a_barrel_by_the_hearts_that_are_left():
    game = scene({1: holding("bang-AS"), 2: {"table": ["barrel-QS"]}}, discard=["beer-6H", "beer-7H"])
    odds = {after.seats[1].life: odds for odds, after in Lookahead.of(game).outcomes("play bang-AS at 2")}
    hearts = (sum(card.endswith("H") for card in BASE.deck) - 2) / 76
    assert odds == pytest.approx({4: hearts, 3: 1 - hearts})


def test_the_lookahead_turns_no_card_and_its_odds_add_up():
    for game in decisions(4):
        position = Lookahead.of(game)
        for move in game.legal:
            outcomes = list(position.outcomes(move))
            assert sum(odds for odds, _ in outcomes) == pytest.approx(1)
            assert all(after.deck == tuple(sorted(game.deck)) for _, after in outcomes)


def test_the_shipped_weights_fit_the_slots():
    weights = read_weights()
    assert list(weights.rows) == ROW_NAMES
    assert {len(numbers(row)) for row in (*weights.rows.values(), weights.law_bias)} == {WIDE}
    assert [len(numbers(layer)) for layer in astuple(weights)[2:]] == [WIDE * NARROW, NARROW, NARROW, 1]


def test_the_packed_arithmetic_agrees_with_plain_lists():
    luck = Random(2)
    whole = [luck.randint(-500, 500) for _ in range(SIZE)]
    unread = (weight / ONE for weight in whole)

    def row(size):
        return [next(unread) for _ in range(size)]

    def add(*rows):
        return [sum(lane) for lane in zip(*rows, strict=True)]

    def cut(numbers):
        return [max(number, 0) for number in numbers]

    def picked(part, values):
        return [rows[min(value, len(rows)) - 1] for rows, value in zip(tables[part], values, strict=True) if value]

    bias = row(WIDE)
    tables = {part: [[row(WIDE) for _ in range(most)] for most in slots.values()] for part, slots in PARTS.items()}
    middle, middle_bias, last, (last_bias,) = [row(NARROW) for _ in range(WIDE)], row(NARROW), row(NARROW), row(1)
    packed = BytesIO(pack(f"<{SIZE}h", *whole))
    law_bias, rows = packed.read(2 * WIDE), {name: packed.read(2 * WIDE) for name in ROW_NAMES}
    layers = [packed.read(2 * size) for size in (WIDE * NARROW, NARROW, NARROW, 1)]
    network = Network(Weights(dict(reversed(rows.items())), law_bias, *layers), BASE)
    for seed in range(5):
        seen = describe(Lookahead.of(dealt(seed, level=seed)))
        shared = [r for part in ("scene", "outlook", "sheriff", "deputy") for r in picked(part, getattr(seen, part))]
        gang = [cut(add(*shared, *picked("gang", kit), *picked("stance", stance))) for kit, stance in seen.gang]
        pooled = add(cut(add(bias, *shared)), *gang)
        units = cut(add(middle_bias, *([level * w for w in ws] for level, ws in zip(pooled, middle, strict=True))))
        odds = last_bias + sum(unit * weight for unit, weight in zip(units, last, strict=True))
        assert network.chance(seen) == pytest.approx(1 / (1 + exp(-odds)), abs=0.002)
