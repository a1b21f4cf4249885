"""Train Showdown's `hard` and write its book. Every sum is exact and nothing is sampled, so there is no seed."""

import argparse
from pathlib import Path
from time import process_time

from game.showdown.bots.strategy import BOOK
from tools.train_showdown.book import write_book
from tools.train_showdown.self_play import SelfPlay


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=11, help="over all rounds, backwards and then forwards")
    parser.add_argument("--effort", type=int, default=20, help="iterations a pass for a common situation")
    parser.add_argument("--out", type=Path, default=BOOK)
    args = parser.parse_args()
    if min(args.passes, args.effort) < 1:
        parser.error("--passes and --effort must be at least 1")
    seats = [SelfPlay(seat, args.effort) for seat in (1, 2)]
    for number in range(1, args.passes + 1):
        for training in seats:
            training.make_pass()
        lost = " and ".join(f"{training.solver.reader_wins:.2%}" for training in seats)
        print(f"pass {number}: its sparring partners win {lost}; {process_time():.0f} s", flush=True)
    write_book([training.solver for training in seats], args.out)


if __name__ == "__main__":
    main()
