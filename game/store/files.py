"""Writing a file so that a kill at any moment leaves the old one or the new one, whole."""

import os
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

_DRAFT = ".draft"
_STALE_SECONDS = 3600
# On Windows a file cannot be replaced while a virus scanner or another copy is reading it.
_PAUSES = (0.01, 0.02, 0.05) if os.name == "nt" else ()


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
    for pause in _PAUSES:
        with suppress(PermissionError):
            os.replace(source, target)
            return
        time.sleep(pause)
    os.replace(source, target)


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
        write_whole(path, data)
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
