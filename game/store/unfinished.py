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
from game.store.heading import read_heading
from game.store.identity import id_of
from game.store.lock import Locks
from game.store.notices import Notices
from game.store.rungs import rung_of
from game.store.slot import SPARE

Way = Literal["ladder", "daily", "free", "file"]

_USUAL_NAME = re.compile(r"(.+?)(?:-([0-9]+))?\.yaml")


def way_of(table: Table) -> Way:
    """How a game is being played. `file` is all that does not count: a file, a replay or an ending played on."""
    record = table.record
    return "file" if not record.counts else "ladder" if rung_of(table) else "daily" if record.daily else "free"


class Unfinished(NamedTuple):
    id: str
    table: Table  # not to be changed; for a busy file, only the game is known
    played: int  # when, in microseconds
    copies: tuple[tuple[Path, bytes], ...] = ()  # its files, the latest first; none while it is only in memory
    busy: bool = False

    @property
    def way(self) -> Way:
        return way_of(self.table)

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
        self._known: dict[Path, tuple[bytes, Table]] = {}

    def find(self) -> list[Unfinished]:
        """It never waits. A busy file is listed as such."""
        groups: dict[str, list[Unfinished]] = {}
        listing = files.listing(self._folder / "saves")
        self._known = {path: known for path, known in self._known.items() if path.name in listing}
        for name in sorted(listing, key=lambda name: (len(name), name), reverse=True):
            if (files.is_table_name(name) or name.endswith(SPARE)) and (
                game := self._read(self._folder / "saves" / name, listing[name][0] // 1000)
            ):
                groups.setdefault(game.id, []).append(game)
        games = [_latest(group) for group in groups.values()]
        finished = self._finished_names() if games else []
        return [game for game in games if not self._clear_if_over(game, finished)]

    def _read(self, path: Path, played: int) -> Unfinished | None:
        known = self._known.get(path)
        try:
            raw = read_bytes(path)
            if known is None or known[0] != raw:
                known = self._known[path] = raw, load_table(raw, GAMES)
        except FileNotFoundError:
            return None
        except OSError:
            if known:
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

    def _clear_if_over(self, game: Unfinished, finished: list[str]) -> bool:
        """A kill, a backup or a sync tool can leave the save of a game that has ended."""
        if not any(self._ends(name, game) for name in finished if game.id in name and files.is_table_name(name)):
            return False
        locks = Locks(self._folder / "locks")
        for path, _ in game.copies:
            with suppress(OSError):
                if locks.take(path):
                    files.set_aside(path, self._folder / "outdated")
        locks.release()
        return True

    def _ends(self, name: str, game: Unfinished) -> bool:
        """Whether that file is this game's end, and not one that it has been played on from."""
        save = game.table.record
        try:
            ending = read_heading(read_bytes(self._folder / "games" / name))
        except OSError:
            return save.counts  # its name has the identity, and a game that counts has had no end before
        return bool(ending and ending.record.id == game.id and (save.counts or ending.record.revision >= save.revision))


def _latest(group: list[Unfinished]) -> Unfinished:
    def lateness(game: Unfinished) -> tuple[int, int]:
        return game.table.record.revision, len(game.table.moves)

    group = sorted(group, key=lateness, reverse=True)
    return group[0]._replace(copies=tuple(game.copies[0] for game in group))
