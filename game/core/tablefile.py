"""The table file: a Table to and from YAML. See docs/table-file.md."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from game.core.chance import SEEDS
from game.core.errors import TableError, known, nearest, quoted, within
from game.core.limits import MOST_MOVES
from game.core.nodes import Keys, is_empty, parse
from game.core.reading import Fields, fields_of, read, read_keys, take_format
from game.core.rules import Rules, needs_format_2, needs_format_3
from game.core.table import FORMAT, Player, Table
from game.core.writing import to_yaml

_ID = re.compile("[a-z0-9]{0,32}")  # it goes into a file's name
_MOST_COUNTED = 10**12
_MOST_SEATS = 6
_MOST_WINS = 9
_PORTRAIT = re.compile("[a-z0-9-]{0,32}")


def load_table(raw: bytes, games: Mapping[str, Rules]) -> Table:
    """The table in a file's bytes. Its position and its moves are checked only when it is played."""
    keys = parse(raw)
    take_format(keys, FORMAT)
    rules = games[_game(keys, games)]
    given = read_keys(keys, _file_keys(rules))
    position = {key: given.pop(key) for key in fields_of(rules.position) if key in given}
    table = msgspec.convert(given | {"game": rules.name, "position": position}, Table)
    return checked_table(table, games)


def checked_table(table: Table, games: Mapping[str, Rules]) -> Table:
    rules = games[known(table.game, games, "game", "game")]
    table.players = checked_players(table.players, rules)
    table.changes = [
        replace(change, was=_checked_player(change.was, rules, f"change {number}, was"))
        for number, change in enumerate(table.changes, 1)
    ]
    _check(table, rules)
    return table


def dump_table(table: Table) -> str:
    notes = {
        "players": table.players,
        "changes": table.changes,
        "series": table.series,
        "ride": table.ride,
        "record": msgspec.to_builtins(table.record),
        "lesson": table.lesson,
        "puzzle": table.puzzle,
        "promised": table.promised,
    }
    keys: dict[str, Any] = {"format": _format_needed(table), "game": table.game, "seed": table.seed}
    if table.options:
        keys["options"] = table.options
    keys |= table.position | {key: value for key, value in notes.items() if value}
    if table.heard is not None:
        keys["heard"] = table.heard
    if table.moves:
        keys["moves"] = table.moves
    return to_yaml(msgspec.to_builtins(keys))


def checked_players(players: list[Player], rules: Rules) -> list[Player]:
    return [_checked_player(player, rules, f"player {number}") for number, player in enumerate(players, 1)]


def _checked_player(player: Player, rules: Rules, place: str) -> Player:
    if not _PORTRAIT.fullmatch(player.portrait):
        expected = "up to 32 small letters, digits and hyphens"
        raise TableError(f"{place}, portrait: expected {expected}, not {quoted(player.portrait)}")
    return player if player.bot is None else replace(player, bot=known(player.bot, rules.bot_names, "bot", place))


def _format_needed(table: Table) -> int:
    if table.ride:
        return 4
    if table.changes or table.series or needs_format_3(table.players):
        return 3
    record = table.record
    newer = record.id or record.revision or record.result or table.puzzle
    return 2 if newer or needs_format_2(table.game, [*table.options, *table.position]) else 1


def _game(keys: Keys, games: Mapping[str, Rules]) -> str:
    if "game" not in keys.pairs and (near := nearest("game", keys.pairs)):
        key = keys.pairs[near][0]
        raise TableError(f"line {key.line}: unknown key {quoted(key.text)}; did you mean 'game'?")
    if "game" not in keys.pairs or is_empty(node := keys.pairs["game"][1]):
        example = f"game: {next(iter(games))}"
        raise TableError(f"game: missing; add a line such as '{example}' (the games are {', '.join(games)})")
    return known(read(node, inspect.StrType(), ("game",)), games, "game", f"line {node.line}")


