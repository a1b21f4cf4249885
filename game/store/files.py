"""Files as the store needs them: written whole or not at all, and waited for while they are busy."""

import errno
import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
# When a file was last changed, in nanoseconds, and its size.
Stamp = tuple[int, int]

PATIENCE = 3.0  # seconds for which a busy file is waited for before the player hears of it
PAUSE = 0.02
SPARE = ".spare"
_DRAFT = ".draft"
_STALE_SECONDS = 3600


def is_busy(error: OSError) -> bool:
    """Windows says only "access denied" while a virus scanner or a sync tool has a file open."""
    return error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY, errno.EAGAIN)


def patiently(action: Callable[[], T], until: float | None = None) -> T:
    """Try again while the file is busy. `until` is a time of `time.monotonic`, for a wait that several files share."""
    until = time.monotonic() + PATIENCE if until is None else until
    while True:
        try:
            return action()
        except OSError as error:
            if not is_busy(error) or time.monotonic() >= until:
                raise
        time.sleep(PAUSE)


def listing(folder: Path) -> dict[str, Stamp]:
    """The plain files in a folder, by name."""
    found = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.is_file():
                    status = entry.stat()
                    found[entry.name] = status.st_mtime_ns, status.st_size
    return found


def is_table_name(name: str) -> bool:
    """Whether a file may hold a game, even after renaming: `a.yml`, `A.YAML`, `a.yaml.txt`, `a.yaml (conflict)`."""
    return not name.startswith((".", "~")) and (".yaml" in name.lower() or ".yml" in name.lower())


def spare_of(save: Path) -> Path:
    """Where moves go while the save is busy."""
    return save.with_name(f".{save.name}{SPARE}")


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}{_DRAFT}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    os.replace(source, target)


def set_aside(path: Path, folder: Path) -> Path:
    """Move a file into a folder, under a name of its own. Returns where it is now."""
    target = folder / fresh_name(path.stem.lstrip(".")[:60])
    move(path, target)
    return target


def fresh_name(stem: str, suffix: str = ".yaml") -> str:
    """A name that sorts by time, and that no other copy of the program will choose."""
    return f"{stem}-{datetime.now():%Y%m%d-%H%M%S-%f}-{os.urandom(2).hex()}{suffix}"


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Write under the first name that is free: STEM, STEM-2 and so on."""
    folder.mkdir(parents=True, exist_ok=True)
    number = 1
    while True:
        path = folder / numbered(stem, number, suffix)
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            number += 1
    try:
        patiently(lambda: write_whole(path, data))
    except OSError:
        path.unlink()
        raise
    return path


def numbered(stem: str, number: int, suffix: str = ".yaml") -> str:
    return f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}"


def sweep_drafts(folder: Path) -> None:
    """Clear away what killed runs left. A recent draft may be another copy's."""
    with suppress(OSError):
        for draft in folder.glob(f".*{_DRAFT}"):
            if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                draft.unlink()
