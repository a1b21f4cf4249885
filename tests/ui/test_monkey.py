import pytest

from tests.ui.gangsters import seated
from tools import tour
from tools.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_meets_no_crash_and_no_dead_end(visit, blank_pictures, seed):
    monkey = Monkey(visit(seed=seed), seed)
    monkey.run(1200)
    assert len(monkey.screens) >= 8


def test_random_input_meets_no_crash_and_no_dead_end_in_the_expansions(visit, blank_pictures):
    you, moves = visit(), 0
    for seed, (event, character) in enumerate(
        [
            ("sniper", "doc-holyday"),
            ("ranch", "pat-brennan"),
            ("ghost-town", "vera-custer"),
            ("daltons", "jose-delgado"),
        ]
    ):
        match = tour.with_event(event, character, seed, ["ricochet", "peyote", "high-noon"])
        you.sit(match)
        Monkey(you, seed).run(120)
        moves += len(match.table.moves)
    assert moves >= 20


def test_a_curtain_under_the_open_log_is_not_taken_for_a_dead_end(visit):
    you = visit()
    you.sit(seated())
    you.choose("log")
    assert not you.sees("lift")
    Monkey(you, 0)._check_for_a_dead_end()
    assert you.sees("lift")
