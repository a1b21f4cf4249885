"""The data folder as the rest of the store sees it: what cannot be written is kept in memory and read back."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.core.encoding import read_bytes
from game.core.errors import NewerFormat, TableError
from game.core.events import Reason
from game.store import files

T = TypeVar("T")
# When a file was last changed, in nanoseconds, and its size.
Stamp = tuple[int, int]


class _Kept(NamedTuple):
    data: bytes
    stamp: Stamp
    left: bytes | None  # what the disk held when it first refused


class _Moved(NamedTuple):
    target: Path
    left: bytes | None  # what the disk still holds in the old place


class Disk:
    """Nothing here raises on a disk fault. A worker thread may read while the window writes."""

    def __init__(self, folder: Path, notices: list[Reason]) -> None:
        self.folder = folder
        self._notices = notices
        self._kept: dict[Path, _Kept] = {}
        self._gone: dict[Path, _Moved] = {}  # moved in memory only
        self._barred: set[Path] = set()  # not ours to read or to replace
        self._swept: set[Path] = set()
        self._warned = False

    def notify(self, key: str, path: Path | None = None) -> None:
        notice = Reason(key, {} if path is None else {"path": str(path)})
        if notice not in self._notices:
            self._notices.append(notice)

    def listing(self, folder: Path) -> dict[str, Stamp]:
        """The YAML files in a folder, by name."""
        kept = self._kept.copy()  # first, or a file that reaches the disk meanwhile would be in neither
        found = {}
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.endswith(".yaml") and not entry.name.startswith(".") and entry.is_file():
                        status = entry.stat()
                        found[entry.name] = status.st_mtime_ns, status.st_size
        for path in (*self._gone.copy(), *self._barred.copy()):
            if path.parent == folder:
                found.pop(path.name, None)
        return found | {path.name: file.stamp for path, file in kept.items() if path.parent == folder}

    def is_free(self, path: Path) -> bool:
        return not (path in self._kept or path in self._gone or path in self._barred or os.path.lexists(path))

    def peek(self, path: Path) -> bytes | None:
        """What is really on the disk."""
        try:
            return read_bytes(path)
        except OSError:
            return None

    def beneath(self, path: Path) -> bytes | None:
        """What `peek` gives unless another copy has written under a file that we keep in memory."""
        kept = self._kept.get(path)
        return self.peek(path) if kept is None else kept.left

    def load(self, path: Path, reader: Callable[[bytes], T], quiet: bool = False) -> T | None:
        """What the reader makes of a file. If that is nothing, the file is made safe and the player is told."""
        if path in self._barred or self.is_free(path):
            return None
        try:
            kept = self._kept.get(path)
            return reader(read_bytes(path) if kept is None else kept.data)
        except FileNotFoundError:
            return None  # another copy has just moved it
        except NewerFormat:
            fault, where = "newer", path
        except TableError:
            fault, where = "damaged", self._set_aside(path)
        except OSError:
            fault, where = "damaged", path  # it may be whole, and readable next time
        if where == path:
            self._barred.add(path)
        if not quiet:
            self.notify(fault, where)
        return None

    def write(self, path: Path, data: bytes) -> None:
        if path in self._barred:
            return
        if path.parent not in self._swept:
            self._swept.add(path.parent)
            files.sweep_drafts(path.parent)
        try:
            files.write_whole(path, data)
        except OSError:
            self._keep(path, data)
        else:
            self._kept.pop(path, None)
            self._catch_up()

    def move(self, source: Path, target: Path, data: bytes) -> None:
        """Rewrite a file and then rename it, so that at every moment it is in exactly one of the two places."""
        try:
            files.write_whole(source, data)
            files.move(source, target)
        except OSError:
            self._keep(target, data)
            self._gone[source] = _Moved(target, self.peek(source))
        self._kept.pop(source, None)

    def _keep(self, path: Path, data: bytes) -> None:
        self._kept[path] = _Kept(data, (time.time_ns(), len(data)), self.beneath(path))
        if not self._warned:
            self._warned = True
            self.notify("cannot-write", self.folder)

    def _catch_up(self) -> None:
        """The disk has taken a write, so try again the moves that it refused."""
        for source, (target, left) in list(self._gone.items()):
            # If the old place has changed, another copy has played that game on, and it is theirs.
            with suppress(OSError):
                if left is not None and self.peek(source) == left:
                    files.write_whole(source, self._kept[target].data)
                    self._gone[source] = _Moved(target, self._kept[target].data)
                    files.move(source, target)
                else:
                    files.write_whole(target, self._kept[target].data)
                del self._gone[source], self._kept[target]

    def _set_aside(self, path: Path) -> Path:
        """Where the file is afterwards."""
        target = self.folder / "damaged" / files.fresh_name(path.stem[:60])
        try:
            files.move(path, target)
        except OSError:
            return path
        self._kept.pop(path, None)
        return target
