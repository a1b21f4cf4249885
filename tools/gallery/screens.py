"""Every screen of the tour, as the window shows it."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pygame import Surface

from game.ui.kit.sprites import Size
from tools import ride_tour, saloon_tour, tour
from tools.simulated_user import SimulatedUser

SIZES = ((1024, 640), (1280, 720), (1920, 1080))


def screens(only: str, size: Size, language: str) -> Iterator[tuple[str, Surface]]:
    """Each screen, numbered where a name repeats. A surface is good only until the next is asked for."""
    # The games come first, so that the records and the list of replays have something in them.
    walks: list[Callable[[SimulatedUser], Iterator[str]]]
    walks = [tour.play, tour.crowds, tour.lessons, tour.menus, tour.evening, partial(ride_tour.stops, seed=0)]
    seen: Counter[str] = Counter()
    with TemporaryDirectory() as folder:
        you = SimulatedUser(Path(folder), size, language)
        try:
            for walk in (saloon_tour.newcomer, *walks):
                for name in walk(you):
                    # A game asks each question many times, and once is enough.
                    repeat = walk is tour.play and name in seen
                    if only in name and not repeat:
                        seen[name] += 1
                        you.app.draw(always=True)
                        yield name + f"-{seen[name]}" * (seen[name] > 1), you.app.window.surface
        finally:
            you.leave()