@cache
def _file_keys(rules: Rules) -> Fields:
    fields = {key: field for key, field in fields_of(Table).items() if key != "position"}
    fields["options"] = replace(fields["options"], type=inspect.type_info(rules.options))
    fields["format"] = inspect.Field("format", "format", inspect.IntType(), required=False)
    return {**fields, **fields_of(rules.position)}


def _check(table: Table, rules: Rules) -> None:
    within(table.seed, 0, SEEDS - 1, "seed")
    if len(table.moves) > MOST_MOVES:
        raise TableError(f"moves: too many moves: the limit is {MOST_MOVES:,}, and there are {len(table.moves):,}")
    if table.heard is not None:
        within(table.heard, 0, MOST_MOVES, "heard")
    _check_puzzle(table, rules)
    _check_changes(table, rules)
    _check_series(table, rules)
    _check_ride(table, rules)
    record = table.record
    if not _ID.fullmatch(record.id):
        raise TableError(f"record, id: expected up to 32 small letters and digits, not {quoted(record.id)}")
    within(record.revision, 0, _MOST_COUNTED, "record, revision")
    if result := record.result:
        for name, count in {"rounds": result.rounds, "moves": result.moves}.items():
            within(count, 0, _MOST_COUNTED, f"record, result, {name}")
        for seat in result.winners:
            within(seat, 1, len(table.players) or _MOST_SEATS, "record, result, winners")
    if record.rung is not None:
        if not rules.ladder:
            raise TableError(f"record, rung: the game {rules.name} has no ladder")
        within(record.rung, 1, len(rules.ladder), "record, rung")
    _check_date(record.started, datetime.fromisoformat, "2026-01-31T20:15:00", "record, started")
    _check_date(record.finished, datetime.fromisoformat, "2026-01-31T20:15:00", "record, finished")
    _check_date(record.daily, date.fromisoformat, "2026-01-31", "record, daily")


def _check_puzzle(table: Table, rules: Rules) -> None:
    if table.puzzle is None:
        return
    if not rules.puzzles:
        raise TableError(f"puzzle: the game {rules.name} has no puzzles")
    if "seats" not in table.position:
        raise TableError("seats: missing; a puzzle starts from a position")
    if not 1 <= (count := len(table.puzzle.solution)) <= MOST_MOVES:
        raise TableError(f"puzzle, solution: expected from 1 to {MOST_MOVES:,} moves, not {count:,}")


def _check_changes(table: Table, rules: Rules) -> None:
    if table.changes and rules.solo:
        raise TableError(f"changes: in the game {rules.name} one player has every seat")
    if table.changes and not table.players:
        raise TableError("players: missing; with changes, it says who sits there now")
    earliest = 0
    for number, change in enumerate(table.changes, 1):
        within(change.seat, 1, len(table.players), f"change {number}, seat")
        earliest = within(change.after, earliest, MOST_MOVES, f"change {number}, after")


def _check_series(table: Table, rules: Rules) -> None:
    if (series := table.series) is None:
        return
    if not rules.series:
        raise TableError(f"series: the game {rules.name} is not played in series")
    within(series.first_to, 2, _MOST_WINS, "series, first_to")
    within(series.starter, 1, 2, "series, starter")
    for seat in series.winners:
        within(seat, 1, 2, "series, winners")
        if series.winners.count(seat) >= series.first_to:
            raise TableError(f"series, winners: seat {seat} has won the series already")


def _check_ride(table: Table, rules: Rules) -> None:
    if (ride := table.ride) is None:
        return
    if not rules.rides:
        raise TableError(f"ride: the game {rules.name} has no rides")
    within(ride.number, 0, SEEDS - 1, "ride, number")
    if not _ID.fullmatch(f"{ride.id}0"):  # a fight's identity is the ride's and a digit
        raise TableError(f"ride, id: expected up to 31 small letters and digits, not {quoted(ride.id)}")
    rules.rides.check(ride)


def _check_date(text: str, reader: Callable[[str], date], example: str, place: str) -> None:
    try:
        if text:
            reader(text)
    except ValueError as error:
        raise TableError(f"{place}: expected a date such as {example}, not {quoted(text)}") from error
