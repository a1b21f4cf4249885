"""A bot plays The Long Ride, with sensible choices between the fights: `python -m tools.bench.ride --rides N`."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.bang.ride.catalog import catalog
from game.bang.ride.fights import next_fight, table_of
from game.bang.ride.posse import Posse
from game.core.limits import MOST_MOVES
from game.core.match import deal
from game.core.output import write_output
from game.core.rules import BOT_NAMES, Game
from game.core.table import Record, Ride, Table
from game.core.tablefile import dump_table
from game.games import GAMES
from tools.bench.ride_choices import sensible_choice

RULES = GAMES["bang"]


class Outcome(NamedTuple):
    posse: Posse  # in its last fight
    finished: bool


def play_fight(table: Table, bot: str, luck: Random) -> Game:
    game, player = deal(RULES, table), RULES.bot(bot)
    game.begin()
    while (seat := game.to_act) is not None and len(table.moves) < MOST_MOVES:
        table.moves.append(player(game.view(seat), luck))
        game.play(table.moves[-1])
    return game


def play_ride(bot: str, grade: int, out: Path | None, number: int) -> Outcome:
    posse, luck = Posse(Ride(number, grade)), Random(number)
    while True:
        while not posse.job:
            posse.choose(sensible_choice(posse, luck))
        table = table_of(posse)
        table.record = Record(counts=False)
        game = play_fight(table, bot, luck)
        if out:
            text = f"# Played by bots: {bot}\n{dump_table(table)}"
            write_output(out / f"ride-{number}-fight-{posse.ride.fight}.yaml", text.encode())
        following = next_fight(posse.ride, game)
        if not (following and following.ride):
            return Outcome(posse, 1 in (game.winners or ()))
        posse = Posse(following.ride)


def report(outcomes: Iterable[Outcome]) -> dict[str, object]:
    ended = [(one.posse.ride.fight, one.finished) for one in outcomes]
    lost = Counter(fight for fight, finished in ended if not finished)
    lost_at = [lost[fight] for fight in range(1, len(catalog().stops) + 1)]
    return {"rides": len(ended), "finished": len(ended) - lost.total(), "lost_at": lost_at}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rides", type=int, default=100, metavar="N")
    parser.add_argument("--bot", choices=BOT_NAMES, default="normal")
    parser.add_argument("--grade", type=int, choices=range(len(catalog().grades)), default=1)
    parser.add_argument("--seed", type=int, default=0, help="the first ride's number")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write each fight there as a table file")
    args = parser.parse_args()
    if args.out:
        args.out.mkdir(parents=True, exist_ok=True)
    began = time.perf_counter()
    figures = report(map(partial(play_ride, args.bot, args.grade, args.out), range(args.seed, args.seed + args.rides)))
    print(json.dumps(figures | {"bot": args.bot, "grade": args.grade, "seconds": round(time.perf_counter() - began)}))


if __name__ == "__main__":
    main()
