"""How often a bot does each dare by accident, and how often when it keeps to the dare's rule."""

import argparse
from collections import Counter
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from game.core.deeds import deeds_of
from game.core.match import Match
from game.core.rules import Bot, View
from game.core.table import Table
from game.games import GAMES, new_match

# Seat 1 is watched. The Lone Gunslinger's level goes round from 0 to 4, and Ca$h 'n Gun$ varies its options.
TABLES: dict[str, Callable[[int], Table]] = {
    "bang": lambda seed: Table(game="bang", seed=seed, options={"level": seed % 5}),
    "showdown": lambda seed: Table(game="showdown", seed=seed),
    "cash": lambda seed: Table(game="cash", seed=seed, options={"cop": seed % 2 == 0, "powers": seed % 3 == 0}),
}
# The words of the moves that one who tries for a dare leaves alone.
SHUNNED = {
    "teetotal": ("play beer", "play saloon"),
    "plain-colt": tuple(f"play {gun}" for gun in ("volcanic", "schofield", "remington", "carabine", "winchester")),
    "nerves-of-steel": ("withdraw",),
}


def play(table: Table, bot: str, shunned: tuple[str, ...] = ()) -> Match:
    """The bot plays seat 1, and its partner if it has one, against `normal`."""
    match, luck = new_match(table), Random(table.seed)
    own, other = _shunning(match.rules.bot(bot), shunned), match.rules.bot("normal")
    while seat := match.game.to_act:
        match.play((own if seat == 1 or match.rules.solo else other)(match.game.view(seat), luck))
    return match


def _shunning(bot: Bot, shunned: tuple[str, ...]) -> Bot:
    def choose(view: View, luck: Random) -> str:
        allowed = tuple(move for move in view.legal if not move.startswith(shunned)) or view.legal
        move = bot(replace(view, legal=allowed), luck)
        return move if move in allowed else luck.choice(allowed)

    return choose


def rates(game: str, bot: str, games: int, shunned: tuple[str, ...] = ()) -> Counter[str]:
    deeds = deeds_of(GAMES[game])
    assert deeds
    done: Counter[str] = Counter()
    for seed in range(games):
        match = play(TABLES[game](seed), bot, shunned)
        done.update(key for key, seats in deeds.read(match).dares.items() if 1 in seats)
        done["won"] += 1 in (match.game.winners or ())
    return done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each figure")
    parser.add_argument("--bot", default="easy")
    args = parser.parse_args()
    for game, rules in GAMES.items():
        done, deeds = rates(game, args.bot, args.games), deeds_of(rules)
        print(f"{game}: won {done['won'] / args.games:.1%}")
        for key in (badge.key for badge in (deeds.badges if deeds else ()) if not badge.steps):
            line = f"  {key}: {done[key] / args.games:.1%}"
            if key in SHUNNED:
                line += f", and {rates(game, args.bot, args.games, SHUNNED[key])[key] / args.games:.1%} when it tries"
            print(line, flush=True)


if __name__ == "__main__":
    main()
