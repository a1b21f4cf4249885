"""A Windows desktop that nobody sees: a Wine prefix on an X screen of its own."""

import os
import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from tools.bundle.screen import Screen
from tools.wine.steps import StepFailed, run

_USUAL_DPI = 96
_TASK_BAR = 48  # points, as on Windows 11
_PATIENCE = 60  # seconds
# Wine hands programs the window manager's work area as that of Windows.
_OPENBOX = '<openbox_config xmlns="http://openbox.org/3.4/rc"><margins><bottom>{}</bottom></margins></openbox_config>'
# Microsoft's C runtime comes with this Python. Wine's own sets no errno on a refused lock.
_LIBRARIES = "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"
# These would send the program to another data folder or screen, or Python to another library.
_NOT_INHERITED = ("SIXGUN_", "SDL_", "PYTHON", "WINE", "WAYLAND_")


class Desktop:
    def __init__(self, prefix: Path, screen: Screen, percent: int) -> None:
        self.prefix, self.screen, self.percent = prefix, screen, percent
        (width, height), bar = screen.size, _TASK_BAR * percent // 100
        self.work_area = pygame.Rect(0, 0, width, height - bar)
        self.task_bar = pygame.Rect(0, height - bar, width, bar)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)} | {
            "DISPLAY": screen.display,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _LIBRARIES,
            "SDL_AUDIODRIVER": "dummy",
        }

    def python(self, folder: Path, *words: str, cwd: Path) -> str:
        path = {"WINEPATH": f"Z:{folder};Z:{folder}/Library/bin"}
        return run("wine", folder / "python.exe", *words, cwd=cwd, env=self.env | path)

    def photograph(self, path: Path) -> None:
        """The task bar is only an empty strip, so it is tinted. A window that reaches into it shows through."""
        picture = self.screen.picture()
        picture.fill((50, 70, 110), self.task_bar, pygame.BLEND_RGB_ADD)
        pygame.image.save(picture, path)

    def ask(self, *command: str | Path) -> str:
        return run(*command, env=self.env)

    def boot(self) -> None:
        stamp, percent = self.prefix / "scaling.txt", self.percent
        if not stamp.is_file() or stamp.read_text(encoding="ascii") != str(percent):
            self._start()
            dpi = str(_USUAL_DPI * percent // 100)
            key = r"HKCU\Control Panel\Desktop"
            self._call("wine", "reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f")
            self.shut_down()  # the scaling is read at start-up
            stamp.write_text(str(percent), encoding="ascii")
        self._start()

    def shut_down(self) -> None:
        """End the programs of this prefix, and of no other."""
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)  # fails if none is running
        self._call("wineserver", "--wait")

    def _start(self) -> None:
        self.prefix.mkdir(exist_ok=True)
        self._call("wineserver", "--persistent")
        self._call("wine", "wineboot")

    def _call(self, *command: str) -> None:
        """With no pipe, which the services that it starts would hold open."""
        nothing = subprocess.DEVNULL
        if status := subprocess.call(command, env=self.env, stdin=nothing, stdout=nothing, stderr=nothing):
            raise StepFailed(f"{' '.join(command)} ended with status {status}.")


@contextmanager
def open_desktop(prefix: Path, size: tuple[int, int], percent: int) -> Iterator[Desktop]:
    with ExitStack() as ending:
        folder = Path(ending.enter_context(TemporaryDirectory()))
        desktop = Desktop(prefix, Screen(folder, size), percent)
        ending.callback(desktop.screen.close)
        ending.enter_context(_window_manager(desktop, folder))
        ending.callback(desktop.shut_down)
        desktop.boot()
        yield desktop


@contextmanager
def _window_manager(desktop: Desktop, folder: Path) -> Iterator[None]:
    (folder / "rc.xml").write_text(_OPENBOX.format(desktop.task_bar.h), encoding="utf-8")
    command = ["openbox", "--config-file", "rc.xml", "--startup", shlex.join(["touch", str(folder / "ready")])]
    env, deadline = desktop.env | {"HOME": str(folder)}, time.monotonic() + _PATIENCE
    with subprocess.Popen(command, cwd=folder, env=env, stderr=subprocess.DEVNULL) as manager:
        try:
            while not (folder / "ready").exists():
                if manager.poll() is not None or time.monotonic() > deadline:
                    raise StepFailed("Openbox did not start.")
                time.sleep(0.05)
            yield
        finally:
            manager.kill()
