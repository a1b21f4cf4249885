"""Trying the built program from outside, as a person would."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pygame
import yaml

from tools.bundle import FOLDER, TITLE
from tools.wine.desktop import Desktop
from tools.wine.prepare import remove
from tools.wine.steps import StepFailed

_PATIENCE = 90  # seconds
_GEOMETRY = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
_LEAST_SHARE = 0.7  # of the screen's width, for a first window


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
        """Asked of xwininfo, since xdotool counts the title bar twice."""
        lines = self._desktop.ask("xwininfo", "-id", self.window()).splitlines()
        facts = dict(line.strip().partition(":")[::2] for line in lines)
        return pygame.Rect([int(facts[key]) for key in _GEOMETRY])

    def settings(self) -> dict[str, Any]:
        for path in self._files("settings.yaml"):
            with suppress(FileNotFoundError):
                return dict(yaml.safe_load(path.read_bytes()))
        return {}

    def ask_manager(self, *words: str) -> None:
        self._desktop.ask("wmctrl", "-i", "-r", self.window(), *words)

    def maximise(self, on: bool) -> None:
        self.ask_manager("-b", f"{'add' if on else 'remove'},maximized_vert,maximized_horz")
        self.until(lambda: self.settings().get("maximised", False) == on, f"maximised: {on} in the settings")

    def reaches(self, area: pygame.Rect, what: str) -> None:
        self.until(lambda: self.window() and self.area() == area, f"{what}, at {area}")

    def close(self) -> None:
        self._desktop.ask("wmctrl", "-i", "-c", self.window())
        if status := self._process.wait(_PATIENCE):
            raise StepFailed(f"The program closed with status {status}.")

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
    if not desktop.work_area.contains(area):
        raise StepFailed(f"The first window, {area}, does not fit beside the task bar. See {picture}.")
    # One that has not seen the task bar may still fit, but it is half the bar's height too low.
    if abs(area.centery - desktop.work_area.centery) > desktop.task_bar.h / 3:
        raise StepFailed(f"The first window, {area}, is not centred above the task bar. See {picture}.")
    if area.w < _LEAST_SHARE * desktop.work_area.w:
        raise StepFailed(f"The first window, {area}, is too small for the screen. See {picture}.")
    return area


def reopen(desktop: Desktop, exe: Path, picture: Path) -> None:
    """Move the window, maximise it and press F11 twice. It must come back as it was left, each time."""
    with _started(desktop, exe, picture) as program:
        program.ask_manager("-e", "0,70,40,1100,700")
        program.until(lambda: program.settings().get("window") == [1100, 700], "the new size in the settings")
        moved = program.area()
        program.close()
    with _started(desktop, exe, picture, afresh=False) as program:
        program.reaches(moved, "the window where it was left")
        program.maximise(True)
        maximised = program.area()
        desktop.screen.do("key", "F11")
        program.reaches(desktop.work_area.union(desktop.task_bar), "full screen")
        desktop.screen.do("key", "F11")
        program.reaches(maximised, "the window maximised after full screen")
        program.close()
    with _started(desktop, exe, picture, afresh=False) as program:
        program.reaches(maximised, "the window maximised after a restart")
        program.maximise(False)
        program.reaches(moved, "the window restored")


def simulate(desktop: Desktop, exe: Path) -> int:
    """On Windows each worker is the program started again. Returns how many games were won."""
    report = desktop.ask("wine", exe, "simulate", "showdown", "--games", "20", "--jobs", "2")
    return sum(json.loads(report.splitlines()[-1])["wins"])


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
def _started(desktop: Desktop, exe: Path, picture: Path, *words: str, afresh: bool = True) -> Iterator[Program]:
    """Afresh is with no data folder. The screen is photographed at the end, however that comes."""
    for folder in _data_folders(desktop) if afresh else ():
        remove(folder)
    nothing = subprocess.DEVNULL
    process = subprocess.Popen(["wine", exe, *words], env=desktop.env, stdin=nothing, stdout=nothing, stderr=nothing)
    try:
        program = Program(desktop, process, picture)
        program.until(lambda: program.window() and program.is_drawn(), "the first frame")
        yield program
    finally:
        desktop.photograph(picture)
        process.kill()
        process.wait()


def _data_folders(desktop: Desktop) -> list[Path]:
    return list(desktop.prefix.glob(f"drive_c/users/*/AppData/Local/{FOLDER}"))
