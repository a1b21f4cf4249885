"""The law's bots: fair, repeatable, and right where the answer is plain."""

from functools import cache
from io import BytesIO
from math import exp
from random import Random
from struct import pack

import pytest
from msgspec import convert
from msgspec.structs import astuple

from game.bang.bots import BOTS, search
from game.bang.bots.features import describe
from game.bang.bots.inputs import parts, row_names
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.network import NARROW, ONE, WIDE, Network, Weights, numbers, read_weights
from game.bang.bots.rollouts import after_replies
from game.bang.sets import CATALOG, rule_set
from game.bang.setup import RULES, Options, Position, start
from game.core.rules import BOT_NAMES
from tests.bang.scenes import DEAD, DUDS, dealt, decisions, holding, position, scene
from tests.secrets import disguise

BASE = rule_set()
PARTS = parts(BASE)
ROW_NAMES = [name for part, slots in PARTS.items() for slot in slots for name in row_names(BASE, part, slot)]
SIZE = (1 + len(ROW_NAMES) + NARROW) * WIDE + 2 * NARROW + 1
LAST_OUTLAW = {3: DEAD, 5: DEAD, 6: DEAD}
BARRELS = ((2, "QS"), (3, "KS"), (4, "AC"))


def choice(name, game):
    return RULES.bot(name)(game.view(1), Random(0))


def with_sets(seats, event=None, moves=(), **more):
    """A scene with Dodge City, and with this event in force."""
    game = start(0, Options(dodge_city=True), convert(position(seats, event=event, **more), Position))
    game.begin()
    for move in moves:
        game.play(move)
    return game


def set_decisions(games):
    """Every decision of some games with each mix of the sets, played by rule of thumb with slips."""
    for seed in range(games):
        luck, mix = Random(seed), 7 if seed % 2 else 1 + seed // 2 % 7
        game = dealt(seed, pick=seed == 1, dodge_city=mix & 1 > 0, high_noon=mix & 2 > 0, fistful=mix & 4 > 0)
        while game.legal:
            yield game.copy()
            game.play(luck.choice(game.legal) if luck.random() < 0.1 else choice("easy", game))


@cache
def questions_of_the_sets():
    """The first game at each kind of question, and at the common kinds under each event. The bots share them."""
    met = {}
    for game in set_decisions(80):
        kind = game.view(1).question.kind
        met.setdefault((kind, game.event if kind in ("play", "dodge", "discard") else None), game)
    return met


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


@pytest.mark.parametrize("name", BOTS)
def test_every_question_of_the_sets_gets_a_legal_move_that_owes_nothing_to_a_secret(name):
    luck, met = Random(1), questions_of_the_sets()
    for game in met.values():
        move = choice(name, game)
        assert move in game.legal
        assert choice(name, disguise(game, 1, luck)) == move
    assert {kind for kind, _ in met} >= {"pay", "plunder", "draw", "copy", "brothers", "guess", "ranch", "daltons"}
    assert {event for _, event in met} >= set(CATALOG.events)


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("card", ["iron-plate-AD", "knife-8H", "canteen-7H", "pony-express-QD"])
def test_a_green_card_is_laid(name, card):
    assert choice(name, with_sets({1: holding(card)})) == f"play {card}"


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(
    ("sheriff", "event"),
    [
        ({"table": ["knife-8H"]}, None),
        (holding("springfield-KS", "missed-2S"), None),
        (holding("punch-10S"), "sermon"),
    ],
)
def test_the_last_outlaw_is_shot_with_a_new_card(name, sheriff, event):
    game = with_sets({1: sheriff, 2: {"life": 1}, **LAST_OUTLAW}, event)
    finish_turn(name, game)
    assert game.winners == (1, 4)


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(
    ("seats", "event", "move"),
    [
        ({1: {"life": 4}}, "hard-liquor", "draw"),
        ({1: {"life": 2}, 4: {"life": 3}}, "blood-brothers", "pass"),
        ({1: {"table": ["pony-express-QD"]}}, None, "use pony-express-QD"),
    ],
)
def test_a_turn_opens_with_the_plain_move(name, seats, event, move):
    assert choice(name, with_sets(seats, event, phase="start")) == move


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(("gone", "move"), [("H", "guess black"), ("S", "guess red")])
def test_peyote_is_guessed_by_the_cards_that_are_left(name, gone, move):
    discard = [card for card in CATALOG.deck if card.endswith(gone)]
    assert choice(name, with_sets({}, "peyote", phase="start", deck=[], discard=discard)) == move


