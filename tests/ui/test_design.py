"""What the window's design promises: a game is one declaration, drawing changes nothing, and keys have one reader."""

import re
from pathlib import Path
from random import Random

import pygame
import pytest

import game.ui
from game.games import GAMES
from game.ui.games.registry import registered
from tests.ui.fourth_game import FISTS
from tools import tour

PLAIN = (str, float, int, type(None), pygame.FRect, pygame.Vector2)


@pytest.fixture
def fists():
    with registered(FISTS):
        yield


def test_a_fourth_game_is_saved_undone_counted_and_replayed(fists, visit):
    you = visit()
    assert "Fists\nFind the coin." in you.words
    you.choose("play:fists", "deal", "hide left", "hide right", "undo", "hint")
    moves = you.table.match.table.moves
    assert len(moves) == 2 and you.table.hints.marked
    you = visit(language="cs")
    you.choose("continue:fists")
    assert you.table.match.table.moves == moves
    match = you.play_out()
    you.choose("saloon", "records", "game:fists")
    assert f"1\nHry\n{int(match.game.winners == (1,))}\nVýhry" in you.words
    you.choose("back", "rule-book", "game:fists")
    assert "Find it twice" in you.words
    you.choose("back", "replays", "game:0", "last")
    assert f"Found: {match.game.found}" in you.words and you.app.scene.place == 6


def test_a_fourth_game_has_the_curtain(fists, visit):
    you = visit()
    you.choose("play:fists", "who:2:person", "deal")
    assert "Hider" in you.words and not you.sees("hide left")
    you.choose("lift", "hide left")
    assert "Seeker" in you.words and not you.sees("guess left")
    you.choose("lift", "guess left")
    assert "Found: 1" in you.words


def test_it_is_gone_afterwards(visit):
    assert "fists" not in GAMES and "Fists" not in visit().words


def state_of(thing, seen):
    """Every value that can be reached through the window's own objects."""
    if isinstance(thing, PLAIN):
        return repr(thing)
    if isinstance(thing, (list, tuple)):
        return [state_of(item, seen) for item in thing]
    if isinstance(thing, dict):
        return {key: state_of(item, seen) for key, item in thing.items()}
    if type(thing).__module__.startswith("game.ui") and hasattr(thing, "__dict__") and id(thing) not in seen:
        seen.add(id(thing))
        return state_of(vars(thing), seen)
    return id(thing)


def test_drawing_changes_nothing(visit, monkeypatch):
    you, drawn = visit(), set()
    app = you.app
    app.window.surface.set_clip((0, 0, 1, 1))
    app.settings.win_meter = True
    draw_scenes = app._draw_scenes

    def watched(canvas):
        shell = {id(app), id(app.controls)}  # listing the hotspots is part of drawing
        before = state_of(app.scenes, set(shell)), app.controls.focus
        draw_scenes(canvas)
        assert (state_of(app.scenes, set(shell)), app.controls.focus) == before
        drawn.add(type(app.scene).__name__)

    monkeypatch.setattr(app, "_draw_scenes", watched)
    for name in ("bang", "showdown-two", "cash-six"):
        you.sit(tour.tables(0)[name])
        for _ in range(8):
            you.take_turn(Random(0).choice)
    you.sit(tour.tables(0)["bang"])
    you.app.go.replay(you.play_out())
    you.settle()
    for _ in (*tour.lessons(you), *tour.menus(you), *tour.evening(you)):
        pass
    assert len(drawn) >= 12


def test_only_the_input_layer_reads_keys_the_mouse_and_the_wheel():
    root, raw = Path(game.ui.__file__).parent, re.compile(r"\b(K_\w+|KMOD_\w+|KEY(UP|DOWN)|MOUSE(BUTTON|WHEEL|MOTION))")
    readers = {path.relative_to(root).as_posix() for path in root.rglob("*.py") if raw.search(path.read_text("utf-8"))}
    assert readers == {"kit/actions.py", "kit/input.py"}
