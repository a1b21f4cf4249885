import errno
import io
import os

import pytest

from game.store.home import Home


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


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
