"""Drawing one frame of a table, with no display."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.core.match import Match
from game.store.home import Home
from game.ui.app import App
from game.ui.launch import TITLE
from game.ui.tables.play import PlayScene
from game.ui.window import Window, start_video


def shoot(match: Match, size: tuple[int, int], out: Path, lang: str | None, curtain: bool) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_video()
    # The user's own folder is left out of it, so that a picture depends on its file alone.
    with TemporaryDirectory() as folder:
        app = App(Home(Path(folder)), Window(TITLE, size), lang)
        scene = PlayScene(app, match)
        app.open(scene)
        if not curtain:
            scene.lift_for_seat_to_act()
        app.draw()
        with out.open("wb") as file:
            pygame.image.save(app.window.surface, file, "shot.png")
        app.window.close()
