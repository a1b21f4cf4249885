"""One game that this run has played, and its files. The table changes what is wanted; the writer makes it so."""

import os
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.core.encoding import read_bytes
from game.core.errors import TableError
from game.core.limits import MOST_MOVES
from game.core.table import Record, Table
from game.core.tablefile import dump_table, load_table
from game.games import GAMES
from game.store import files
from game.store.identity import id_of, tick
from game.store.lock import Locks
from game.store.notices import Notices


def snapshot(table: Table) -> Table:
    """A copy that later play cannot change."""
    return replace(deepcopy(replace(table, moves=[])), moves=table.moves[:])


def readable(table: Table) -> bytes:
    """The table's file. Raises TableError if the program would refuse to read it."""
    data = dump_table(table).encode()
    load_table(data, GAMES)
    return data


def readable_ending(table: Table) -> bytes:
    """A game too big for a file still keeps its result, and as much of its replay as fits."""
    with suppress(TableError):
        return readable(table)
    with suppress(TableError):
        return readable(replace(table, moves=table.moves[:MOST_MOVES], heard=None, promised={}))
    return readable(Table(game=table.game, seed=table.seed, options=table.options, record=table.record))


class Slot:
    def __init__(self, game: str, game_id: str, folder: Path, notices: Notices) -> None:
        self.game, self.id = game, game_id
        self.found_as = game_id  # a save of format 1 gets its identity only when it is continued
        self._folder, self._notices = folder, notices
        # What is wanted. Only the table's side changes these.
        self.latest: Table | None = None  # the unfinished game
        self.endings: dict[str, Table] = {}  # by their names in games/
        self.sequel: Slot | None = None  # the next fight of its ride
        self.at_table = False
        self.version = 0
        self.played = 0  # when, in microseconds
        # What is on the disk. These change only under the writer's lock.
        self.locks = Locks(folder / "locks")
        self.path: Path | None = None
        self.seen: bytes | None = None  # what was last in that file; anything else is someone else's doing
        self.copies: dict[Path, bytes] = {}  # other files of this game, to be cleared away
        self.filed: dict[str, Table] = {}
        self.stored = 0  # the version
        self._made: tuple[Table, bytes] | None = None

    @property
    def unwritten(self) -> bool:
        return self.stored != self.version

    def want(self, table: Table | None) -> None:
        self.latest, self.played = table, tick()
        self.version += 1

    def ending_of(self, moves: list[str]) -> str | None:
        """The name of the ending that has these moves."""
        return next((name for name, table in list(self.endings.items()) if table.moves == moves), None)

    def unfiled(self) -> dict[str, Table]:
        return {name: table for name, table in list(self.endings.items()) if self.filed.get(name) is not table}

    def forget_disk(self) -> None:
        """The folder is another one now, so nothing is known to be in it."""
        self.locks.release()
        self.filed, self.stored = {}, 0

    def store(self) -> None:
        """The writer's job. An ending is filed before its save goes, so a kill leaves both or one, never neither."""
        version, latest = self.version, self.latest
        if self.at_table:
            self.locks.take_game(self.id)
        if self.stored != version:
            for name, table in self.unfiled().items():
                # One that is filed already, and only has a new revision, must not hold up a move.
                if latest is None or name not in self.filed:
                    self._file(name, table)
            if latest is None:
                self._remove_save()
            else:
                self._save(latest)
            self.stored = version
        self._clear_copies()
        if not (self.at_table or self.unwritten):
            self.locks.release()
        elif self.path:
            self.locks.take(self.path)  # in a folder that has been swapped, even before the next move

    def _bytes(self, table: Table, make: Callable[[Table], bytes]) -> bytes:
        """Made once, since a busy file is tried fifty times a second."""
        if self._made is None or self._made[0] is not table:
            self._made = table, make(table)
        return self._made[1]

    def _file(self, name: str, table: Table) -> None:
        data = self._bytes(table, readable_ending)
        try:
            files.write_whole(self._folder / "games" / name, data)
        except OSError:
            if name not in self.filed:
                self._write(data, table.record.revision)  # if saves/ takes it, it is filed from there after a kill
            raise
        self.filed[name] = table

    def _save(self, table: Table) -> None:
        try:
            data = self._bytes(table, readable)
        except TableError:
            self._notices.tell("too-long")  # the last save that could be read stays, and so do its copies
            self.copies = {}
        else:
            self._write(data, table.record.revision)

    def _write(self, data: bytes, revision: int) -> None:
        try:
            if self._claim(revision) and self.path:
                files.write_whole(self.path, data)
                self.seen = data
        except OSError as error:
            if self.path and files.is_busy(error):
                # Play goes on while a scanner holds the save, and a kill must not lose those moves.
                spare = files.spare_of(self.path)
                if self.copies.get(spare) != data:
                    files.write_whole(spare, data)
                    self.copies[spare] = data
            raise

    def _claim(self, revision: int) -> bool:
        """Make `path` a file that is ours to replace. False if another copy has played this game further."""
        if self.path and self.locks.take(self.path):
            found = _contents(self.path)
            if found in (None, self.seen):
                return True
            if found is not None and (theirs := self._same_game(found)):
                if theirs.revision >= revision and not self.at_table:
                    return False
                files.set_aside(self.path, self._folder / "outdated")
                return True
        for number in count(1):
            path = self._folder / "saves" / files.numbered(self.game, number)
            if not self._is_taken(path) and self.locks.take(path) and not self._is_taken(path):
                break
        self.path, self.seen = path, None
        return True

    def _is_taken(self, path: Path) -> bool:
        return os.path.lexists(path) or os.path.lexists(files.spare_of(path))

    def _same_game(self, data: bytes) -> Record | None:
        with suppress(TableError):
            table = load_table(data, GAMES)
            return table.record if id_of(table) in (self.id, self.found_as) else None
        return None

    def _remove_save(self) -> None:
        if self.path and self.locks.take(self.path) and (found := _contents(self.path)) is not None:
            if found == self.seen:
                self.path.unlink()
            elif self._same_game(found):
                files.set_aside(self.path, self._folder / "outdated")

    def _clear_copies(self) -> None:
        for path, data in list(self.copies.items()):
            if self.stored and _contents(path) == data:
                # A sync tool's copy may hold moves made on another machine, so it is kept.
                ours = path.name.endswith(files.SPARE) or path.parent != self._folder / "saves"
                path.unlink() if ours else files.set_aside(path, self._folder / "outdated")
            del self.copies[path]


def _contents(path: Path) -> bytes | None:
    try:
        return read_bytes(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
