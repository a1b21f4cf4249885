"""Every screen of the tour, as the window shows it."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pygame import Surface

from game.core.resources import DATA
from game.ui.sprites import Size
from tools import tour
from tools.visitor import Visitor

SIZES = ((1024, 640), (1280, 720), (1920, 1080))


def screens(only: str, size: Size, language: str) -> Iterator[tuple[str, Surface]]:
    """The first sight of each screen. A surface is good only until the next is asked for."""
    # The games come first, so that the records and the list of replays have something in them.
    walks = [tour.play, tour.crowds, *[tour.lessons] * (DATA / "lessons").is_dir(), tour.menus]
    seen = set()
    with TemporaryDirectory() as folder:
        you = Visitor(Path(folder), size, language)
        try:
            for walk in walks:
                for name in walk(you):
                    if only in name and name not in seen:
                        seen.add(name)
                        you.app.draw(always=True)
                        yield name, you.app.window.surface
        finally:
            you.leave()
