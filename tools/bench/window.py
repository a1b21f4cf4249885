"""Frames, stalls, idling, memory and start-up in the window: `python -m tools.bench.window [PART ...]`.

It needs a display. Each part runs in a process of its own, so that none inherits another's caches.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Timer
from threading import enumerate as threads

import pygame

from game.bang.ladder import DAILY
from game.core.giving_way import making_a_frame
from game.core.match import Match
from game.store.home import Home
from game.ui.games.registry import DECLARATIONS
from game.ui.launch import warm_up
from game.ui.screens.badges import BadgeWall
from game.ui.screens.navigation import Navigator
from game.ui.screens.records import Records
from game.ui.screens.saloon import Saloon
from game.ui.shell.app import FRAME, App
from game.ui.shell.garbage import collected_at_rest
from game.ui.shell.window import Window, start_video
from game.ui.table.play import PlayScene
from tools import cash_story, tour
from tools.bench.memory import measure
from tools.bench.stats import percentile
from tools.bench.storage import fill, sample, show
from tools.simulated_user import SimulatedUser

_FRAMES = 6000
_IDLE_SECONDS = 20
_STALL = 50  # milliseconds
_TABLES = ("bang", "crowded", "cash", "showdown")
_RESIZES = [(1920, 1080), (2560, 1440), (1280, 720), (2560, 1440), (1920, 1440), (2560, 1440)]
_DRAG = [(2560 - 16 * step, 1440 - 9 * step) for step in (*range(1, 30), *range(30, -1, -1))]


def _visit(folder: Path, size: tuple[int, int]) -> SimulatedUser:
    """The window as `launch` leaves it after a second in the saloon: with drafts and idle life."""
    you = SimulatedUser(folder, size)
    sys.setswitchinterval(0.001)
    you.app.canvas.lettering, you.app.display.exact = None, False
    you.app.settings.speed, you.app.settings.win_meter = "normal", True
    warm_up(you.app)
    you.app.display.workshop.finish()
    return you


def _table(name: str, seed: int = 0) -> Match:
    if name == "recap":  # six people's game, continued at the end of a round
        table = tour.tables(1)["cash-six"].table
        return tour.played(table, lambda match: len(cash_story.beats(match, "recap")) == 2)
    if name == "finished":
        return tour.played(tour.tables(1)["bang-sets"].table)
    special = {"crowded": tour.crowded, "gunpoint": tour.at_gunpoint}
    return special[name]() if name in special else tour.tables(seed)[name]


def _stolen() -> int:
    """For how many milliseconds a virtual machine's host has run something else. Only Linux tells, in tens."""
    counts = Path("/proc/stat")
    return 10 * int(counts.read_text(encoding="ascii").split()[8]) if counts.exists() else 0


def _spread(times: list[float]) -> str:
    return ", ".join(f"p{p} {percentile(times, p):.1f} ms" for p in (50, 99, 100))


def _rest_until(due: float) -> None:
    """As in the real loop, the workers have what is left of a frame. If they have nothing to do, the next begins."""
    for thread in threads():
        if thread.name in ("worker", "workshop"):
            thread.join(max(0, due - time.perf_counter()))


@collected_at_rest()  # as in the real loop
def frames(folder: Path, count: int = _FRAMES) -> None:
    """No picture is sharp beforehand, so making each on its first showing is counted."""
    you = _visit(folder, (1920, 1080))
    you.app.sound.start()
    for name in _TABLES:
        times: list[float] = []
        luck = Random(0)
        while len(times) < count:
            you.sit(_table(name, luck.randrange(1000)), settle=False)
            while not you.table.over and len(times) < count:
                if (ask := you.table.ask()).moves:
                    you.table.choose(ask.seat, luck.choice(ask.moves))
                elif ask.how == "turn":
                    you.table.hand_over.turn()
                elif ask.how != "nobody":
                    you.take_turn(luck.choice)
                you.finish_thinking()
                start, due = time.thread_time(), time.perf_counter() + FRAME
                you.now += FRAME
                drawn = you.app.tick()
                if you.table.timeline.beat and drawn:
                    times.append(1000 * (time.thread_time() - start))
                _rest_until(due)
        print(f"{name} at 1920x1080, in motion: {_spread(times)} (n={len(times):,})")


