"""The count of three, and the keys that people tap at it."""

import pygame
import pytest

from game.store.seat_keys import USUAL_KEYS
from game.store.settings_file import read_settings
from game.ui.games.cash import layout
from game.ui.kit import keyboard
from tests.ui.gangsters import aimed, on_screen, sit

pytestmark = pytest.mark.usefixtures("blank_pictures")


def until(you, number):
    for _ in range(20):
        if you.table.clock.said == number:
            return
        you.idle(0.25)
    pytest.fail(f"{number} was never said")


def test_the_godfather_counts_aloud_once_and_the_last_tap_before_three_stands(visit):
    you, heard = sit(visit, match := aimed())
    you.app.settings.speed = "normal"
    for seat, which in ((1, 0), (2, 1), (3, 0), (4, 1), (1, 1)):
        you.tap(seat, which, pause=0)
    until(you, 1)
    assert "One…" in on_screen(you)
    until(you, 2)
    you.tap(2, 0, pause=0)
    assert "Two…" in on_screen(you) and len(match.table.moves) == 8
    until(you, 3)
    you.tap(3, 1, pause=0)
    assert "Three!" in on_screen(you)
    you.settle()
    assert match.table.moves[8:] == ["withdraw", "stay", "stay", "withdraw"]
    assert [name for name in heard if name.startswith("count")] == ["count", "count", "count-three"]
    assert [name for name in heard if name.startswith("voices")] == ["voices/en-1", "voices/en-2", "voices/en-3"]


def test_he_waits_for_one_who_has_not_tapped_and_leaves_them_a_beat_to_think_again(visit):
    you, _ = sit(visit, match := aimed())
    for seat in (1, 2, 4):
        you.tap(seat, 0)
    you.idle(30)
    assert "The godfather is waiting: Cy." in on_screen(you) and you.table.clock.counting.number == 2
    you.tap(3, 0)
    you.idle(0.25)
    you.tap(3, 1, pause=0.1)
    you.settle()
    assert match.table.moves[8:] == ["stay", "stay", "withdraw", "stay"]


