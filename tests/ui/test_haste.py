"""Runs, held keys, modifiers, layouts and the focus: no move is made that was not meant."""

import runpy
import sys

import pygame
import pytest
from pygame.event import Event

from game.core.table import Table
from game.games import new_match
from game.ui.games.bang import layout
from game.ui.kit import actions
from game.ui.kit.actions import Action, command_for
from game.ui.screens import rule_book
from game.ui.shell.dialog import Dialog
from game.ui.table.layout import BUTTONS
from tests.bang.scenes import DEAD, holding
from tests.ui.scenes import attacked, question, table

BLUES = ("barrel-QS", "scope-AS", "mustang-8H")
SHOTS, MISSES = ("bang-3D", "bang-4D", "bang-5D"), ("missed-2S", "missed-3S", "missed-4S")
QUESTIONS = {
    "pick": lambda: new_match(Table(game="bang", seed=1, options={"pick": True})),
    "play": lambda: table({1: holding(*BLUES)}),
    "aim": lambda: table({1: holding(*SHOTS, table=["volcanic-10S"])}),
    "discard": lambda: table({1: holding(*SHOTS, *MISSES, life=2)}, ["end"]),
    "dodge": lambda: attacked("bang-2D", *MISSES),
    "indians": lambda: attacked("indians-KD", *SHOTS),
    "duel": lambda: attacked("duel-JS", *SHOTS),
    "store": lambda: table({1: holding("general-store-QS")}, ["play general-store-QS"]),
    "give": lambda: attacked("cat-balou-KH", *MISSES),
}
MODIFIERS = (pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LSHIFT, pygame.KMOD_RALT | pygame.KMOD_LCTRL)
every_question = pytest.mark.parametrize("kind", QUESTIONS)


def asked(you, kind):
    """Returns the moves made so far, and the name of a hotspot that would add to them."""
    you.sit(match := QUESTIONS[kind]())
    assert question(match).kind == kind.replace("aim", "play")
    if kind == "aim":
        you.choose("card:bang-3D")
    return match.table.moves[:], next(spot.name for spot in you.app.controls.spots if spot.lead)


def made(you):
    return you.app.scenes[1].match.table.moves


def hold(you, key, repeats=4):
    you.wait(1)
    for _ in range(repeats):
        you.post(pygame.KEYDOWN, key=key, mod=0)
        you.settle()
        you.wait(1)
    you.post(pygame.KEYUP, key=key, mod=0)


def presser(you, how, name):
    """One press on the hotspot, after the given pause."""
    if how == "click":
        point = you.point(name)
        return lambda pause: you.click(point, pause)
    you.app.controls.keyboard = True
    return lambda pause: you.press({"enter": pygame.K_RETURN, "space": pygame.K_SPACE}[how], pause=pause)


def watch(you, seconds):
    """Put something to watch before the question."""
    you.table.timeline.show(you.table.match.game.view(1), [])
    you.table.timeline.wait(seconds)
    you.wait(0)


@every_question
@pytest.mark.parametrize("how", ["click", "enter"])
def test_a_run_that_began_as_hurrying_answers_nothing(visit, kind, how):
    you = visit()
    before, answer = asked(you, kind)
    press = presser(you, how, answer)
    you.wait(1)
    watch(you, 0.3)
    for pause in (0, 0.5, 0.75, 0.1):
        press(pause)
    assert made(you) == before and you.app.say("table.too-quick") in you.words
    press(0.85)
    assert len(made(you)) == len(before) + 1


@every_question
@pytest.mark.parametrize(
    ("how", "between"), [("click", "space"), ("click", "elsewhere"), ("space", "elsewhere"), ("click", "a letter")]
)
def test_a_run_goes_on_whatever_is_pressed_in_between(visit, kind, how, between):
    you = visit()
    before, answer = asked(you, kind)
    press = presser(you, how, answer)
    other = {
        "space": lambda: you.press(pygame.K_SPACE, pause=0.1),
        "elsewhere": lambda: you.click((1270, 300), 0.1),
        "a letter": lambda: you.press(pygame.K_q, pause=0.1, scancode=pygame.KSCAN_Q),
    }[between]
    you.wait(1)
    watch(you, 0.3)
    for pause in (0, 0.4, 0.6, 0.4):
        press(pause)
        other()
    assert made(you) == before


def test_a_first_click_just_after_a_key_has_hurried_the_gang_takes_no_wound(visit):
    you = visit()
    you.sit(attacked("bang-2D", *MISSES))
    point = you.reach("pass")
    you.sit(match := table({1: holding(*MISSES), 2: holding("bang-2D")}))
    you.app.settings.speed = "normal"
    you.choose("end", settle=False)
    you.press(pygame.K_SPACE, pause=0.1)
    while you.table.moving:
        you.wait(0.02)
    you.click(point, 0.1)
    assert match.table.moves == ["end"]
    you.click(point)
    assert match.table.moves == ["end", "pass"]