@collected_at_rest()
def stalls(folder: Path) -> None:
    """Every frame from opening a table, or from a resize, until the picture is sharp."""
    you = _visit(folder, (2560, 1440))

    def watch(what: str, *changes: Callable[[], object], dragged: bool = False) -> None:
        used: list[float] = []
        waited: list[float] = []
        sharpened, stolen, due = 0.0, _stolen(), time.perf_counter()

        def frame(change: Callable[[], object] = lambda: None) -> None:
            """By the clock it counts from when it was due, since a worker can also keep it from beginning."""
            nonlocal due, stolen
            start = time.thread_time()
            change()
            you.wait(FRAME)
            used.append(1000 * (time.thread_time() - start))
            waited.append(1000 * (time.perf_counter() - due))
            if waited[-1] > _STALL:
                print(f"  a frame of {waited[-1]:.0f} ms, while the host took the cores for {_stolen() - stolen} ms")
            stolen, due = _stolen(), max(time.perf_counter() + 0.001, due + FRAME)
            time.sleep(max(0, due - time.perf_counter()))

        for change in changes:
            began = time.perf_counter()
            frame(change)
            while not (you.app.display.sharp or (dragged and change is not changes[-1])):
                frame()
            sharpened = max(sharpened, time.perf_counter() - began)
        slowest = f"slowest frame {max(used):.0f} ms of CPU, {max(waited):.0f} ms by the clock"
        print(f"{what}: {slowest}; sharp within {sharpened:.2f} s (n={len(used)})")

    def sit(match: Match) -> None:
        you.app.open(PlayScene(you.app, DECLARATIONS[match.table.game], match))

    # The heaviest meet the coldest caches.
    names = "crowded", "gunpoint", "recap", "finished", "bang", "cash", "showdown"
    for name in names:
        watch(f"{name}, opening at 2560x1440", partial(sit, _table(name)))
        watch(f"{name}, resizing", *(partial(you.app.window.resize, size) for size in _RESIZES))
        watch(f"{name}, dragging", *(partial(you.app.window.resize, size) for size in _DRAG), dragged=True)
        watch("back to the saloon", you.app.go.saloon)
    # The largest window in which a table opens with no scaled stand-in.
    watch("the saloon, resizing", partial(you.app.window.resize, (1920, 1080)))
    for name in names:
        watch(f"{name}, opening at 1920x1080", partial(sit, _table(name)))
        watch("back to the saloon", you.app.go.saloon)


def idle(folder: Path) -> None:
    """The real loop on the real clock, with all of the process's threads counted."""
    you = _visit(folder, (1920, 1080))
    app = you.app
    app.sound.start()

    def run(seconds: float) -> float:
        stop = Timer(seconds, app.stop)
        app.running, began, start = True, time.perf_counter(), time.process_time()
        stop.start()
        app.run()
        return (time.process_time() - start) / (time.perf_counter() - began)

    sound = "with" if pygame.mixer.get_init() else "without"
    for name in _TABLES:
        app.clock = lambda: you.now
        you.sit(_table(name))
        you.now = time.perf_counter()
        app.clock = time.perf_counter
        for state, event in (("in focus", pygame.WINDOWFOCUSGAINED), ("out of focus", pygame.WINDOWFOCUSLOST)):
            pygame.event.post(pygame.Event(event))
            run(3)  # for the pictures to sharpen, and the meter to finish
            print(f"{name}, waiting {state}, {sound} sound: {run(_IDLE_SECONDS):.2%} of a core", flush=True)


def memory(folder: Path) -> None:
    measure(_visit(folder, (1280, 720)))


