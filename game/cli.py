"""The `sixgun` command: its streams, its signals and its exit status."""

import io
import os
import signal
import sys

from game.core.stopping import farewell, stop_on_signals

_UNHEARD = 141  # what a shell reports for a program ended by a closed pipe


def main(argv: list[str] | None = None) -> int:
    """Without `argv` this is the whole process, and takes charge of its signals."""
    if argv is None:
        stop_on_signals()
    _prepare_streams()
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # a worker of `simulate` is this same program, started again
    # Only now, because importing is most of the start, and Ctrl+C may come during it.
    from game.commands import REFUSED, run

    try:
        status = run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return farewell(signal.SIGINT)
    except BrokenPipeError:
        _abandon_output()
        return _UNHEARD
    except OSError as error:
        print(f"{error.filename or 'sixgun'}: {error.strerror or error}", file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:
            _abandon_output()
        return REFUSED
    return status


def _prepare_streams() -> None:
    """A windowed build has no standard streams, and a console may lack the letters of a file's name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _abandon_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
