"""Reading and writing settings.yaml. One bad value costs only that value, and two copies keep each other's changes."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from threading import Lock
from typing import Any

import msgspec
from msgspec import inspect

from game.core.encoding import decode, read_bytes
from game.core.errors import NewerFormat, TableError, known
from game.core.match import deal
from game.core.nodes import Keys, Node, Word, parse
from game.core.reading import fields_of, read_keys, take_format
from game.core.rules import needs_format_2, needs_format_3
from game.core.table import Player, Table
from game.core.tablefile import checked_players
from game.core.writing import to_yaml
from game.games import GAMES
from game.store import files
from game.store.notices import Notices
from game.store.seat_keys import checked_keys
from game.store.settings import FORMAT, LANGUAGES, SINCE_FORMAT, Settings
from game.store.writer import Writer

# Each setting by its key, with those that are kept by game spread out: ("speed",), ("options", GAME).
Values = dict[tuple[str, ...], Any]

_BY_GAME = ("lineups", "options")
_TOP_LEVEL = re.compile(r"^(?=[^\s#-])", re.MULTILINE)
_MOST_BLOCKS = 200
_GONE = object()


class SettingsFile:
    def __init__(self, writer: Writer, notices: Notices) -> None:
        self._writer, self._notices = writer, notices
        self._path = writer.folder / "settings.yaml"
        self._memory = Lock()
        self.settings = Settings()
        self._noted = _spread(self.settings)  # as they were when last handed to the writer
        self._changes: Values = {}
        self._loaded = False
        with suppress(OSError):
            raw = files.patiently(self._contents)
            values, faults = read_settings(raw)
            self._adopt(values)
            if not faults:
                return
        # It is busy, or needs mending. If it is from a newer release, the job says so.
        writer.put("settings", self._store)

    def save(self) -> None:
        with self._memory:
            now = _spread(self.settings)
            self._changes |= dict.fromkeys(self._noted.keys() - now.keys(), _GONE)
            self._changes |= {key: value for key, value in now.items() if repr(self._noted.get(key)) != repr(value)}
            self._noted = now
        self._writer.put("settings", self._store)

    def _contents(self) -> bytes | None:
        try:
            return read_bytes(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _adopt(self, values: Values) -> None:
        """Take the file's values, however late, except where the player has chosen since."""
        with self._memory:
            self._loaded = True
            taken = {key: value for key, value in values.items() if key not in self._changes}
            self._noted |= taken
            loaded = msgspec.convert(_gathered(self._noted), Settings)
            for name in {key[0] for key in taken}:
                setattr(self.settings, name, getattr(loaded, name))

    def _store(self) -> None:
        """Write what this copy has changed, over whatever another copy has written meanwhile."""
        raw = self._contents()
        values, faults = read_settings(raw)
        if any(isinstance(fault, NewerFormat) for fault in faults):
            self._notices.tell("newer", self._path)
            return
        if not self._loaded:
            self._adopt(values)
        if raw is not None and faults:
            cause = "\n".join(map(str, faults[:3]))
            try:
                kept = self._path.parent / "damaged" / files.fresh_name("settings")
                files.write_whole(kept, raw)
            except OSError:
                self._notices.tell("unreadable", self._path, cause)  # with no copy, it is never overwritten
                return
            self._notices.tell("bad-settings" if any(_parts(raw, [])) else "damaged", kept, cause)
        with self._memory:
            changes = dict(self._changes)
            merged = (self._noted if raw is None or not values else _spread(Settings()) | values) | changes
        files.write_whole(self._path, _dump(merged))
        with self._memory:
            self._changes = {key: value for key, value in self._changes.items() if changes.get(key, ()) is not value}


def read_settings(raw: bytes | None) -> tuple[Values, list[TableError]]:
    """The values that make sense, and what is wrong with the rest."""
    values: Values = {}
    faults: list[TableError] = []

    def attempt(step: Callable[[], object]) -> None:
        try:
            step()
        except TableError as error:
            faults.append(error)

    def take(key: Word, node: Node) -> None:
        name = known(key.text, fields_of(Settings), "key", f"line {key.line}")
        if name in _BY_GAME and isinstance(node, Keys):
            for game, setting in node.pairs.values():
                attempt(partial(take_game, name, game, setting))
            return
        for value in read_keys(_alone(key, node), fields_of(Settings)).values():
            if name == "language":
                value = known(value, LANGUAGES, "language", f"line {key.line}")
            if name == "seat_keys":
                value = checked_keys(value, f"line {key.line}, {name}")
            if name not in _BY_GAME:
                values[name,] = value

    def take_game(name: str, word: Word, node: Node) -> None:
        game = known(word.text, GAMES, "game", f"line {word.line}, {name}")
        if name == "lineups":
            field = inspect.Field(game, game, inspect.type_info(list[Player]), required=False)
            for players in read_keys(_alone(word, node), {game: field}, (name,)).values():
                line_up = checked_players(msgspec.convert(players, list[Player]), GAMES[game])
                values[name, game] = msgspec.to_builtins(line_up)
            return
        values[name, game] = {}
        for options in [_alone(*pair) for pair in node.pairs.values()] if isinstance(node, Keys) else [node]:
            attempt(partial(take_options, game, options))

    def take_options(game: str, node: Node) -> None:
        options = read_keys(node, fields_of(GAMES[game].options), ("options", game))
        deal(GAMES[game], Table(game=game, options=options))  # refuses what the set-up screen could not show
        values["options", game] |= options

    for keys in _parts(raw, faults) if raw is not None else ():
        attempt(partial(take_format, keys, FORMAT))
        for pair in keys.pairs.values():
            attempt(partial(take, *pair))
    return ({} if any(isinstance(fault, NewerFormat) for fault in faults) else values), faults


def _parts(raw: bytes, faults: list[TableError]) -> Iterator[Keys]:
    """The whole file, or if it is not YAML, each top-level key that is by itself."""
    try:
        yield parse(raw)
    except TableError as error:
        faults.append(error)
        with suppress(TableError):
            for block in _TOP_LEVEL.split(decode(raw))[:_MOST_BLOCKS]:
                with suppress(TableError):
                    yield parse(block.encode())


def _alone(key: Word, node: Node) -> Keys:
    return Keys(key.line, {key.text.strip().casefold(): (key, node)})


def _spread(settings: Settings) -> Values:
    values: Values = {}
    for name, value in msgspec.to_builtins(settings).items():
        values |= {(name, game): one for game, one in value.items()} if name in _BY_GAME else {(name,): value}
    return values


def _gathered(values: Values) -> dict[str, Any]:
    keys: dict[str, Any] = {name: {} for name in _BY_GAME}
    for (name, *game), value in values.items():
        if value is not _GONE:
            (keys[name] if game else keys)[game[0] if game else name] = value
    return keys


def _dump(values: Values) -> bytes:
    """In the oldest format that holds what has been chosen, so that an earlier release can still read it."""
    settings = msgspec.convert(_gathered(values), Settings)
    keys, usual = msgspec.to_builtins(settings), msgspec.to_builtins(Settings())
    keys = {name: value for name, value in keys.items() if name not in SINCE_FORMAT or value != usual[name]}
    formats = [SINCE_FORMAT.get(name, 1) for name in keys]
    formats += [2 for chosen in settings.options.items() if needs_format_2(*chosen)]
    formats += [3 for players in settings.lineups.values() if needs_format_3(players)]
    return to_yaml({"format": max(formats)} | keys).encode()
