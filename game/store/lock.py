"""Tells other running copies that a file is in use. The system lets go of a lock when its holder dies."""

import errno
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.store.files import SPARE

if sys.platform == "win32":
    import msvcrt

    def _seize(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _seize(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Locks:
    """The locks that one game holds: one for each of its files in saves/, and one for its identity."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, Lock] = {}

    def take(self, save: Path) -> bool:
        # A spare shares the lock of the save that it stands in for.
        name = save.name.lstrip(".").removesuffix(SPARE).removesuffix(".yaml")
        return self._held.setdefault(name, Lock(self._folder / f"{name}.lock")).take()

    def take_game(self, game_id: str) -> bool:
        """It still holds when a sync tool renames the game's file."""
        name = f"{game_id}.game"
        return self._held.setdefault(name, Lock(self._folder / f"{name}.lock", passing=True)).take()

    def release(self) -> None:
        while self._held:
            self._held.popitem()[1].release()


class Lock:
    def __init__(self, path: Path, passing: bool = False) -> None:
        self._path = path
        # Removing a lock's file could let two copies lock two files of one name, but one for each game would pile up.
        self._passing = passing
        self._file: BinaryIO | None = None

    def take(self) -> bool:
        """False only if another copy holds it. A disk that cannot lock must not stop the game."""
        if self._file is not None:
            return True
        try:
            file = self._open()
        except OSError:
            return True
        try:
            _seize(file)
        except OSError as error:
            file.close()
            return error.errno not in (errno.EAGAIN, errno.EACCES)
        self._file = file
        return True

    def _open(self) -> BinaryIO:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            return self._path.open("ab")
        except OSError:
            return self._path.open("rb")  # a read-only folder can still be locked

    def release(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None
            with suppress(OSError):
                if self._passing:
                    self._path.unlink()

    def __del__(self) -> None:
        if self._file is not None:
            self._file.close()
