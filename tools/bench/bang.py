"""How often a bot wins The Lone Gunslinger on each rung, how long it thinks, and how true the win meter is."""

import argparse
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

from msgspec.structs import replace

from game.bang.coach import win_chance
from game.bang.engine.moves import parse
from game.bang.engine.pieces import name_of
from game.bang.engine.view import BangView
from game.bang.sets import EXPANSIONS
from game.bang.setup import RULES, Options, Position, start
from game.core.resources import DATA, load_data
from game.core.rules import BOT_NAMES
from tools.bench.stats import percentile, share

FIRST_DEAL = 1_000_000_000  # far above the deals of training and tuning
DEALS_A_RUNG = 1_000_000  # no two rungs share a deal
RUNGS = {rung["key"]: Options(**rung["options"]) for rung in load_data("ladder")}
HEADLINE = ("level-0", "level-2", "level-4", "ultimate")
PAR = DATA / "bang" / "par.yaml"


@dataclass
class Played:
    won: bool = False
    seconds: list[float] = field(default_factory=list)  # for each decision
    readings: list[float] = field(default_factory=list)  # of the meter, before each decision
    pointless: int = 0  # moves


def is_pointless(view: BangView, text: str) -> bool:
    """By the cards' names, so that it owes nothing to the bots' own idea of waste."""
    move, seat = parse(text), view.seats[view.turn - 1]
    forced = "end" not in view.legal and move.card in view.drawn[1:2]
    if move.verb not in ("play", "use") or forced or "suzy-lafayette" in (seat.character, seat.copied):
        return False
    kind, gun = view.rules.card[move.card], view.gun(seat)
    if kind.name == "beer":
        return not (seat.wounded and view.drinks_work)
    if kind.name == "saloon":
        return not (view.sheriff.wounded or view.deputy.wounded)
    if kind.reach and gun:
        return kind.name != "volcanic" and kind.reach < view.rules.card[gun].reach
    return bool(move.what) and move.target == seat.number and name_of(move.what) not in ("jail", "dynamite")


def play(name: str, options: Options, seed: int) -> Played:
    bot, luck, played = RULES.bot(name), Random(seed), Played()
    game = start(seed, options, Position())
    game.begin()
    while game.winners is None:
        view = game.view(1)
        began = process_time()
        move = bot(view, luck)
        played.seconds.append(process_time() - began)
        # The meter speaks of `hard` alone. It is read second, so that it warms no cache for the bot.
        if name == "hard":
            played.readings.append(win_chance(view))
        played.pointless += is_pointless(view, move)
        game.play(move)
    played.won = game.sheriff.alive
    return played


class Checkpoint:
    """The games played so far, a line each, so that a long run can be stopped and taken up again."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
        self._known = {key: Played(**fields) for key, fields in map(json.loads, lines)}

    def play(self, name: str, options: Options, seed: int) -> Played:
        key = f"{name} {options} {seed}"
        if key in self._known:
            return self._known[key]
        played = play(name, options, seed)
        if self._path:
            with self._path.open("a", encoding="utf-8") as file:
                print(json.dumps([key, asdict(played)]), file=file)
        return played


def with_sets(options: Options, sets: list[str]) -> Options:
    return replace(options, **{name.replace("-", "_"): True for name in sets})


def calibration(games: list[Played]) -> list[str]:
    """A game's readings share one ending, so only its first in each tenth counts towards the interval."""
    lines = []
    for tenth in range(10):
        visits = [([r for r in game.readings if min(int(10 * r), 9) == tenth], game.won) for game in games]
        firsts = [(readings[0], won) for readings, won in visits if readings]
        every = [(reading, won) for readings, won in visits for reading in readings]
        if firsts:
            lines.append(
                f"meter {10 * tenth} to {10 * tenth + 10}%: first readings say {fmean(r for r, _ in firsts):.1%}, "
                f"won {share(sum(won for _, won in firsts), len(firsts))}; "
                f"all {len(every):,} say {fmean(r for r, _ in every):.1%}, won {fmean(won for _, won in every):.1%}"
            )
    return lines


def write_par(results: dict[str, list[Played]]) -> None:
    lines = ["# `hard` on each rung of data/ladder.yaml, in its order. Written by tools/bench/bang.py."]
    for key in RUNGS:
        lines.append(f"- {{key: {key}, wins: {sum(game.won for game in results[key])}, games: {len(results[key])}}}")
    PAR.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=BOT_NAMES, default="hard")
    parser.add_argument("--games", type=int, default=2000, help=f"on each of {', '.join(HEADLINE)}, or of --rungs")
    parser.add_argument("--others", type=int, default=0, help="games on each of the other rungs")
    parser.add_argument("--sets", nargs="+", choices=EXPANSIONS, default=[], help="the expansions to play with")
    parser.add_argument("--rungs", nargs="+", choices=RUNGS, default=HEADLINE, help="those that get --games")
    parser.add_argument("--seed", type=int, default=FIRST_DEAL)
    parser.add_argument("--write-par", action="store_true", help="keep the results as data/bang/par.yaml")
    parser.add_argument("--keep", type=Path, help="a file of the games so far, from which the same code can go on")
    args = parser.parse_args()
    if args.games < 1 or args.others < 0:
        parser.error("--games must be at least 1, and --others at least 0")
    if args.write_par and not (args.bot == "hard" and args.others):
        parser.error("the par is hard's, on every rung: leave --bot alone and give --others")
    if args.write_par and args.sets:
        parser.error("the par is the ladder's, which has no expansion: leave out --sets")

    results: dict[str, list[Played]] = {}
    checkpoint = Checkpoint(args.keep)
    for place, (key, options) in enumerate(RUNGS.items()):
        first = args.seed + place * DEALS_A_RUNG
        if count := args.games if key in args.rungs else args.others:
            table = with_sets(options, args.sets)
            results[key] = [checkpoint.play(args.bot, table, seed) for seed in range(first, first + count)]
            print(f"{key}: {args.bot} wins {share(sum(game.won for game in results[key]), count)}", flush=True)
    games = [game for rung in results.values() for game in rung]
    times = [1000 * seconds for game in games for seconds in game.seconds]
    spread = ", ".join(f"p{p} {percentile(times, p):.2f}" for p in (50, 99, 100))
    print(f"ms of CPU for an answer: {spread}, of {len(times):,}", *calibration(games), sep="\n")
    print(f"pointless moves: {sum(game.pointless for game in games)} in {len(games):,} games")
    if args.write_par:
        write_par(results)


if __name__ == "__main__":
    main()
