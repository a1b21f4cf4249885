"""A clone's main.py, in an X window, with a real pointer and keyboard."""

import subprocess
import sys

import pytest

from game.ui.screens.saloon import Saloon
from tests.shipping.real_window import PATIENCE
from tools.bundle import ROOT

MAIN = (sys.executable, ROOT / "main.py")


@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keys"])
def test_a_whole_game(start, keys):
    you = start(*MAIN, keys=keys)
    you.look()
    assert you.screen.do("getwindowname", you.window) == "Sixgun Saloon\n"
    you.choose("free-play", "no-lesson", "level:4")
    you.deal(41)
    you.play(most=500)
    assert you.table.over
    you.quit()
    assert len(list(you.home.glob("games/*.yaml"))) == 1
    assert not list(you.home.glob("saves/*.yaml"))


def test_with_no_audio_device_it_plays(start):
    you = start(*MAIN, env={"SDL_AUDIODRIVER": "none-such"})
    you.choose("free-play", "no-lesson")
    you.deal(1)
    you.play(most=3)
    you.quit()


def test_a_file_that_cannot_be_played_is_explained_in_the_window(start, folder):
    file = folder / "špatná hra.yaml"
    file.write_text("game: bong\n", encoding="utf-8")
    you = start(*MAIN, file)
    you.app.scenes[0] = Saloon(you.app)  # a start with a file covers it before it has read the history
    you.app.go.open_file(file)
    you.settle()
    assert "špatná hra.yaml" in you.words
    you.look()


def test_it_follows_a_resize_and_remembers_it(start):
    you = start(*MAIN)
    you.look()
    you.screen.do("windowsize", "--sync", you.window, 1100, 700)
    you.until(lambda: "[1100, 700]" in (you.home / "settings.yaml").read_text(encoding="utf-8"), "the size saved")
    you.app.window.resize((1100, 700))
    you.settle()
    you.look()


def test_a_request_to_end_leaves_the_game_saved(start):
    you = start(*MAIN)
    you.choose("free-play", "no-lesson")
    you.deal(1)
    you.play(most=1)
    you.program.terminate()
    assert (you.program.wait(PATIENCE), you.output) == (0, "")
    assert len(you.saved().table.moves) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Windows and macOS always have a display")
def test_with_no_display_it_says_so_and_exits(tmp_path):
    env = {"SIXGUN_HOME": str(tmp_path / "home"), "XDG_RUNTIME_DIR": str(tmp_path)}
    done = subprocess.run(MAIN, env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 1
    assert "there is no display" in done.stderr
    assert "Traceback" not in done.stderr