def test_moving_the_focus_begins_a_new_run(visit):
    you = visit()
    before, _ = asked(you, "play")
    you.app.controls.keyboard = True
    watch(you, 0.3)
    you.press(pygame.K_RETURN, pause=0)
    you.press(pygame.K_RIGHT, pause=0.4)
    you.press(pygame.K_RETURN, pause=0.2)
    assert len(made(you)) == len(before) + 1


@every_question
def test_a_press_just_after_a_long_wait_answers_nothing(visit, kind):
    you = visit()
    before, answer = asked(you, kind)
    press = presser(you, "space", answer)
    watch(you, 2)
    you.settle()
    press(0.1)
    assert made(you) == before
    press(0.85)
    assert len(made(you)) == len(before) + 1


@every_question
def test_a_held_key_is_one_press_and_a_key_with_a_modifier_is_none(visit, kind):
    you = visit()
    before, _ = asked(you, kind)
    you.app.controls.keyboard = True
    for mod in MODIFIERS:
        for key in (pygame.K_RETURN, pygame.K_SPACE, pygame.K_e, pygame.K_h):
            you.press(key, mod)
    assert made(you) == before and not you.table.match.table.record.hinted
    hold(you, pygame.K_RETURN)
    assert len(made(you)) == len(before) + 1


@every_question
def test_a_double_click_is_one_click(visit, kind):
    you = visit()
    before, answer = asked(you, kind)
    press = presser(you, "click", answer)
    press(1)
    press(0.2)
    assert len(made(you)) == len(before) + 1 and you.table.chooser.card is None


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_clicking_on_after_end_turn_takes_no_wound(visit, speed):
    you = visit()
    you.sit(match := table({1: holding(*MISSES), 2: holding("bang-2D")}))
    you.app.settings.speed = speed
    press = presser(you, "click", "end")
    for _ in range(10):
        press(0.5)
    assert match.table.moves == ["end"] and you.sees("pass")


@pytest.mark.parametrize("how", ["click", "enter"])
@pytest.mark.parametrize(
    "seats",
    [{1: holding(*MISSES, life=1)}, dict.fromkeys((3, 4, 5, 6), DEAD)],
    ids=["discard", "the same seat's next turn"],
)
def test_a_run_stops_at_the_end_of_the_turn(visit, how, seats):
    you = visit()
    you.sit(match := table(seats))
    press = presser(you, how, "end")
    for pause in (1, 0.5):
        press(pause)
    assert match.table.moves == ["end"]


def test_a_run_of_e_that_began_in_the_gangs_turn_ends_none(visit):
    you = visit()
    before, _ = asked(you, "play")
    watch(you, 0.3)
    for pause in (0, 0.5, 0.5):
        you.press(pygame.K_e, pause=pause)
    assert made(you) == before
    you.press(pygame.K_e)
    assert made(you) == ["end"]


def last_shot(you):
    you.sit(table({1: holding("bang-2D"), 2: {"life": 1}, **dict.fromkeys((3, 5, 6), DEAD)}))
    you.choose("card:bang-2D")
    return you.table


@pytest.mark.parametrize("how", ["run", "held", "modifiers"])
def test_the_key_that_won_the_game_does_not_deal_again(visit, how):
    you = visit(keys=True)
    scene = last_shot(you)
    hold(you, pygame.K_RETURN) if how == "held" else you.press(pygame.K_RETURN)
    for mod in {"run": (0, 0, 0), "held": (), "modifiers": MODIFIERS}[how]:
        you.press(pygame.K_RETURN, mod, pause=1 if mod else 0.5)
    assert you.app.scene is scene and scene.over
    you.press(pygame.K_RETURN)
    assert you.app.scene is not scene


def test_clicks_that_hurry_the_last_shot_press_none_of_the_endings_buttons(visit):
    you = visit()
    scene = last_shot(you)
    you.choose("seat:2")
    boxes = [you.app.controls.named(name).box for name in ("again", "same-deal", "replay", "saloon")]
    points = [box.move(0, -6).midbottom for box in boxes]  # below the log, which a click would open
    for point in points:
        you.wait(1)
        watch(you, 0.3)
        for pause in (0, 0.5, 0.5):
            you.click(point, pause)
        assert you.app.scene is scene and scene.over
    you.click(points[-1])
    assert you.app.scene is not scene


