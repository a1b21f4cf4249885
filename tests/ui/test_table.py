"""Pointer, keys and time at a table."""

from itertools import pairwise
from random import Random

import pygame
import pytest

from game.core.table import Player, Table
from game.games import new_match
from game.ui.games.bang import layout
from game.ui.table.layout import DRAWER, TRAY
from tools import tour

_OTHERS = [("outlaw", "bart-cassidy"), ("renegade", "black-jack"), ("deputy", "lucky-duke")]
_OTHERS += [("outlaw", "vulture-sam"), ("outlaw", "suzy-lafayette")]


def sheriff_with(*hand, outlaw=()):
    seats = [{"role": "sheriff", "character": "willy-the-kid", "hand": list(hand)}]
    seats += [{"role": role, "character": character, "hand": []} for role, character in _OTHERS]
    seats[1]["hand"] = list(outlaw)
    return new_match(Table(game="bang", position={"seats": seats, "phase": "play"}))


def test_a_card_is_dragged_to_its_target_or_back_to_the_hand(visit):
    you = visit()
    you.sit(match := sheriff_with("bang-2D", "barrel-QS", "bang-3D"))
    you.drag("card:bang-2D", TRAY.inflate(-20, -20).topleft)
    assert match.table.moves == []
    you.drag("card:bang-2D", you.reach("seat:2"))
    you.drag("card:barrel-QS", layout.CENTRE)
    assert match.table.moves == ["play bang-2D at 2", "play barrel-QS"]


@pytest.mark.parametrize(
    ("card", "tabs"),
    [
        ("bang-2D", ["In reach · 1", "Too far · 2", "Distance 3", "Too far · 2", "In reach · 1"]),
        ("duel-JS", ["In reach · 1", "Distance 2", "Distance 3", "Distance 2", "In reach · 1"]),
    ],
)
def test_no_target_of_the_held_card_is_called_too_far(visit, card, tabs):
    you = visit()
    you.sit(sheriff_with(card))
    you.choose(f"card:{card}")
    assert [line for line in you.words.splitlines() if line.startswith(("In reach", "Too far", "Distance"))] == tabs


def test_what_cannot_be_chosen_says_why(visit):
    you = visit()
    you.sit(match := sheriff_with("bang-2D", "missed-2S"))
    you.choose("card:missed-2S")
    assert "Keep it for when you are shot at" in you.words
    you.choose("card:bang-2D")
    aiming = you.app.say("prompt.bang.aim", card="BANG!")
    assert aiming in you.words and you.app.say("bang.too-far", count=2) in you.words
    you.choose("seat:3")
    assert "Out of reach: distance 2, your gun reaches 1." in you.words
    you.mouse(pygame.MOUSEBUTTONDOWN, layout.CENTRE, pygame.BUTTON_RIGHT)
    assert aiming not in you.words and "Out of reach:" not in you.words and you.sees("end")
    assert match.table.moves == []


def test_pointing_at_a_gang_seats_banner_previews_its_script(visit):
    you = visit()
    you.sit(sheriff_with(outlaw=["bang-2D", "missed-2S", "barrel-QS"]))
    you.point("intent:2")
    assert "1. Barrel\n2. BANG! at Willy the Kid" in you.words


@pytest.mark.parametrize("pause", [0.05, 0.3])
def test_a_double_click_makes_one_move(visit, pause):
    you = visit()
    you.sit(match := sheriff_with("barrel-QS", "scope-AS", "mustang-8H"))
    # The next card slides under the pointer.
    box = you.app.controls.named("card:scope-AS").box
    point = (box.x + 8, box.centery)
    you.click(point)
    you.wait(0.01)
    assert you.app.controls.under(point).name == "card:barrel-QS"
    you.click(point, pause)
    assert match.table.moves == ["play scope-AS"]
    you.click(point)
    assert len(match.table.moves) == 2


def test_a_held_key_makes_one_move(visit):
    you = visit(keys=True)
    you.sit(match := sheriff_with("barrel-QS", "scope-AS", "mustang-8H"))
    you.press(pygame.K_TAB)
    for _ in range(3):
        you.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        you.settle()
    assert len(match.table.moves) == 1


def test_a_held_e_ends_one_turn(visit):
    you = visit()
    you.sit(match := sheriff_with())
    for _ in range(4):
        you.post(pygame.KEYDOWN, key=pygame.K_e, mod=0)
        you.settle()
    assert match.table.moves == ["end"] and "end" in match.game.legal


