"""The bots keep to the rules, never peek, and behave as their level and temperament promise."""

from random import Random

import pytest

from game.cash.bots import BOTS
from game.cash.bots.cop import suspicion
from game.cash.bots.observations import bullet_odds
from game.cash.catalog import BULLETS, GANGSTERS, POWERS
from game.cash.setup import RULES, Options
from game.games import new_match
from tests.cash.scenes import play_round, scene
from tests.core.plays import random_table
from tests.secrets import disguise
from tools.bench.cash import play

FOX, BULL, MOUSE, VIPER, OWL, PEACOCK = (
    GANGSTERS.index(name) + 1 for name in ("fox", "bull", "mouse", "viper", "owl", "peacock")
)
RICH, POOR = [20] * 5, [5] * 5
every_level = pytest.mark.parametrize("level", BOTS)
thinkers = pytest.mark.parametrize("level", ["normal", "hard"])


def table(seats=None, **position):
    return scene(seats, count=6, **position)


def rate(level, game, move, tries=60):
    """How often the seat to act makes a move that ends so."""
    view = game.view(game.to_act)
    return sum(BOTS[level](view, Random(seed)).endswith(move) for seed in range(tries)) / tries


def facing(seat, gunmen, game):
    """The game, once the seat must choose with just these guns on it."""
    others = [number for number in range(1, 7) if number != seat]
    aims = {number: seat if number in gunmen else others[place - 1] for place, number in enumerate(others)}
    play_round(game, {number: f"aim {target}" for number, target in aims.items()}, until=(seat, "stay"))
    return game


def odd_position(luck):
    """One that a table file may hold, though no deal would lead to it."""
    seats = {}
    for number, power in enumerate(luck.sample(POWERS, 6), 1):
        wounds = luck.randrange(3 if number < 3 else 4)
        money = luck.choice((0, 5, 33, 425)) * (wounds < 3)
        seats[number] = {"power": power, "wounds": wounds, "money": money, "shame": luck.choice((0, 8))}
        if luck.random() < 0.3:
            seats[number]["hand"] = ["click"] * 5 + ["bang", "bang", "triple"]
    seats[luck.randint(1, 6)]["cop"] = luck.random() < 0.6
    loot = luck.choice(([], [20] * 10 + [10] * 15 + [5] * 15))
    return table(seats, boxed=luck.random() < 0.5, round=luck.randint(1, 8), calls=luck.randrange(4), loot=loot)


@every_level
def test_every_move_is_legal_in_odd_positions(level):
    for seed in range(20):
        luck = Random(seed)
        game = odd_position(luck)
        while game.legal:
            move = BOTS[level](game.view(game.to_act), luck)
            assert move in game.legal
            game.play(move if luck.random() < 0.7 else luck.choice(game.legal))


def test_changing_a_secret_never_changes_a_move_or_a_hint():
    asked = set()
    for seed in range(12):
        luck, game = Random(seed), new_match(random_table("cash", seed)).game
        while seat := game.to_act:
            real, other = game.view(seat), disguise(game, seat, luck).view(seat)
            # Loading and aiming are most of a game and most of the thinking, so a sample of them is enough.
            if game.steps[0][0] not in ("load", "aim") or game.round % 4 == seed % 4:
                for bot in BOTS.values():
                    assert bot(real, Random(seed)) == bot(other, Random(seed))
                assert RULES.hint(real) == RULES.hint(other)
                asked.add(game.steps[0][0])
            game.play(luck.choice(game.legal))
    assert asked == {"load", "aim", "nerve", "telephone", "swap", "share"}


@pytest.mark.parametrize(
    ("level", "field", "games"), [("easy", "random", 100), ("normal", "easy", 100), ("hard", "random", 24)]
)
def test_a_bot_wins_more_than_its_share_among_weaker_ones(level, field, games):
    wins = 0
    for seed in range(games):
        bots = [RULES.bot(level if seat == seed % 6 else field) for seat in range(6)]
        wins += seed % 6 + 1 in play(seed, Options(), bots).winners
    assert wins > (0.4 if level == "hard" else 0.2) * games


def test_only_cards_that_were_shown_are_counted():
    game = table()
    play_round(game, {1: "load bang", 3: "load triple", 4: "load triple"})
    view = game.view(OWL)
    assert [bullet_odds(view, view.seats[n - 1]) for n in (1, 2, 3)] == [(1 / 7, 1 / 7), (2 / 7, 1 / 7), (2 / 7, 0)]
    play_round(game, {1: "load bang, withdraw"})
    assert bullet_odds(game.view(OWL), game.view(OWL).seats[0]) == (1 / 7, 1 / 7)


