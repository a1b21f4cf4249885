"""Finding the unfinished games in saves/, each once, however many copies of it there are."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from game.core.encoding import read_bytes
from game.core.errors import TableError
from game.core.table import Table
from game.core.tablefile import load_table
from game.games import GAMES
from game.store import files
from game.store.files import SPARE, Stamp
from game.store.heading import read_heading
from game.store.identity import id_of
from game.store.lock import Locks
from game.store.notices import Notices

Way = Literal["ladder", "daily", "ride", "free", "file"]

_USUAL_NAME = re.compile(r"(.+?)(?:-([0-9]+))?\.yaml")


def way_of(table: Table) -> Way:
    """How a game is being played. `file` is all that does not count: a file, a replay or an ending played on."""
    record = table.record
    if table.ride:
        return "ride"
    if not record.counts:
        return "file"
    return "ladder" if GAMES[table.game].rung_of(table) else "daily" if record.daily else "free"


class Unfinished(NamedTuple):
    id: str
    table: Table  # not to be changed; for a busy file, only the game is known
    played: int  # when, in microseconds
    copies: tuple[tuple[Path, bytes], ...] = ()  # its files, the latest first; none while it is only in memory
    busy: bool = False

    @property
    def way(self) -> Way:
        return way_of(self.table)

    @property
    def unknown(self) -> bool:
        """Whether its file has been busy from the start, so that only its name could be read."""
        return self.busy and not self.copies[0][1]

    @property
    def unread(self) -> bool:
        """Whether its file has been busy since it last changed."""
        return self.busy and not self.copies[0][1]

    def is_same_game(self, other: "Unfinished") -> bool:
        """A file that has been busy from the start is known only by its name."""
        return other.id == self.id or any(path.name == self.id for path, _ in other.copies)


def in_order(games: list[Unfinished]) -> list[Unfinished]:
    """As Continue offers them: those that count come first, from the one played last."""
    return sorted(games, key=lambda game: (game.table.record.counts, game.played), reverse=True)


def is_usual_name(path: Path, game: str) -> bool:
    parts = _USUAL_NAME.fullmatch(path.name)
    return bool(parts and parts[1] == game)


class Finder:
    """Used only under the writer's lock."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder, self._notices = folder, notices
        self._known: dict[Path, tuple[bytes, Table, Stamp]] = {}
        self.over: list[Unfinished] = []  # the saves that the last look left out, since their games have ended

    def find(self) -> list[Unfinished]:
        """It never waits. A busy file is listed as such."""
        found: dict[Path, Unfinished] = {}
        listing = files.listing(self._folder / "saves")
        self._known = {path: known for path, known in self._known.items() if path.name in listing}
        for name in sorted(listing, key=lambda name: (len(name), name), reverse=True):
            path = self._folder / "saves" / name
            if (files.is_table_name(name) or name.endswith(SPARE)) and (game := self._read(path, listing[name])):
                found[path] = game
        groups: dict[str, list[Unfinished]] = {}
        for path, game in found.items():
            # A busy file that has a spare is an earlier state of the spare's game.
            groups.setdefault((found.get(files.spare_of(path), game) if game.unread else game).id, []).append(game)
        games = [_latest(group) for group in groups.values()]
        finished = self._finished_names() if games else []
        self.over = [game for game in games if self.is_over(game, finished)]
        for game in self.over:
            self._clear(game)
        return [game for game in games if game not in self.over]

    def is_over(self, game: Unfinished, finished: list[str] | None = None) -> bool:
        """A kill, a backup or a sync tool can leave the save of a game that has ended."""
        names = self._finished_names() if finished is None else finished
        return any(self._ends(name, game) for name in names if game.id in name and files.is_table_name(name))

    def _read(self, path: Path, stamp: Stamp) -> Unfinished | None:
        known, played = self._known.get(path), stamp[0] // 1000
        try:
            raw = read_bytes(path)
            known = self._known[path] = raw, known[1] if known and known[0] == raw else load_table(raw, GAMES), stamp
        except FileNotFoundError:
            return None
        except OSError:
            if known and known[2] == stamp:  # or else it may hold another game by now
                return Unfinished(id_of(known[1]), known[1], played, ((path, known[0]),), busy=True)
            game = next((game for game in GAMES if path.name.lstrip(".").startswith(game)), None)
            return Unfinished(path.name, Table(game=game), played, ((path, b""),), busy=True) if game else None
        except TableError as error:
            self._notices.refuse(path, error)
            return None
        return Unfinished(id_of(known[1]), known[1], played, ((path, raw),))

    def _finished_names(self) -> list[str]:
        try:
            return os.listdir(self._folder / "games")
        except OSError:
            return []

    def _clear(self, game: Unfinished) -> None:
        locks = Locks(self._folder / "locks")
        for path, data in game.copies:
            with suppress(OSError):
                # Since it was read, another copy may have begun a new game under this name.
                if locks.take(path) and read_bytes(path) == data:
                    files.set_aside(path, self._folder / "outdated")
        locks.release()

    def _ends(self, name: str, game: Unfinished) -> bool:
        """Whether that file is this game's end, and not one that it has been played on from."""
        save = game.table.record
        try:
            ending = read_heading(read_bytes(self._folder / "games" / name))
        except OSError:
            return save.counts  # its name has the identity, and a game that counts has had no end before
        if not (ending and ending.record.result and ending.record.id == game.id):
            return False
        return save.counts or ending.record.revision >= save.revision


def _latest(group: list[Unfinished]) -> Unfinished:
    def lateness(game: Unfinished) -> tuple[int, int]:
        return game.table.record.revision, len(game.table.moves)

    group = sorted(group, key=lateness, reverse=True)
    return group[0]._replace(copies=tuple(game.copies[0] for game in group))
