"""Which puzzles are solved, and the player's own puzzles.

Nothing here is ever rewritten, so two copies of the program, or a sync tool, have nothing to merge. That a puzzle is
solved is an empty file whose name says so, and a puzzle of the player's own is a table file named by its key.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.core.encoding import read_bytes
from game.core.errors import TableError
from game.core.table import Table
from game.core.tablefile import dump_table, load_table
from game.games import GAMES
from game.store import files
from game.store.notices import Notices
from game.store.writer import Writer

T = TypeVar("T")
_MARKS = {False: ".solved", True: ".unaided"}


class PuzzleFiles:
    def __init__(self, writer: Writer, notices: Notices) -> None:
        self._writer, self._notices = writer, notices
        self._own = writer.folder / "puzzles"
        self._solved = writer.folder / "solved"
        self._marks: set[str] = set()  # the names of those found and those made; it only grows
        self._unwritten: dict[Path, bytes] = {}

    def is_solved(self, key: str) -> bool:
        """By what `read` last found, with what has been solved since."""
        return any(key + mark in self._marks for mark in _MARKS.values())

    def is_unaided(self, key: str) -> bool:
        return key + _MARKS[True] in self._marks

    def note_solved(self, key: str, unaided: bool) -> None:
        self._marks.add(name := key + _MARKS[unaided])
        self._add(self._solved / name, b"")

    def keep(self, key: str, table: Table) -> None:
        """Any thread may call it."""
        self._add(self._own / f"{table.game}-{key}.yaml", dump_table(table).encode())

    def read(self, prepare: Callable[[Table], T]) -> list[T]:
        """The player's own puzzles, less any for which `prepare` raises TableError. Reads the disk."""
        unwritten = dict(self._unwritten)
        for folder in (self._own, self._solved):
            files.sweep_drafts(folder)
        self._marks.update(files.listing(self._solved))
        paths = {self._own / name for name in files.listing(self._own) if files.is_table_name(name)}
        found = []
        for path in sorted(paths | unwritten.keys()):
            if table := self._load(path, None if path in paths else unwritten[path]):
                try:
                    found.append(prepare(table))
                except TableError as error:
                    self._notices.tell("unreadable", path, str(error))
        return found

    def _load(self, path: Path, raw: bytes | None) -> Table | None:
        try:
            return load_table(raw or files.patiently(partial(read_bytes, path)), GAMES)
        except TableError as error:
            self._notices.refuse(path, error)
        except FileNotFoundError:
            pass  # another copy has just set it aside
        except OSError as error:
            self._notices.tell("unreadable", path, error.strerror or "")
        return None

    def _add(self, path: Path, data: bytes) -> None:
        def write() -> None:
            if not path.exists():
                files.write_whole(path, data)
            self._unwritten.pop(path, None)

        self._unwritten[path] = data
        self._writer.put(path, write)