@pytest.mark.parametrize("name", BOTS)
def test_cards_are_discarded_onto_the_deck_under_abandoned_mine(name):
    game = with_sets({1: holding("missed-2S", "missed-3S", "beer-6S", "dodge-7D", life=1)}, "abandoned-mine", ["end"])
    for laid in range(3):
        assert len(game.known_top) == laid
        game.play(choice(name, game))


@pytest.mark.parametrize("name", BOTS)
def test_an_endless_turn_does_its_duty_and_ends(name):
    deck = ["beer-6S", "bang-AS", *DUDS]
    game = with_sets(
        {1: holding("stagecoach-9S", character="sean-mallory")}, "law-of-the-west", phase="start", deck=deck
    )
    game.acts = ("ability",) * 100
    assert [move.split(" at ")[0] for move in finish_turn(name, game)] == ["play bang-AS", "end"]


def test_the_lookahead_keeps_a_brawl_and_a_roulette_to_a_few_outcomes():
    shots = [card for card in CATALOG.deck if card.startswith("bang")]
    hands = {number: holding(*shots[4 * number : 4 * number + 4]) for number in range(2, 7)}
    brawl = with_sets({1: holding("brawl-JS", "beer-6S"), **hands})
    barrels = {number: holding(*DUDS[number : number + 1], table=[f"barrel-{face}"]) for number, face in BARRELS}
    sheriff = holding("missed-2S", "missed-3S", "dodge-7D")
    roulette = with_sets({1: sheriff, **barrels}, phase="start", deck=[], events=["russian-roulette"])
    for game, move, most in ((brawl, "play brawl-JS", 4), (roulette, "answer missed-2S", 16)):
        odds = [after.odds for after in Lookahead.of(game).outcomes(move)]
        assert 1 < len(odds) <= most
        assert sum(odds) == pytest.approx(1)


def test_a_ready_defence_is_seen_as_a_missed_and_a_hideout_as_a_mustang():
    def seen(sheriff):
        return describe(Lookahead.of(with_sets({1: sheriff}))).sheriff

    assert seen({"table": ["iron-plate-AD", "hideout-KD"]}) == seen(holding("missed-2S", table=["mustang-8H"]))


def test_the_terms_count_only_with_a_set_and_as_the_trainer_reckons_them():
    base, expanded = (describe(Lookahead.of(game)) for game in (scene({}), with_sets({})))
    network = Network(read_weights(), BASE, {"trust": 500, "trust/3": 250, "sheriff/life": -100})
    assert network.chance(base) == Network(read_weights(), BASE).chance(base)
    votes = network.votes(expanded)
    assert network.chance(expanded) == pytest.approx(1 / (1 + exp(0.1 * 5 - sum(votes) / 2 - votes[3] / 4)))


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
    (ended,) = Lookahead.of(scene({1: {"life": 1}})).outcomes("end")
    rest = [card for card in ended.deck if card not in (*DUDS, "bang-AS")]
    assert after_replies(ended, [*rest, *DUDS, "bang-AS"], 0) == 0
    assert after_replies(ended, [*rest, "bang-AS", *DUDS], 0) > 0


def test_the_lookahead_forks_at_a_barrel_by_the_hearts_that_are_left():
    game = scene({1: holding("bang-AS"), 2: {"table": ["barrel-QS"]}}, discard=["beer-6H", "beer-7H"])
    odds = {after.seats[1].life: after.odds for after in Lookahead.of(game).outcomes("play bang-AS at 2")}
    hearts = (sum(card.endswith("H") for card in BASE.deck) - 2) / 76
    assert odds == pytest.approx({4: hearts, 3: 1 - hearts})


def test_the_lookahead_turns_no_card_and_its_odds_add_up():
    for game in decisions(4):
        position = Lookahead.of(game)
        for move in game.legal:
            outcomes = list(position.outcomes(move))
            assert sum(after.odds for after in outcomes) == pytest.approx(1)
            assert all(after.deck == tuple(sorted(game.deck)) for after in outcomes)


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
