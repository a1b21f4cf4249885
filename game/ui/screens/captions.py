"""A few words that tell one stored game from another."""

from collections.abc import Sequence
from datetime import datetime

from game.cash.facts import GANGSTERS
from game.core.table import Player, Record
from game.store.rungs import RUNGS, rung_of
from game.store.unfinished import Unfinished
from game.ui.tables.board import short_name
from game.ui.tables.showdown.pieces import ROBOTS
from game.ui.words import Words

DOT = "  ·  "


def nickname(say: Words, game: str, seat: int) -> str:
    return say(f"cash.gangster.{GANGSTERS[seat - 1]}" if game == "cash" else f"showdown.robot.{ROBOTS[seat - 1]}")


def seat_name(say: Words, game: str, players: Sequence[Player], seat: int) -> str:
    return (seat <= len(players) and short_name(players[seat - 1].name)) or nickname(say, game, seat)


def kind_of_game(say: Words, game: str, players: Sequence[Player], record: Record, rung: int | None, most: int) -> str:
    """`most` is how many names there is room for."""
    if rung:
        return say(f"ladder.name.{RUNGS[rung - 1].key}")
    if record.daily:
        return say("button.daily")
    if game == "bang":
        return say("button.free-play")
    names = list(filter(None, (short_name(player.name) for player in players)))
    return ", ".join(names[:most] + ["…"] * (len(names) > most))


def unfinished_caption(say: Words, save: Unfinished) -> str:
    table = save.table
    if save.unknown:
        return say("unfinished.busy")
    kind = kind_of_game(say, table.game, table.players, table.record, rung_of(table), most=2)
    what = say("unfinished.file") if save.way == "file" else kind or say("unfinished.yours")
    return f"{what}{DOT}{say('replay.moves', count=len(table.moves))}"


def local_time(text: str) -> str:
    try:
        return f"{datetime.fromisoformat(text).astimezone():%Y-%m-%d  %H:%M}"
    except (ValueError, OverflowError, OSError):
        return ""
