"""Reading a finished game's result without its moves, which are most of the file and may be what is damaged."""

import re
from contextlib import suppress

import msgspec

from game.core.encoding import decode
from game.core.errors import TableError
from game.core.limits import MOST_LETTERS
from game.core.table import Table
from game.core.tablefile import checked_table, dump_table, load_table
from game.games import GAMES

_MOVES = re.compile(r"^moves:", re.MULTILINE)
_NEXT_KEY = re.compile(r"\n(?=[^\s#-])")
_NEXT_RAW_KEY = re.compile(_NEXT_KEY.pattern.encode())
_WORD = re.compile(r'"(?:[^"\\]|\\.)*"|[^\W\d_][\w-]*(?: [\w-]+)*')


def read_heading(raw: bytes) -> Table | None:
    """The table with no moves, if the rest of the file makes sense."""
    heading, _, moves = raw.partition(b"\nmoves:")
    if not _NEXT_RAW_KEY.search(moves) and (table := _as_we_wrote_it(heading.rstrip(b"\n"))):
        return table
    with suppress(TableError):
        before, *rest = _MOVES.split(decode(raw), 1)
        with suppress(TableError):
            after = _NEXT_KEY.split(rest[0], 1)[1:] if rest else []  # keys that someone has added at the end
            return load_table("".join([before, *after]).encode(), GAMES)
        return load_table(before.encode(), GAMES)
    with suppress(TableError):
        return load_table(heading, GAMES)  # what follows is not even text
    return None


def _as_we_wrote_it(heading: bytes) -> Table | None:
    """A short cut, four times as quick. It is trusted only if writing its table gives these same bytes."""
    if not heading.startswith(b"format: 2\n"):
        return None
    # The full reading mends control characters and refuses a long value.
    if b"\\u" in heading or max(map(len, heading.split(b"\n"))) > MOST_LETTERS:
        return None
    with suppress(ValueError, KeyError, RecursionError, msgspec.DecodeError, TableError):
        lines = _WORD.sub(_quoted, heading.decode()).replace(":\n  - ", ": [\t").replace("\n  - ", ",\t").split("\n")
        keys = ",".join(f"{line}]" if "\t" in line else line for line in lines)
        table = msgspec.json.decode(f"{{{keys}}}", type=Table)
        if dump_table(table).encode() == heading + b"\n":
            checked_table(table, GAMES)
            msgspec.convert(table.options, GAMES[table.game].options)
            return table
    return None


def _quoted(word: re.Match[str]) -> str:
    text = word[0]
    return text if text[0] == '"' or text in ("true", "false") else f'"{text}"'