def test_a_life_goes_when_the_blow_lands_and_not_before(visit):
    you = visit()
    you.sit(sheriff_with("bang-2D"))
    you.app.settings.speed = "normal"
    you.move("play bang-2D at 2", settle=False)
    timeline, lives = you.table.timeline, {}
    while timeline.busy:
        lives.setdefault(timeline.beat.event.key, set()).add(timeline.view.seats[1].life)
        you.wait(0.02)
    assert (lives["play-at"], lives["shot"], min(lives["wound"])) == ({4}, {4}, 3)


@pytest.mark.parametrize(("name", "key"), [("bang", "test"), ("showdown", "flip")])
def test_the_prompt_line_does_not_name_a_card_that_is_still_face_down(visit, name, key):
    you, luck = visit(), Random(0)
    you.app.settings.speed = "normal"
    you.sit(tour.tables(0)[name])
    table, told = you.table, []
    while not told:
        if (ask := table.ask()).moves:
            table.choose(ask.seat, luck.choice(ask.moves))
        elif ask.how == "turn":
            you.choose("turn", settle=False)
        you.think(0.2)
        beat = table.timeline.beat
        while beat and beat.event.key == key and table.timeline.beat is beat:
            told.append(table.narration())
            you.wait(0.2)
    assert told[0].endswith("turns a card over…")
    assert told[-1] == table.narrator.phrase(beat.view, beat.event)


def test_motion_is_timed_by_the_clock_and_a_click_hurries_it(visit):
    def seconds(step, speed="normal", hurry=False):
        you = visit()
        you.sit(sheriff_with("gatling-10H"))
        you.app.settings.speed = speed
        you.move("play gatling-10H", settle=False)
        start = you.now
        if hurry:
            you.press(pygame.K_SPACE, pause=0)
        while you.table.timeline.busy:
            you.wait(step)
        return you.now - start

    usual = seconds(0.05)
    assert seconds(0.2) == pytest.approx(usual, abs=0.25)
    assert seconds(0.2, "slow") > usual > seconds(0.2, "fast") > seconds(0.2, hurry=True)


@pytest.mark.parametrize("name", ["bang", "showdown", "cash"])
def test_a_resize_in_mid_animation_draws_what_that_size_would_have(visit, name):
    def frames(sizes):
        you, match = visit(size=sizes[0]), tour.tables(2)[name]
        match.table.players = []
        you.app.settings.speed = "normal"
        you.sit(match, settle=False)
        luck, shown = Random(0), []
        while len(shown) < 3:
            if not you.table.timeline.busy:
                you.table.choose(match.game.to_act, luck.choice(match.choices(match.game.to_act)))
            you.wait(0.2)
            if you.table.timeline.beat and you.table.timeline.cue.motions:
                you.resize(sizes[1])
                assert you.app.canvas.size == sizes[1]
                shown.append(you.picture())
                you.resize(sizes[0])
        return shown

    same = frames([(1024, 640), (1300, 900)]) == frames([(1300, 900), (1300, 900)])
    assert same


@pytest.mark.parametrize("name", ["showdown", "cash"])
def test_leaving_in_a_bots_turn_stops_it_and_loses_nothing(visit, name):
    you, heard = visit(), []
    seats = {"showdown": 2, "cash": 6}[name]
    match = new_match(Table(game=name, seed=1, players=[Player(), *[Player(bot="normal")] * (seats - 1)]))
    you.app.sound.play = heard.append
    you.sit(match)
    table = you.table
    while match.game.to_act == 1:
        table.choose(1, match.game.legal[0])
    table.driver.update()
    thought = table.driver.thought
    you.app.go.saloon()
    moves, sounds = match.table.moves[:], heard[:]
    thought.result()
    for _ in range(20):
        you.wait(0.25)
    assert (match.table.moves, heard, table.timeline.busy) == (moves, sounds, False)
    you.choose(f"continue:{name}")
    assert you.table.match.table.moves[: len(moves)] == moves
    assert len(you.table.match.table.moves) > len(moves) and you.table.ask().moves


@pytest.mark.parametrize("name", ["bang", "showdown", "cash"])
def test_a_hint_marks_a_move_and_says_why(visit, name):
    you = visit()
    you.sit(match := tour.tables(3)[name])
    you.choose("hint")
    assert you.table.hints.marked in match.game.legal and match.table.record.hinted
    assert you.table.hints.note and you.table.hints.note in you.words
    you.move(you.table.hints.marked)
    assert you.table.hints.marked is None


