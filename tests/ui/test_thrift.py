"""What the window does without, to keep its memory small. `tools/bench/memory.py` measures how small."""

import subprocess
import sys
from weakref import ref

import pygame
import pytest

from game.core.resources import DATA
from game.store.settings import Settings
from game.ui.kit import rooms
from game.ui.kit.allocator import hand_back
from game.ui.kit.canvas import Canvas
from game.ui.kit.sound import Sound
from game.ui.kit.sprites import Sprites
from game.ui.kit.typeset import FONT_FILES, font, font_path
from tests.ui.test_sharpening import Bench, pixels


@pytest.mark.parametrize("face", FONT_FILES)
def test_a_font_without_its_old_kerning_table_sets_every_pair_of_letters_as_its_file_does(face):
    pygame.font.init()
    text = "".join(path.read_text(encoding="utf-8") for path in (DATA / "lang").rglob("*.yaml"))
    pairs = "".join(sorted(filter(str.isprintable, set(map(str.__add__, text, text[1:])))))
    lean, whole = font(face, 17), pygame.Font(font_path(face), 17)
    for line in (pairs[start : start + 400] for start in range(0, len(pairs), 400)):
        assert pixels(lean.render(line, True, "black")) == pixels(whole.render(line, True, "black"))


def test_a_room_that_is_not_shown_yet_gets_no_draft(visit, monkeypatch):
    visit()
    monkeypatch.setattr(rooms, "rough", lambda *_: pytest.fail("it was drafted"))
    canvas, bench = Canvas((640, 360)), Bench()
    for _ in range(2):
        canvas.sprites.begin_frame(bench)
        canvas.prepare_room("bang-night")
    canvas.sprites.begin_frame(bench)  # the gang's turn, in which it is not asked for
    assert not canvas.sprites.awaited
    bench.finish()
    for _ in range(2):
        canvas.sprites.begin_frame(bench)
    assert pixels(canvas.room_picture("bang-night")) == pixels(rooms.sharp("rooms/bang-night", canvas.size, []))


@pytest.mark.parametrize("music", [0, 50])
def test_a_rooms_sounds_are_dropped_on_leaving_it_but_not_cut_short(monkeypatch, music):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sound = Sound(Settings(music_volume=music))
    sound.start()
    try:
        sound.enter("bang")
        sound.play("siren")
        siren = ref(pygame.mixer.Channel(0).get_sound())
        sound.hush()
        sound.enter("bang")
        sound.play("win")
        assert siren()
        sound.enter("saloon")
        assert not siren() and pygame.mixer.Channel(0).get_sound()
    finally:
        pygame.mixer.quit()


def test_no_part_of_the_game_loads_openssl():
    script = """
import importlib, pkgutil, sys, game
for module in pkgutil.walk_packages(game.__path__, "game."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
sys.exit("_hashlib" in sys.modules or "game.store.identity" not in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=DATA.parent).returncode == 0


def test_the_copy_that_a_large_picture_needs_comes_out_of_the_budget(visit):
    visit()
    side, bench = 700, Bench()
    sprites = Sprites(budget=3 * side * side)
    sprites.begin_frame(bench)
    old = [ref(sprites.keep(number, lambda: pygame.Surface((side, side // 2)))) for number in range(6)]
    sprites.picture("icon", (side, side))
    assert [bool(picture()) for picture in old] == [False] * 4 + [True] * 2
    assert hand_back in [make for make, _ in bench.waiting]
    bench.finish()
    sprites.begin_frame(bench)
    sprites.picture("icon", (side, side))
    sprites.keep("more", lambda: pygame.Surface((side, side)))
    assert old[-2]()
