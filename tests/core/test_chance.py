"""A shuffle works out all its numbers at once, and must give what drawing them one by one gives."""

import pytest

from game.core.chance import SEEDS, Chance


@pytest.mark.parametrize("seed", [0, 1, 1234567, SEEDS // 2, SEEDS - 1])
@pytest.mark.parametrize("size", [0, 1, 2, 5, 80, 120])
def test_a_shuffle_is_fisher_yates_on_the_next_numbers(seed, size):
    quick, plain = Chance(seed), Chance(seed)
    shuffled, swapped = list(range(size)), list(range(size))
    quick.shuffle(shuffled)
    for i in range(size - 1, 0, -1):
        j = plain.below(i + 1)
        swapped[i], swapped[j] = swapped[j], swapped[i]
    assert (shuffled, quick.state) == (swapped, plain.state)
