"""Where the window opens, and how the program ends."""

import signal
import time

import pygame
import pytest
from pygame import Rect

from game.store.home import Home
from game.store.settings import Settings
from game.ui import launch
from game.ui.screens.navigation import Navigator
from game.ui.shell.app import App
from game.ui.shell.placement import Frame, Monitor, place_window
from game.ui.shell.window import start_video
from game.ui.shell.window_memory import reopen_window

FRAME = Frame(31, 8, 8, 8)
MAIN, LEFT = Monitor(Rect(0, 0, 1920, 1040)), Monitor(Rect(-1920, 0, 1920, 1080))


@pytest.fixture(autouse=True)
def no_display(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("SIXGUN_HOME", str(tmp_path))


@pytest.mark.parametrize("scaling", [1, 1.25, 1.5, 2, 3])
@pytest.mark.parametrize("screen", [(1024, 600), (1366, 768), (1920, 1080), (3440, 1440), (3840, 2160), (1080, 1920)])
def test_the_first_window_suits_the_screen_and_clears_the_task_bar(screen, scaling):
    width, height = screen
    bar = round(48 * scaling)
    for work_area in (Rect(0, 0, width, height - bar), Rect(bar, 0, width - bar, height)):
        room = FRAME.inside(work_area)
        area = place_window([Monitor(work_area, scaling)], FRAME, None, None)
        share = max(area.w / room.w, area.h / room.h)
        assert room.contains(area) and share > 0.79
        assert area.w >= 1280 * scaling or share > 0.94


@pytest.mark.parametrize("corner", [(40, 60), (-1500, 100), (-500, 100)], ids=["main", "second", "across"])
def test_a_place_that_still_exists_is_kept(corner):
    assert place_window([MAIN, LEFT], FRAME, (1100, 700), corner) == Rect(corner, (1100, 700))


@pytest.mark.parametrize("corner", [(-1500, 100), (1900, 0), (300, 700), (300, -20), (-32000, -32000), (10**30, 0)])
def test_a_window_that_would_be_out_of_sight_is_brought_back_at_its_size(corner):
    area = place_window([MAIN], FRAME, (1100, 700), corner)
    assert area.size == (1100, 700) and FRAME.inside(MAIN.work_area).contains(area)


@pytest.mark.parametrize("corner", [None, (0, 0)])
def test_a_window_larger_than_the_screen_is_cut_down_to_it(corner):
    assert place_window([MAIN], FRAME, (3000, 2000), corner) == FRAME.inside(MAIN.work_area)


@pytest.mark.parametrize(
    ("settings", "size"),
    [
        (Settings(), (3072, 1728)),
        (Settings(window=(1500, 900)), (1500, 900)),
        (Settings(window=(1280, 720), window_place=(10, 10)), (1280, 720)),
    ],
    ids=["never-chosen", "chosen-in-1.0.0", "chosen-since"],
)
def test_a_chosen_size_survives(monkeypatch, settings, size):
    start_video()
    monkeypatch.setattr("game.ui.shell.desktop.monitors", lambda: [Monitor(Rect(0, 0, 3840, 2160))])
    window = reopen_window("", settings)
    assert window.size == size
    window.close()


def test_the_screen_may_sleep():
    start_video()
    assert pygame.display.get_allow_screensaver()


def test_motion_follows_the_finest_clock(visit):
    app = visit().app
    assert App(app.home, app.window, Navigator).clock is time.perf_counter


@pytest.fixture
def closings(monkeypatch):
    """Lets `launch.play` run here, and lists each time that it closes the data folder."""
    closed, handlers = [], {number: signal.getsignal(number) for number in launch.REQUESTS_TO_END}
    monkeypatch.setattr(Home, "close", lambda home: closed.append(home))
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests' fonts must stay usable
    monkeypatch.setattr("sys.setswitchinterval", lambda seconds: None)
    monkeypatch.setattr("game.ui.kit.sound.Sound.start", lambda sound: None)
    yield closed
    for number, handler in handlers.items():
        signal.signal(number, handler)


def test_sigterm_asks_nothing_and_closes_the_data_folder(closings, monkeypatch):
    monkeypatch.setattr(App, "quit", lambda app: pytest.fail("it may ask a question"))
    monkeypatch.setattr(App, "tick", lambda app: signal.raise_signal(signal.SIGTERM))
    assert (launch.play(None, "en"), len(closings)) == (0, 1)


@pytest.mark.parametrize("where", ["launch.reopen_window", "launch.run_guarded", "screens.navigation.Navigator.saloon"])
@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt, SystemExit])
def test_no_error_keeps_the_data_folder_from_being_closed(closings, monkeypatch, where, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(launch, "run_guarded", lambda *_: 0)
    monkeypatch.setattr(f"game.ui.{where}", fail)
    with pytest.raises(error):
        launch.play(None, "en")
    assert len(closings) == 1
