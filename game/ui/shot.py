"""Drawing one frame of a table, with no display."""

import os
import shutil
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import gettempdir

import pygame

from game.core.match import Match
from game.core.output import write_output
from game.core.stopping import afterwards
from game.store.home import Home
from game.ui.games.registry import DECLARATIONS
from game.ui.launch import TITLE
from game.ui.screens.navigation import Navigator
from game.ui.shell.app import App
from game.ui.shell.window import Window, start_video
from game.ui.table.play import PlayScene


def shoot(match: Match, size: tuple[int, int], out: Path, lang: str | None, curtain: bool) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_video()
    # The user's own folder is left out of it, so that a picture depends on its file alone.
    folder = Path(gettempdir(), f"sixgun-{os.urandom(8).hex()}")
    picture = BytesIO()
    with afterwards(lambda: shutil.rmtree(folder, ignore_errors=True)):
        folder.mkdir(mode=0o700)
        with closing(Home(folder)) as home:
            app = App(home, Window(TITLE, size), Navigator, lang)
            app.display.exact = True
            scene = PlayScene(app, DECLARATIONS[match.table.game], match)
            app.open(scene)
            if scene.ask().how == "recap":
                scene.retell(len(match.table.moves))
            if not curtain:
                scene.lift_for_seat_to_act()
            scene.follow()
            app.draw()
            pygame.image.save(app.window.surface, picture, "shot.png")
            app.window.close()
    write_output(out, picture.getvalue())
