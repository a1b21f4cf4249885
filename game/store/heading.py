"""Reading a finished game's result without its moves, which are most of the file and may be what is damaged."""

import re
from contextlib import suppress

import msgspec

from game.core.encoding import decode
from game.core.errors import TableError
from game.core.table import Table
from game.core.tablefile import checked_table, dump_table, load_table
from game.games import GAMES

_MOVES = re.compile(r"^moves:", re.MULTILINE)
_WORD = re.compile(r'"(?:[^"\\]|\\.)*"|[^\W\d_][\w-]*(?: [\w-]+)*')


def read_heading(raw: bytes) -> Table | None:
    """The table with no moves, if what comes before them holds the result."""
    heading = raw.partition(b"\nmoves:")[0]
    table = _as_we_wrote_it(heading.rstrip(b"\n"))
    if table is None:
        with suppress(TableError):
            table = load_table(_MOVES.split(decode(raw if b"\0" in heading else heading), 1)[0].encode(), GAMES)
    return table if table and table.record.result else None


def _as_we_wrote_it(heading: bytes) -> Table | None:
    """A short cut, four times as quick. It is trusted only if writing its table gives these same bytes."""
    if not heading.startswith(b"format: 2\n"):
        return None
    with suppress(ValueError, RecursionError, msgspec.DecodeError, TableError):
        lines = _WORD.sub(_quoted, heading.decode()).replace(":\n  - ", ": [\t").replace("\n  - ", ",\t").split("\n")
        keys = ",".join(f"{line}]" if "\t" in line else line for line in lines)
        table = msgspec.json.decode(f"{{{keys}}}", type=Table)
        if dump_table(table).encode() == heading + b"\n":
            return checked_table(table, GAMES)
    return None


def _quoted(word: re.Match[str]) -> str:
    text = word[0]
    return text if text[0] == '"' or text in ("true", "false") else f'"{text}"'