@thinkers
def test_a_gun_that_has_shown_its_live_cards_frightens_nobody(level):
    def withdraws(*cards):
        game = table({OWL: {"wounds": 2, "money": 100}}, bank=[10] * 15 + POOR)
        for card in cards:
            play_round(game, {1: f"load {card}, aim 2", 2: "withdraw"})
        return rate(level, facing(OWL, [1], game), "withdraw")

    assert withdraws("bang", "bang", "triple") == 0
    assert withdraws("click", "click", "click") > 0.9


@every_level
def test_more_guns_and_more_wounds_frighten_more(level):
    assert rate(level, facing(OWL, [1], table(bank=RICH)), "stay") > 0.8
    assert rate(level, facing(OWL, [1, 2, 3], table({OWL: {"wounds": 2}})), "withdraw") > 0.8


@thinkers
def test_rich_loot_is_worth_a_risk_that_poor_loot_is_not(level):
    def stays(**notes):
        return rate(level, facing(OWL, [1], table({OWL: {"wounds": 2}}, **notes)), "stay")

    assert stays(loot=RICH + [10] * 10, bank=RICH) > stays(bank=POOR) + 0.3


@thinkers
def test_in_the_last_round_a_safe_leader_withdraws_and_a_chaser_stays(level):
    def stays(money):
        game = table({OWL: {"money": money, "wounds": 2}, 1: {"money": 60}}, round=8, bank=[10] * 5)
        return rate(level, facing(OWL, [2], game), "stay")

    assert (stays(130), stays(55)) == (0, 1)


@every_level
def test_the_leader_draws_the_aim(level):
    game = table({2: {"money": 70}, OWL: {"money": 50}}, round=6)
    play_round(game, until=(OWL, "aim"))
    assert rate(level, game, "aim 2") > 0.5


@every_level
def test_an_aim_may_be_a_bluff_or_not(level):
    game = table({1: {"money": 20}, OWL: {"money": 20}})
    for _ in range(3):
        play_round(game)
    play_round(game, until=(OWL, "load"))
    assert 0 < rate(level, game, "click") < 1


@every_level
def test_whoever_held_the_telephone_for_every_call_is_hunted(level):
    game = table({2: {"cop": True}}, bank=POOR * 2)
    play_round(game, {2: "call", 1: "withdraw", 3: "withdraw"})
    assert suspicion(game.view(OWL)) == pytest.approx([0, 1 / 3, 0, 1 / 3, 0, 1 / 3])
    play_round(game, {2: "call", 4: "withdraw", 6: "withdraw"})
    play_round(game, {OWL: "load bang"}, until=(OWL, "aim"))
    assert rate(level, game, "aim 2") > 0.8


@every_level
def test_the_cop_calls_in_a_crowd_and_keeps_low_after_the_third_call(level):
    game = table({OWL: {"cop": True}})
    play_round(game, until=(OWL, "call"))
    assert rate(level, game, "call") == 1
    game = table({OWL: {"cop": True, "wounds": 2}}, calls=3, round=6, bank=RICH)
    assert rate(level, facing(OWL, [1], game), "withdraw") == 1


@thinkers
def test_the_cop_keeps_quiet_when_an_early_call_would_unmask_them(level):
    game = table({OWL: {"cop": True}})
    play_round(game, {seat: "withdraw" for seat in range(1, 7) if seat != OWL}, until=(OWL, "call"))
    assert rate(level, game, "pass") == 1


@thinkers
def test_the_boxed_cop_saves_the_third_call_for_the_last_chances(level):
    def calls(number):
        game = table({OWL: {"cop": True, "wounds": 1}}, boxed=True, calls=2, round=number)
        play_round(game, until=(OWL, "call"))
        return rate(level, game, "call")

    assert (calls(2), calls(5)) == (0, 1)


@every_level
def test_the_specialist_gives_up_a_click_for_the_triple(level):
    game = table({OWL: {"power": "specialist"}})
    play_round(game, {OWL: "load triple"}, until=(OWL, "swap"))
    assert rate(level, game, "swap click") == 1


@every_level
@pytest.mark.parametrize(("others", "move"), [({1: "withdraw"}, "share"), ({}, "pass")])
def test_the_tough_joins_only_a_split_that_pays(level, others, move):
    game = table({OWL: {"power": "tough"}}, bank=RICH)
    play_round(game, {OWL: "withdraw", **others}, until=(OWL, "share"))
    assert rate(level, game, move) == 1


@every_level
def test_the_insane_pulls_the_grenade_but_not_on_a_last_life(level):
    def pulls(wounds):
        game = table({OWL: {"power": "insane", "wounds": wounds}}, round=4, bank=RICH)
        play_round(game, until=(OWL, "aim"))
        return rate(level, game, "grenade")

    assert pulls(0) > 0.15
    assert pulls(2) == 0


