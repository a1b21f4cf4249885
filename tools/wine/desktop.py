"""A Windows desktop that nobody sees: a Wine prefix on an X screen of its own."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bundle.screen import Screen
from tools.wine.steps import StepFailed, run

_USUAL_DPI = 96
# Microsoft's C runtime comes with this Python. Wine's own sets no errno on a refused lock.
_LIBRARIES = "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"
# These would send the program to another data folder or screen, or Python to another library.
_NOT_INHERITED = ("SIXGUN_", "SDL_", "PYTHON", "WINE", "WAYLAND_")


class Desktop:
    def __init__(self, prefix: Path, screen: Screen) -> None:
        self.prefix, self.screen = prefix, screen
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

    def boot(self, percent: int) -> None:
        stamp = self.prefix / "scaling.txt"
        if not stamp.is_file() or stamp.read_text(encoding="ascii") != str(percent):
            self._start()
            dpi = str(_USUAL_DPI * percent // 100)
            self._call(
                "wine",
                "reg",
                "add",
                r"HKCU\Control Panel\Desktop",
                "/v",
                "LogPixels",
                "/t",
                "REG_DWORD",
                "/d",
                dpi,
                "/f",
            )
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
    with TemporaryDirectory() as folder:
        desktop = Desktop(prefix, Screen(Path(folder), size))
        try:
            desktop.boot(percent)
            yield desktop
        finally:
            try:
                desktop.shut_down()
            finally:
                desktop.screen.close()
