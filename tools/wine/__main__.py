"""Test, build and play the committed HEAD as a Windows program, under Wine."""

import argparse
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from tools.bundle import FOLDER, PROGRAM, ROOT
from tools.wine.desktop import Desktop, open_desktop
from tools.wine.play import first_window, play_a_move
from tools.wine.prepare import copy_head, install_python, remove
from tools.wine.steps import StepFailed

_NEEDS = ("git", "micromamba", "wine", "wineserver", "Xvfb", "xdotool")
_MARK = "made-by-tools-wine"
# The same desktop twice, the second time with four pixels to a point.
_PLAIN_SCREEN, _DENSE_SCREEN = (1920, 1080), (3840, 2160)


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
        _tell("tests", f"FAILED: {error}")
        return False
    return True


def try_everything(out: Path, with_tests: bool) -> None:
    if missing := [tool for tool in _NEEDS if not shutil.which(tool)]:
        raise StepFailed(f"These programs are needed: {', '.join(missing)}.")
    claim(out)
    for stale in out.glob("*.png"):
        stale.unlink()
    _tell("commit", copy_head(ROOT, out / "source"))
    _tell("python", "installed" if install_python(out / "python", out / "source") else "reused")
    with open_desktop(out / "prefix", _PLAIN_SCREEN, 100) as desktop:
        passed = run_tests(desktop, out) if with_tests else True
        exe = build(desktop, out)
        plain = first_window(desktop, exe, out / "first-window-100.png")
        _tell("100%", f"{plain.w}x{plain.h}, in {out / 'first-window-100.png'}")
        _tell("saved", ", ".join(play_a_move(desktop, exe, out / "move.png")))
    with open_desktop(out / "prefix", _DENSE_SCREEN, 200) as desktop:
        dense = first_window(desktop, exe, out / "first-window-200.png")
        _tell("200%", f"{dense.w}x{dense.h}, in {out / 'first-window-200.png'}")
    if dense.w < 1.9 * plain.w:
        raise StepFailed("The first window is too small for the dense screen.")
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