@every_level
def test_a_grenade_under_fire_scares_off_a_bystander(level):
    def withdraws(aim):
        game = table({1: {"power": "insane"}, OWL: {"wounds": 2, "money": 100}}, boxed=True, round=6, bank=POOR)
        play_round(game, {1: aim, 2: "aim 1", 4: "aim 3"}, until=(OWL, "stay"))
        return rate(level, game, "withdraw")

    assert withdraws("aim 2 grenade") > withdraws("aim 2") + 0.5


@thinkers
def test_the_kid_turns_a_triple_on_the_gun_that_points_back(level):
    game = table({OWL: {"power": "kid", "wounds": 2}}, bank=RICH)
    play_round(game, {OWL: "load triple", 2: f"aim {OWL}", 4: "aim 3"}, until=(OWL, "aim"))
    assert rate(level, game, "aim 2") > 0.7


@thinkers
def test_the_cunning_loads_the_triple_for_a_duel(level):
    game = table({OWL: {"power": "cunning", "wounds": 2}}, round=6, bank=RICH)
    play_round(game, {OWL: "aim 4"}, until=(OWL, "load"))
    assert rate(level, game, "triple") > 0.6


@thinkers
@pytest.mark.parametrize(("power", "change"), [("super-coward", 1), ("unbreakable", -1), ("dragon-skin", -1)])
def test_a_power_changes_what_is_worth_fearing(level, power, change):
    def withdraws(seat):
        scenes = [
            facing(OWL, gunmen, table({OWL: {**seat, "wounds": wounds}}, loot=loot, bank=RICH))
            for gunmen in ([1], [1, 2], [1, 2, 3])
            for wounds in (1, 2)
            for loot in ([], RICH + [10] * 10)
        ]
        return sum(rate(level, game, "withdraw", tries=15) for game in scenes)

    assert change * (withdraws({"power": power}) - withdraws({})) > 0


@thinkers
def test_the_undertaker_finishes_off_the_dying(level):
    def aims(seat):
        game = table({OWL: seat, 2: {"wounds": 2}, 3: {"money": 15}}, round=6)
        play_round(game, {OWL: "load bang"}, until=(OWL, "aim"))
        return rate(level, game, "aim 2")

    assert aims({"power": "undertaker"}) > aims({})


@every_level
def test_the_second_gun_is_loaded_and_aimed(level):
    game = table({OWL: {"power": "second-gun"}, 2: {"wounds": 2}})
    play_round(game, {1: "load bang"})
    play_round(game, until=(OWL, "load"))
    while len(game.seats[OWL - 1].aims) < 2:
        game.play(BOTS[level](game.view(game.to_act), Random(0)))
    assert len(game.seats[OWL - 1].loaded) == 2
    assert set(game.seats[OWL - 1].loaded) <= set(BULLETS)


def bluffs(level, seat):
    game = table({number: {"hand": ["click", "click", "bang", "bang"]} for number in range(1, 7)}, round=5)
    play_round(game, until=(seat, "load"))
    return rate(level, game, "click")


def dares(level, seat):
    gunmen = [number for number in range(1, 7) if number != seat][-2:]
    return rate(level, facing(seat, gunmen, table({seat: {"wounds": 1}}, bank=[10] * 5)), "stay")


def aims_at_one(level, seat, money=0, shot=False):
    """How often the seat aims at seat 1, who may lead, or have shot it. Seat 2 is a little richer than the rest."""
    game = table({1: {"money": money}, 2: {"money": 15}}, bank=[20, 5, 5, 5, 5])
    play_round(game, {1: f"load bang, aim {seat}"} if shot else {})
    play_round(game, {seat: "load bang"}, until=(seat, "aim"))
    return rate(level, game, "aim 1")


def leanings(level):
    """How much more each gangster does their own thing than one of another temper."""
    return {
        "fox": bluffs(level, FOX) - bluffs(level, VIPER),
        "bull": dares(level, BULL) - dares(level, VIPER),
        "mouse": dares(level, VIPER) - dares(level, MOUSE),
        "viper": aims_at_one(level, VIPER, shot=True) - aims_at_one(level, MOUSE, shot=True),
        "owl": aims_at_one(level, OWL, money=25) - aims_at_one(level, MOUSE, money=25),
        "peacock": aims_at_one(level, PEACOCK, money=20) - aims_at_one(level, MOUSE, money=20),
    }


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_temperaments_are_plain_to_see(level):
    assert min(leanings(level).values()) > 0.12, leanings(level)


def test_temperaments_only_tint_hard():
    def strength(level):
        return sum(map(abs, leanings(level).values()))

    assert strength("hard") < strength("normal") / 2, (leanings("hard"), leanings("normal"))
