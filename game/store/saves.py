"""Saving, finishing, giving up and continuing. Only `find`, `resume` and `give_up_saved` read the disk."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.core.errors import TableError
from game.core.match import Match
from game.core.table import Table
from game.games import new_match
from game.store import files, rescue
from game.store.identity import finished_name, new_id, now
from game.store.notices import Notices
from game.store.slot import Slot, snapshot
from game.store.summary import result_of
from game.store.unfinished import Finder, Unfinished, in_order, is_usual_name
from game.store.writer import Writer


class Saves:
    def __init__(self, writer: Writer, notices: Notices) -> None:
        self._writer, self._notices, self._folder = writer, notices, writer.folder
        self._finder = Finder(writer.folder, notices)
        self._slots: dict[str, Slot] = {}
        # The last look at saves/, and the version of each slot that it showed.
        self._found: tuple[list[Unfinished], dict[str, int]] = [], {}
        self._place: tuple[int, int] | None = None  # which folder has the data folder's name
        self._looked_for_rescued = self._swept = False

    def save(self, match: Match) -> None:
        if slot := self._touch(match):
            self._sit(slot)
            slot.want(snapshot(match.table))
            self._store(slot)

    def finish(self, match: Match, given_up: bool = False) -> None:
        if slot := self._touch(match):
            record = match.table.record
            record.finished, record.given_up, record.result = now(), given_up, result_of(match)
            slot.sequel = self._next_fight(match)
            self._file(slot, match.table)
            if slot.sequel:
                self._store(slot.sequel)

    def leave(self, game: str) -> None:
        if slot := self.at_table(game):
            slot.at_table = False
            self._store(slot)

    def at_table(self, game: str) -> Slot | None:
        return next((slot for slot in self._all() if slot.at_table and slot.game == game), None)

    def unwritten(self) -> list[Slot]:
        return [slot for slot in self._all() if slot.unwritten]

    def unfiled(self) -> dict[str, Table]:
        return {name: table for slot in self._all() for name, table in slot.unfiled().items()}

    def on_offer(self) -> list[Unfinished]:
        """What the last `find` found, with what has been played since."""
        found, versions = self._found
        newer = [slot for slot in self._all() if slot.version != versions.get(slot.id, 0)]
        replaced = {name for slot in newer for name in (slot.id, slot.found_as, slot.path and slot.path.name)}
        games = [game for game in found if not (game.id in replaced or game.table.record.result)]
        games += [Unfinished(slot.id, table, slot.played) for slot in newer if (table := slot.latest)]
        return in_order(games)

    def find(self) -> list[Unfinished]:
        with self._writer.disk:
            self.check_folder()
            found = self._look()
            if not self._looked_for_rescued:
                self._looked_for_rescued = True
                if self._adopt_rescued(found):
                    found = self._look()
            restored = [game for game in found + self._finder.over if self._restore(game)]
            filed = [game for game in found if self._file_stranded(game)]
            if restored or filed:
                self._look()
        return self.on_offer()

    def resume(self, game: str, wanted: Callable[[Unfinished], bool]) -> Match | None:
        """The first of the game's saves that is wanted and free. One that is over is filed, and still returned."""
        self.leave(game)
        until = time.monotonic() + files.PATIENCE
        while any(one.busy for one in self._of(game)) and time.monotonic() < until:
            time.sleep(files.PAUSE)
        refusal: tuple[str, Path | None] | None = None
        with self._writer.disk:
            saves = self._of(game)
            unread = next((save for save in saves if save.unread), None)
            for save in filter(wanted, saves):
                if save.busy:
                    refusal = refusal or ("busy", save.copies[0][0])
                elif unread and save.copies and not any(is_usual_name(path, game) for path, _ in save.copies):
                    refusal = refusal or ("busy", unread.copies[0][0])  # this may be an old copy of that file
                elif (slot := self._take(save)) is None:
                    refusal = refusal or ("other-copy", None)
                else:
                    match = self._open(slot, save)
                    if not (match and match.table.record.given_up):
                        return match
        if refusal:
            self._notices.tell(*refusal, again=True)
        return None

    def give_up_saved(self, game: str, wanted: Callable[[Unfinished], bool]) -> None:
        match = self.resume(game, wanted)
        if match and match.game.winners is None:
            self.finish(match, given_up=True)

    def check_folder(self) -> None:
        """If the data folder has been swapped for another, write this run's games into that one too."""
        with suppress(OSError):
            status = self._folder.stat()
            before, self._place = self._place, (status.st_dev, status.st_ino)
            for slot in self._all() if before not in (None, self._place) else ():
                slot.forget_disk()
                self._store(slot)

    def release(self) -> None:
        for slot in self._all():
            slot.locks.release()

    def _all(self) -> list[Slot]:
        return list(self._slots.values())

    def _look(self) -> list[Unfinished]:
        self._writer.flush(patient=False)
        self._found = self._finder.find(), {slot.id: slot.stored for slot in self._all()}
        return self._found[0]

    def _restore(self, save: Unfinished) -> bool:
        """Write a game again if a backup or a sync tool has put an earlier state over it."""
        slot = self._slots.get(save.id)
        if save.busy or slot is None or slot.unwritten or (latest := slot.latest) is None:
            return False
        if latest.record.revision <= save.table.record.revision or self._finder.is_over(save._replace(table=latest)):
            return False
        slot.stored = 0
        self._store(slot)
        return True

    def _file_stranded(self, save: Unfinished) -> bool:
        """File a game that ended while games/ would not take it."""
        slot = self._slots.get(save.id)
        if save.busy or not save.table.record.result or (slot and (slot.unwritten or slot.at_table)):
            return False
        if slot := self._take(save):
            self._file(slot, save.table)
        return slot is not None

    def _of(self, game: str) -> list[Unfinished]:
        return [save for save in self.find() if save.table.game == game]

    def _slot(self, game: str, game_id: str) -> Slot:
        return self._slots.setdefault(game_id, Slot(game, game_id, self._folder, self._notices))

    def _touch(self, match: Match) -> Slot | None:
        """Bring the match's record up to date for a save. None if it stands at an ending that is filed already."""
        table = match.table
        record = table.record
        record.id, record.started = record.id or new_id(), record.started or now()
        slot = self._slot(table.game, record.id)
        name = slot.ending_of(table.moves)
        if name and (match.game.winners is not None or slot.latest is None):
            ending = slot.endings[name]
            if slot.latest:
                # Undone, and redone. The ending must outrank any copy of the saves made in between.
                revised = replace(ending.record, revision=slot.latest.record.revision + 1)
                ending = slot.endings[name] = replace(ending, record=revised)
                self._close(slot)
            table.record = replace(ending.record)
            return None
        # A game that has had its result, and is played on, cannot have a second.
        if slot.endings or record.finished or record.given_up:
            record.finished, record.given_up, record.counts, record.result = "", False, False, None
        earlier = [record, *(one.record for one in (slot.latest, *slot.endings.values()) if one)]
        record.revision = max(one.revision for one in earlier) + 1
        return slot

    def _next_fight(self, match: Match) -> Slot | None:
        """The save that a ride goes on in, unless it has one already."""
        ride, rides = match.table.ride, match.rules.rides
        table = rides.next_fight(ride, match.game) if ride and rides else None
        if table is None or any(save.id == table.record.id for save in self.on_offer()):
            return None
        record = table.record
        record.id, record.started, record.revision = record.id or new_id(), now(), 1
        slot = self._slot(table.game, record.id)
        if slot.endings:
            return None
        slot.want(table)
        return slot

    def _sit(self, slot: Slot) -> None:
        if not slot.at_table:
            self.leave(slot.game)
            slot.at_table = True

    def _file(self, slot: Slot, table: Table) -> None:
        slot.endings[finished_name(table)] = snapshot(table)
        self._close(slot)

    def _close(self, slot: Slot) -> None:
        slot.at_table = False
        slot.want(None)
        self._store(slot)

    def _store(self, slot: Slot) -> None:
        def job() -> None:
            self.check_folder()
            if not self._swept:
                self._swept = True
                for folder in ("", "saves", "games"):
                    files.sweep_drafts(self._folder / folder)
            if slot.sequel:
                slot.sequel.store()  # first, so that a kill never leaves a ride with no save
            slot.store()
            self.check_folder()

        self._writer.put(slot.id, job)

    def _take(self, save: Unfinished) -> Slot | None:
        """The save's slot, with its files locked. None if another copy has it open."""
        if not save.copies:
            return self._slots[save.id]
        game, record = save.table.game, save.table.record
        # With no time of starting, two games of format 1 can look the same.
        slot = self._slot(game, save.id if record.id or record.started else new_id())
        if not (all(slot.locks.take(path) for path, _ in save.copies) and slot.locks.take_game(slot.id)):
            slot.locks.release()
            return None
        slot.found_as, slot.copies = save.id, dict(save.copies)
        slot.path = next((path for path in reversed(slot.copies) if is_usual_name(path, game)), None)
        slot.seen = slot.copies.pop(slot.path) if slot.path else None
        if slot.path and slot.seen != save.copies[0][1]:
            slot.seen = None  # not the latest, so it is set aside and not overwritten
        return slot

    def _open(self, slot: Slot, save: Unfinished) -> Match | None:
        try:
            match = new_match(snapshot(save.table))
        except TableError as error:
            self._notices.refuse(save.copies[0][0], error)
            slot.copies = {}
            slot.locks.release()
            self._found = self._finder.find(), self._found[1]
            return None
        record = match.table.record
        record.id = slot.id
        # A save that has ended is one whose program died before it could be filed.
        if match.game.winners is not None or record.given_up:
            record.finished, record.result = record.finished or now(), record.result or result_of(match)
            self._file(slot, match.table)
        elif slot.copies or slot.id != save.id:  # a new identity is written at once, so that a kill cannot give two
            self.save(match)
        else:
            slot.latest = snapshot(match.table)
            self._sit(slot)
        return match

    def _adopt_rescued(self, found: list[Unfinished]) -> bool:
        """Games that an earlier run had to put elsewhere are written as if they had just been played."""
        rescued = rescue.found(self._folder)
        for path, data, table in rescued:
            slot = self._slot(table.game, table.record.id)
            save = next((save for save in found if save.id == slot.id), None)
            if slot.at_table or (save and not slot.version and not self._take(save)):
                continue
            slot.copies[path] = data
            if table.record.result:
                slot.endings[path.name] = table
            later = save and save.table.record.revision > table.record.revision
            slot.want(save.table if save and later else None if table.record.result else table)
            self._store(slot)
        return bool(rescued)
