"""How storage and replay scale: `python -m tools.bench.storage [--games N]`."""

import argparse
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import cycle
from math import ceil, floor, sqrt
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from game.bang.rules import Bang
from game.core.table import Player, Record, Table
from game.core.tablefile import dump_table
from game.games import GAMES, load_match, new_match
from game.simulate import plan
from game.store import ladder, records
from game.store.home import Home
from game.store.summary import result_of

RUNS = 31
SLOW_RUNS = 9
UNDO_AT = 300
# The search that makes a long game: how many lines it follows, and how many deals it may try.
_BEAM = 12
_DEALS = 100


def sample(
    *actions: Callable[[], object], clock: Callable[[], float] = time.process_time, runs: int = RUNS
) -> list[list[float]]:
    """Milliseconds for each action. They take turns, so that a busy moment slows them alike."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(runs):
        for action, taken in zip(actions, times, strict=True):
            start = clock()
            action()
            taken.append((clock() - start) * 1000)
    return times


def show(label: str, values: list[float], unit: str = " ms") -> None:
    """The median, and the two ranks that hold it 95% of the time."""
    ranked, reach = sorted(values), 0.98 * sqrt(len(values))
    low, high = ranked[floor(len(ranked) / 2 - reach) - 1], ranked[ceil(len(ranked) / 2 + reach)]
    print(f"{label}: {median(ranked):.2f}{unit} ({low:.2f} to {high:.2f}, n={len(ranked)})", flush=True)


def fill(folder: Path, count: int) -> None:
    """Finished games of random play as the store writes them, a third of each kind, with BANG! on every rung."""
    (folder / "games").mkdir(parents=True)
    for seed, name in zip(range(count), cycle(GAMES)):
        luck = Random(seed)
        when = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=seed)
        record = Record(started=when.isoformat(), finished=when.isoformat(), id=luck.randbytes(8).hex())
        table = Table(game=name, seed=seed, record=record)
        if name == "bang":
            rung = luck.choice(GAMES["bang"].ladder)
            table.options, table.record.rung = dict(rung.options), rung.number
        match = new_match(table)
        if name != "bang":
            table.players = [Player("Ada"), *[Player(bot="normal")] * (match.game.seat_count - 1)]
        while match.game.legal:
            match.play(luck.choice(match.game.legal))
        record.revision, record.result = len(table.moves), result_of(match)
        path = folder / "games" / f"{name}-{when:%Y%m%d-%H%M%S-%f}-{record.id}.yaml"
        path.write_bytes(dump_table(table).encode())


def open_saloon(folder: Path) -> object:
    home = Home(folder)
    return [home.has_save(name) for name in GAMES]


def open_records(folder: Path) -> object:
    games = Home(folder).finished()
    people = [records.by_player(games, name) for name in GAMES]
    return ladder.standings(games, "bang"), records.by_game(games), records.by_rung(games, "bang"), people


def long_game(length: int) -> Table:
    """A legal game of BANG! that lasts, found by a search that sees the deck and keeps both sides alive."""
    luck = Random(0)

    def calm(line: tuple[Bang, list[str]]) -> float:
        law = [seat.life for seat in line[0].seats if seat.law]
        gang = [seat.life for seat in line[0].living() if not seat.law]
        return 3 * min(law) + sum(law) + max(gang) - 2 * len(gang) + 4 * luck.random()

    for seed in range(_DEALS):
        start = new_match(Table(game="bang", seed=seed)).game
        assert isinstance(start, Bang)
        lines: list[tuple[Bang, list[str]]] = [(start, [])]
        while lines and len(lines[0][1]) < length:
            longer = [(game.copy(), [*moves, move]) for game, moves in lines for move in game.legal]
            for game, moves in longer:
                game.play(moves[-1])
            lines = sorted((line for line in longer if line[0].legal), key=calm, reverse=True)[:_BEAM]
        if lines:
            return Table(game="bang", seed=seed, moves=lines[0][1])
    raise SystemExit(f"no game of {length} moves in {_DEALS} deals")


def bench_folder(folder: Path, count: int) -> None:
    empty, full = folder / "empty", folder / "full"
    fill(full, count)
    for home in (empty, full):
        Home(home).save_settings()
    none, many = sample(lambda: open_saloon(empty), lambda: open_saloon(full))
    show("the saloon's reading, no games", none)
    show(f"the saloon's reading, {count:,} games", many)

    def open_with_no_index() -> object:
        (full / "index.json").unlink(missing_ok=True)
        return open_records(full)

    show("records, with no index", sample(open_with_no_index, runs=SLOW_RUNS)[0])
    if (found := len(Home(full).finished())) != count:
        raise SystemExit(f"only {found:,} of the {count:,} games were read")
    show("records, in a new run", sample(lambda: open_records(full))[0])


def bench_long_game(folder: Path) -> None:
    series = plan("bang", [], "easy", None)
    usual = round(median(series.play(seed).decisions for seed in range(200)))
    table = long_game(max(10 * usual, UNDO_AT))

    def file(moves: int) -> bytes:
        return dump_table(Table(game="bang", seed=table.seed, moves=table.moves[:moves])).encode()

    short, long = file(usual), file(10 * usual)
    once, tenfold = sample(lambda: load_match(short), lambda: load_match(long))
    show(f"opening {usual} moves, the easy bot's median game", once)
    show(f"opening {10 * usual} moves", tenfold)
    show("the longer over the shorter", [b / a for a, b in zip(once, tenfold, strict=True)], " times")

    match, home = load_match(file(UNDO_AT)), Home(folder / "saving")
    show(f"undo at move {UNDO_AT}", sample(match.undo, match.redo)[0])
    show(f"saving move {UNDO_AT}, by the wall clock", sample(lambda: home.save(match), clock=time.perf_counter)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="how many finished games to put on disk")
    count = parser.parse_args().games
    with TemporaryDirectory() as folder:
        bench_long_game(Path(folder))
        bench_folder(Path(folder), count)


if __name__ == "__main__":
    main()
