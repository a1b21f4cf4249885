"""The `sixgun` command. Only opening the window and drawing a picture import pygame."""

import io
import json
import os
import shutil
import sys
import time
from argparse import Namespace
from pathlib import Path
from typing import Any

import msgspec

from game import arguments
from game.core.chance import SEEDS
from game.core.errors import TableError, within
from game.games import open_match
from game.simulate import plan

_REFUSED = 2
# What a shell reports for a program ended by Ctrl+C, and by a closed pipe.
_INTERRUPTED, _UNHEARD = 130, 141


def main(argv: list[str] | None = None) -> int:
    _prepare_streams()
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # a worker of `simulate` is this same program, started again
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return _UNHEARD
    except TableError as error:
        print(error, file=sys.stderr)
        return _REFUSED
    except OSError as error:
        print(f"{error.filename or 'sixgun'}: {error.strerror or error}", file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:
            _abandon_output()
        return _REFUSED
    return status


def _run(words: list[str]) -> int:
    try:
        args = arguments.parse(words)
    except SystemExit as stop:  # argparse has printed the help, the version or a complaint
        return int(stop.code or 0)
    return {"play": _play, "table": _table, "simulate": _simulate, "shot": _shot}[args.command](args)


def _prepare_streams() -> None:
    """A windowed build has no standard streams, and a console may lack the letters of a file's name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _abandon_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _play(args: Namespace) -> int:
    from game.ui.launch import play

    return play(args.file, args.lang)


def _shot(args: Namespace) -> int:
    match = open_match(args.file)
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
            report, status = {"error": str(error)}, _REFUSED
            print(error, file=sys.stderr)
        print(json.dumps(report), flush=True)
    return status


def _report(path: Path, viewer: int | None, hint: bool) -> dict[str, Any]:
    match = open_match(path)
    game, seat = match.game, match.game.to_act
    if viewer is None:
        report = game.report()
    else:
        view = game.view(within(viewer, 1, game.seat_count, f"{path}: --view"))
        report = msgspec.to_builtins(view)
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
