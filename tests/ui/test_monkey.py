import pytest

from tools.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_meets_no_crash_and_no_dead_end(visit, seed):
    monkey = Monkey(visit(seed=seed), seed)
    monkey.run(1200)
    assert len(monkey.screens) >= 8
