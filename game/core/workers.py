"""Sharing work among processes. Unlike multiprocessing's Pool, this notices when one of them dies."""

import multiprocessing
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from game.core.stopping import afterwards, leave_signals_to_parent, signals_held

T = TypeVar("T")
# Often enough to keep a progress bar moving, and seldom enough to cost nothing.
_REPORT_SECONDS = 0.1


def share(task: Callable[[int], T], numbers: range, jobs: int, tidy: Callable[[int], None]) -> Iterator[T]:
    """The task's result for each number, in any order. `tidy` is given each worker's process id once it has ended."""
    workers: dict[Any, multiprocessing.Process] = {}  # by the pipe that each reports on

    def end_all() -> None:
        for worker in workers.values():
            worker.kill()
        for worker in workers.values():
            worker.join()
            tidy(worker.pid or 0)

    with afterwards(end_all):
        for job in range(jobs):
            reader, writer = multiprocessing.Pipe(duplex=False)
            worker = multiprocessing.Process(target=_work, args=(task, numbers[job::jobs], writer), daemon=True)
            with signals_held(), writer:
                worker.start()
                workers[reader] = worker
        busy = list(workers)
        while busy:
            for pipe in wait(busy):
                results, finished = _report(pipe, workers[pipe])
                if finished:
                    busy.remove(pipe)
                yield from results


def _report(pipe: Any, worker: multiprocessing.Process) -> tuple[list[Any], bool]:
    try:
        report: tuple[list[Any], bool] | OSError = pipe.recv()
    except (EOFError, OSError):
        worker.join()
        code = worker.exitcode or 0
        how = f"was killed by signal {-code}" if code < 0 else f"ended with status {code}"
        raise ChildProcessError(f"a worker process {how} before its work was done") from None
    if isinstance(report, OSError):
        raise report
    return report


def _work(task: Callable[[int], object], numbers: range, pipe: Any) -> None:
    leave_signals_to_parent()
    parent = multiprocessing.parent_process()
    results, due = [], 0.0
    try:
        for number in numbers:
            results.append(task(number))
            if time.monotonic() > due:
                if parent and not parent.is_alive():
                    return
                pipe.send((results, False))
                results, due = [], time.monotonic() + _REPORT_SECONDS
        pipe.send((results, True))
    except OSError as error:
        with suppress(OSError):
            pipe.send(error)
