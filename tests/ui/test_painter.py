"""Painting only what changed must leave nothing behind: a stale patch could be a secret."""

from random import Random

import pygame
import pytest

from game.ui.kit.painter import Blit, Fill, Painter
from tools import tour
from tools.monkey import Monkey

GROUND = Fill((0, 0, 20, 20), "white")
RED, BLUE = Fill((2, 2, 8, 8), "red"), Fill((6, 6, 8, 8), "blue")


def pixels(surface):
    return bytes(surface.get_buffer())


def painted(*frames):
    surface, painter = pygame.Surface((20, 20)), Painter()
    for frame in frames:
        painter.paint(surface, frame)
    return surface


def assert_as_if_painted_afresh(you):
    surface = you.app.window.surface
    fresh = surface.copy()
    fresh.fill("magenta")
    Painter().paint(fresh, you.app.canvas.strokes)
    same = pixels(surface) == pixels(fresh)
    assert same, you.app.scene


def test_any_frame_after_any_other_comes_out_as_it_would_alone():
    picture = pygame.Surface((9, 9))
    shade = Fill((-3, -3, 12, 12), (128, 128, 128), pygame.BLEND_RGB_MULT)
    strokes, luck = [RED, BLUE, shade, Blit((8, 0, 9, 9), picture), Blit((8, 0, 9, 9), picture, 90)], Random(0)
    for _ in range(500):
        old, new = ([GROUND, *luck.choices(strokes, k=luck.randrange(5))] for _ in range(2))
        assert pixels(painted(old, new)) == pixels(painted(new)), (old, new)


def test_what_has_not_changed_is_left_alone_until_forgotten():
    surface, painter = pygame.Surface((20, 20)), Painter()
    painter.paint(surface, [GROUND, RED])
    surface.set_at((19, 19), "green")
    painter.paint(surface, [GROUND, BLUE])
    assert surface.get_at((19, 19)) == pygame.Color("green")
    painter.forget()
    painter.paint(surface, [GROUND, BLUE])
    assert surface.get_at((19, 19)) == pygame.Color("white")


@pytest.mark.parametrize("table", ["bang", "showdown-two", "cash-six"])
def test_a_table_in_motion_leaves_nothing_behind(visit, monkeypatch, table):
    you, luck, frames = visit(), Random(1), []
    you.app.settings.speed = "fast"
    monkeypatch.setattr(you.app.window, "show", lambda _: frames.append(assert_as_if_painted_afresh(you)))
    you.sit(tour.tables(3)[table])
    while len(frames) < 250 and not you.table.over:
        you.take_turn(luck.choice)
    assert len(frames) > 100


def test_all_that_is_painted_is_put_on_the_screen(visit, monkeypatch):
    you, luck, frames = visit(), Random(1), []
    you.app.settings.speed = "fast"
    window = you.app.window
    screen = window.surface.copy()

    def show(parts):
        screen.blits([(window.surface, part, part) for part in parts])
        frames.append(pixels(screen) == pixels(window.surface))

    monkeypatch.setattr(window, "show", show)
    you.sit(tour.tables(3)["showdown-two"])
    while len(frames) < 100:
        you.take_turn(luck.choice)
    assert all(frames)


def test_random_input_leaves_nothing_behind(visit, monkeypatch):
    you = visit(seed=3)
    monkeypatch.setattr(you.app.window, "show", lambda _: assert_as_if_painted_afresh(you))
    Monkey(you, 3).run(150)