def history(folder: Path) -> None:
    start_video()
    window = Window("", (1280, 720))
    fill(folder / "full", 10_000)
    Home(folder / "full").finished()

    def saloon(home: str) -> App:
        app = App(Home(folder / home), window, Navigator, "en")
        app.open(Saloon(app))
        app.tick()
        app.display.workshop.finish()  # so that sharpening is counted, and against this run
        return app

    opened: list[Records] = []

    def records() -> None:
        app = saloon("full")
        app.open(scene := Records(app))
        opened.append(scene)
        while scene.reading:
            scene.reading.result()
            app.tick()

    def count_badges() -> None:
        """The records begin this once they are shown, and it must not run on into the next figure."""
        catch_up = opened.pop().catch_up
        assert catch_up and catch_up.work
        catch_up.work.result()

    none, many, listed, _ = sample(lambda: saloon("empty"), lambda: saloon("full"), records, count_badges)
    show("the saloon's first frame, no games", none)
    show("the saloon's first frame, 10,000 games", many)
    show("the saloon and then the records, 10,000 games", listed)


def unindexed(folder: Path) -> None:
    """The loop runs by the wall clock while every finished game is read, and paints the whole window each time."""
    start_video()
    sys.setswitchinterval(0.001)  # as the program does
    window = Window("", (1280, 720))
    fill(folder, 10_000)
    for way_in in ("the saloon", "the records", "the deal of the day"):
        (folder / "index.json").unlink(missing_ok=True)
        app = App(Home(folder), window, Navigator, "en")
        app.open(Saloon(app))
        app.tick()
        warm_up(app)
        app.display.workshop.finish()
        start, times = time.perf_counter(), []
        if way_in == "the records":
            app.open(Records(app))
        elif way_in == "the deal of the day":
            app.go.deal(daily := DAILY.table(date.today()), daily.seed)
        app.tick()  # a screen's first frame makes its pictures, with or without a history
        while getattr(getattr(app.scene, "news", app.scene), "reading", None) or app.disk_watch.recalling:
            began = time.perf_counter()
            app.tick()
            app.draw(always=True)
            times.append(1000 * (time.perf_counter() - began))
            time.sleep(max(0.001, FRAME - times[-1] / 1000))
        read = time.perf_counter() - start
        print(f"{way_in}, 10,000 games, no index: read in {read:.2f} s; frames {_spread(times)}")
        app.go.saloon()
        app.home.close()


def badges(folder: Path) -> None:
    """The same, while the wall of badges plays 10,000 old games through, and again once they are cached."""
    start_video()
    sys.setswitchinterval(0.001)
    window = Window("", (1280, 720))
    fill(folder, 10_000)
    Home(folder).finished()
    for state in ("unread", "cached"):
        app = App(Home(folder), window, Navigator, "en")
        app.open(Saloon(app))
        app.tick()
        warm_up(app)
        start, cpu, times, shown = time.perf_counter(), time.process_time(), [], 0.0
        app.open(wall := BadgeWall(app))
        app.tick()
        while wall.catch_up.work:
            began, drawing = time.perf_counter(), time.thread_time()
            app.tick()
            with making_a_frame():
                app.draw(always=True)
            times.append(1000 * (time.perf_counter() - began))
            cpu += time.thread_time() - drawing
            shown = shown or (time.perf_counter() - start) * bool(wall.catch_up.counted)
            time.sleep(max(0.001, FRAME - times[-1] / 1000))
        work, size = time.process_time() - cpu, (app.home.flush() and (folder / "deeds.json").stat().st_size) / 2**20
        print(f"{state}: shown in {shown:.2f} s; {work:.1f} s of the workers' CPU; frames {_spread(times)}")
        print(f"deeds.json is {size:.1f} MiB", flush=True)
        app.home.close()


PARTS: dict[str, Callable[[Path], None]] = {
    part.__name__: part for part in (frames, stalls, idle, memory, history, unindexed, badges)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--frames", type=int, default=_FRAMES, metavar="N", help="how many to time at each table")
    args = parser.parse_args()
    parts = args.parts or list(PARTS)
    if len(parts) > 1:
        for part in parts:
            subprocess.run([sys.executable, "-m", "tools.bench.window", part, f"--frames={args.frames}"], check=True)
        return
    start_video()
    print(f"{parts[0]}, with SDL's {pygame.display.get_driver()} driver", flush=True)
    with TemporaryDirectory() as folder:
        if parts == ["frames"]:
            frames(Path(folder), args.frames)
        else:
            PARTS[parts[0]](Path(folder))


if __name__ == "__main__":
    main()