@pytest.mark.parametrize("how", ["run", "held", "modifiers"])
def test_the_key_that_opened_a_dialog_does_not_answer_it(visit, how):
    you = visit()
    you.sit(match := table({1: holding("beer-6H")}))
    you.app.controls.keyboard = True
    hold(you, pygame.K_RETURN) if how == "held" else you.press(pygame.K_RETURN)
    for mod in {"run": (0, 0, 0), "held": (), "modifiers": MODIFIERS}[how]:
        you.press(pygame.K_RETURN, mod, pause=1 if mod else 0.5)
    assert isinstance(you.app.scene, Dialog)
    # Nor does the key that answers it go on to the table.
    for pause in (1, 0.5, 0.5):
        you.press(pygame.K_RETURN, pause=pause)
    assert you.table.match is match and match.table.moves == []


def test_clicks_that_opened_a_dialog_do_not_answer_it(visit):
    you = visit()
    you.sit(match := table({1: holding("beer-6H")}))
    you.choose("card:beer-6H")
    point = you.app.controls.named("play-anyway").box.move(4, 0).midleft
    you.choose("keep-it")
    # No card lies under the button at this table, so the slip comes by itself in the middle of the run.
    you.click(point)
    you.table.consider(1, "play beer-6H")
    you.click(point, 0.5)
    assert isinstance(you.app.scene, Dialog) and match.table.moves == []
    you.click(point)
    assert len(match.table.moves) == 1


def test_alt_enter_is_full_screen_and_plays_no_card(visit, monkeypatch):
    you, calls = visit(), []
    before, _ = asked(you, "play")
    monkeypatch.setattr(you.app.window, "set_full_screen", calls.append)
    you.app.controls.keyboard = True
    you.press(pygame.K_RETURN, pygame.KMOD_LALT)
    assert calls == [True] and made(you) == before


@pytest.mark.parametrize(
    ("symbol", "key", "place", "mod", "action"),
    [
        # Russian
        ("у", "у", "E", 0, Action.END_TURN),
        ("р", "р", "H", 0, Action.HINT),
        ("", "я", "Z", pygame.KMOD_LCTRL, Action.UNDO),
        ("б", "б", "COMMA", 0, Action.STEP_BACK),
        ("ю", "ю", "PERIOD", 0, Action.STEP_FORWARD),
        (".", ".", "SLASH", 0, Action.STEP_FORWARD),
        (",", ".", "SLASH", pygame.KMOD_LSHIFT, Action.STEP_BACK),
        ("й", "й", "Q", 0, Action.TAP),
        # French
        (",", ",", "M", 0, Action.STEP_BACK),
        (".", ";", "COMMA", pygame.KMOD_LSHIFT, Action.STEP_FORWARD),
        ("", "z", "W", pygame.KMOD_LCTRL, Action.UNDO),
        ("", "w", "Z", pygame.KMOD_LCTRL, None),
        ("é", "é", "2", 0, Action.TAP),
        # Dvorak
        ("e", "e", "D", 0, Action.END_TURN),
        (".", ".", "E", 0, Action.STEP_FORWARD),
        (",", ",", "W", 0, Action.STEP_BACK),
        ("h", "h", "J", 0, Action.HINT),
        ("d", "d", "H", 0, Action.TAP),
        ("v", "v", "PERIOD", 0, Action.TAP),
        # Locks are not modifiers, and Cmd is Ctrl.
        ("E", "e", "E", pygame.KMOD_CAPS | pygame.KMOD_NUM, Action.END_TURN),
        ("", "z", "Z", pygame.KMOD_LGUI, Action.UNDO),
        ("", "z", "Z", pygame.KMOD_LGUI | pygame.KMOD_LSHIFT, Action.REDO),
    ],
)
def test_keys_work_on_every_layout(symbol, key, place, mod, action):
    scancode = getattr(pygame, f"KSCAN_{place}")
    command = command_for(Event(pygame.KEYDOWN, key=ord(key), scancode=scancode, mod=mod, unicode=symbol))
    assert (command and command.action) == action


def test_on_a_russian_layout_e_ends_one_turn_after_another_and_a_replay_steps(visit):
    you = visit()
    you.sit(match := table({1: holding(life=5), 4: {"life": 4}}))
    for _ in range(2):
        you.press(ord("у"), pause=0.5, scancode=pygame.KSCAN_E, unicode="у")
    assert match.table.moves == ["end", "end"]
    you.app.go.replay(match)
    places = []
    for letter, place in (("ю", pygame.KSCAN_PERIOD), ("ю", pygame.KSCAN_PERIOD), ("б", pygame.KSCAN_COMMA)):
        you.press(ord(letter), scancode=place, unicode=letter)
        places.append(you.app.scene.place)
    assert places == [1, 2, 1]


def test_on_a_mac_the_help_says_cmd(visit, monkeypatch):
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        name = runpy.run_path(actions.__file__)["COMMAND_KEY"]
    for module in (rule_book.__name__, "game.ui.table.scene"):
        monkeypatch.setattr(f"{module}.COMMAND_KEY", name)
    you = visit()
    asked(you, "play")
    you.point("undo")
    assert "Cmd+Z" in you.words and "Ctrl" not in you.words
    you.press(pygame.K_F1)
    assert "Cmd+Z" in you.words and "Ctrl" not in you.words


