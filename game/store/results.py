"""The results of finished games whose files hold none. Each is played once, and what it gave is kept for good."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.core.errors import TableError
from game.core.table import Result, Table
from game.games import new_match
from game.store import files, index
from game.store.identity import ending_key, fingerprint, id_of
from game.store.slot import snapshot
from game.store.summary import result_of


class Results:
    """A result is kept by its game's moves, and again by its times, in case the moves are damaged later."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._kept: dict[str, Result] | None = None
        self._unreadable = False
        self._new: dict[str, Result] = {}  # it only grows, since the writer's thread reads it
        self._written: dict[str, Result] = {}

    @property
    def unwritten(self) -> bool:
        return self._new != self._written

    def store(self) -> None:
        if (new := dict(self._new)) != self._written:
            index.add_results(self._path, new)
            self._written = new

    def inherit(self, results: dict[str, Result]) -> None:
        self._new |= results

    def work_out(self, table: Table) -> Result:
        """Raises TableError if the game does not play to an end and never did, or OSError if that cannot be told."""
        key = f"{id_of(table)}-{fingerprint(table.moves)}{'-given-up' * table.record.given_up}"
        if result := self._get(key):
            return result
        try:
            match = new_match(snapshot(table))
            if match.game.winners is None and not table.record.given_up:
                raise TableError(f"moves: the game is not over after its {len(table.moves):,} moves")
        except TableError:
            if result := self.recall(table):
                return result
            raise
        result = self._new[key] = result_of(match)
        if times := ending_key(table.game, table.seed, table.record):
            self._new[times] = result
        return result

    def recall(self, table: Table) -> Result | None:
        """What the game gave when it still played. Raises OSError if that cannot be told."""
        times = ending_key(table.game, table.seed, table.record)
        result = self._get(times) if times else None
        if times and result is None and self._kept is None:
            self._kept = index.read_results(self._path)
            result = self._kept.get(times)
        return result and replace(result, fingerprint=result.fingerprint or fingerprint(table.moves))

    def _get(self, key: str) -> Result | None:
        if self._kept is None and not self._unreadable:
            try:
                self._kept = files.patiently(partial(index.read_results, self._path))
            except OSError:
                self._unreadable = True  # it is waited for only once, since most games can simply be played
        return self._new.get(key) or (self._kept or {}).get(key)
