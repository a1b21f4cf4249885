"""How often a bot wins each weekday's twist of the deal of the day."""

import argparse

from msgspec import convert

from game.bang.ladder import DAILY
from game.bang.setup import Options
from game.core.rules import BOT_NAMES
from tools.bench.bang import FIRST_DEAL, play
from tools.bench.stats import share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=BOT_NAMES, default="normal")
    parser.add_argument("--games", type=int, default=400, help="with each twist")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    for twist in DAILY.week:
        options = convert(twist.options, Options)
        wins = sum(play(args.bot, options, FIRST_DEAL + number).won for number in range(args.games))
        print(f"{twist.key}: {args.bot} wins {share(wins, args.games)}", flush=True)


if __name__ == "__main__":
    main()
