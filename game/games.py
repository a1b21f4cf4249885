"""The games on offer, and the ways to start a match of one."""

from contextlib import suppress
from pathlib import Path

from game.bang.setup import RULES as BANG
from game.cash.setup import RULES as CASH
from game.core.encoding import read_bytes
from game.core.errors import BadMove, TableError, known
from game.core.match import Match
from game.core.nodes import HASH_ADVICE, Items, Word, parse
from game.core.rules import Rules
from game.core.table import Table
from game.core.tablefile import load_table
from game.showdown.setup import RULES as SHOWDOWN

GAMES: dict[str, Rules] = {rules.name: rules for rules in (BANG, SHOWDOWN, CASH)}


def new_match(table: Table) -> Match:
    return Match(GAMES[known(table.game, GAMES, "game", "game")], table)


def load_match(raw: bytes) -> Match:
    """The match in a table file's bytes, at its last move."""
    try:
        return new_match(load_table(raw, GAMES))
    except BadMove as error:
        # A table keeps no comments, so only the file can show that a move such as `aim #2` was cut short.
        moves = parse(raw).pairs["moves"][1]
        move = moves.items[error.number - 1] if isinstance(moves, Items) else None
        if isinstance(move, Word) and move.comment[1:2].isdigit():
            raise TableError(f"line {move.line}: {HASH_ADVICE}; {error}") from error
        raise


def open_match(path: Path, patient: bool = False) -> Match:
    """The match in a table file, or a TableError that names the file, the place and the cause."""
    try:
        return load_match(read_bytes(path, patient))
    except FileNotFoundError as error:
        raise TableError(f"{path}: there is no such file") from error
    except OSError as error:
        raise TableError(f"{path}: {_why_unreadable(path, error)}") from error
    except TableError as error:
        raise type(error)(f"{path}: {error}") from error


def _why_unreadable(path: Path, error: OSError) -> str:
    with suppress(OSError):
        if path.is_dir() or path.is_socket():
            return f"this is a {'folder' if path.is_dir() else 'socket'}, not a file"
    return f"cannot be read: {error.strerror}"
