"""The Lone Gunslinger, as the window knows it."""

from game.core.resources import DATA
from game.games import GAMES
from game.ui.games.bang import pieces
from game.ui.games.bang.free_play import FreePlay
from game.ui.games.bang.ladder import Ladder
from game.ui.table.declaration import Declaration, Entrance, TableParts


def _table() -> TableParts:
    from game.ui.games.bang.adviser import BangCoach
    from game.ui.games.bang.board import BangBoard
    from game.ui.games.bang.narrator import BangNarrator

    return TableParts(BangNarrator, BangBoard, adviser=BangCoach)


BANG = Declaration(
    GAMES["bang"],
    pieces.ROOM,
    _table,
    set_up=Ladder,
    entrances=(Entrance("free-play", "dice", FreePlay),),
    chapters={"cards": pieces.all_cards, "characters": pieces.all_characters, "roles": pieces.all_roles},
    lesson=DATA / "lessons" / "bang.yaml",
)
