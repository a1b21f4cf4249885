"""Check, over real games, that the trainer sees a position as the bots do and gives it the same chance."""

import sys
from random import Random

import numpy as np

from game.bang.bots.features import describe
from game.bang.bots.heuristics import easy
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.network import trained
from game.bang.engine.seat import RENEGADE
from game.bang.setup import TOP_LEVEL, Options, Position, start
from tools.train_bang import features, state
from tools.train_bang.network import forward, net_over, shipped_weights
from tools.train_bang.state import BASE, NAME, Game

GAMES = 100
ROUNDING = 0.01  # what the bots' whole-number arithmetic may lose


def record_of(game: Lookahead) -> Game:
    """As much of a game as the features read."""
    record = np.zeros(1, state.GAME).view(np.recarray)[0]
    record.deputy, record.turn, record.living = game.deputy.number - 1, game.turn - 1, len(game.living())
    record.night, record.banged, record.shopping = game.night, game.shots > 0, game.shopping
    record.playing = game.playing
    record.deck_size = len(game.deck)
    for card in game.deck:
        record.left[NAME[BASE.deck.index(card)]] += 1
    for at, seat in enumerate(game.seats):
        if seat.role == RENEGADE:
            record.renegade = at
        record.character[at] = list(BASE.characters).index(str(seat.character))
        record.life[at], record.full_life[at], record.reach[at] = seat.life, seat.full_life, seat.reach
        record.cards[at], record.owed[at] = len(seat.hand), game.owed[seat.number]
        for card in seat.hand:
            record.held[at, NAME[BASE.deck.index(card)]] += 1
        for card in seat.table:
            record.laid[at, NAME[BASE.deck.index(card)]] = BASE.deck.index(card) + 1
    return record


def main() -> None:
    net = net_over(shipped_weights())
    row = np.zeros(features.WIDTH, np.int8)
    gaps = []
    for seed in range(GAMES):
        luck = Random(seed)
        game = start(seed, Options(level=seed % (TOP_LEVEL + 1), night=seed % 2 == 0), Position())
        game.begin()
        while game.winners is None:
            for _, after in Lookahead.of(game).outcomes(luck.choice(game.legal)):
                if after.winners is None and after.at_rest:
                    seen = describe(after)
                    parts = [*seen[:4], *(part for seat in seen.gang for part in seat)]
                    features.describe(record_of(after), row)
                    if bytes(value for part in parts for value in part).ljust(len(row), b"\0") != row.tobytes():
                        sys.exit(f"Deal {seed}: the bots see {seen}, and the trainer {row.tolist()}")
                    gaps.append(abs(forward(net, row) - trained(BASE).chance(seen)))
            game.play(easy(game.view(1), luck))
    print(f"{len(gaps)} positions have the same features, and their chances differ by at most {max(gaps):.4f}.")
    sys.exit(max(gaps) > ROUNDING)


if __name__ == "__main__":
    main()
