"""The player's data folder. No method raises on a disk fault: it leaves a notice, and play goes on."""

import os
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs

from game import __version__
from game.core.errors import TableError
from game.core.match import Match
from game.core.tablefile import dump_table
from game.games import GAMES
from game.store import rescue
from game.store.archive import Archive
from game.store.files import write_new
from game.store.notices import Notices
from game.store.puzzles import PuzzleFiles
from game.store.readings import Readings
from game.store.saves import Saves
from game.store.settings import Settings
from game.store.settings_file import SettingsFile
from game.store.slot import readable
from game.store.summary import Summary
from game.store.unfinished import Unfinished
from game.store.writer import Writer


class Home:
    """A method that writes returns once the disk has had its first try, unless `write_in_background` was called.

    One that says that it reads the disk may wait for a busy file, so the window calls it from a worker thread.
    """

    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get("SIXGUN_HOME")
        usual = chosen or platformdirs.user_data_dir("sixgun-saloon", appauthor=False)
        self.folder = Path(os.path.abspath(os.path.expanduser(usual)))
        self._exports = self.folder / "exports" if chosen else None
        notices = Notices(self.folder)
        self.notices = notices.waiting  # for the window to pop and show; each key has a phrase `notice.KEY`
        self._writer = Writer(self.folder, notices)
        self._settings = SettingsFile(self._writer, notices)
        self._saves = Saves(self._writer, notices)
        self._archive = Archive(self._writer, notices, self._saves.unfiled)
        self.readings = Readings(self._writer, self._archive)
        self.puzzles = PuzzleFiles(self._writer, notices)

    def write_in_background(self) -> None:
        self._writer.in_background = True

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    def save_settings(self) -> None:
        self._settings.save()

    def save(self, match: Match) -> None:
        self._saves.save(match)

    def finish(self, match: Match) -> None:
        """Move a game that is over to games/. Calling it again changes nothing."""
        self._saves.save(match) if match.game.winners is None else self._saves.finish(match)

    def give_up_match(self, match: Match) -> None:
        self._saves.finish(match, given_up=match.game.winners is None)

    def leave(self, game: str) -> None:
        """The table is closed, so another copy may continue its game."""
        self._saves.leave(game)

    @property
    def on_offer(self) -> list[Unfinished]:
        """What `unfinished` last found, with what has been played since."""
        return self._saves.on_offer()

    def unfinished(self) -> list[Unfinished]:
        """Every game that can be continued, in the order that Continue offers them. Reads the disk."""
        return self._saves.find()

    def has_save(self, game: str) -> bool:
        """Reads the disk."""
        return any(save.table.game == game for save in self.unfinished())

    def is_save(self, path: Path) -> str | None:
        """The game, if this is one of our saves. Reads the disk."""
        save = self.save_at(path)
        return save.table.game if save else None

    def save_at(self, path: Path) -> Unfinished | None:
        """Reads the disk."""
        return next((save for save in self.unfinished() if _is_in(path, save)), None)

    def resume(self, game: str, path: Path | None = None) -> Match | None:
        """The first save on offer, or the one at `path`. One that is over is filed, and returned. Reads the disk."""
        return self._saves.resume(game, lambda save: path is None or _is_in(path, save))

    def resume_saved(self, wanted: Unfinished) -> Match | None:
        """That very game. Reads the disk."""
        return self._saves.resume(wanted.table.game, wanted.is_same_game)

    def give_up(self, game: str) -> None:
        """Move the save at the table, or else the one that `resume` would offer, to games/. Reads the disk."""
        slot = self._saves.at_table(game)
        self._saves.give_up_saved(game, lambda save: slot is None or save.id in (slot.id, slot.found_as))

    def give_up_saved(self, wanted: Unfinished) -> None:
        """That very game. Reads the disk."""
        self._saves.give_up_saved(wanted.table.game, wanted.is_same_game)

    def finished(self) -> list[Summary]:
        """Newest first. Reads the disk."""
        self.unfinished()  # it files an ending that is stranded in saves/ or in a rescue folder
        return self._archive.summaries()

    @property
    def left_out(self) -> dict[Path, str]:
        """The files in games/ that `finished` could not count, each with the cause."""
        return self._archive.left_out

    def replay(self, summary: Summary) -> Match | None:
        """Reads the disk."""
        return self._archive.match(summary.file)

    @property
    def unwritten(self) -> int:
        """How many games have moves or an ending that the disk has not taken yet."""
        return len(self._saves.unwritten())

    @property
    def cannot_write(self) -> bool:
        return self._writer.failing

    def check(self) -> None:
        """Raise an unexpected error that the writer met in the background."""
        self._writer.check()

    def flush(self) -> bool:
        """Write all that is waiting. Returns whether every game is on the disk."""
        with self._writer.disk:
            self._saves.check_folder()
        self._writer.flush()
        return not self.unwritten

    def rescue(self) -> Path | None:
        """Put the unwritten games in another folder, where the next run finds them. None if none will take them."""
        return rescue.put(self.folder, self._saves.unwritten())

    def close(self) -> None:
        for game in GAMES:
            self.leave(game)
        self.readings.close()
        self.flush()
        self._writer.stop()
        self._saves.release()

    def export(self, match: Match) -> Path | None:
        stem = f"sixgun-{match.rules.name}-{datetime.now():%Y-%m-%d-%H%M}"
        with suppress(OSError, TableError), self._writer.disk:
            folder = self._exports or platformdirs.user_documents_path()
            return write_new(folder, stem, ".yaml", readable(match.table))
        return None

    def log_crash(self, text: str, match: Match | None) -> Path | None:
        """Write a log that ends with the table file, which is also put beside it, ready to open."""
        folder, stem = self.folder / "logs", f"crash-{datetime.now():%Y-%m-%d-%H%M%S}"
        log = f"Sixgun Saloon {__version__}, Python {sys.version.split()[0]}, {sys.platform}\n\n{text.rstrip()}\n"
        with suppress(OSError):
            if match is not None:
                table = dump_table(match.table)
                beside = write_new(folder, stem, ".yaml", table.encode())
                log += f"\nThe table file, also in {beside.name}:\n\n{table}"
            return write_new(folder, stem, ".log", log.encode(errors="backslashreplace"))
        return None


def _is_in(path: Path, save: Unfinished) -> bool:
    for copy, _ in save.copies:
        with suppress(OSError, ValueError):
            if copy.samefile(path):
                return True
    return False
