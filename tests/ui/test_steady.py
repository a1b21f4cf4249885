"""A part of a frame that is listed again must be what drawing it afresh would give."""

from random import Random

import pygame
import pytest
from pygame.transform import smoothscale

from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Blit
from game.ui.shell.stand_in import StandIn
from tools import tour


def listed(you):
    you.app.display.stale = True
    you.app.draw()
    canvas = you.app.canvas
    strokes = [
        (stroke.area, stroke.alpha, pygame.image.tobytes(stroke.picture, "RGBA"))
        if isinstance(stroke, Blit)
        else stroke
        for stroke in canvas.strokes[1:]
    ]
    return strokes, list(canvas.lettering), [(spot.name, spot.box) for spot in you.app.controls.spots]


@pytest.mark.parametrize("works_ahead", [True])
@pytest.mark.parametrize("table", ["bang-sets", "showdown", "cash"])
def test_a_table_in_motion_is_listed_as_it_would_be_with_nothing_kept(visit, table):
    you, luck = visit(), Random(0)
    you.app.settings.speed = "normal"
    you.sit(tour.tables(3)[table], settle=False)
    for _ in range(120):
        if (ask := you.table.ask()).moves:
            you.table.choose(ask.seat, luck.choice(ask.moves))
        you.think(0.13)
        with_passages = listed(you)
        assert you.app.canvas.passages
        you.app.canvas.passages.clear()
        same = with_passages == listed(you)
        assert same, you.table.timeline.beat


@pytest.mark.parametrize("size", [(1600, 900), (480, 270)])
def test_a_stand_in_is_scaled_with_no_seams(size):
    picture = pygame.image.frombytes(Random(0).randbytes(640 * 360 * 3), (640, 360), "RGB")
    small, window, whole = Canvas(picture.size), pygame.Surface(size), pygame.Surface(picture.size)
    small.blit(picture, 0, 0)
    whole.blit(picture, (0, 0))
    stand_in = StandIn(small)
    stand_in.paint()
    stand_in.show(window, Canvas(size))
    same = pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(smoothscale(whole, size), "RGB")
    assert same
