"""The ladder's rivals keep the habits that the window tells of, and a finished game gives up its bluffs."""

from itertools import pairwise
from random import Random

import pytest

from game.cli import main
from game.core.events import ALL_SEEING
from game.core.table import Player, Table
from game.core.tablefile import dump_table
from game.games import load_match, new_match
from game.showdown.bluffs import Play, open_rounds
from game.showdown.bots import BOTS
from game.showdown.catalog import RIVALS
from tests.showdown.test_bots import decisions
from tools.bench.showdown_readers import READERS
from tools.bench.showdown_rivals import wins_from_both_seats


def choices(rival):
    """Its move at each of its decisions, from seat 2 against a random player."""
    for seed in range(60):
        game, luck = new_match(Table(game="showdown", seed=seed)).game, Random(seed)
        while game.legal:
            view = game.view(2)
            move = BOTS[rival](view, luck) if view.legal else luck.choice(game.legal)
            if view.legal:
                yield view, move
            game.play(move)


def first_cards(rival):
    """Where it has a Hit and another card to begin its stack with."""
    return [
        (view, move)
        for view, move in choices(rival)
        if not view.seats[1].stack and "hit" in view.seats[1].hand and len(view.seats[1].hand) > 1
    ]


def test_pail_stacks_its_hit_only_as_its_last_card():
    held = {view.seats[1].hand + view.seats[1].stack for view, move in choices("pail") if move == "stack hit"}
    assert held <= {("hit",)} and first_cards("pail")


@pytest.mark.parametrize("rival", ["pail", "widow"])
def test_pail_and_the_widow_never_raise(rival):
    assert {move for view, move in choices(rival) if "fold" in view.legal} == {"fold"}


def test_brisket_raises_every_opening_bid_by_one():
    opened = [
        (view.bid, move)
        for view, move in choices("brisket")
        if "fold" in view.legal and sum(call.startswith("bid") for call in view.calls) == 1
    ]
    assert len(opened) > 20 and all(move == f"bid {bid + 1}" for bid, move in opened)


def test_the_widow_begins_with_its_hit():
    assert {move for _, move in first_cards("widow")} == {"stack hit"}


def test_old_grudge_begins_with_its_hit_just_after_a_loss_and_only_then():
    seen = {(bool(view.past) and view.past[-1].loser == 2, move == "stack hit") for view, move in first_cards("grudge")}
    assert seen == {(True, True), (False, False)}


def test_the_last_rival_is_hard():
    for number, (_, view, _) in enumerate(decisions(4)):
        assert BOTS[RIVALS[-1]](view, Random(number)) == BOTS["hard"](view, Random(number))


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(RIVALS[:3])))
def test_the_wide_steps_of_the_ladder_go_up(weaker, stronger):
    """The narrow ones take thousands of games, which the benchmark plays."""
    assert wins_from_both_seats(BOTS[stronger], BOTS[weaker], range(200)) > 110


@pytest.mark.parametrize("rival", RIVALS[:-1])
def test_knowing_a_habit_beats_it(rival):
    assert wins_from_both_seats(READERS[rival], BOTS[rival], range(100)) > 60


@pytest.mark.parametrize(("bot", "needed"), [("hard", 1), *((rival, 3) for rival in RIVALS)])
def test_a_table_with_a_rival_is_not_offered_to_an_older_release(bot, needed):
    text = dump_table(Table(game="showdown", players=[Player(), Player(bot=bot)]))
    assert text.startswith(f"format: {needed}\n") and load_match(text.encode()).player(2).bot == bot


def test_simulate_takes_a_rival_for_showdown_alone(capsys):
    assert main(["simulate", "showdown", "--games", "2", "--bots", "pail,easy"]) == 0
    assert main(["simulate", "cash", "--games", "2", "--bots", "pail"]) != 0
    assert "pail" in capsys.readouterr().err


def rounds_of(moves, **position):
    match = new_match(Table(game="showdown", moves=moves.split(", "), position=position))
    assert match.game.winners
    return open_rounds(beat.view for n in range(len(match.events)) for beat in match.beats(n, ALL_SEEING))


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [
        ("stack hit, stack blank, bid 1, fold", "called"),
        ("stack hit, stack blank, bid 1, bid 2, fold, flip opponent", "worked"),
        ("stack hit, stack blank, bid 1, bid 2, fold, flip river", "failed"),
    ],
)
def test_what_came_of_a_bluff(moves, outcome):
    river = ["blank", "battery", "battery", "beartrap", "beartrap", "hit"]
    [played] = rounds_of(moves, seats=[{"hand": ["hit"]}, {"hand": ["blank"]}], river=river)
    assert [play.is_bluff for play in played.plays] == [True, False] and played.outcome(1) == outcome


def test_a_hit_below_the_bid_is_a_trap_and_no_bluff():
    assert [Play(("blank", "hit"), bid).is_bluff for bid in (0, 1, 2, 3)] == [False, False, True, True]


def test_a_round_that_drains_a_robot_is_told_too():
    [played] = rounds_of("stack beartrap, stack hit, bid 1, fold", seats=[{"energy": 3}, {}])
    assert played == ((Play(("beartrap",), 1), Play(("hit",), 0)), 1, 1)