def test_in_the_rule_book_sideways_does_nothing_and_a_swipe_is_one_page(visit):
    you = visit()
    you.choose("rule-book")

    def swipe(x, y):
        you.wait(1)
        for _ in range(12):
            you.now += 0.03
            you.post(pygame.MOUSEWHEEL, x=x, y=y)
        return you.words

    first = you.words
    you.press(pygame.K_PAGEDOWN)
    second = you.words
    assert first != second
    assert [swipe(*way) for way in ((1, 0), (-1, 0), (3, -1))] == [second] * 3
    assert [swipe(0, 1), swipe(0, -1)] == [first, second]


@pytest.mark.parametrize("card", ["barrel-QS", "bang-2D"])
@pytest.mark.parametrize("focus_first", [False, True])
def test_losing_the_focus_drops_a_card_and_the_click_that_comes_back_plays_none(visit, card, focus_first):
    you = visit()
    you.sit(match := table({1: holding(card, "scope-AS")}))
    other = you.reach("card:scope-AS")
    you.mouse(pygame.MOUSEBUTTONDOWN, you.point(f"card:{card}"))
    you.mouse(pygame.MOUSEMOTION, layout.CENTRE)
    assert you.app.controls.dragging
    you.post(pygame.WINDOWFOCUSLOST)
    assert not you.app.controls.dragging and you.table.chooser.card is None
    you.mouse(pygame.MOUSEBUTTONUP, layout.CENTRE)
    you.wait(5)
    if focus_first:
        you.post(pygame.WINDOWFOCUSGAINED)
    you.click(other, 0.05)
    you.post(pygame.WINDOWFOCUSGAINED)
    assert match.table.moves == []
    you.click(other)
    assert match.table.moves == ["play scope-AS"]


@pytest.mark.parametrize("again", [0.15, 0.4])
def test_a_double_click_that_comes_back_to_the_window_plays_no_card(visit, again):
    you = visit()
    before, answer = asked(you, "play")
    press = presser(you, "click", answer)
    you.post(pygame.WINDOWFOCUSLOST)
    you.wait(5)
    you.post(pygame.WINDOWFOCUSGAINED)
    press(0.05)
    press(again)
    assert made(you) == before
    press(1)
    assert len(made(you)) == 1


@pytest.mark.parametrize("watched", [0.1, 1.2], ids=["before it", "during it"])
def test_a_death_that_is_hurried_is_still_told_even_to_one_who_clicks_on(visit, watched):
    you = visit()
    you.app.settings.speed = "normal"
    you.sit(match := table({1: holding("bang-3D"), 2: holding(life=1)}))
    you.move("play bang-3D at 2", settle=False)
    you.idle(watched)
    assert (you.table.timeline.beat.event.key == "death") == (watched > 1)
    assert you.table.timeline.view.seats[1].alive == (watched < 1)
    while you.table.moving:
        you.click(BUTTONS.move(-8, 0).midright, pause=0.1)
    you.click(BUTTONS.move(-8, 0).midright, pause=0.1)
    death = next(event for event in match.events[-1] if event.key == "death")
    news = you.app.say("table.just-now", news=you.table.narrator.phrase(match.game.view(1), death))
    assert news in you.words and you.app.say("table.too-quick") in you.words


def test_dragging_a_card_that_cannot_be_played_says_why(visit):
    you = visit()
    you.sit(table({1: holding("missed-2S", "bang-3D")}))
    you.drag("card:missed-2S", layout.CENTRE)
    dragged = you.table.hints.note
    you.choose("card:missed-2S")
    assert dragged and dragged == you.table.hints.note and not made(you)


@pytest.mark.parametrize(("pause", "elsewhere", "asks"), [(1, False, True), (0.5, True, True), (1, True, False)])
def test_a_wound_is_not_taken_unasked_just_after_one_click_that_hurried_the_gang(visit, pause, elsewhere, asks):
    you = visit()
    you.sit(match := attacked("bang-2D", "missed-2S"))
    wound = you.point("pass")
    watch(you, 0.1)
    you.click(layout.NEWS if elsewhere else wound, pause=0)
    you.idle(pause)
    you.click(wound, pause=0)
    assert (isinstance(you.app.scene, Dialog), match.table.moves) == (asks, [] if asks else ["pass"])


@pytest.mark.parametrize(("point", "played"), [(layout.CENTRE, True), ((1100, 480), False)])
def test_a_card_with_no_target_is_played_by_a_drop_on_the_table_and_not_on_the_floor(visit, point, played):
    you = visit()
    you.sit(table({1: holding("dynamite-2H")}))
    you.drag("card:dynamite-2H", point)
    assert made(you) == ["play dynamite-2H"] * played
