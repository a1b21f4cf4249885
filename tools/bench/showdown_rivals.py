"""Whether each of Showdown's rivals beats the one before it, and loses to a simple player that knows its habit."""

import argparse
from itertools import pairwise

from game.core.rules import Bot
from game.showdown.bots import BOTS
from game.showdown.catalog import RIVALS
from tools.bench.showdown import FIRST_DEAL, wins
from tools.bench.showdown_readers import READERS
from tools.bench.stats import share


def wins_from_both_seats(bot: Bot, rival: Bot, deals: range) -> int:
    """Half of the deals are played from each seat, so that no two games share one."""
    return wins(1, bot, rival, deals[::2]) + wins(2, bot, rival, deals[1::2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="in all, for each pair")
    parser.add_argument("--seed", type=int, default=FIRST_DEAL)
    args = parser.parse_args()
    pairs = [(stronger, BOTS[stronger], weaker) for weaker, stronger in pairwise(RIVALS)]
    pairs += [("its reader", reader, rival) for rival, reader in READERS.items()]
    pairs += [("normal", BOTS["normal"], rival) for rival in READERS]  # the same player, less the knowledge
    for name, bot, rival in pairs:
        won = wins_from_both_seats(bot, BOTS[rival], range(args.seed, args.seed + args.games))
        print(f"{name} against {rival}: {share(won, args.games)}", flush=True)


if __name__ == "__main__":
    main()
