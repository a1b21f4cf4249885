"""The real window under a real window manager, beside a task bar."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import pygame
import pytest
import yaml
from pygame import Rect

from tools.bundle import ROOT
from tools.bundle.screen import Screen
from tools.simulated_user import SimulatedUser

PATIENCE = 60  # seconds; only a failure ever waits this long
TASK_BAR = 48
OPENBOX = f"""<openbox_config xmlns="http://openbox.org/3.4/rc">
<margins><bottom>{TASK_BAR}</bottom></margins><theme><animateIconify>no</animateIconify></theme></openbox_config>"""


class Desk:
    def __init__(self, stack, folder, size):
        self.stack, self.folder, self.file = stack, folder, folder / "settings.yaml"
        self.screen = Screen(folder, size)
        stack.callback(self.screen.close)
        self.whole, self.work_area = Rect((0, 0), size), Rect(0, 0, size[0], size[1] - TASK_BAR)
        self.env = {"DISPLAY": self.screen.display, "SIXGUN_HOME": str(folder), "SDL_AUDIODRIVER": "dummy"}
        self.env |= {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
        (folder / "rc.xml").write_text(OPENBOX, encoding="utf-8")
        self.start("openbox", "--config-file", folder / "rc.xml", "--startup", f"touch '{folder / 'ready'}'")
        self.until((folder / "ready").exists)

    def start(self, *command):
        process = subprocess.Popen(command, env=self.env)
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)
        return process

    def ask(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=True).stdout

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(subprocess.CalledProcessError, FileNotFoundError):
                if result := condition():
                    return result
            time.sleep(0.05)
        pygame.image.save(self.screen.picture(), self.folder / "screen.png")
        raise AssertionError(f"the window is at {self.area}, with {self.settings}; see {self.folder}")

    def open(self):
        self.program = self.start(sys.executable, ROOT / "main.py")
        self.window = self.until(lambda: self.ask("xdotool", "search", "--onlyvisible", "--class", "sixgun")).strip()
        self.until(self.is_drawn)

    def is_drawn(self):
        picture, area = self.screen.picture(), self.area.clip(self.whole)
        return len({tuple(picture.get_at((x, area.centery))) for x in range(area.left, area.right)}) > 20

    def close(self):
        self.ask("wmctrl", "-i", "-c", self.window)
        assert self.program.wait(PATIENCE) == 0

    def reopen(self):
        self.close()
        self.open()

    @property
    def area(self):
        facts = dict(line.strip().partition(":")[::2] for line in self.ask("xwininfo", "-id", self.window).splitlines())
        return Rect([int(facts[key]) for key in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")])

    @property
    def settings(self):
        return yaml.safe_load(self.file.read_bytes())

    def reaches(self, area):
        self.until(lambda: self.area == area)

    def move(self, x, y, width, height):
        self.ask("wmctrl", "-i", "-r", self.window, "-e", f"0,{x},{y},{width},{height}")
        self.until(lambda: self.settings.get("window") == [width, height])
        return self.area

    def maximise(self, on):
        self.ask("wmctrl", "-i", "-r", self.window, "-b", f"{'add' if on else 'remove'},maximized_vert,maximized_horz")
        self.until(lambda: self.settings.get("maximised", False) == on)
        return self.area

    def full_screen(self, on):
        self.screen.do("key", "F11")
        self.until(lambda: self.settings.get("full_screen", False) == on and (self.area == self.whole) == on)


@pytest.fixture
def desk(xvfb, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")  # for a twin, which says where things are
    if missing := [tool for tool in ("openbox", "wmctrl", "xwininfo", "xclip") if not shutil.which(tool)]:
        reason = f"this needs {' and '.join(missing)} (on Debian: apt install openbox wmctrl x11-utils xclip)"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    with ExitStack() as stack:
        yield lambda size=(1600, 900): Desk(stack, tmp_path, size)


@pytest.mark.parametrize("size", [(1366, 768), (3840, 2160)], ids=["laptop", "4k"])
def test_the_first_window_suits_the_screen(desk, size):
    desk = desk(size)
    desk.open()
    assert desk.work_area.contains(desk.area)
    assert desk.area.w > 0.7 * size[0]


def test_it_reopens_where_it_was_left_and_does_not_creep(desk):
    desk = desk()
    desk.open()
    left = desk.move(70, 40, 1100, 700)
    for _ in range(2):
        desk.reopen()
        desk.reaches(left)


def test_it_stays_maximised_through_full_screen_and_a_restart(desk):
    desk = desk()
    desk.open()
    usual = desk.move(70, 40, 1100, 700)
    maximised = desk.maximise(True)
    desk.full_screen(True)
    desk.full_screen(False)
    desk.reaches(maximised)
    desk.reopen()
    desk.reaches(maximised)
    desk.full_screen(True)
    desk.reopen()
    desk.reaches(desk.whole)
    desk.full_screen(False)
    desk.reaches(maximised)
    desk.maximise(False)
    desk.reaches(usual)


def test_after_maximising_and_full_screen_it_can_still_be_restored(desk):
    desk = desk()
    desk.open()
    usual = desk.move(70, 40, 1100, 700)
    maximised = desk.maximise(True)
    desk.full_screen(True)
    desk.full_screen(False)
    desk.reaches(maximised)
    desk.maximise(False)
    desk.reaches(usual)


def test_full_screen_goes_back_to_the_same_place_even_after_a_restart(desk):
    desk = desk()
    desk.open()
    usual = desk.move(70, 40, 1100, 700)
    desk.full_screen(True)
    desk.full_screen(False)
    desk.reaches(usual)
    desk.full_screen(True)
    desk.reopen()
    desk.full_screen(False)
    desk.reaches(usual)


def test_a_place_on_a_monitor_that_is_gone_is_given_up_but_not_the_size(desk):
    desk = desk()
    desk.file.write_text("format: 1\nwindow: [1100, 700]\nwindow_place: [2500, 200]\n", encoding="utf-8")
    desk.open()
    assert desk.area.size == (1100, 700) and desk.work_area.contains(desk.area)


@pytest.mark.parametrize("keys", ["ctrl+v", "super+v", "shift+Insert"])
def test_it_pastes_from_another_program(desk, keys):
    desk = desk()
    (desk.folder / "copied").write_text("Žofie\n", encoding="utf-8")
    desk.start("xclip", "-quiet", "-selection", "clipboard", desk.folder / "copied")
    desk.file.write_text("format: 1\nwindow: [1024, 640]\nlessons_offered: [showdown]\n", encoding="utf-8")
    desk.open()
    twin = SimulatedUser(desk.folder / "twin")
    desk.stack.callback(twin.leave)
    twin.app.settings.lessons_offered = ["showdown"]
    for name in ("play:showdown", "name:1"):
        x, y = map(round, twin.app.canvas.to_window(twin.point(name)))
        desk.screen.do("mousemove", "--window", desk.window, x, y, "click", 1)
        twin.choose(name)
    desk.screen.do("key", keys, "key", "Escape")
    assert desk.until(lambda: desk.settings.get("lineups"))["showdown"][0]["name"] == "Žofie"
