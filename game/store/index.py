"""Two files that spare reading games/ again: the index, and the results of games whose files hold none."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from game import __version__
from game.core.giving_way import give_way
from game.core.table import Result
from game.games import GAMES
from game.store import files
from game.store.files import Stamp
from game.store.identity import ending_key
from game.store.summary import Summary

T = TypeVar("T")
_JUNK = (ValueError, RecursionError, msgspec.DecodeError)


class Entry(Struct, array_like=True, gc=False):
    """What was made of one file."""

    stamp: Stamp
    summary: Summary | None = None
    cause: str = ""  # why there is no summary


class _Rows(Struct):
    version: str
    rows: list[Raw]  # decoded one at a time, or the drawing thread would wait for the interpreter meanwhile


class _FirstIndex(Struct):
    """As release 1.0.0 wrote it."""

    games: dict[str, Raw]


def read_index(path: Path) -> dict[str, Entry]:
    entries = {}
    with suppress(OSError):
        # Another release may summarise differently.
        for name, entry in read_rows(path, tuple[bytes, Entry], __version__):
            give_way()
            with suppress(UnicodeError):
                entries[os.fsdecode(name)] = entry
                if entry.summary:
                    entry.summary.file = os.fsdecode(name)
    return entries


def write_index(path: Path, entries: dict[str, Entry]) -> None:
    """A name is kept as bytes, since it need not be text."""

    def nameless(entry: Entry) -> Entry:
        return Entry(entry.stamp, entry.summary and msgspec.structs.replace(entry.summary, file=""), entry.cause)

    write_rows(path, ((os.fsencode(name), nameless(entry)) for name, entry in entries.items()))


def read_results(path: Path) -> dict[str, Result]:
    try:
        return dict(read_rows(path, tuple[str, Result]))
    except FileNotFoundError:
        return {}


def add_results(path: Path, results: dict[str, Result]) -> None:
    """The rows that are there stay as they are: another copy, or a later release, may have added them."""
    rows: dict[str, object] = {}
    with suppress(FileNotFoundError):
        rows |= read_rows(path, tuple[str, Raw])
    write_rows(path, (rows | results).items())


def results_in_first_index(path: Path) -> dict[str, Result]:
    """What release 1.0.0 made of its games, with the rules and the data that they were played by."""
    results = {}
    with suppress(OSError, *_JUNK):
        for row in msgspec.json.decode(files.patiently(path.read_bytes), type=_FirstIndex).games.values():
            with suppress(*_JUNK):
                game = msgspec.json.decode(row, type=tuple[Stamp, Summary])[1]
                if game.game in GAMES and (key := ending_key(game.game, game.seed, game.record)):
                    results[key] = Result(game.winners, game.won and not game.among_friends, game.rounds, game.moves)
    return results


def read_rows(path: Path, row: type[T], version: str | None = None) -> list[T]:
    """The rows that make sense."""
    rows, decoder = [], msgspec.json.Decoder(row)
    with suppress(*_JUNK):
        file = msgspec.json.decode(path.read_bytes(), type=_Rows)
        for raw in file.rows if version in (None, file.version) else ():
            with suppress(*_JUNK):
                rows.append(decoder.decode(raw))
    return rows


def write_rows(path: Path, rows: Iterable[object]) -> None:
    files.write_whole(path, msgspec.json.encode(_Rows(__version__, [Raw(msgspec.json.encode(row)) for row in rows])))
