"""Lamps and dust, and what the window does while nobody is looking at it."""

import pygame
import pytest

from game.ui.games.registry import DECLARATIONS
from game.ui.kit import idle_life, svg
from game.ui.kit.painter import Painter
from game.ui.kit.theme import SALOON, STAGE
from game.ui.shell.window import Window
from tools import tour


def alive(you):
    display = you.app.display
    display.exact, you.app.settings.speed = False, "normal"
    for _ in range(3):
        you.wait(0.5)
        display.workshop.finish()
    return you


def frames(you, count=8):
    seen = []
    for _ in range(count):
        you.wait(0.3)
        seen.append(hash(bytes(you.app.window.surface.get_buffer())))
    return seen


def test_every_room_has_life_and_all_of_it_is_in_a_room():
    declared = idle_life.declared()
    rooms = {f"rooms/{room.name}" for room in (SALOON, *(game.room for game in DECLARATIONS.values()))}
    assert rooms <= set(declared) <= set(svg.shipped())
    for lamps, clouds in declared.values():
        assert lamps and all(STAGE.collidepoint(lamp.at) and lamp.kind in ("flame", "bulb", "neon") for lamp in lamps)
        assert clouds and all(STAGE.contains(dust.box) for dust in clouds)


@pytest.mark.parametrize("table", ["bang", "showdown", "cash"])
def test_a_waiting_table_moves_without_being_listed_again_and_leaves_nothing_behind(visit, monkeypatch, table):
    you = visit()
    you.sit(tour.tables(0)[table])
    listed = alive(you).app.canvas.strokes
    screen = you.app.window.surface.copy()
    monkeypatch.setattr(
        you.app.window, "show", lambda parts: [screen.blit(you.app.window.surface, part, part) for part in parts]
    )
    assert len(set(frames(you))) == 8 and you.app.canvas.strokes is listed
    same = you.picture() == pygame.image.tobytes(screen, "RGB")
    assert same


def test_it_lies_behind_what_stands_in_the_room(visit):
    you = alive(visit())
    you.choose("settings")
    frames(you)
    canvas, still = you.app.canvas, you.app.window.surface.copy()
    Painter().paint(still, canvas.strokes)
    sheet = canvas.pixels(pygame.FRect(110, 44, 1060, 632))
    whole, inside = (
        [pygame.image.tobytes(each.subsurface(area), "RGB") for each in (still, you.app.window.surface)]
        for area in (still.get_rect(), sheet)
    )
    assert (whole[0] == whole[1], inside[0] == inside[1]) == (False, True)


@pytest.mark.parametrize("why", ["exact", "reduced motion", "instant", "out of focus", "minimised"])
def test_it_is_still(visit, monkeypatch, why):
    you = alive(visit())
    assert len(set(frames(you))) > 1
    you.app.display.exact = why == "exact"
    you.app.settings.reduced_motion = why == "reduced motion"
    you.app.settings.speed = "instant" if why == "instant" else "normal"
    monkeypatch.setattr(Window, "minimised", why == "minimised")
    if why == "out of focus":
        you.post(pygame.WINDOWFOCUSLOST)
    assert len(set(frames(you))) == 1


def test_the_music_waits_for_the_player_to_come_back(visit, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    you = visit()
    you.app.sound.start()
    try:
        you.app.sound.enter("saloon")
        assert pygame.mixer.music.get_busy()
        you.post(pygame.WINDOWFOCUSLOST)
        assert not pygame.mixer.music.get_busy()
        you.sit(tour.tables(0)["showdown"])
        assert not pygame.mixer.music.get_busy()
        you.post(pygame.WINDOWFOCUSGAINED)
        assert pygame.mixer.music.get_busy()
    finally:
        pygame.mixer.quit()


def test_a_game_goes_on_out_of_focus(visit):
    you = visit()
    you.sit(tour.tables(0)["showdown"])
    you.post(pygame.WINDOWFOCUSLOST)
    while not you.table.over:
        offer = you.table.offer(you.table.ask())
        offer.choose(offer.moves[0])
        you.settle()
    assert you.app.away and you.table.match.game.winners is not None


def test_the_loop_rests_longer_out_of_focus(visit, monkeypatch):
    you, rests = visit(), []
    monkeypatch.setattr("time.perf_counter", lambda: 0.0)
    monkeypatch.setattr("game.ui.shell.app.wait_for_event", lambda seconds: (rests.append(seconds), you.app.stop()))
    for event in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
        you.post(event)
        you.app.running = True
        you.app.run()
    assert rests == pytest.approx([1 / 12, 1 / 2], abs=0.002)
