"""Frames, idling, memory and start-up in the window: `python -m tools.bench.window [PART ...]`.

It needs a display. Each part runs in a process of its own, so that none inherits another's caches.
"""

import argparse
import subprocess
import sys
import time
from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
import pygame

from game.bang.ladder import daily_table
from game.core.match import Match
from game.core.table import Player
from game.store.home import Home
from game.ui.screens.navigation import Navigator
from game.ui.screens.records import Records
from game.ui.screens.saloon import Saloon
from game.ui.shell.app import FRAME, App
from game.ui.shell.window import Window, start_video
from tools import tour
from tools.bench.stats import percentile
from tools.bench.storage import fill, sample, show
from tools.simulated_user import SimulatedUser

_FRAMES = 6000
_IDLE_SECONDS = 20


def frames(folder: Path) -> None:
    """From a cold start, so that rasterising each sprite on its first showing is counted."""
    you = SimulatedUser(folder, (1920, 1080))
    you.app.canvas.lettering = None
    you.app.settings.speed, you.app.settings.win_meter = "normal", True
    for name in ("crowded", "cash", "showdown"):
        times: list[float] = []
        luck = Random(0)
        while len(times) < _FRAMES:
            match = tour.crowded() if name == "crowded" else tour.tables(luck.randrange(1000))[name]
            you.sit(match, settle=False)
            while not you.table.over and len(times) < _FRAMES:
                if (ask := you.table.ask()).moves:
                    you.table.choose(ask.seat, luck.choice(ask.moves))
                you.finish_thinking()
                start = time.thread_time()
                you.wait(FRAME)
                if you.table.timeline.beat:
                    times.append(1000 * (time.thread_time() - start))
        figures = ", ".join(f"p{p} {percentile(times, p):.1f} ms" for p in (50, 99, 100))
        print(f"{name} at 1920x1080, in motion: {figures} (n={len(times):,})")


def idle(folder: Path) -> None:
    you = SimulatedUser(folder, (1920, 1080))
    you.app.sound.start()
    you.sit(tour.crowded())
    pygame.time.set_timer(pygame.QUIT, 1000 * _IDLE_SECONDS)
    start = time.process_time()
    you.app.run()
    sound = "with" if pygame.mixer.get_init() else "without"
    print(f"waiting for a person, {sound} music: {(time.process_time() - start) / _IDLE_SECONDS:.2%} of a core")


def memory(folder: Path) -> None:
    you, luck = SimulatedUser(folder, (1280, 720)), Random(0)
    you.app.canvas.lettering = None
    you.app.sound.start()
    you.app.settings.speed, you.app.settings.win_meter = "fast", True
    for game in range(1, 151):
        match = tour.tables(game)[("bang", "showdown", "cash")[game % 3]]
        _play_with_hard_bots(you, match, luck)
        you.resize((luck.randint(1024, 1920), luck.randint(640, 1080)))
        you.resize((1280, 720))
        you.choose("poster")
        if game % 10 == 0:
            print(f"after {game} games and resizes: {psutil.Process().memory_info().rss / 2**20:.0f} MiB", flush=True)


def _play_with_hard_bots(you: SimulatedUser, match: Match, luck: Random) -> None:
    match.table.players = [Player(player.name, player.bot and "hard") for player in match.table.players]
    you.sit(match)
    you.choose("hint")
    while not you.table.over:
        ask = you.table.ask()
        you.table.choose(ask.seat, luck.choice(ask.moves))
        you.settle()


def history(folder: Path) -> None:
    start_video()
    window = Window("", (1280, 720))
    fill(folder / "full", 10_000)
    Home(folder / "full").finished()

    def saloon(home: str) -> App:
        app = App(Home(folder / home), window, Navigator, "en")
        app.open(Saloon(app))
        app.tick()
        return app

    def records() -> None:
        app = saloon("full")
        app.open(scene := Records(app))
        while scene.reading:
            scene.reading.result()
            app.tick()

    none, many, listed = sample(lambda: saloon("empty"), lambda: saloon("full"), records)
    show("the saloon's first frame, no games", none)
    show("the saloon's first frame, 10,000 games", many)
    show("the saloon and then the records, 10,000 games", listed)


def unindexed(folder: Path) -> None:
    """The loop runs by the wall clock while every finished game is read, and paints the whole window each time."""
    start_video()
    sys.setswitchinterval(0.001)  # as the program does
    window = Window("", (1280, 720))
    fill(folder, 10_000)
    for way_in in ("the records", "the deal of the day"):
        (folder / "index.json").unlink(missing_ok=True)
        app = App(Home(folder), window, Navigator, "en")
        app.open(Saloon(app))
        app.tick()
        start, times = time.perf_counter(), []
        if way_in == "the records":
            app.open(Records(app))
        else:
            app.go.deal(daily := daily_table(date.today()), daily.seed)
        app.tick()  # a screen's first frame rasterises its pictures, with or without a history
        while getattr(app.scene, "reading", None) or app.disk_watch.recalling:
            began = time.perf_counter()
            app.tick()
            app.draw(always=True)
            times.append(1000 * (time.perf_counter() - began))
            time.sleep(max(0.001, FRAME - times[-1] / 1000))
        figures = ", ".join(f"p{p} {percentile(times, p):.1f} ms" for p in (50, 99, 100))
        print(f"{way_in}, 10,000 games, no index: read in {time.perf_counter() - start:.2f} s; frames {figures}")
        app.go.saloon()
        app.home.close()


PARTS = {part.__name__: part for part in (frames, idle, memory, history, unindexed)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or list(PARTS)
    if len(parts) > 1:
        for part in parts:
            subprocess.run([sys.executable, "-m", "tools.bench.window", part], check=True)
        return
    start_video()
    print(f"{parts[0]}, with SDL's {pygame.display.get_driver()} driver", flush=True)
    with TemporaryDirectory() as folder:
        PARTS[parts[0]](Path(folder))


if __name__ == "__main__":
    main()
