"""The Lone Gunslinger, as the window knows it."""

from game.core.resources import DATA
from game.games import GAMES
from game.ui.games.bang import origins, pieces
from game.ui.games.bang.free_play import FreePlay
from game.ui.games.bang.ladder import Ladder
from game.ui.table.declaration import Declaration, Diagram, Entrance, TableParts, Topic


def _table() -> TableParts:
    from game.ui.games.bang.adviser import BangCoach
    from game.ui.games.bang.board import BangBoard
    from game.ui.games.bang.narrator import BangNarrator

    return TableParts(BangNarrator, BangBoard, adviser=BangCoach)


def _diagrams() -> list[Diagram]:
    from game.ui.games.bang.diagrams import draw_distance, draw_script

    return [Diagram("distance", "distance", draw_distance), Diagram("script", "script", draw_script)]


BANG = Declaration(
    GAMES["bang"],
    pieces.ROOM,
    _table,
    set_up=Ladder,
    entrances=(Entrance("free-play", "dice", FreePlay),),
    chapters={
        "cards": pieces.all_cards,
        "characters": pieces.all_characters,
        "events": pieces.all_events,
        "roles": pieces.all_roles,
    },
    origins={"cards": origins.of_cards, "characters": origins.of_characters, "events": origins.of_events},
    diagrams=_diagrams,
    lesson=DATA / "lessons" / "bang.yaml",
    topics={name: Topic(DATA / "lessons" / f"bang-{name}.yaml", FreePlay) for name in ("dodge-city", "events")},
)
