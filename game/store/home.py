"""The player's data folder. No method raises on a disk fault: it leaves a notice, and play goes on."""

import os
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs

from game import __version__
from game.core.events import Reason
from game.core.match import Match
from game.core.tablefile import dump_table
from game.games import GAMES
from game.store.archive import Archive
from game.store.disk import Disk
from game.store.files import write_new
from game.store.saves import Saves
from game.store.settings import Settings, SettingsFile
from game.store.summary import Summary


class Home:
    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get("SIXGUN_HOME")
        usual = chosen or platformdirs.user_data_dir("sixgun-saloon", appauthor=False)
        self.folder = Path(os.path.abspath(os.path.expanduser(usual)))
        # For the window to pop and show: damaged{path}, newer{path}, cannot-write{path} and other-copy{}.
        self.notices: list[Reason] = []
        self._exports = self.folder / "exports" if chosen else None
        disk = Disk(self.folder, self.notices)
        self._settings = SettingsFile(disk)
        self._saves = Saves(disk)
        self._archive = Archive(disk)

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    def save_settings(self) -> None:
        self._settings.save()

    def close(self) -> None:
        for game in GAMES:
            self.leave(game)

    def has_save(self, game: str) -> bool:
        return bool(self._saves.paths(game))

    def is_save(self, path: Path) -> str | None:
        """The game, if this is one of our saves."""
        return self._saves.game_of(path)

    def resume(self, game: str, path: Path | None = None) -> Match | None:
        """The save played last, or the one at `path`. One that turns out to be over is filed, and still returned."""
        return self._saves.resume(game, path)

    def save(self, match: Match) -> None:
        self._saves.save(match)

    def finish(self, match: Match) -> None:
        """Move a game that is over to games/. Calling it again changes nothing."""
        self._saves.finish(match)

    def give_up(self, game: str) -> None:
        """Move the save at the table, or else the one that `resume` would offer, to games/."""
        self._saves.give_up(game)

    def leave(self, game: str) -> None:
        """The table is closed, so another copy may continue its game."""
        self._saves.leave(game)

    def finished(self) -> list[Summary]:
        """Newest first. Safe to call from a worker thread, as the first call after losing the index should be."""
        return self._archive.summaries()

    def replay(self, summary: Summary) -> Match | None:
        return self._archive.match(summary.file)

    def export(self, match: Match) -> Path | None:
        stem = f"sixgun-{match.rules.name}-{datetime.now():%Y-%m-%d-%H%M}"
        with suppress(OSError):
            folder = self._exports or platformdirs.user_documents_path()
            return write_new(folder, stem, ".yaml", dump_table(match.table).encode())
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
