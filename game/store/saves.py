"""Unfinished games, in saves/. A match keeps its own file, and never takes that of another."""

import os
import re
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from game.core.errors import TableError
from game.core.match import Match
from game.core.tablefile import dump_table
from game.games import GAMES, load_match
from game.store.disk import Disk
from game.store.files import fresh_name, numbered
from game.store.lock import Lock

_NAME = re.compile(rf"({'|'.join(GAMES)})(?:-([0-9]+))?\.yaml")


@dataclass
class _Slot:
    path: Path
    seen: bytes | None  # what the disk held when we last looked; anything else is someone else's doing
    lock: Lock


class Saves:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.folder / "saves"
        self._slots: WeakKeyDictionary[Match, _Slot] = WeakKeyDictionary()
        self._open: dict[str, _Slot] = {}  # for each game, the one whose lock we hold
        self._filed: WeakKeyDictionary[Match, list[str]] = WeakKeyDictionary()  # with the moves that ended it

    def paths(self, game: str) -> list[Path]:
        """The game's saves, from the one played last."""
        found = [
            (stamp[0], int(parts[2] or 1), name)
            for name, stamp in self._disk.listing(self._folder).items()
            if (parts := _NAME.fullmatch(name)) and parts[1] == game
        ]
        return [self._folder / name for *_, name in sorted(found, reverse=True)]

    def game_of(self, path: Path) -> str | None:
        try:
            path = path.resolve()
            parts = _NAME.fullmatch(path.name)
            return parts[1] if parts and path.is_file() and path.parent.samefile(self._folder) else None
        except (OSError, RuntimeError):  # the second is a loop of links
            return None

    def resume(self, game: str, only: Path | None = None) -> Match | None:
        self.leave(game)
        busy = False
        for path in self.paths(game):
            if only is not None and path.name != os.path.basename(os.path.realpath(only)):
                continue
            slot = self._slot(path)
            if not slot.lock.take():
                busy = True
                continue
            slot.seen = self._disk.beneath(path)
            match = self._disk.load(path, partial(_load_save, game))
            if match is None:
                slot.lock.release()
                return None
            self._hold(match, slot)
            # A save that has ended is one whose program died before it could be filed.
            if match.game.winners is not None or match.table.record.given_up:
                self._file(match)
            if not match.table.record.given_up:
                return match
        if busy:
            self._disk.notify("other-copy")
        return None

    def save(self, match: Match) -> None:
        if self._is_filed(match):
            return
        _reopen(match)
        slot = self._claim(match)
        self._disk.write(slot.path, dump_table(match.table).encode())
        slot.seen = self._disk.beneath(slot.path)

    def finish(self, match: Match) -> None:
        if match.game.winners is None:
            self.save(match)
        elif not self._is_filed(match):
            _reopen(match)
            self._file(match)

    def give_up(self, game: str) -> None:
        at_table = self._open.get(game)
        match = self.resume(game, at_table.path if at_table else None)
        if match is None or match.game.winners is not None:
            return
        path = self._slots[match].path
        match.table.record.given_up = True
        self._file(match)
        # Whoever still holds that game must not bring it back by saving it.
        for holder, slot in list(self._slots.items()):
            if slot.path == path:
                holder.table.record = replace(match.table.record)
                self._filed[holder] = holder.table.moves[:]

    def leave(self, game: str) -> None:
        if slot := self._open.pop(game, None):
            slot.lock.release()

    def _is_filed(self, match: Match) -> bool:
        return bool(match.table.record.finished) and self._filed.get(match) == match.table.moves

    def _file(self, match: Match) -> None:
        table = match.table
        table.record.finished = table.record.finished or _now()
        target = self._disk.folder / "games" / fresh_name(table.game)
        self._disk.move(self._claim(match).path, target, dump_table(table).encode())
        self._filed[match] = table.moves[:]
        del self._slots[match]
        self.leave(table.game)

    def _claim(self, match: Match) -> _Slot:
        """The match's own file if it is still as we left it, or else the first free one."""
        game, slot = match.table.game, self._slots.get(match)
        if slot is not self._open.get(game):
            self.leave(game)
        if slot is None or not slot.lock.take() or self._disk.peek(slot.path) != slot.seen:
            if slot is not None:
                slot.lock.release()
            slot = self._free_slot(game)
        self._hold(match, slot)
        return slot

    def _free_slot(self, game: str) -> _Slot:
        for number in count(1):
            slot = self._slot(self._folder / numbered(game, number))
            if slot.lock.take() and self._disk.is_free(slot.path):
                break
            slot.lock.release()
        return slot

    def _slot(self, path: Path) -> _Slot:
        return _Slot(path, None, Lock(self._disk.folder / "locks" / f"{path.stem}.lock"))

    def _hold(self, match: Match, slot: _Slot) -> None:
        if slot is not self._open.get(match.table.game):
            self.leave(match.table.game)
        self._slots[match] = self._open[match.table.game] = slot


def _load_save(game: str, raw: bytes) -> Match:
    match = load_match(raw)
    if match.table.game != game:
        raise TableError(f"game: expected {game}, not {match.table.game}")
    return match


def _reopen(match: Match) -> None:
    """A game that has had its result, and is played on, cannot have a second."""
    record = match.table.record
    record.started = record.started or _now()
    if record.finished or record.given_up:
        record.finished, record.given_up, record.counts = "", False, False


def _now() -> str:
    return datetime.now().isoformat(timespec="seconds")
