"""The bots keep to the rules, never peek, and are as strong and as readable as their level promises."""

from random import Random

import pytest

from game.showdown.bots import BOTS, strategy
from game.showdown.bots.info_set import info_set_of
from game.showdown.bots.memory import allows, memory_of
from game.showdown.catalog import CARD_ORDER
from game.showdown.setup import RULES
from tests.secrets import disguise
from tests.showdown.scenes import any_position, play, scene
from tools.bench.showdown import wins
from tools.train_showdown import round as model

NO_HIT = "beartrap blank battery"


def decisions(games):
    """Those of random play, which strays where no bot would, from any position."""
    for seed in range(games):
        luck = Random(seed)
        game = any_position(luck) if seed % 3 else scene(seed=seed)
        while game.legal:
            yield game, game.view(game.to_act), luck
            game.play(luck.choice(game.legal))


def rate(level, game, move, tries=100):
    view = game.view(game.to_act)
    return sum(BOTS[level](view, Random(seed)).startswith(move) for seed in range(tries)) / tries


def test_every_move_is_legal_from_any_position():
    for game, view, luck in decisions(100):
        assert sorted(info_set_of(view).moves) == list(game.legal)
        assert {bot(view, luck) for bot in BOTS.values()} <= set(game.legal)


def test_changing_a_secret_never_changes_a_move_or_a_hint():
    changed = set()
    for number, (game, real, luck) in enumerate(decisions(40)):
        twin = disguise(game, game.to_act, luck)
        other = twin.view(game.to_act)
        for bot in BOTS.values():
            assert bot(real, Random(number)) == bot(other, Random(number))
        assert RULES.hint(real) == RULES.hint(other)
        if twin.report() != game.report():
            changed.update(move.split()[0] for move in game.legal)
    assert changed == {"stack", "bid", "fold", "flip"}


@pytest.mark.parametrize(
    ("level", "rival", "least"), [("easy", "random", 0.85), ("normal", "easy", 0.53), ("hard", "normal", 0.55)]
)
def test_each_level_beats_the_one_below(level, rival, least):
    assert sum(wins(seat, BOTS[level], RULES.bot(rival), range(150)) for seat in (1, 2)) > least * 300


def test_easy_never_bluffs_and_always_takes_the_river():
    assert rate("easy", scene("stack hit, stack blank"), "bid") == 0
    assert rate("easy", scene("stack blank, stack blank"), "bid 1") == 1
    assert rate("easy", scene("stack blank, stack blank, bid 2, fold", hands=(NO_HIT, CARD_ORDER)), "flip river") == 1


def test_normal_bluffs_only_with_the_smallest_bid():
    game = scene("stack hit, stack blank, stack blank, stack battery")
    assert 0.1 < rate("normal", game, "bid 1") == rate("normal", game, "bid")


def test_hard_mixes_its_opening():
    assert 0.1 < rate("hard", scene(), "stack hit") < 0.9


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_river_known_to_be_the_hit_is_left_alone(level):
    assert rate(level, scene("stack blank, stack blank, bid 2, fold", hands=(NO_HIT, CARD_ORDER)), "flip opponent") == 1


@pytest.mark.parametrize("level", [level for level in BOTS if level != "brisket"])  # whose habit it is
def test_nobody_raises_into_a_beartrap_that_would_drain_them(level):
    assert rate(level, scene("stack blank, stack beartrap, bid 1", energies=(10, 3)), "fold") > 0.95


def test_the_memory_never_rules_out_the_truth():
    for game, view, _ in decisions(300):
        starter, other = game.seats[game.turn - 1], game.seats[2 - game.turn]
        assert allows(memory_of(view), ("hit" not in starter.lost, "hit" not in other.lost))


def test_a_hit_seen_in_the_river_is_remembered():
    def may_hold_its_hit(flip):
        game = scene(f"stack blank, stack blank, bid 2, fold, {flip}", hands=(CARD_ORDER, NO_HIT))
        return any(allows(memory_of(game.view(1)), (True, held)) for held in (False, True))

    assert may_hold_its_hit("flip opponent")
    assert not may_hold_its_hit("flip river")


def test_hard_looks_a_round_up_by_the_energies_that_it_began_with():
    game = scene("stack beartrap, stack blank, bid 1, fold", hands=(NO_HIT, CARD_ORDER))
    play(game, f"stack {game.seats[1].hand[-1]}, stack beartrap, bid 1, bid 2, fold")
    assert (game.legal[0], game.seats[0].energy) == ("flip opponent", 4)
    assert strategy.situation_of(game.view(1))[1:] == (10, 7)


def test_the_book_is_under_three_mebibytes():
    assert strategy.BOOK.stat().st_size < 3 << 20


def test_the_round_that_hard_is_trained_on_is_the_round_of_the_rules():
    for seed in range(400):
        luck = Random(seed)
        game = any_position(luck)
        sides = [game.seats[game.turn - 1], game.seats[2 - game.turn]]
        before, river = [robot.energy for robot in sides], iter(game.river)
        at = model.opening(tuple(robot.hand for robot in sides))
        while game.legal and not game.past:
            assert at.info_set == info_set_of(game.view(game.to_act))
            move = luck.choice(game.legal)
            game.play(move)
            at, _ = model.play(at, move)
            while isinstance(at, model.Position) and at.drawing:
                card = next(river)
                [at] = [after for _, (after, seen) in model.draws(at) if seen[0][1] == card]
        # The model plays a round out after a robot is drained, and only then counts the loss.
        flipper = at.flipper if isinstance(at, model.End) else at.side
        assert at.effect[before[flipper]] == sides[flipper].energy
        if game.past:
            assert at.loser == (game.past[0].loser != game.past[0].starter)
