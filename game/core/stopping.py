"""Ending a command on Ctrl+C or SIGTERM: tidy up, say one line, and exit.

The handler raises nothing, because an exception that lands in an import or in a destructor is printed, or lost.
"""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_WORDS: dict[int, str] = {signal.SIGINT: "interrupted", signal.SIGTERM: "terminated"}
_chores: list[Callable[[], object]] = []


def stop_on_signals() -> None:
    for number in _WORDS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as a shell leaves Ctrl+C for a job in the background
            signal.signal(number, _stop)


def leave_signals_to_window() -> None:
    """The window closes in good order by itself: Python raises on Ctrl+C, and SDL makes an event of SIGTERM."""
    for number, usual in ((signal.SIGINT, signal.default_int_handler), (signal.SIGTERM, signal.SIG_DFL)):
        if signal.getsignal(number) is _stop:
            signal.signal(number, usual)


def leave_signals_to_parent() -> None:
    """For a worker, which starts with its signals held. Its parent ends it, and tidies up after it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _WORDS)


@contextmanager
def signals_held() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _WORDS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def afterwards(chore: Callable[[], object]) -> Iterator[None]:
    """A `finally` that a signal honours too. The chore must bear being done twice."""
    _chores.append(chore)
    try:
        yield
    finally:
        try:
            chore()
        finally:
            _chores.remove(chore)


def farewell(number: int) -> int:
    """Say why the command ends, and give the status that a shell expects."""
    with suppress(OSError):
        fresh_line = "\n" if os.isatty(2) else ""  # past the echoed ^C and the progress bar
        os.write(2, f"{fresh_line}sixgun: {_WORDS[number]}\n".encode())
    return 128 + number


def _stop(number: int, _: object) -> None:
    for other in _WORDS:
        signal.signal(other, lambda *_: None)
    for chore in reversed(_chores):
        with suppress(Exception):
            chore()
    os._exit(farewell(number))
