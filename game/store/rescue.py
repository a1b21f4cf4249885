"""Another place for games that the data folder will not take. The next run finds them there and brings them home."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from game.core.encoding import read_bytes
from game.core.errors import TableError
from game.core.table import Table
from game.core.tablefile import load_table
from game.games import GAMES
from game.store import files
from game.store.slot import Slot, readable, readable_ending


def places(home: Path) -> list[Path]:
    """Not Documents, since macOS would ask the player's leave at every start just to look there."""
    name = f"Sixgun Saloon rescue {crc32(os.fsencode(home)):08x}"
    temporary = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"
    return [Path(os.path.expanduser("~"), name), Path(temporary, name)]


def put(home: Path, slots: Iterable[Slot]) -> Path | None:
    """Write what the slots have not, in the first place that takes it all."""
    wanted: dict[str, bytes] = {}
    for slot in slots:
        wanted |= {name: readable_ending(table) for name, table in slot.unfiled().items()}
        with suppress(TableError):
            if slot.latest:
                wanted[f"{slot.game}-unfinished-{slot.id}.yaml"] = readable(slot.latest)
    for place in places(home):
        with suppress(OSError):
            for name, data in wanted.items():
                files.write_whole(place / name, data)
            return place
    return None


def found(home: Path) -> list[tuple[Path, bytes, Table]]:
    """From the earliest revision on."""
    return sorted(_read(home), key=lambda file: file[2].record.revision)


def _read(home: Path) -> Iterator[tuple[Path, bytes, Table]]:
    for place in places(home):
        with suppress(OSError):
            place.rmdir()  # if an earlier run has emptied it
        for name in filter(files.is_table_name, files.listing(place)):
            with suppress(OSError, TableError):
                data = read_bytes(place / name)
                if (table := load_table(data, GAMES)).record.id:
                    yield place / name, data, table
