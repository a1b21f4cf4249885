"""How often Showdown's bots win from each seat, how long they think, and what a best reply makes of `hard`."""

import argparse
from collections.abc import Sequence
from random import Random
from time import process_time

from game.core.rules import Bot
from game.showdown.rules import Showdown
from game.showdown.setup import RULES, Options, Position
from game.showdown.view import ShowdownView
from tools.bench.stats import percentile, share

FIRST_DEAL = 1_000_000_000  # far above the deals that a best reply learns from
PAIRS = ("hard:random", "hard:easy", "hard:normal", "normal:random", "normal:easy", "easy:random")


def play(seed: int, seat: int, bot: Bot, rival: Bot) -> Showdown:
    """One game with `bot` in that seat. Seat 1 starts."""
    game = RULES.start(seed, Options(), Position())
    assert isinstance(game, Showdown)
    # As text, so that a bot's luck is unrelated to the deal's and to its rival's.
    luck, rival_luck = Random(f"{seed} bot"), Random(f"{seed} rival")
    game.begin()
    while acting := game.to_act:
        view = game.view(acting)
        game.play(bot(view, luck) if acting == seat else rival(view, rival_luck))
    return game


def wins(seat: int, bot: Bot, rival: Bot, deals: Sequence[int]) -> int:
    return sum(play(seed, seat, bot, rival).winners == (seat,) for seed in deals)


def measure(name: str, rival: str, seat: int, deals: range) -> str:
    bot, seconds = RULES.bot(name), []

    def timed(view: ShowdownView, luck: Random) -> str:
        began = process_time()
        move = bot(view, luck)
        seconds.append(process_time() - began)
        return move

    won = wins(seat, timed, RULES.bot(rival), deals)
    times = f"p99 {1000 * percentile(seconds, 99):.2f} ms and at most {1000 * max(seconds):.1f} ms"
    return f"{share(won, len(deals))}; {times} of {len(seconds):,} moves"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", nargs="+", default=PAIRS, metavar="BOT:RIVAL")
    parser.add_argument("--games", type=int, default=2000, help="from each seat")
    parser.add_argument("--seed", type=int, default=FIRST_DEAL)
    args = parser.parse_args()
    for name, rival in (pair.split(":") for pair in args.pairs):
        for seat in (1, 2):
            figures = measure(name, rival, seat, range(args.seed, args.seed + args.games))
            print(f"{name} in seat {seat} against {rival}: {figures}", flush=True)


if __name__ == "__main__":
    main()
