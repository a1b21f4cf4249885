"""Painting only what changed must leave nothing behind: a stale patch could be a secret."""

from random import Random

import pygame
import pytest

from game.ui.kit import plates
from game.ui.kit.canvas import Canvas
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


def test_strokes_that_change_their_order_are_painted_again_and_nothing_else_is():
    surface, painter = pygame.Surface((20, 20)), Painter()
    painter.paint(surface, [GROUND, RED, BLUE])
    assert painter.paint(surface, [GROUND, BLUE, RED]) == [pygame.Rect(2, 2, 12, 12)]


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


@pytest.mark.parametrize("height", [130, 174, 175, 600])
@pytest.mark.parametrize(("fill", "edge"), [("#f0e0c0", "#112233"), ("#00000070", None), (None, "#b99d68")])
def test_a_large_plate_is_laid_in_bands_and_looks_as_if_made_whole(height, fill, edge):
    canvas, box = Canvas((1280, 720)), pygame.FRect(31, 17, 1200, height)
    canvas.plate(box, fill, edge, 3, 10)
    whole = Blit(tuple(rect := canvas.pixels(box)), plates.plate(rect.size, fill, edge, 3, 10))
    banded, plain = pygame.Surface(canvas.size), pygame.Surface(canvas.size)
    for surface, strokes in ((banded, canvas.strokes), (plain, [whole])):
        Painter().paint(surface, [Fill((0, 0, *canvas.size), "#408060"), *strokes])
    same = pixels(banded) == pixels(plain)
    assert same and all(stroke.picture.height < 100 for stroke in canvas.strokes)
