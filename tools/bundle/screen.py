"""A real X screen that nobody sees, for trying the program from outside: Xvfb, with xdotool for hands."""

import os
import shutil
import struct
import subprocess
from pathlib import Path

import pygame

_PATIENCE = 120  # seconds


def missing_tools() -> list[str]:
    return [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]


class Screen:
    """Give the program a window of this same size, and the window's pixels are the screen's."""

    def __init__(self, folder: Path, size: tuple[int, int]) -> None:
        self.size = size
        self._pixels = folder / "Xvfb_screen0"
        ready, told = os.pipe()
        options = "-screen 0 {}x{}x24 -nolisten tcp -noreset -nocursor".format(*size).split()
        # Xvfb chooses a free display, and writes its number once it is listening.
        command = ["Xvfb", "-displayfd", str(told), "-fbdir", str(folder), *options]
        with (folder / "Xvfb.log").open("wb") as log:
            self._server = subprocess.Popen(command, pass_fds=[told], stderr=log)
        os.close(told)
        with open(ready, encoding="ascii") as pipe:
            number = pipe.readline().strip()
        if not number:
            raise RuntimeError(f"Xvfb did not start: {(folder / 'Xvfb.log').read_text(encoding='utf-8')}")
        self.display = f":{number}"
        self.do("mousemove", 0, 0)

    def close(self) -> None:
        self._server.terminate()
        self._server.wait()

    def do(self, *words: object) -> str:
        """Run xdotool, and return what it prints."""
        command, env = ["xdotool", *map(str, words)], os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, timeout=_PATIENCE, check=True).stdout

    def picture(self) -> pygame.Surface:
        picture = pygame.Surface(self.size, 0, 32)  # with no alpha, since X leaves the fourth byte unused
        picture.get_buffer().write(self._read(0, self.size[1]))
        return picture

    def is_lit(self) -> bool:
        """Whether a frame has reached the bottom row. It is cheap enough to ask every millisecond."""
        return any(self._read(self.size[1] - 1, 1))

    def _read(self, top: int, rows: int) -> bytes:
        # The file is in xwd's format: a header, a table of colours, and the rows.
        with self._pixels.open("rb") as file:
            header = struct.unpack(">20I", file.read(80))
            header_size, row_size, colours = header[0], header[12], header[19]
            file.seek(header_size + 12 * colours + top * row_size)
            return file.read(rows * row_size)
