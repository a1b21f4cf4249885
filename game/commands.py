"""What each command does. Only opening the window and drawing a picture import pygame."""

import json
import shutil
import sys
import threading
import time
from argparse import Namespace
from pathlib import Path
from typing import Any

from game import arguments
from game.core.chance import SEEDS
from game.core.errors import TableError, within
from game.core.stopping import leave_signals_to_window
from game.games import open_match
from game.simulate import plan

REFUSED = 2


def run(words: list[str]) -> int:
    """The exit status."""
    try:
        args = arguments.parse(words)
    except SystemExit as stop:  # argparse has printed the help, the version or a complaint
        return int(stop.code or 0)
    try:
        return {"play": _play, "table": _table, "simulate": _simulate, "shot": _shot}[args.command](args)
    except TableError as error:
        print(error, file=sys.stderr)
        return REFUSED


def _play(args: Namespace) -> int:
    from game.ui.launch import play

    leave_signals_to_window()
    return play(args.file, args.lang)


def _shot(args: Namespace) -> int:
    match = open_match(args.file, patient=True)
    if args.out.exists() and args.out.samefile(args.file):
        raise TableError(f"{args.out}: --out would overwrite the table file")
    from game.ui.shot import shoot

    shoot(match, args.size, args.out, args.lang, args.curtain)
    return 0


def _table(args: Namespace) -> int:
    status = 0
    for path in args.files:
        try:
            report = _report(path, args.view, args.hint)
        except TableError as error:
            report, status = {"error": str(error)}, REFUSED
            print(error, file=sys.stderr)
        print(json.dumps(report), flush=True)
    return status


def _report(path: Path, viewer: int | None, hint: bool) -> dict[str, Any]:
    match = open_match(path, patient=True)
    game, seat = match.game, match.game.to_act
    if viewer is None:
        report = game.report()
    else:
        view = game.view(within(viewer, 1, game.seat_count, f"{path}: --view"))
        report = view.report()
        if not view.legal:
            seat = None  # another seat's best move would tell of its secrets
    if hint:
        report["hint"] = None if seat is None else match.rules.hint(game.view(seat))
    return report


def _simulate(args: Namespace) -> int:
    series = plan(args.game, args.option, args.bots, args.out)
    within(args.seed, 0, SEEDS - args.games, f"--seed, for {args.games} games")
    if args.out is not None:
        args.out.mkdir(parents=True, exist_ok=True)
    outcomes = series.outcomes(args.seed, args.games, args.jobs)
    if sys.stderr.isatty():
        from tqdm import tqdm

        tqdm.set_lock(threading.RLock())  # its own is a semaphore, which a signal would leave behind
        # Left to itself, tqdm draws nothing on a terminal that reports no size.
        columns, rows = shutil.get_terminal_size()
        outcomes = iter(tqdm(outcomes, total=args.games, unit="game", leave=False, ncols=columns - 1, nrows=rows))
    wins, decisions = [0] * len(series.bots), 0
    start = time.perf_counter()
    for outcome in outcomes:
        decisions += outcome.decisions
        for seat in outcome.winners:
            wins[seat - 1] += 1
    seconds = round(time.perf_counter() - start, 6)
    print(json.dumps({"games": args.games, "wins": wins, "decisions": decisions, "seconds": seconds}))
    return 0
