"""Run by test_kills.py: plays and saves in a child process, which is killed at a chosen line of the store's code."""

import json
import os
import signal
import sys
from pathlib import Path

import game.store
from game.store.home import Home
from tests.core.plays import play_on, played
from tests.store.folders import ladder_game

STORE = os.path.dirname(game.store.__file__)
TRACED = ("write_whole", "move", "store", "_file", "_write", "_remove_save")


def evening(folder, note):
    """The last moves of one game, a change of settings, and a ladder game given up. Each step is noted once done."""
    home = Home(folder)
    match = played("showdown", moves=len(played("showdown").table.moves) - 3)
    for move in played("showdown").table.moves[-3:]:
        match.play(move)
        home.save(match)
        note(f"showdown {len(match.table.moves)}")
    home.finish(match)
    note("finished 1")
    for volume in (1, 2):
        home.settings.music_volume = volume
        home.save_settings()
        note(f"volume {volume}")
    home.save(play_on(ladder_game(), 1))
    note("bang 1")
    home.give_up("bang")
    note("given-up 1")


def run(folder, fatal_line=None):
    """How many lines ran, if none was fatal. Only those that touch the disk, or lie between two that do, count."""
    lines = 0

    def trace(frame, event, arg):
        nonlocal lines
        if not (frame.f_code.co_filename.startswith(STORE) and frame.f_code.co_name in TRACED):
            return None
        lines += event == "line"
        if lines == fatal_line:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return trace

    folder.mkdir()
    tracer = sys.gettrace()
    with (folder / "done.txt").open("w", buffering=1) as done:
        sys.settrace(trace)
        evening(folder, lambda step: print(step, file=done))
        sys.settrace(tracer)
    return lines


if __name__ == "__main__":
    for folder, line in json.loads(sys.argv[1]):
        # Forking saves starting Python for every kill. Without it, the test starts this program for each.
        if not hasattr(os, "fork") or os.fork() == 0:
            run(Path(folder), line)
            os._exit(0)
        os.wait()
