"""What each finished game gave when it was played through. It is kept in a file that may be deleted."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from threading import RLock
from zlib import crc32

from msgspec import Struct

from game import __version__
from game.core.deeds import Reading, deeds_of
from game.core.errors import IllegalMove, TableError
from game.core.giving_way import giving_way
from game.core.match import Match, spell
from game.games import GAMES, new_match
from game.store import files, index
from game.store.archive import NOTE_SECONDS, Archive
from game.store.files import Stamp
from game.store.summary import Summary
from game.store.writer import Writer

_NOTHING = Reading()


class _Row(Struct, frozen=True, array_like=True, gc=False):
    stamp: Stamp  # of the file that was last tried
    edition: int  # of the definitions that it was tried with
    reading: Reading  # from the last time that it played


class Readings:
    """Only games that count are read. Several workers may use it at once, and then they share the work."""

    def __init__(self, writer: Writer, archive: Archive) -> None:
        self._writer, self._archive = writer, archive
        self._path = writer.folder / "deeds.json"
        self._rows: dict[str, _Row] | None = None
        self._working = RLock()
        self._noted, self._changed, self._closed = time.monotonic(), False, False

    def of(self, game: Summary) -> Reading:
        """Empty for a game that has never been read. The first call reads the disk."""
        row = self._kept().get(_key(game))
        return row.reading if row else _NOTHING

    def unread(self, games: Sequence[Summary]) -> list[Summary]:
        """Those that are new, or whose file or definitions have changed. The first call reads the disk."""
        return [game for game in giving_way(games) if self._is_due(game)]

    def read(self, games: Sequence[Summary]) -> None:
        """Play those that are unread, in this order. It is slow, gives way to the window and reads the disk."""
        for game in giving_way(games):
            if self._closed:
                return
            with self._working:
                if self._is_due(game):
                    self._read(game)
            if time.monotonic() - self._noted > NOTE_SECONDS:
                self.note()

    def note(self) -> None:
        """Write what has been read. A long reading does so as it goes."""
        self._noted = time.monotonic()
        if self._changed:
            self._changed, rows = False, dict(self._kept())
            self._writer.put("deeds", lambda: index.write_rows(self._path, rows.items()), optional=True)

    def close(self) -> None:
        self._closed = True
        self.note()

    def _kept(self) -> dict[str, _Row]:
        if self._rows is None:
            with self._working:
                if self._rows is None:
                    rows: dict[str, _Row] = {}
                    with suppress(OSError):
                        rows |= files.patiently(lambda: index.read_rows(self._path, tuple[str, _Row]))
                    self._rows = rows
        return self._rows

    def _is_due(self, game: Summary) -> bool:
        if not (game.counted and GAMES[game.game].deeds):
            return False
        row = self._kept().get(_key(game))
        return not row or (row.stamp, row.edition) != (self._archive.stamp(game.file), _edition(game.game))

    def _read(self, game: Summary) -> None:
        stamp, deeds, reading = self._archive.stamp(game.file), deeds_of(GAMES[game.game]), self.of(game)
        assert deeds
        try:
            match = self._replay(game)
            if (match.game.winners or (), len(match.actors)) == (game.winners, game.moves):
                reading = deeds.read(match)
        except (TableError, IllegalMove):
            pass  # what it gave before stands, until its file changes again
        except OSError:
            return  # it is tried again next time
        self._kept()[_key(game)] = _Row(stamp, _edition(game.game), reading)
        self._changed = True

    def _replay(self, game: Summary) -> Match:
        """Move by move, since a long game would hold up a frame."""
        table = self._archive.table(game.file)
        moves, table.moves, table.changes, table.promised = table.moves, [], [], {}
        match = new_match(table)
        for move in giving_way(moves):
            match.play(spell(move, match.game.legal, table.game))
        return match


def _key(game: Summary) -> str:
    """The same under any file name. Only one ending of a game counts, but which one can change."""
    return f"{game.id}-{game.fingerprint}"


@cache
def _edition(game: str) -> int:
    """Any other release may read a game differently."""
    deeds = deeds_of(GAMES[game])
    keys = [badge.key for badge in deeds.badges] if deeds else []
    return crc32(" ".join([__version__, *keys]).encode())
