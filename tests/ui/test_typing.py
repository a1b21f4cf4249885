"""Names and deal numbers: typed, pasted, and read from a file."""

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.games import open_match
from game.ui.kit.glyphs import can_draw
from game.ui.kit.names import LONGEST_NAME, short_name
from game.ui.kit.typeset import FONT_FILES, font, font_path
from game.ui.kit.words import LANGUAGES

UNDRAWABLE = ["小明", "😀", "Νίκος", "محمد", "דוד", "Ann😀", "Nguyễn", "\ue000", "A\U0001fae8", "A\udc80"]
PASTES = {
    "ctrl": (pygame.K_v, pygame.KMOD_LCTRL, pygame.KSCAN_V),
    "cmd": (pygame.K_v, pygame.KMOD_LGUI, pygame.KSCAN_V),
    "insert": (pygame.K_INSERT, pygame.KMOD_RSHIFT, pygame.KSCAN_INSERT),
    "caps-lock": (pygame.K_v, pygame.KMOD_RCTRL | pygame.KMOD_CAPS | pygame.KMOD_NUM, pygame.KSCAN_V),
    "russian": (ord("м"), pygame.KMOD_LCTRL, pygame.KSCAN_V),
    "dvorak": (pygame.K_v, pygame.KMOD_LCTRL, pygame.KSCAN_PERIOD),
    "unnamed-key": (pygame.K_UNKNOWN, pygame.KMOD_LCTRL, pygame.KSCAN_V),
}


@pytest.fixture
def you(visit):
    you = visit()
    you.choose("play:cash", "no-lesson", "name:1")
    return you


def paste(you, text, how="ctrl"):
    key, mod, scancode = PASTES[how]
    pygame.scrap.put_text(text)
    you.press(key, mod, scancode=scancode)


def name(you):
    return you.app.scene.players[0].name


def test_what_can_be_drawn_is_what_every_font_has_and_inks():
    pygame.font.init()
    shared = set.intersection(*(set(map(chr, TTFont(font_path(face)).getBestCmap())) for face in FONT_FILES))
    allowed = {chr(code) for code in range(0x20000) if can_draw(chr(code))}
    assert allowed == {letter for letter in shared if letter.isprintable()}
    for face in FONT_FILES:
        blank = [each for each in allowed if not font(face, 30).render(each, True, "white").get_bounding_rect()]
        assert blank == [" "]


@pytest.mark.parametrize("given", [*UNDRAWABLE, "\u200b\u200d", "\u3164", "Bartholomew the 小"], ids=ascii)
def test_a_name_that_cannot_be_drawn_is_no_name(given):
    assert short_name(given) == ""


def test_other_names_are_kept():
    names = ["Žofie", "Пётр", "Niccolò", "Łukasz", "O’Hara", "Þór"]
    assert list(map(short_name, names)) == names
    assert short_name(" Zoe\u0308\u200e\tB.\n") == "Zoë B."


def test_from_a_file_the_nickname_stands_in(visit, tmp_path):
    file = tmp_path / "names.yaml"
    file.write_text(
        "game: cash\noptions: {gangsters: 4}\nplayers: [{name: Ann}, {name: 小明}, {name: 美玲}, {name: Νίκος}]\n"
        "moves: [load click]\npromised: {1: [aim 2]}\n",
        encoding="utf-8",
    )
    you = visit()
    you.sit(match := open_match(file))
    nicknames = [you.table.narrator.nickname(match.game.view(1), seat) for seat in (2, 3, 4)]
    assert you.app.say("curtain.prompt", seat=nicknames[0]) in you.words
    you.choose("lift")
    assert all(nickname in you.words for nickname in nicknames) and not set("小明美玲Νί") & set(you.words)


@pytest.mark.parametrize("how", ["typed", "pasted"])
def test_a_name_that_cannot_be_drawn_is_refused_with_the_reason(you, how):
    reason = you.app.say("typing.cannot-draw")
    for text in UNDRAWABLE[:-1]:
        you.post(pygame.TEXTINPUT, text=text) if how == "typed" else paste(you, text)
        assert name(you) == "" and reason in you.words
        you.press(pygame.K_BACKSPACE)
        assert reason not in you.words


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_can_be_read_whole_at_the_largest_text(visit, language):
    you = visit(language=language)
    you.app.settings.text_size = 130
    you.choose("play:showdown", "no-lesson", "who:2:person")
    for field, text, reason in [
        ("name:2", "小", you.app.say("typing.cannot-draw")),
        ("name:2", "x" * 13, you.app.say("typing.too-long", most=LONGEST_NAME)),
        ("name:2", "", you.app.say("typing.nothing-to-paste")),
        ("deal-number", "9" * 5000, you.app.say("typing.not-a-deal", most=2**64 - 1)),
    ]:
        you.choose(field)
        paste(you, text)
        (piece,) = (piece for piece in you.app.canvas.lettering if piece.text == reason)
        assert not piece.cut and you.app.window.surface.get_rect().contains(piece.rect)


def test_the_length_limit_is_told_until_the_focus_moves_on(you):
    you.type("Bartholomew Jr")
    reason = you.app.say("typing.too-long", most=LONGEST_NAME)
    assert name(you) == "Bartholomew " and reason in you.words
    you.choose("deal-number", "name:1")
    assert reason not in you.words


@pytest.mark.parametrize("how", PASTES)
def test_every_field_takes_a_paste(you, how):
    you.type("Dr ")
    paste(you, "\ufeff Zoe\u0308\r\n", how)
    you.choose("deal-number")
    paste(you, " 41\n", how)
    assert (name(you), you.app.scene.deal_number) == ("Dr Zoë", "41")


def test_altgr_v_is_a_letter_and_not_a_paste(you):
    pygame.scrap.put_text("Ann")
    you.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    you.type("@")
    assert name(you) == "@"
