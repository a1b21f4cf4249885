"""Seeded games that release 1.0.0 played, with every report and event, come out the same. So do the bots' moves,
but for those of the coach and of `hard` in Ca$h 'n Gun$.
"""

from pathlib import Path

import pytest

from tools.recorded_games import read, record

RECORDED = read(Path(__file__).parent / "1.0.0" / "digests.txt")


@pytest.mark.parametrize(("game", "style"), sorted({recipe[:2] for recipe in RECORDED}))
def test_the_games_come_out_the_same(game, style):
    recorded = {recipe: then for recipe, then in RECORDED.items() if recipe[:2] == (game, style)}
    assert {recipe: record(recipe, then.choices) for recipe, then in recorded.items()} == recorded
