"""The games on offer, and the ways to start a match of one."""

import os
from pathlib import Path

from game.bang.setup import RULES as BANG
from game.cash.setup import RULES as CASH
from game.core.encoding import read_bytes
from game.core.errors import TableError, known
from game.core.match import Match
from game.core.rules import Rules
from game.core.table import Table
from game.core.tablefile import load_table
from game.showdown.setup import RULES as SHOWDOWN

GAMES: dict[str, Rules] = {rules.name: rules for rules in (BANG, SHOWDOWN, CASH)}


def new_match(table: Table) -> Match:
    return Match(GAMES[known(table.game, GAMES, "game", "game")], table)


def load_match(raw: bytes) -> Match:
    """The match in a table file's bytes, at its last move."""
    return new_match(load_table(raw, GAMES))


def open_match(path: Path) -> Match:
    """The match in a table file, or a TableError that names the file, the place and the cause."""
    try:
        return load_match(read_bytes(path))
    except FileNotFoundError as error:
        raise TableError(f"{path}: there is no such file") from error
    except OSError as error:
        cause = "this is a folder, not a file" if os.path.isdir(path) else f"cannot be read: {error.strerror}"
        raise TableError(f"{path}: {cause}") from error
    except TableError as error:
        raise type(error)(f"{path}: {error}") from error
