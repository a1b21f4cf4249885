"""A few words that tell one stored game from another."""

from collections.abc import Sequence
from datetime import date

from game.core.table import Player, Record
from game.games import GAMES
from game.store.identity import today
from game.store.summary import Summary
from game.store.unfinished import Unfinished
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.dates import day_and_month
from game.ui.kit.names import short_name
from game.ui.kit.words import Words

DOT = "  ·  "


def seat_name(say: Words, game: Summary, seat: int) -> str:
    return player_name(say, game, seat, game.players[seat - 1] if seat <= len(game.players) else Player())


def player_name(say: Words, game: Summary, seat: int, player: Player) -> str:
    """Of one who sat in that seat, though perhaps not to the end."""
    nickname, given = DECLARATIONS[game.game].nickname, short_name(player.name)
    if not given and (face := game.cast.face(seat)) in GAMES[game.game].own_bots:
        return say(f"bot.{face}")
    return given or (nickname(say, game.cast.namesake(seat)) if nickname else str(seat))


def kind_of_game(say: Words, game: str, players: Sequence[Player], record: Record, rung: int | None, most: int) -> str:
    """`most` is how many names there is room for."""
    if not record.counts and GAMES[game].solo:
        return say("unfinished.file")
    if rung:
        return say(f"ladder.name.{GAMES[game].ladder[rung - 1].key}")
    if record.daily:
        day = date.fromisoformat(record.daily)
        return say("button.daily") if day == today() else say("daily.of", date=day_and_month(say, day))
    if GAMES[game].solo:
        return say("button.free-play")
    names = list(filter(None, (short_name(player.name) for player in players)))
    names += [say(f"bot.{player.bot}") for player in players if player.bot in GAMES[game].own_bots and not player.name]
    return ", ".join(names[:most] + ["…"] * (len(names) > most))


def unfinished_caption(say: Words, save: Unfinished) -> str:
    table = save.table
    if save.unknown:
        return say("unfinished.busy")
    if table.ride:
        return say("ride.caption", number=table.ride.fight)
    kind = kind_of_game(say, table.game, table.players, table.record, GAMES[table.game].rung_of(table), most=2)
    what = say("unfinished.file") if save.way == "file" else kind or say("unfinished.yours")
    if series := table.series:
        score = "–".join(str(series.winners.count(seat)) for seat in (1, 2))
        what += f"{DOT}{say('series.first-to', wins=series.first_to)}, {score}"
    return f"{what}{DOT}{say('replay.moves', count=len(table.moves))}"
