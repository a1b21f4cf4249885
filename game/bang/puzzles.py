"""Puzzles: a live game told as a position, and the packs that are shipped. See docs/puzzles.md."""

import json
from pathlib import Path
from typing import Any

from game.bang.engine.loop import Engine
from game.bang.engine.seat import Seat
from game.bang.engine.turn import Play
from game.bang.sets.dodge_city import DODGE_CITY
from game.bang.setup import RULES
from game.core.digests import sha256
from game.core.match import deal
from game.core.resources import DATA
from game.core.table import Table

PACKS = ("easy", "fair", "hard", "fiendish")
FOLDER = DATA / "puzzles"


def pack_files(pack: str) -> list[Path]:
    """In the order of play."""
    return sorted(FOLDER.glob(f"{pack}-*.yaml"))


def begun(table: Table) -> Engine:
    """The table's game at its first decision."""
    game = deal(RULES, table)
    assert isinstance(game, Engine)
    game.begin()
    return game


def key_of(table: Table) -> str:
    """What a puzzle is remembered by, whatever its file is called. Players keep these, so it must never change."""
    game = begun(table)
    seats = [[seat.role, seat.character, seat.life, sorted(seat.hand), sorted(seat.table)] for seat in game.seats]
    return sha256(json.dumps([game.turn, game.event, seats]).encode()).hexdigest()[:16]


def position_of(game: Engine) -> Table | None:
    """The law's play step as a position, or None if a position cannot say all that matters to this turn.

    It holds only what everyone knows: neither the deck's order nor the events to come.
    """
    if not (game.legal and isinstance(game.stack[-1], Play)) or _beyond_a_position(game):
        return None
    options = {
        name: True for name, on in {"night": game.night, "dodge-city": DODGE_CITY in game.rules.sets}.items() if on
    }
    position: dict[str, Any] = {"seats": [_seat_of(seat) for seat in game.seats], "turn": game.turn, "phase": "play"}
    if game.event:
        position["event"] = game.event
    if game.discards:
        position["discard"] = list(game.discards)
    table = Table(game=RULES.name, options=options, position=position)
    # Law of the West may bind the turn, and a position makes an empty-handed Suzy draw.
    twin = begun(table)
    return table if twin.legal == game.legal and twin.details()["seats"] == game.details()["seats"] else None


def _beyond_a_position(game: Engine) -> bool:
    player = game.seats[game.turn - 1]
    just_laid = any(card in game.played and card in game.rules.uses for card in player.table)
    bound = bool(player.traits.duties) and any(card in player.hand for card in game.drawn[1:2])
    borrowed = any(seat.ghost or seat.copied for seat in game.living())
    return bool(game.shots or game.acts or game.known_top or just_laid or bound or borrowed)


def _seat_of(seat: Seat) -> dict[str, Any]:
    cards = {"hand": list(seat.hand), "table": list(seat.table)}
    known = {"role": seat.role, "character": seat.character, "life": seat.life if seat.alive else 0}
    return known | {place: held for place, held in cards.items() if held}
