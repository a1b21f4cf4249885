"""Finished games, in games/. The files are the truth; the index only saves replaying them all."""

from contextlib import suppress
from threading import Lock

import msgspec
from msgspec import Struct

from game import __version__
from game.core.match import Match
from game.games import load_match
from game.store.disk import Disk, Stamp
from game.store.files import write_whole
from game.store.summary import Summary, summarise

# A long first reading is noted this often, so that closing the window does not waste it.
_NOTE_EVERY = 1000


class _Index(Struct):
    version: str  # another release may summarise differently
    games: dict[str, tuple[Stamp, Summary | None]]  # None for a game that is not over


class Archive:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.folder / "games"
        self._index_path = disk.folder / "index.json"
        self._index: _Index | None = None
        self._busy = Lock()

    def summaries(self) -> list[Summary]:
        """Newest first."""
        with self._busy:
            index = self._index = self._index or self._read_index()
            self._refresh(index)
            found = [summary for _, summary in index.games.values() if summary is not None]
        # Within one second, the time in the file's name decides.
        return sorted(found, key=lambda game: (game.record.finished, game.file.removeprefix(game.game)), reverse=True)

    def match(self, file: str) -> Match | None:
        return self._disk.load(self._folder / file, load_match)

    def _refresh(self, index: _Index) -> None:
        listing = self._disk.listing(self._folder)
        stale = [name for name, (stamp, _) in index.games.items() if listing.get(name) != stamp]
        for name in stale:
            del index.games[name]
        unread = [name for name in listing if name not in index.games]
        told = False  # of a bad file; a whole folder from a newer release must not bring a notice for each
        for number, name in enumerate(unread, 1):
            match = self._disk.load(self._folder / name, load_match, quiet=told)
            if match is None:
                told = True
            else:
                over = match.game.winners is not None or match.table.record.given_up
                index.games[name] = listing[name], summarise(match, name) if over else None
            if number % _NOTE_EVERY == 0:
                self._write_index(index)
        if stale or unread:
            self._write_index(index)

    def _read_index(self) -> _Index:
        with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
            index = msgspec.json.decode(self._index_path.read_bytes(), type=_Index)
            if index.version == __version__:
                return index
        return _Index(__version__, {})

    def _write_index(self, index: _Index) -> None:
        with suppress(OSError, UnicodeError):  # the second is a file whose name is not text
            write_whole(self._index_path, msgspec.json.encode(index))
