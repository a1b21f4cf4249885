import errno
import io
import os

import pytest

from game.store import files, writer
from game.store.home import Home
from tests.store.folders import Disk


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


@pytest.fixture(autouse=True)
def stop_writers():
    """A writer that is still trying would go on into the next test."""
    earlier = set(writer._writers)
    yield
    for one in set(writer._writers) - earlier:
        one.stop()


@pytest.fixture
def disk(tmp_path, monkeypatch):
    """The disk under `home`. No busy file is waited for, and nothing is tried again unasked."""
    monkeypatch.setattr(files, "PATIENCE", 0)
    monkeypatch.setattr(writer, "LONGEST_PAUSE", 3600)
    return Disk(tmp_path / "home", monkeypatch)


@pytest.fixture(params=["full", "read-only"])
def break_disk(request, monkeypatch):
    """Call it to make the disk fail, and call what it returns to mend it. Permissions would not stop a root user."""

    def fail(*args, **kwargs):
        code = errno.ENOSPC if request.param == "full" else errno.EROFS
        raise OSError(code, os.strerror(code))

    def start():
        if request.param == "full":
            monkeypatch.setattr(os, "fsync", fail)
        else:
            real_open = io.open
            monkeypatch.setattr(
                io, "open", lambda p, mode="r", *a, **k: real_open(p, mode, *a, **k) if "r" in mode else fail()
            )
            for name in ("replace", "mkdir", "unlink", "open"):
                monkeypatch.setattr(os, name, fail)
        return monkeypatch.undo

    return start
