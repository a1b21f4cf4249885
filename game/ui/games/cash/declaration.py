"""Ca$h 'n Gun$, as the window knows it."""

from collections.abc import Sequence
from functools import partial

from game.core.resources import DATA
from game.core.table import Player
from game.games import GAMES
from game.ui.games.cash import pieces
from game.ui.games.cash.set_up import CashSetUp
from game.ui.shell.scene import Scene, Shell
from game.ui.table.declaration import Declaration, Diagram, TableParts
from game.ui.table.news import who_leads_tonight


def _table() -> TableParts:
    from game.ui.games.cash.adviser import CashAdviser
    from game.ui.games.cash.board import CashBoard
    from game.ui.games.cash.narrator import CashNarrator
    from game.ui.games.cash.pass_and_play import CashPassAndPlay
    from game.ui.games.cash.reviewer import CashReviewer

    return TableParts(CashNarrator, CashBoard, CashPassAndPlay, CashAdviser, CashReviewer)


def _diagrams() -> list[Diagram]:
    from game.ui.games.cash.diagrams import draw_split

    return [Diagram("split", "split", draw_split)]


def _group_lesson(shell: Shell, players: Sequence[Player]) -> Scene:
    from game.ui.games.cash.group_lesson import GroupLesson

    return GroupLesson(shell, CASH, players)


CASH = Declaration(
    GAMES["cash"],
    pieces.ROOM,
    _table,
    set_up=CashSetUp,
    nickname=pieces.nickname,
    next_up=partial(who_leads_tonight, "cash"),
    chapters={"cards": pieces.all_cards, "powers": pieces.all_powers},
    diagrams=_diagrams,
    lesson=DATA / "lessons" / "cash.yaml",
    group_lesson=_group_lesson,
)
