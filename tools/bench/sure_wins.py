"""How often the search for a sure win runs out of work undecided, and whether far more work then finds a win."""

import argparse
from collections.abc import Iterator
from random import Random
from time import process_time

from game.bang.bots.finish import POSITIONS, Finder, may_be_won
from game.bang.bots.worst_case import WorstCase
from game.bang.engine.view import BangView
from game.bang.sets import EXPANSIONS
from game.bang.setup import RULES, Position, start
from game.core.rules import BOT_NAMES
from tools.bench.bang import HEADLINE, RUNGS, with_sets

FIRST_DEAL = 2_000_000_000
FAR_MORE = 100 * POSITIONS


def decisions(name: str, sets: list[str], seed: int) -> Iterator[tuple[int, BangView]]:
    """Those of the law's own turns, each with the number of moves before it."""
    game = start(seed, with_sets(RUNGS[HEADLINE[seed % len(HEADLINE)]], sets), Position())
    game.begin()
    bot, luck, made = RULES.bot(name), Random(seed), 0
    while game.winners is None:
        if may_be_won(view := game.view(1)):
            yield made, view
        game.play(bot(view, luck))
        made += 1


def measure(name: str, sets: list[str], seeds: range) -> str:
    searched = wins = undecided = missed = still_open = 0
    slowest = 0.0
    for seed in seeds:
        for made, view in decisions(name, sets, seed):
            finder = Finder(POSITIONS)
            began = process_time()
            line = finder.shortest(WorstCase.of(view))
            searched, wins, slowest = searched + 1, wins + bool(line), max(slowest, process_time() - began)
            if line or finder.left >= 0:
                continue
            undecided, finder = undecided + 1, Finder(FAR_MORE)  # it is let go before the next search is timed
            if line := finder.shortest(WorstCase.of(view)):
                missed += 1
                print(f"  missed in deal {seed} after {made} moves: {', '.join(line)}", flush=True)
            still_open += not line and finder.left < 0
    return (
        f"{searched:,} decisions, {wins:,} sure wins, {undecided} undecided, of which {missed} were wins and "
        f"{still_open} stayed open after {FAR_MORE:,} positions; the slowest took {slowest:.2f} s of CPU"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=BOT_NAMES, default="normal", help="who plays the games")
    parser.add_argument("--games", type=int, default=400, help="of the base game, and as many with all expansions")
    parser.add_argument("--seed", type=int, default=FIRST_DEAL)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    for title, sets in (("base game", []), ("all expansions", list(EXPANSIONS))):
        print(f"{title}: {measure(args.bot, sets, range(args.seed, args.seed + args.games))}", flush=True)


if __name__ == "__main__":
    main()
