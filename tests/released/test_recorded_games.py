"""Seeded games that past releases played, with every report and event, come out the same. So do the bots' moves,
but for those of the coach and of `hard` in Ca$h 'n Gun$, and so does all that a ride offers and deals.
"""

from hashlib import sha256
from pathlib import Path
from random import Random

import msgspec
import pytest

from game.bang.ride.fights import table_of
from game.bang.ride.posse import Posse
from game.core.table import Ride
from tools.recorded_games import read, record

HERE = Path(__file__).parent
RECORDED = {recipe: then for path in HERE.glob("*/digests.txt") for recipe, then in read(path).items()}


@pytest.mark.parametrize(("game", "style"), sorted({recipe[:2] for recipe in RECORDED}))
def test_the_games_come_out_the_same(game, style):
    recorded = {recipe: then for recipe, then in RECORDED.items() if recipe[:2] == (game, style)}
    assert {recipe: record(recipe, then.choices) for recipe, then in recorded.items()} == recorded


def ride_digest(number):
    """Of a ride whose every choice, and every ending, is left to chance."""
    posse, luck, notes = Posse(Ride(number, grade=number % 6)), Random(number), []
    while legal := sorted(posse.legal()):
        posse.choose(luck.choice(legal))
        notes.append((legal, posse.purse, [(job.gang, job.level, job.bounty) for job in posse.jobs]))
        if posse.job:
            table = table_of(posse)
            notes.append((table.seed, table.options, table.position))
    return sha256(msgspec.json.encode(notes, order="sorted")).hexdigest()[:16]


def test_the_rides_come_out_the_same():
    recorded = (HERE / "1.2.0" / "rides.txt").read_text(encoding="utf-8").split()
    assert [ride_digest(number) for number in range(60)] == recorded
