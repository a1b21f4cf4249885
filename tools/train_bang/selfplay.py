"""`normal`'s games on the real rules, kept as the positions that it chose."""

from random import Random

import numpy as np
from msgspec import Struct

from game.bang.bots.features import describe
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.network import trained
from game.bang.bots.players import normal
from game.bang.sets import EXPANSIONS, rule_set
from game.bang.setup import TOP_LEVEL, Options, Position, start

ALL_SETS = 0.7  # the share of games with every set; the others have any mix
TWIST = 0.15  # the share of games with Night brings chaos, and of those with The four most wanted


class Trail(Struct):
    """One game. It holds no weight of a term, so it stays good as they change."""

    won: bool
    votes: bytes  # a row for each position, with a 32-bit float for each of the network's last units
    terms: list[str]
    counts: bytes  # a row for each position, with a byte for each term


def play(seed: int) -> Trail:
    luck = Random(seed)
    sets = list(EXPANSIONS)
    if luck.random() > ALL_SETS:
        sets = luck.sample(sets, luck.randint(1, len(sets) - 1))
    options = Options(level=luck.randint(0, TOP_LEVEL), night=luck.random() < TWIST, wanted=luck.random() < TWIST)
    game = start(seed, options, Position(), rule_set(sets))
    game.begin()
    positions = []
    while game.winners is None:
        move = normal(game.view(1), luck)
        now = Lookahead.of(game)
        after = next(now.outcomes(move))
        # Where luck has a say, the outcome that was imagined need not be the one that follows.
        position = after if after.odds == 1 else now
        if position.winners is None and position.at_rest:
            positions.append(describe(position))
        game.play(move)
    columns: dict[str, int] = {}
    rows = [[columns.setdefault(term, len(columns)) for term in seen.terms] for seen in positions]
    counts = b"".join(np.bincount(row, minlength=len(columns)).astype(np.uint8).tobytes() for row in rows)
    votes = np.array([trained().votes(seen) for seen in positions], np.float32).tobytes()
    return Trail(game.sheriff.alive, votes, list(columns), counts)
