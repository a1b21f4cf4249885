"""Filling a data folder, looking into it, and making its disk misbehave."""

import errno
import io
import os
from pathlib import Path

from game.bang.ladder import RUNGS
from game.core.table import Record, Table
from game.games import new_match

WINNING_MOVE = "play indians-KD"  # in one-move-from-win.yaml


def sample(name):
    return (Path(__file__).parent / "samples" / f"{name}.yaml").read_bytes()


def ladder_game(rung=1, seed=0):
    return new_match(Table(game="bang", seed=seed, options=dict(RUNGS[rung - 1].options), record=Record(rung=rung)))


def put(home, name, data):
    path = home.folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def names(folder):
    return sorted(path.name for path in folder.glob("*"))


def told(home):
    return [(notice.key, Path(notice.args.get("path", "")).name) for notice in home.notices]


class Disk:
    """Stands between the program and one folder. Permissions would not stop a root user."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.mend()
        self._pass(monkeypatch, io, "open", lambda path, mode="r", *_: ("read" if "r" in mode else "write", path))
        self._pass(monkeypatch, os, "replace", lambda source, target: ("move", source, target))
        self._pass(monkeypatch, os, "unlink", lambda path: ("move", path))
        self._pass(monkeypatch, os, "mkdir", lambda path, *_: ("move", path))
        monkeypatch.setattr(os, "fsync", lambda file: None)

    def mend(self):
        self.fault = None  # "full", "read-only", or the name of a folder that takes no new file
        self.busy = set()  # files that someone holds, as a virus scanner does on Windows
        self.changes_left = None  # after which nothing more reaches the disk, as when the program is killed
        self.refusals = 0

    def _pass(self, monkeypatch, module, name, describe):
        real = getattr(module, name)

        def guarded(*args, **kwargs):
            kind, *paths = describe(*args)
            paths = [Path(path) for path in paths if not isinstance(path, int)]
            if any(path.is_relative_to(self.folder) for path in paths) and (code := self._refusal(kind, paths)):
                self.refusals += 1
                raise OSError(code, os.strerror(code))
            return real(*args, **kwargs)

        monkeypatch.setattr(module, name, guarded)

    def _refusal(self, kind, paths):
        if self.busy.intersection(paths):
            return errno.EACCES
        if kind == "read":
            return None
        if self.changes_left is not None:
            self.changes_left -= 1
            if self.changes_left < 0:
                return errno.EIO
        if self.fault == "read-only":
            return errno.EROFS
        if kind == "write" and paths[0].suffix != ".lock" and self.fault in ("full", paths[0].parent.name):
            return errno.ENOSPC
        return None
