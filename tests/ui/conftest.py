import os
from functools import cache, lru_cache
from inspect import unwrap

import pytest

from game.bang import explain
from game.games import GAMES
from game.ui.games.bang.reviewer import BangReviewer
from game.ui.games.cash import routes
from game.ui.games.cash.reviewer import CashReviewer
from game.ui.kit import allocator, svg, typeset
from game.ui.kit.folders import sprite_file
from game.ui.table import preparer
from game.ui.table.reviewer import Reviewer
from tools.simulated_user import SimulatedUser

# These give the same answer each time, so what one test has worked out serves the next.
_KEPT = [
    (module, name, lru_cache(most)(unwrap(getattr(module, name))))
    for module, name, most in (
        (typeset, "font", None),
        (typeset, "fit", None),
        (svg, "_load", 4096),
        (routes, "_routes", None),
        (explain, "intents", 8192),
    )
]


@pytest.fixture(autouse=True)
def memory_to_spare():
    """The game gives up time to stay small. The tests open it hundreds of times, and would rather have the time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(allocator, "_LARGE", 32 << 20)  # the most that glibc allows
        patch.setattr(allocator, "_SPARE", 1 << 30)
        patch.setattr(typeset, "_MOST_WIDTHS", 1 << 20)
        for module, name, kept in _KEPT:
            patch.setattr(module, name, kept)
        yield


@pytest.fixture
def works_ahead():
    """Whether workers fill caches for what may be shown later. No test waits for them, unless it sets this."""
    return False


@pytest.fixture
def visit(tmp_path, monkeypatch, works_ahead):
    """Opens the program. Calling it again is a restart, with the same data folder."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(os, "fsync", lambda _: None)  # it matters only in a power cut
    if not works_ahead:
        monkeypatch.setattr(preparer, "in_background", lambda _: None)
        for reviewer in (BangReviewer, CashReviewer):
            monkeypatch.setattr(reviewer, "prepare", Reviewer.prepare)
    open_now = []

    def start(**how):
        while open_now:
            open_now.pop().leave()
        open_now.append(SimulatedUser(tmp_path / "home", **how))
        return open_now[0]

    yield start
    for user in open_now:
        user.leave()


@pytest.fixture
def blank_pictures(monkeypatch, tmp_path):
    """For a test that needs only places, since filling in pixels is most of the time."""
    blank = tmp_path / "blank.svg"
    blank.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0"/></svg>')
    stand_in = cache(lambda name: blank if sprite_file(name).is_file() else sprite_file(name))
    monkeypatch.setattr(svg, "sprite_file", stand_in)
    yield
    svg.thumbnail.cache_clear()
    svg._shape.cache_clear()


@pytest.fixture
def glance(visit, blank_pictures):
    """A visit that reads the words and presses the buttons, with no lesson offered and next to nothing painted."""

    def start(**how):
        you = visit(**how)
        you.app.window.surface.set_clip((0, 0, 1, 1))
        you.app.settings.lessons_offered = list(GAMES)
        return you

    return start
