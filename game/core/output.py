"""Writing a command's output file whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from game.core.stopping import afterwards


def write_output(path: Path, data: bytes) -> None:
    """Raises an OSError that names `path`, and leaves what was there."""
    try:
        if _can_replace(path):
            _replace(Path(os.path.realpath(path)) if path.is_symlink() else path, data)
        else:
            path.write_bytes(data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def remove_drafts(folder: Path, process: int) -> None:
    """Clear away what a killed process was writing."""
    _remove(_draft(folder, process))


def _can_replace(path: Path) -> bool:
    """A pipe, a device or a name such as /dev/stdout is written through, and a read-only file refuses as usual."""
    if not path.exists():
        return True
    if path.is_symlink() and path.absolute().parts[1] in ("dev", "proc"):
        return False
    return path.is_file() and os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)


def _replace(path: Path, data: bytes) -> None:
    draft = _draft(path.parent, os.getpid())
    with afterwards(lambda: _remove(draft)):
        _remove(draft)
        with draft.open("xb") as file:
            file.write(data)
        with suppress(OSError):
            shutil.copymode(path, draft)
        os.replace(draft, path)


def _draft(folder: Path, process: int) -> Path:
    return folder / f".sixgun-{process}.draft"


def _remove(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()
