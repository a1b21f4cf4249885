"""Test, build and play the committed HEAD as a Windows program, under Wine."""

import argparse
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from tools.bundle import FOLDER, PROGRAM, ROOT
from tools.wine.desktop import Desktop, open_desktop
from tools.wine.play import first_window, play_a_move, reopen, simulate
from tools.wine.prepare import copy_head, install_python, remove
from tools.wine.steps import StepFailed

_NEEDS = ("git", "micromamba", "wine", "wineserver", "Xvfb", "xdotool", "openbox", "wmctrl", "xwininfo")
_MARK = "made-by-tools-wine"
# By their scaling. The laptop's, at 150%, is the one on which the window has no room to spare.
_SCREENS = {100: (1920, 1080), 150: (1920, 1080), 200: (3840, 2160)}


def claim(out: Path) -> None:
    """Folders in here are deleted and made anew, so it must not be one that holds somebody's work."""
    out.mkdir(parents=True, exist_ok=True)
    if any(out.iterdir()) and not (out / _MARK).exists():
        raise StepFailed(f"{out} holds other files. Name a new or empty folder.")
    (out / _MARK).touch()


def build(desktop: Desktop, out: Path) -> Path:
    """The program, unpacked from its archive as a player would have it."""
    for stale in ("dist", FOLDER):
        remove(out / stale)
    output = desktop.python(out / "python", "-m", "tools.bundle", "--out", "../dist", cwd=out / "source")
    _tell("bundle", output.splitlines()[-2])
    (archive,) = (out / "dist").glob("*.zip")
    shutil.unpack_archive(archive, out)
    return out / FOLDER / f"{PROGRAM}.exe"


def run_tests(desktop: Desktop, out: Path) -> bool:
    """Returns whether they passed. The bundle is worth trying even if they did not."""
    words = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/store", "tests/core"]
    try:
        _tell("tests", desktop.python(out / "python", *words, cwd=out / "source").splitlines()[-1])
    except StepFailed as error:
        (out / "tests.log").write_text(f"{error}\n", encoding="utf-8")
        *lines, count = str(error).splitlines()
        failures = [line for line in lines if line.startswith(("FAILED ", "ERROR "))]
        _tell("tests", "\n".join([f"{count}; see {out / 'tests.log'}", *failures]))
        return False
    return True


def try_everything(out: Path, with_tests: bool) -> None:
    if missing := [tool for tool in _NEEDS if not shutil.which(tool)]:
        raise StepFailed(f"These programs are needed: {', '.join(missing)}.")
    claim(out)
    for stale in (*out.glob("*.png"), *out.glob("tests.log")):
        stale.unlink()
    _tell("commit", copy_head(ROOT, out / "source"))
    _tell("python", "installed" if install_python(out / "python", out / "source") else "reused")
    with open_desktop(out / "prefix", _SCREENS[100], 100) as desktop:
        passed = run_tests(desktop, out) if with_tests else True
        exe = build(desktop, out)
        _tell("workers", f"{simulate(desktop, exe)} games played")
        _tell("saved", ", ".join(play_a_move(desktop, exe, out / "move.png")))
        reopen(desktop, exe, out / "reopened.png")
        _tell("place", "kept when moved, maximised and back from full screen")
    for percent, size in _SCREENS.items():
        picture = out / f"first-window-{percent}.png"
        with open_desktop(out / "prefix", size, percent) as desktop:
            area = first_window(desktop, exe, picture)
        _tell(f"{percent}%", f"{area.w}x{area.h} on {size[0]}x{size[1]}, in {picture}")
    if not passed:
        raise StepFailed("The tests, as shown above.")


def _tell(step: str, result: str) -> None:
    print(f"{step:8}{result}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.wine", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to work; reused by later runs")
    parser.add_argument("--no-tests", action="store_true", help="only build and play")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("FAILED: stopped."))  # so that Wine and Xvfb are ended too
    try:
        try_everything(options.out.resolve(), not options.no_tests)
    except (StepFailed, subprocess.SubprocessError) as error:
        sys.exit(f"FAILED: {error}")
    print("Every step passed.")


if __name__ == "__main__":
    main()
