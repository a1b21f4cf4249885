"""Raincheck: Showdown, as the window knows it."""

from functools import partial

from game.core.resources import DATA
from game.games import GAMES
from game.ui.games.showdown import pieces
from game.ui.games.showdown.ladder import Ladder, news_of_rivals, step_up
from game.ui.games.showdown.set_up import ShowdownSetUp
from game.ui.table.declaration import Declaration, Diagram, TableParts
from game.ui.table.news import Feature, who_leads_tonight


def _table() -> TableParts:
    from game.ui.games.showdown.adviser import ShowdownAdviser
    from game.ui.games.showdown.board import ShowdownBoard
    from game.ui.games.showdown.narrator import ShowdownNarrator
    from game.ui.games.showdown.pass_and_play import ShowdownPassAndPlay
    from game.ui.games.showdown.reviewer import ShowdownReviewer

    return TableParts(ShowdownNarrator, ShowdownBoard, ShowdownPassAndPlay, ShowdownAdviser, ShowdownReviewer)


def _diagrams() -> list[Diagram]:
    from game.ui.games.showdown.diagrams import draw_flip

    return [Diagram("flipping", "flip", draw_flip)]


SHOWDOWN = Declaration(
    GAMES["showdown"],
    pieces.ROOM,
    _table,
    set_up=ShowdownSetUp,
    nickname=pieces.nickname,
    next_up=partial(who_leads_tonight, "showdown"),
    features=(Feature("rivals", Ladder, news_of_rivals),),
    next_step=step_up,
    chapters={"cards": pieces.all_cards},
    diagrams=_diagrams,
    lesson=DATA / "lessons" / "showdown.yaml",
)
