"""Reading the finished games in games/. The files are the truth; the index only saves reading them all."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Lock

from game.core.encoding import read_bytes
from game.core.errors import NewerFormat, TableError
from game.core.giving_way import give_way
from game.core.limits import MOST_BYTES
from game.core.match import Match
from game.core.table import Table
from game.core.tablefile import load_table
from game.games import GAMES, new_match
from game.store import files, index
from game.store.files import Stamp
from game.store.heading import read_heading
from game.store.index import Entry
from game.store.notices import Notices
from game.store.results import Results
from game.store.slot import snapshot
from game.store.summary import Summary, each_once, summary_of
from game.store.writer import Writer

# A long first reading is noted this often, so that closing the window does not waste it.
NOTE_SECONDS = 5
# All that marks a game of `simulate` in release 1.0.0.
_BY_BOTS = b"# Played by bots:"


class Archive:
    def __init__(self, writer: Writer, notices: Notices, unwritten: Callable[[], dict[str, Table]]) -> None:
        """`unwritten` gives the finished games that are not on the disk yet, by the names that they will have."""
        self._writer, self._notices, self._unwritten = writer, notices, unwritten
        self._folder = writer.folder / "games"
        self._index_path = writer.folder / "index.json"
        self._entries: dict[str, Entry] | None = None
        self._results = Results(writer.folder / "results.json")
        self._reading = Lock()
        self.left_out: dict[Path, str] = {}  # the files that the last reading could not count, each with the cause

    def summaries(self) -> list[Summary]:
        """Newest first."""
        with self._reading:
            waiting = self._unwritten()  # first, or a game that reaches the disk meanwhile would be in neither
            entries = self._refresh()
            self.left_out = {self._folder / name: entry.cause for name, entry in entries.items() if entry.cause}
            found = [entry.summary for entry in entries.values() if entry.summary]
        found += [summary_of(table, result, name) for name, table in waiting.items() if (result := table.record.result)]
        return each_once(found)

    def match(self, file: str) -> Match | None:
        """The game to replay. One that will not play keeps its place in the records."""
        path = self._folder / file
        try:
            return new_match(self.table(file))
        except FileNotFoundError:
            self._notices.tell("missing", path, again=True)
        except OSError:
            self._notices.tell("busy", path, again=True)
        except TableError as error:
            self._notices.tell("no-replay", path, str(error), again=True)
        return None

    def table(self, file: str) -> Table:
        """Raises OSError or TableError."""
        if waiting := self._unwritten().get(file):
            return snapshot(waiting)
        return load_table(files.patiently(partial(read_bytes, self._folder / file)), GAMES)

    def stamp(self, file: str) -> Stamp:
        """As the last reading found it. Zeros for a game that was not on the disk yet."""
        entry = (self._entries or {}).get(file)
        return entry.stamp if entry else (0, 0)

    def _refresh(self) -> dict[str, Entry]:
        if self._entries is None:
            self._entries = index.read_index(self._index_path)
            if not self._entries:
                self._results.inherit(index.results_in_first_index(self._index_path))
        entries = self._entries
        listing = {name: stamp for name, stamp in files.listing(self._folder).items() if files.is_table_name(name)}
        changed = False
        for name in entries.keys() - listing.keys():
            del entries[name]
            changed = True
        noted, patience = time.monotonic(), None
        for name, stamp in listing.items():
            give_way()
            if name in entries and entries[name].stamp == stamp:
                continue
            path = self._folder / name
            try:
                try:
                    raw = _read_listed(path, stamp)
                except OSError:
                    patience = patience or time.monotonic() + files.PATIENCE
                    raw = files.patiently(partial(read_bytes, path), patience)
                entry = self._read(path, raw, stamp)
            except FileNotFoundError:
                continue  # another copy has just moved it
            except OSError:
                self._notices.tell("busy", path)  # what it gave before stands, and it is tried again next time
                continue
            changed = True
            if entry:
                entries[name] = entry
            else:
                entries.pop(name, None)
            if time.monotonic() - noted > NOTE_SECONDS:
                self._note(entries)
                noted = time.monotonic()
        if changed:
            self._note(entries)
        return entries

    def _read(self, path: Path, raw: bytes, stamp: Stamp) -> Entry | None:
        """None for a file that has been moved away."""
        # Most files of format 1 are read in full anyway.
        table = None if raw.startswith(b"format: 1\n") else read_heading(raw)
        result = table and table.record.result
        if not (table and result):
            try:
                table = load_table(raw, GAMES)
            except TableError as error:
                table = None if isinstance(error, NewerFormat) else read_heading(raw)
                result = table and (table.record.result or self._results.recall(table))
                if not (table and result):
                    self._notices.refuse(path, error)
                    return Entry(stamp, cause=str(error)) if path.exists() else None
        try:
            result = result or table.record.result or self._results.work_out(table)
        except TableError as error:
            # It stays where it is: the fault may be ours, or a sync tool may be about to bring the rest.
            self._notices.tell("unreadable", path, str(error))
            return Entry(stamp, cause=str(error))
        if _BY_BOTS in raw[:40]:
            table.record.counts = False
        return Entry(stamp, summary_of(table, result, path.name))

    def _note(self, entries: dict[str, Entry]) -> None:
        noted = dict(entries)

        def write_index() -> None:
            self._results.store()  # first, since the index that this replaces may be their only other source
            index.write_index(self._index_path, noted)

        if self._results.unwritten:
            self._writer.put("results", self._results.store)
        self._writer.put("index", write_index, optional=True)


def _read_listed(path: Path, stamp: Stamp) -> bytes:
    """A file that is known to be plain and small needs no checks, and no buffer of the greatest size."""
    if stamp[1] > MOST_BYTES:
        return read_bytes(path)
    with path.open("rb", buffering=0) as file:
        return file.readall()