@pytest.mark.parametrize("nerves", [(), ["stay"] * 4], ids=["nerve", "telephone"])
def test_no_frame_or_sound_tells_which_key_or_of_a_change_of_mind(visit, nerves):
    def count(*taps):
        you, heard = sit(visit, aimed({"cop": True}, nerves=nerves))
        shown = []
        for seat in (2, 3, 4):
            you.tap(seat, 0, pause=0)
        for step in range(12):
            if step % 4 == 1 and taps[step // 4] is not None:
                you.tap(1, taps[step // 4], pause=0)
            you.idle(0.25)
            shown.append((hash(you.picture()), [*heard]))
        assert you.table.clock.said == 2
        return shown

    steady = count(0, None, None)
    assert count(1, 0, 1) == steady
    assert count(None, 0, None) != steady


def test_those_who_have_tapped_need_no_visit_when_one_takes_the_mouse(visit):
    you, _ = sit(visit, match := aimed())
    for seat in (1, 2, 4):
        you.tap(seat, 1)
    you.choose("by-curtain")
    assert you.table.ask()[:2] == ("curtain", 3)
    you.choose("lift", "stay")
    assert match.table.moves[8:] == ["withdraw", "withdraw", "stay", "withdraw"]


def test_the_count_starts_again_after_the_menu_and_keeps_the_taps(visit):
    you, _ = sit(visit, aimed())
    you.tap(1, 1)
    until(you, 2)
    you.choose("menu", "play-on")
    assert you.table.clock.counting.number == 0 and you.table.clock.counting.taps == {1: "withdraw"}


def press(you, name, symbol="", mod=0):
    you.press(ord(symbol) if symbol else pygame.K_UNKNOWN, mod, scancode=getattr(pygame, f"KSCAN_{name}"))


def test_chosen_keys_are_kept_and_work_by_their_place_whatever_they_mean_elsewhere(visit):
    you, _ = sit(visit, aimed())
    you.choose("seat-keys", "key:1:1")
    press(you, "H", "h")
    you.choose("key:2:1")
    press(you, "KP_7")
    you.choose("key:3:0")
    press(you, "COMMA", "б")
    assert you.saved().folder.joinpath("settings.yaml").read_text().startswith("format: 3\n")
    you, _ = sit(visit, match := aimed())
    assert "Num 7" in on_screen(you)
    press(you, "W", "w")
    assert not you.table.clock.counting.taps
    for name, symbol in (("H", "h"), ("KP_7", ""), ("COMMA", ","), ("B", "и")):
        press(you, name, symbol)
    you.settle()
    assert match.table.moves[8:] == ["withdraw", "withdraw", "stay", "stay"]


@pytest.mark.parametrize(
    ("name", "mod", "cause"),
    [
        ("X", 0, "Bob already has the key X."),
        ("LSHIFT", pygame.KMOD_LSHIFT, "changes what other people's keys do"),
        ("RETURN", 0, "The game needs that key"),
        ("F1", 0, "The game needs that key"),
        ("F5", 0, "Only a letter"),
    ],
)
def test_a_key_that_will_not_do_is_refused_with_the_cause(visit, name, mod, cause):
    you, _ = sit(visit, aimed())
    you.choose("seat-keys", "key:1:0")
    press(you, name, mod=mod)
    assert cause in on_screen(you) and tuple(you.app.settings.seat_keys) == USUAL_KEYS
    you.press(pygame.K_ESCAPE)
    assert you.sees("key:1:0") and "Still to try" in on_screen(you)


def test_a_key_of_ones_own_or_of_an_empty_seat_changes_places_and_the_usual_keys_come_back(visit):
    you, _ = sit(visit, aimed(), keys=True)
    you.choose("seat-keys", "key:1:0")
    press(you, "W")
    you.choose("key:2:0")
    press(you, "L")
    assert you.app.settings.seat_keys == ["W Q", "L C", "R T", "B N", "U I", "K X"]
    you.choose("usual-keys")
    assert "seat_keys" not in you.saved().folder.joinpath("settings.yaml").read_text()


def test_a_key_is_shown_as_the_layout_prints_it(visit, monkeypatch):
    visit()
    monkeypatch.setattr(keyboard, "layout", lambda: {pygame.KSCAN_Q: "a", pygame.KSCAN_2: "é", pygame.KSCAN_MINUS: "ß"})
    places = pygame.KSCAN_Q, pygame.KSCAN_2, pygame.KSCAN_MINUS, pygame.KSCAN_W, pygame.KSCAN_KP_PLUS
    assert [keyboard.key_label(place) for place in places] == ["A", "2", "ß", "W", "Num +"]


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        ("", "expected 6 pairs"),
        ("Q, ", "expected two keys"),
        ("Q Enter, ", "not a key that a seat can have"),
        ("Q x, ", "given twice"),
    ],
)
def test_bad_keys_in_the_settings_cost_only_the_keys(first, cause):
    values, faults = read_settings(f"speed: fast\nseat_keys: [{first}X C, R T, B N, U I, K L]".encode())
    assert values == {("speed",): "fast"} and "line 2" in str(faults[0]) and cause in str(faults[0])


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_count_leaves_the_notice_of_the_raid_in_view(visit, number):
    you, _ = sit(visit, aimed({"cop": True}, calls=3))
    you.app.settings.speed = "normal"
    notice = you.app.canvas.pixels(layout.NOTICE)

    def seen():
        you.app.draw(always=True)
        return pygame.image.tobytes(you.app.window.surface.subsurface(notice), "RGB")

    before = seen()
    for seat in (1, 2, 3, 4):
        you.tap(seat, 0, pause=0)
    until(you, number)
    assert seen() == before and you.app.say(f"cash.count.{number}") in you.words
    assert you.app.say("alarm.kill") in you.words