@pytest.mark.parametrize("name", ["bang", "showdown", "cash"])
def test_enter_after_a_hint_makes_the_hinted_move(visit, name):
    you = visit(keys=True)
    you.sit(match := tour.tables(3)[name])
    for _ in range(6):
        while not you.table.ask().moves:
            you.take_turn(lambda choices: choices[0])
        you.press(pygame.K_TAB)
        you.press(pygame.K_h)
        you.settle()
        hinted, made = you.table.hints.marked, len(match.table.moves)
        for _ in range(3):
            if you.table.hints.marked:
                you.press(pygame.K_RETURN)
        you.settle()
        assert match.table.moves[made] == hinted


def test_a_waiting_table_draws_nothing(visit):
    you = visit()
    you.sit(sheriff_with("bang-2D"))
    you.now += 5
    assert not you.app.tick()


def test_the_log_scrolls_back_to_the_deal(visit):
    you = visit()
    you.sit(match := tour.tables(0)["bang"])
    while len(you.table.log.events) < 50:
        you.take_turn(lambda moves: moves[0])
    first = you.table.narrator.phrase(match.game.view(0), you.table.log.events[0])
    assert first not in you.words
    you.post(pygame.MOUSEWHEEL, y=1)
    assert you.table.log.is_open and first not in you.words
    you.post(pygame.MOUSEWHEEL, y=1000)
    assert first in you.words


def test_the_log_tells_a_bang_once_and_each_shot_of_a_gatling(visit):
    you = visit()
    you.sit(sheriff_with("bang-2D", "gatling-10H"))
    you.move("play bang-2D at 2")
    you.choose("log")
    assert "plays BANG! at Bart Cassidy" in you.words and "shoots at" not in you.words
    you.move("play gatling-10H")
    you.choose("log")
    assert "Willy the Kid shoots at Bart Cassidy." in you.words.splitlines()


def test_an_event_with_no_words_leaves_no_gap_in_the_log(visit):
    you = visit(size=(1280, 720))
    you.sit(sheriff_with("bang-2D"))
    you.move("play bang-2D at 2")
    you.choose("log")
    page = DRAWER.move_to(height=DRAWER.h - 56, bottom=DRAWER.bottom)
    lines = [piece for piece in you.app.canvas.lettering if piece.text and page.contains(piece.rect)]
    lines.sort(key=lambda piece: piece.rect.top)
    assert "Bart Cassidy loses 1 life." in [piece.text for piece in lines]
    assert max(below.rect.top - above.rect.bottom for above, below in pairwise(lines)) < 12


@pytest.mark.parametrize("change", ["undo-key", "unasked"])
def test_a_dragged_card_is_let_go_when_the_question_changes(visit, change):
    you = visit()
    you.sit(match := sheriff_with("barrel-QS", "scope-AS"))
    you.move("play barrel-QS")
    you.now += 1
    you.mouse(pygame.MOUSEBUTTONDOWN, you.point("card:scope-AS"))
    you.mouse(pygame.MOUSEMOTION, layout.CENTRE)
    assert you.app.controls.dragging
    if change == "undo-key":
        you.press(pygame.K_z, pygame.KMOD_CTRL)
    else:
        you.table.choose(1, "play scope-AS")
        you.app.draw(always=True)
    moves = list(match.table.moves)
    assert not you.app.controls.dragging
    you.mouse(pygame.MOUSEBUTTONUP, layout.CENTRE)
    assert match.table.moves == moves


def test_what_was_hurried_past_is_told_at_the_next_question(visit):
    you = visit()
    you.sit(sheriff_with(outlaw=["duel-JS"]))
    you.app.settings.speed = "normal"
    you.move("end", settle=False)
    you.press(pygame.K_SPACE, pause=0)
    you.settle()
    assert "Willy the Kid loses 2 lives." in you.words


def test_the_ending_tells_the_last_blow_and_still_opens_the_log(visit):
    you, match = visit(), sheriff_with()
    match.table.position["seats"][0]["life"] = 1
    match.table.position["deck"] = ["missed-2S", "indians-KD"]
    you.sit(new_match(match.table))
    you.move("end")
    assert "Bart Cassidy plays Indians! The Sheriff is dead." in you.words
    you.choose("log")
    assert you.table.log.is_open
