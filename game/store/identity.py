"""Telling games apart, and putting them in order of time."""

import os
import time
from datetime import UTC, date, datetime, timedelta

import msgspec

from game.core.digests import blake2b
from game.core.table import Record, Table

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_last_tick = 0


def new_id() -> str:
    return os.urandom(8).hex()


def id_of(table: Table) -> str:
    """Format 1 has no identity. There a game is known by how and when it began, or with no time, by its moves."""
    record = table.record
    options = {key: value for key, value in table.options.items() if value}
    start = table.game, table.seed, options, table.position, table.players
    return record.id or _digest([start, record.started or [record.finished, table.moves]])


def ending_key(game: str, seed: int, record: Record) -> str | None:
    """Knows an ending of format 1 by its times alone, for when its moves can no longer be trusted."""
    if not record.finished:
        return None
    return _digest([game, seed, record.started, record.finished, record.given_up, record.counts])


def fingerprint(moves: list[str]) -> str:
    return _digest([" ".join(move.split()).casefold() for move in moves])[:8]


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def today() -> date:
    return datetime.now().date()


def tick() -> int:
    """Microseconds since 1970, never the same twice, since Windows' clock moves in steps of 16 ms."""
    global _last_tick
    _last_tick = max(_last_tick + 1, time.time_ns() // 1000)
    return _last_tick


def finished_name(table: Table) -> str:
    """The name of a finished game's file. It sorts by time in any zone, and holds the game's identity."""
    return f"{table.game}-{_EPOCH + timedelta(microseconds=tick()):%Y%m%d-%H%M%S-%f}-{table.record.id}.yaml"


def instant(text: str) -> float:
    """Seconds since 1970. A time with no offset is taken as local, and none at all as before any other."""
    try:
        return datetime.fromisoformat(text).timestamp()
    except (ValueError, OverflowError, OSError):
        return float("-inf")


def _digest(value: object) -> str:
    return blake2b(msgspec.json.encode(value, order="sorted"), digest_size=8).hexdigest()
