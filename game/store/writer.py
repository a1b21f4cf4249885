"""The one writer. It takes jobs, does them in order, and tries a failed one again until it works."""

import atexit
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path
from threading import Condition, RLock, Thread, get_ident
from weakref import WeakSet

from game.store import files
from game.store.notices import Notices

LONGEST_PAUSE = 1.0  # between two tries of a job, in seconds

_Job = tuple[Callable[[], object], bool]  # what to do, and whether it is optional
_writers: WeakSet["Writer"] = WeakSet()


@dataclass
class _Trouble:
    since: float
    passing: bool = True  # the file is only busy, and has not been for long


class Writer:
    """A job raises OSError to be tried again, so it must be safe to repeat from any point."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self.folder = folder
        # Held while a job runs. Whoever reads the saves holds it too, and so never sees a job half done.
        self.disk = RLock()
        self.in_background = False  # if so, `put` never touches the disk on the thread that calls it
        self._notices = notices
        self._jobs: dict[Hashable, _Job] = {}
        self._troubles: dict[Hashable, _Trouble] = {}
        self._changed = Condition()
        self._fresh = self._stopped = False
        self._thread: Thread | None = None
        self._working: int | None = None  # the thread that is in a job
        self._fault: Exception | None = None
        _writers.add(self)

    def put(self, key: Hashable, job: Callable[[], object], optional: bool = False) -> None:
        """A job replaces a waiting one with the same key. An `optional` one gets a single try, and no warning."""
        with self._changed:
            self._jobs[key] = job, optional
        # A job may put another, which is then done in the same round.
        if not (self.in_background or self._working == get_ident()):
            self.flush()
        self._wake()

    @property
    def failing(self) -> bool:
        return any(not trouble.passing for trouble in list(self._troubles.values()))

    def flush(self, patient: bool = True) -> bool:
        """Do the jobs now, waiting a little for busy files. Returns whether none is left."""
        while True:
            self._do_jobs()
            if not (patient and self._worth_waiting()):
                return not self._jobs
            time.sleep(files.PAUSE)

    def stop(self) -> None:
        """No job starts after this."""
        with self.disk, self._changed:
            self._stopped = True
            self._changed.notify()

    def check(self) -> None:
        """Raise an unexpected error that a job met in the background, where nobody would have seen it."""
        fault, self._fault = self._fault, None
        if fault:
            raise fault

    def _wake(self) -> None:
        with self._changed:
            self._fresh = self.in_background
            if self._thread:
                if self._fresh:
                    self._changed.notify()
            elif self._jobs and not self._stopped:
                # A daemon, since a dead disk would keep it for ever. The flush at exit has the last word.
                self._thread = Thread(target=self._run, daemon=True, name="writer")
                self._thread.start()

    def _run(self) -> None:
        while True:
            with self._changed:
                if self._jobs and not (self._fresh or self._stopped):
                    self._changed.wait(files.PAUSE if self._worth_waiting() else LONGEST_PAUSE)
                if self._stopped or not self._jobs:
                    self._thread = None
                    return
                self._fresh = False
            try:
                self._do_jobs()
            except Exception as error:
                self._fault = error

    def _worth_waiting(self) -> bool:
        return not self._stopped and any(trouble.passing for trouble in list(self._troubles.values()))

    def _do_jobs(self) -> None:
        with self.disk:
            tried: dict[Hashable, object] = {}
            while not self._stopped and (untried := self._next_job(tried)):
                key, waiting = untried
                job, optional = tried[key] = waiting
                done, self._working = True, get_ident()
                try:
                    job()
                except OSError as error:
                    done = optional
                    if not optional:
                        self._note_trouble(key, error)
                finally:
                    self._working = None
                    if done:
                        self._troubles.pop(key, None)
                        with self._changed:
                            if self._jobs[key] is waiting:
                                del self._jobs[key]

    def _next_job(self, tried: dict[Hashable, object]) -> tuple[Hashable, _Job] | None:
        with self._changed:
            return next(((key, job) for key, job in self._jobs.items() if tried.get(key) is not job), None)

    def _note_trouble(self, key: Hashable, error: OSError) -> None:
        trouble = self._troubles.setdefault(key, _Trouble(time.monotonic()))
        trouble.passing = files.is_busy(error) and time.monotonic() - trouble.since < files.PATIENCE
        if not trouble.passing:
            self._notices.tell("cannot-write", self.folder)


@atexit.register
def _flush_all() -> None:
    for writer in list(_writers):
        writer.flush()
