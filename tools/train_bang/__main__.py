"""Train the value network from nothing and write it to data/bang/network.msgpack."""

import argparse
from pathlib import Path
from time import process_time

import numpy as np

from game.bang.bots.network import WEIGHTS
from game.bang.setup import TOP_LEVEL
from tools.train_bang.features import WIDTH
from tools.train_bang.network import add_slopes, add_up_steps, first_weights, net_over, save, share_out_steps
from tools.train_bang.selfplay import keep_trail, new_workspace, play_game, seed_games
from tools.train_bang.state import Array

GAMES_A_ROUND = 100
BATCH = 1024
MEMORY = 1_000_000  # the latest positions, from which batches are drawn
LESSONS = 2  # how often a position is learnt from, on average
TRACE = 0.75  # the λ of TD(λ)
DARING = 0.02  # the share of moves made blindly
TWIST = 0.3  # the share of games with Night brings chaos, and of those with The four most wanted
FIRST_RATE, LAST_RATE = 1e-3, 1e-5
REPORTS = 20


class Learner:
    """Adam, on weights in which a count's rows are steps. `net` plays with the steps added up."""

    def __init__(self, luck: np.random.Generator) -> None:
        self._weights = first_weights(luck)
        self._added, self._slope, self._mean, self._square = (np.zeros_like(self._weights) for _ in range(4))
        self.net, self._slopes = net_over(self._added), net_over(self._slope)
        self._batches = 0
        self._add_up()

    def learn(self, positions: Array, targets: Array, rate: float) -> None:
        self._slope[:] = 0
        add_slopes(self.net, self._slopes, positions, targets)
        share_out_steps(self._slopes.rows)
        self._batches += 1
        # The tiny terms keep unused weights' averages out of the subnormal range, where arithmetic crawls.
        self._mean += 0.1 * (self._slope - self._mean) + 1e-12
        self._square += max(0.002, 1 / self._batches) * (self._slope**2 - self._square) + 1e-12
        self._weights -= rate * self._mean / (np.sqrt(self._square) + 1e-3)
        self._add_up()

    def save(self, path: Path) -> None:
        save(self._added, path)

    def _add_up(self) -> None:
        self._added[:] = self._weights
        add_up_steps(self.net.rows)


def train(games: int, seed: int, out: Path) -> None:
    luck = np.random.default_rng(seed)
    seed_games(seed)
    learner, space = Learner(luck), new_workspace()
    positions, targets = np.zeros((MEMORY, WIDTH), np.int8), np.zeros(MEMORY, np.float32)
    rounds, seen, results = games // GAMES_A_ROUND, 0, []
    for done in range(1, rounds + 1):
        seen_before = seen
        for _ in range(GAMES_A_ROUND):
            level, night, wanted = int(luck.integers(TOP_LEVEL + 1)), luck.random() < TWIST, luck.random() < TWIST
            results.append(play_game(space, learner.net, level, night, wanted, DARING))
            seen = keep_trail(space, results[-1], TRACE, positions, targets, seen)
        rate = LAST_RATE + FIRST_RATE * (1 - done / rounds) ** 1.5
        for _ in range(1 + (seen - seen_before) * LESSONS // BATCH):
            batch = luck.integers(min(seen, MEMORY), size=BATCH)
            learner.learn(positions[batch], targets[batch], rate)
        if done * REPORTS % rounds < REPORTS:
            progress = f"{done * GAMES_A_ROUND} games, {seen} positions, {process_time():.0f} s of CPU"
            print(f"{progress}, lately {np.mean(results):.1%} won", flush=True)
            results.clear()
            learner.save(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=800_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    train(args.games, args.seed, args.out)


if __name__ == "__main__":
    main()
