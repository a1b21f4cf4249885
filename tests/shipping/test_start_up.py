"""Unexpected errors while the window starts, which a windowed build has no console to show."""

import pygame
import pytest

from game.ui import launch
from tools.simulated_user import SimulatedUser


@pytest.fixture
def you(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    user = SimulatedUser(tmp_path)
    user.app.sound.start = lambda: None
    yield user
    user.leave()


def test_an_error_in_opening_the_file_is_logged_and_shown(you, tmp_path):
    def fail(path):
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        raise ZeroDivisionError(path.name)

    you.app.go.open_file = fail
    assert launch.run_guarded(you.app, tmp_path / "game.yaml") == 0
    (log,) = tmp_path.glob("logs/*.log")
    assert "ZeroDivisionError: game.yaml" in log.read_text(encoding="utf-8")
    assert str(log) in you.words


def test_an_error_that_never_stops_ends_the_program_with_a_message(you, tmp_path, monkeypatch):
    tries, boxes = [], []

    def fail():
        tries.append(True)
        raise KeyboardInterrupt if len(tries) > 5 else NotImplementedError("no mixer")

    you.app.sound.start = fail
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: boxes.append(text))
    assert launch.run_guarded(you.app) == 1
    assert len(tries) == 2
    (text,) = boxes
    assert str(tmp_path / "logs") in text
