"""Trying the built program from outside, as a person would."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame
import yaml

from tools.bundle import FOLDER, TITLE
from tools.wine.desktop import Desktop
from tools.wine.prepare import remove
from tools.wine.steps import StepFailed

_PATIENCE = 90  # seconds


class Program:
    """The bundle while it runs."""

    def __init__(self, desktop: Desktop, process: subprocess.Popen[bytes], picture: Path) -> None:
        self._desktop, self._process, self._picture = desktop, process, picture

    def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while True:
            logs = [log.read_text(encoding="utf-8") for log in self._files("logs/*.log")]
            if logs or self._process.poll() is not None or time.monotonic() > deadline:
                raise StepFailed("\n".join([f"Never saw {what}. The screen is in {self._picture}.", *logs]))
            if condition():
                return
            time.sleep(0.25)

    def window(self) -> str:
        with suppress(subprocess.CalledProcessError):
            return self._desktop.screen.do("search", "--onlyvisible", "--name", f"^{TITLE}$").split()[-1]
        return ""

    def area(self) -> pygame.Rect:
        lines = self._desktop.screen.do("getwindowgeometry", "--shell", self.window()).split()
        place = dict(line.split("=") for line in lines)
        return pygame.Rect([int(place[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")])

    def is_drawn(self) -> bool:
        """A window is of one colour until its first frame."""
        screen = self._desktop.screen.picture()
        area = self.area().clip(screen.get_rect())
        return len({tuple(screen.get_at((x, area.centery))) for x in range(area.left, area.right)}) > 20

    def saved_moves(self) -> list[str]:
        for path in self._files("saves/**/*.yaml"):
            with suppress(FileNotFoundError):  # it has just been replaced
                return list(yaml.safe_load(path.read_bytes()).get("moves") or ())
        return []

    def _files(self, pattern: str) -> list[Path]:
        return [path for folder in _data_folders(self._desktop) for path in folder.glob(pattern)]


def first_window(desktop: Desktop, exe: Path, picture: Path) -> pygame.Rect:
    with _started(desktop, exe, picture) as program:
        area = program.area()
    if not pygame.Rect((0, 0), desktop.screen.size).contains(area):
        raise StepFailed(f"The first window, {area}, is not all on the screen. See {picture}.")
    return area


def play_a_move(desktop: Desktop, exe: Path, picture: Path) -> list[str]:
    """Take a hint and play it. Returns the moves in the save."""
    table = picture.with_name("game.yaml")
    table.write_text("game: bang\nseed: 5\n", encoding="utf-8")
    with _started(desktop, exe, picture, f"Z:{table}") as program:

        def moved() -> bool:
            # Nothing outside the window says when the hint has come, so the keys are tried until a move is saved.
            for key in ("h", "Return", "Return", "Return"):
                desktop.screen.do("key", key, "sleep", 1.5)
                if program.saved_moves():
                    return True
            return False

        desktop.screen.do("windowfocus", "--sync", program.window())
        program.until(moved, "a move in the save")
        return program.saved_moves()


@contextmanager
def _started(desktop: Desktop, exe: Path, picture: Path, *words: str) -> Iterator[Program]:
    """A first start, with no data folder. The screen is photographed at the end, however that comes."""
    for folder in _data_folders(desktop):
        remove(folder)
    nothing = subprocess.DEVNULL
    process = subprocess.Popen(["wine", exe, *words], env=desktop.env, stdin=nothing, stdout=nothing, stderr=nothing)
    try:
        program = Program(desktop, process, picture)
        program.until(lambda: program.window() and program.is_drawn(), "the first frame")
        yield program
    finally:
        pygame.image.save(desktop.screen.picture(), picture)
        process.kill()
        process.wait()


def _data_folders(desktop: Desktop) -> list[Path]:
    return list(desktop.prefix.glob(f"drive_c/users/*/AppData/Local/{FOLDER}"))
