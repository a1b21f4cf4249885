"""The games that the window offers."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.games import GAMES
from game.ui.games.bang.declaration import BANG
from game.ui.games.cash.declaration import CASH
from game.ui.games.showdown.declaration import SHOWDOWN
from game.ui.kit import folders
from game.ui.table.declaration import Declaration

DECLARATIONS: dict[str, Declaration] = {game.name: game for game in (BANG, SHOWDOWN, CASH)}


@contextmanager
def registered(game: Declaration) -> Iterator[None]:
    """Offer a game from outside the package to the windows, the files and the commands that are opened meanwhile."""
    extra = [game.folder] if game.folder else []
    GAMES[game.name], DECLARATIONS[game.name] = game.rules, game
    folders.EXTRA += extra
    try:
        yield
    finally:
        del GAMES[game.name], DECLARATIONS[game.name]
        for folder in extra:
            folders.EXTRA.remove(folder)
