"""A bot plays The Long Ride, with sensible choices between the fights: `python -m tools.bench.ride --rides N`."""

import argparse
import json
import time
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

from game.bang.ride.catalog import catalog
from game.bang.ride.fights import next_fight, table_of
from game.bang.ride.posse import Posse
from game.core.output import write_output
from game.core.rules import BOT_NAMES
from game.core.table import Record, Ride
from game.core.tablefile import dump_table
from game.core.workers import share
from tools.bench.ride_choices import POSTER_HABITS, sensible_choice
from tools.bench.ride_fights import play_fight
from tools.bench.ride_report import Stage, details, summary


def play_ride(bot: str, grade: int, habit: str, out: Path | None, number: int) -> list[Stage]:
    posse, luck, stages = Posse(Ride(number, grade)), Random(number), []
    while True:
        before = len(posse.ride.choices)
        while not (job := posse.job):
            posse.choose(sensible_choice(posse, habit, luck))
        table = table_of(posse)
        table.record = Record(counts=False)
        fought, game = play_fight(posse, job, table, bot, luck)
        stages.append(Stage.of(posse, posse.ride.choices[before:], fought))
        if out:
            text = f"# Played by bots: {bot}\n{dump_table(table)}"
            write_output(out / f"ride-{number}-fight-{posse.ride.fight}.yaml", text.encode())
        following = next_fight(posse.ride, game)
        if not (following and following.ride):
            return stages
        posse = Posse(following.ride)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rides", type=int, default=100, metavar="N")
    parser.add_argument("--bot", choices=BOT_NAMES, default="normal")
    parser.add_argument("--grade", type=int, choices=range(len(catalog().grades)), default=1)
    parser.add_argument("--seed", type=int, default=0, help="the first ride's number")
    parser.add_argument("--posters", choices=POSTER_HABITS, default=POSTER_HABITS[0], help="which to take")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="how many processes play")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write each fight there as a table file")
    parser.add_argument("--details", action="store_true", help="report on each character, poster and good too")
    args = parser.parse_args()
    if min(args.rides, args.jobs) < 1 or args.seed < 0:
        parser.error("--rides and --jobs must be at least 1, and --seed at least 0")
    if args.out:
        try:
            args.out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            parser.error(f"--out: {args.out} cannot be made a folder: {error.strerror}")

    began, numbers = time.perf_counter(), range(args.seed, args.seed + args.rides)
    play = partial(play_ride, args.bot, args.grade, args.posters, args.out)
    played = share(play, numbers, min(args.jobs, args.rides), lambda _: None) if args.jobs > 1 else map(play, numbers)
    rides = sorted(played, key=lambda ride: ride[0].fought.number)
    print(*summary(rides), *(details(rides) if args.details else ()), sep="\n")
    lost = Counter(ride[-1].fought.fight for ride in rides if not ride[-1].fought.won)
    lost_at = [lost[fight] for fight in range(1, len(catalog().stops) + 1)]
    figures = {"rides": len(rides), "finished": len(rides) - lost.total(), "lost_at": lost_at}
    print(json.dumps(figures | {"bot": args.bot, "grade": args.grade, "seconds": round(time.perf_counter() - began)}))


if __name__ == "__main__":
    main()
