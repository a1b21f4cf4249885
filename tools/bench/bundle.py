"""The Linux bundle's size, and the time from starting it to its first frame on a real X screen."""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from game.store.settings import Settings
from tools.bench.stats import percentile
from tools.bundle import FOLDER, PROGRAM
from tools.bundle.archive import unpacked_size
from tools.bundle.screen import Screen, missing_tools

LARGEST_MIB, SLOWEST_SECONDS = 45, 0.5


def first_frame(program: Path, cold: bool) -> tuple[float, float]:
    """Seconds of wall time and of the program's CPU time. Each run has a new screen and an empty data folder."""
    if cold:
        forget(program.parent)
    with TemporaryDirectory() as folder:
        screen = Screen(Path(folder), Settings().window)
        env = {"DISPLAY": screen.display, "SIXGUN_HOME": folder, "SDL_AUDIODRIVER": "dummy"}
        began = time.perf_counter()
        running = subprocess.Popen([program], env=env)
        try:
            while not screen.is_lit():
                if running.poll() is not None:
                    sys.exit("The program ended before it drew anything.")
                time.sleep(0.002)
            wall, cpu = time.perf_counter() - began, psutil.Process(running.pid).cpu_times()
        finally:
            running.kill()
            running.wait()
            screen.close()
    return wall, cpu.user + cpu.system


def forget(folder: Path) -> None:
    """Drop these files from the system's cache, as after a restart."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("rb") as file:
                os.fsync(file.fileno())
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def spread(seconds: list[float]) -> str:
    return f"median {median(seconds):.2f} s, from {min(seconds):.2f}, 90th percentile {percentile(seconds, 90):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="the .tar.gz that `python run.py bundle` wrote")
    parser.add_argument("--runs", type=int, default=20, help="starts of each kind (default: 20)")
    args = parser.parse_args()
    if missing := missing_tools():
        sys.exit(f"This needs {' and '.join(missing)}.")
    with TemporaryDirectory() as scratch:
        subprocess.run(["tar", "-xf", args.archive, "-C", scratch], check=True)
        folder = Path(scratch, FOLDER)
        size = unpacked_size(folder) / 2**20
        print(f"archive {args.archive.stat().st_size / 2**20:.1f} MiB, unpacked {size:.1f} (target: {LARGEST_MIB})")
        met = size < LARGEST_MIB
        for cold in (False, True):
            runs = [first_frame(folder / PROGRAM, cold) for _ in range(args.runs)]
            walls, cpus = [wall for wall, _ in runs], [cpu for _, cpu in runs]
            print(f"first frame, {'cold' if cold else 'warm'}, {args.runs} starts (target: {SLOWEST_SECONDS} s)")
            print(f"  wall  {spread(walls)}\n  CPU   {spread(cpus)}")
            met &= median(walls) < SLOWEST_SECONDS
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores; targets {'met' if met else 'missed'}")
    sys.exit(not met)


if __name__ == "__main__":
    main()
