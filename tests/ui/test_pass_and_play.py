"""Several people at one screen: what is drawn gives nothing away, and the screen changes hands seldom."""

from functools import partial
from random import Random

import pygame
import pytest

from game.core.events import PUBLIC
from game.core.table import Player, Table
from game.games import new_match
from game.store.seat_keys import USUAL_KEYS
from game.ui.kit.input import RUN_GAP
from tests.secrets import disguise
from tools import tour

QUICK = RUN_GAP / 2


def on_show(you):
    """The frame, and all that pointing at it would add."""
    picture = you.picture()
    return picture, [(spot.name, spot.choosable, spot.tooltip and spot.tooltip()) for spot in you.app.controls.spots]


def with_other_secrets(you, viewer, luck):
    """Those who have chosen ahead of their turn choose afresh, too."""
    match = you.table.match
    real = match.game, match.table.promised
    ahead = you.table.sharing.all_at_once(match.game.view(PUBLIC))
    done = [seat for seat in match.people if ahead and seat != viewer and not match.choices(seat)]
    match.game = disguise(match.game, viewer, luck)
    match.table.promised = {seat: moves for seat, moves in real[1].items() if seat not in done}
    for seat in done:
        while moves := match.choices(seat):
            match.promise(seat, luck.choice(moves))
    shown = on_show(you)
    match.game, match.table.promised = real
    you.app.draw(always=True)
    return shown


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", tour.tables(0))
def test_no_frame_depends_on_what_its_viewer_may_not_know(visit, name, seed):
    you, luck = visit(), Random(seed)
    you.app.settings.win_meter, you.app.settings.count_of_three = True, bool(seed)
    you.sit(tour.tables(seed)[name])
    asked = set()
    while not you.table.over and len(you.table.match.table.moves) < 70:
        ask = you.table.ask()
        asked.add(ask.how)
        viewer = ask.seat if ask.how == "privately" else you.table.viewer
        if not (ask.how == "speaker" and ask.moves):
            same = on_show(you) == with_other_secrets(you, viewer, luck)
            assert same, ask
        you.take_turn(luck.choice)
    assert asked >= ({"openly"} if you.table.match.alone else {"curtain", "privately"})


@pytest.mark.parametrize("name", ["showdown-two", "cash-six"])
def test_a_frame_does_show_its_own_viewers_secrets(visit, name):
    """Which is to say that the comparison above can fail."""
    you, luck = visit(), Random(0)
    you.sit(tour.tables(0)[name])
    differs = []
    for _ in range(8):
        if you.table.ask().how == "privately":
            differs.append(on_show(you) != with_other_secrets(you, PUBLIC, luck))
        you.take_turn(luck.choice)
    assert any(differs)


def gangsters(count, seed=0, **options):
    players = [Player(name) for name in tour.NAMES[:count]]
    return new_match(Table(game="cash", seed=seed, options={"gangsters": count, **options}, players=players))


def test_what_others_chose_shows_in_no_frame_and_no_sound_before_the_count(visit):
    def first_visits(pick):
        you, heard = visit(), []
        you.app.sound.play = heard.append
        you.sit(gangsters(4, cop=True))
        curtains = []
        for _ in range(3):
            you.choose("lift")
            you.take_turn(pick)
            you.take_turn(pick)
            assert you.table.ask().how == "curtain"
            curtains.append((on_show(you), you.app.controls.pointer))
        return curtains, heard

    same = first_visits(lambda moves: moves[0]) == first_visits(lambda moves: moves[-1])
    assert same


def test_a_tap_at_the_count_shows_who_but_not_what(visit):
    def tap(which):
        you, luck = visit(), Random(0)
        you.sit(gangsters(4))
        while you.table.ask().how != "count":
            you.take_turn(luck.choice)
        seat = next(seat for seat in (1, 2, 3, 4) if len(you.table.match.choices(seat)) == 2)
        before = on_show(you)
        you.tap(seat, which)
        return before, on_show(you)

    (before, stayed), (_, withdrew) = tap(0), tap(1)
    assert [stayed == withdrew, stayed == before] == [True, False]


@pytest.mark.parametrize("count", [4, 6])
def test_a_plain_round_hands_the_screen_to_each_person_once(visit, count):
    you, luck, visitors = visit(), Random(count), []
    you.sit(match := gangsters(count))
    while match.game.view(PUBLIC).round == 1:
        if (ask := you.table.ask()).how == "curtain":
            visitors.append(ask.seat)
        you.take_turn(luck.choice)
    assert visitors == list(range(1, count + 1))


@pytest.mark.parametrize("name", ["showdown-two", "cash-six"])
def test_a_continued_game_opens_behind_the_curtain(visit, name):
    you = visit()
    you.sit(match := tour.tables(1)[name])
    you.choose("lift")
    you.take_turn(Random(0).choice)
    you = visit()
    you.choose(f"continue:{match.rules.name}")
    assert you.table.ask().how == "curtain"
    assert (you.table.match.table.moves, you.table.match.table.promised) == (match.table.moves, match.table.promised)


@pytest.mark.parametrize("by_button", [False, True])
def test_the_others_are_called_back_before_the_guns_swing(visit, by_button):
    you, heard = visit(), []
    you.app.sound.play = heard.append
    reach(you, "gather")
    you.idle(1.5)
    you.wait(0)
    assert "Everyone, look!" in you.words and "Aims" not in you.words and heard[-1] == "bell"
    assert not any(seat.shown.aims for seat in you.table.view(you.table.ask()).seats)
    assert "aims" not in [event.key for event in you.table.log.events]
    you.choose("watching", settle=False) if by_button else you.idle(1)
    you.wait(0.1)
    assert all(seat.shown.aims for seat in you.table.view(you.table.ask()).seats)
    assert "aims" in [event.key for event in you.table.log.events]


def test_a_key_pressed_twice_at_the_curtain_loads_nothing(visit):
    you = visit(keys=True)
    you.sit(match := gangsters(4))
    you.choose("lift")
    you.press(pygame.K_RETURN, pause=QUICK)
    assert you.table.ask().how == "privately" and not match.table.moves and not match.table.promised


@pytest.mark.parametrize("seat", [1, 2, 4])
@pytest.mark.parametrize("by_key", [False, True])
def test_a_card_can_be_changed_until_the_aim_is_taken(visit, seat, by_key):
    you = visit()
    you.sit(match := gangsters(4))
    for number in range(1, 5):
        you.choose("lift")
        assert not you.sees("unload")
        if number == seat:
            you.choose("load triple")
            assert f"Loaded: {you.app.say('cash.card.triple')}" in you.words
            you.press(pygame.K_ESCAPE) if by_key else you.choose("unload")
        you.choose("load click", f"seat:{number % 4 + 1}")
    assert match.table.moves == ["load click"] * 4 + ["aim 2", "aim 3", "aim 4", "aim 1"]


def test_a_person_alone_with_the_telephone_gets_the_curtain(visit):
    you, asked = visit(), set()
    for seed in range(3):
        match, luck = gangsters(4, seed, cop=True), Random(seed)
        match.table.players[2:] = [Player(bot="easy")] * 2
        you.sit(match)
        while not you.table.over:
            view, how = match.game.view(PUBLIC), you.table.ask().how
            if view.stage == "telephone" and how in ("curtain", "count"):
                asked.add((len({1, 2} & set(view.choosing)), how))
            you.take_turn(luck.choice)
    assert asked == {(1, "curtain"), (2, "count")}


def test_there_is_no_undo_or_hint_between_people(visit):
    you = visit()
    reach(you, "pause")
    assert not you.sees("undo") and not you.sees("hint") and not you.table.match.can_undo


def test_the_last_person_to_die_may_skip_to_the_result(visit):
    you = visit()
    match = gangsters(4)
    match.table.players[1:] = [Player(bot="easy")] * 3
    luck = Random(0)
    # The others all shoot at the first gangster, who shoots blanks and stays.
    while match.game.seats[0].alive:
        legal = match.game.legal
        wanted = ("load click", "stay") if match.game.to_act == 1 else ("load bang", "aim 1", "stay")
        match.play(next((move for move in wanted if move in legal), luck.choice(legal)))
    assert match.game.winners is None
    you.app.settings.speed = "slow"
    you.sit(match, settle=False)
    while match.game.winners is None:
        you.think()
    assert you.sees("skip") and not you.table.over
    you.choose("skip", settle=False)
    assert you.table.over and you.sees("again")


def state(you):
    table = you.table
    return (
        table.ask()[:2],
        list(table.match.table.moves),
        dict(table.match.table.promised),
        dict(table.clock.counting.taps),
        len(table.log.events) * (table.ask().how == "turn"),  # one flip's question is like the next one's
    )


def play_to(you, match, reached):
    luck = Random(0)
    you.sit(match)
    while not reached(you.table.ask(), match.game.view(PUBLIC)):
        you.take_turn(luck.choice)
    return you.table.ask()


def at(how, stage=None):
    return lambda ask, view: ask.how == how and (stage is None or view.stage == stage)


def reach(you, hand_over):
    """Play up to one kind of hand-over. Returns the button that ends it."""
    match = gangsters(4, powers=hand_over in ("pause", "speaker's curtain"), cop=True)
    if hand_over == "duel curtain":
        play_to(you, tour.tables(0)["showdown-two"], at("curtain"))
    elif hand_over.endswith(" curtain") and hand_over != "speaker's curtain":
        you.app.settings.count_of_three = False
        play_to(you, match, at("curtain", hand_over.split()[0]))
    elif hand_over == "speaker's curtain":
        play_to(you, match, at("pause"))
        you.choose(f"speak:{you.table.hand_over.speakers(you.table.timeline.view)[0]}")
    elif hand_over == "gather":
        play_to(you, match, lambda ask, _: ask[:2] == ("curtain", 4))
        you.choose("lift", "load click")
        you.choose("seat:1", "done", settle=False)
    elif hand_over == "leaving":
        play_to(you, match, at("curtain"))
        you.choose("lift", "load click")
        you.choose("seat:2", settle=False)
    else:
        play_to(you, tour.tables(0)["showdown-two"] if hand_over == "turn" else match, at(hand_over))
    buttons = {"gather": "watching", "pause": "carry-on", "count": "by-curtain"}
    return (buttons | {"recap": "seen", "leaving": "done", "turn": "turn"}).get(hand_over, "lift")


CURTAINS = ["load curtain", "nerve curtain", "telephone curtain", "speaker's curtain", "duel curtain"]
HAND_OVERS = [*CURTAINS, "gather", "count", "pause", "recap", "leaving", "turn"]


def hold(you, key):
    """The system repeats a held key, sooner or later, with no release between."""
    for pause in (1, QUICK, 2 * RUN_GAP, 2 * RUN_GAP):
        you.wait(pause)
        you.post(pygame.KEYDOWN, key=key, mod=0)
        you.settle()
        yield
    you.post(pygame.KEYUP, key=key, mod=0)


@pytest.mark.parametrize("how", ["keys", "clicks", "held"])
@pytest.mark.parametrize("hand_over", HAND_OVERS)
def test_a_run_or_a_held_key_answers_one_hand_over_and_nothing_after_it(visit, hand_over, how):
    you = visit()
    button = reach(you, hand_over)
    point, before = you.point(button), state(you)

    def run():
        for pause in (1, *[RUN_GAP * 0.7] * 4):
            you.click(point, pause) if how == "clicks" else you.press(pygame.K_RETURN, pause=pause)
            you.think(0.01)
            yield

    while how != "clicks" and not (you.app.controls.keyboard and you.app.controls.focus == button):
        you.press(pygame.K_TAB)
    first, *later = [state(you) for _ in (hold(you, pygame.K_RETURN) if how == "held" else run())]
    assert first != before
    assert all(after == first for after in later)


@pytest.mark.parametrize("hand_over", HAND_OVERS)
def test_a_key_with_a_modifier_answers_no_hand_over(visit, hand_over):
    you = visit()
    reach(you, hand_over)
    you.press = partial(you.press, pause=0)  # or the others would be called back meanwhile
    you.press(pygame.K_TAB)
    before = state(you)
    for mod in (pygame.KMOD_CTRL, pygame.KMOD_GUI, pygame.KMOD_SHIFT, pygame.KMOD_ALT):
        for key in (pygame.K_SPACE, *(ord(key.lower()) for key in "".join(USUAL_KEYS).replace(" ", ""))):
            you.press(key, mod)
        if mod != pygame.KMOD_ALT:  # which is full screen
            you.press(pygame.K_RETURN, mod)
    assert state(you) == before


@pytest.mark.parametrize("powers", [False, True])
def test_tapping_space_through_a_shooting_leaves_the_curtain_down(visit, powers):
    you = visit()
    play_to(you, match := gangsters(4, powers=powers), at("count", "nerve"))
    you.app.settings.speed = "normal"
    for seat in [seat for seat in match.people if match.choices(seat)]:
        you.tap(seat, 1)
    while not you.table.moving:
        you.idle(0.25)
    before = state(you)[1:]
    for _ in range(40):
        you.press(pygame.K_SPACE, pause=QUICK)
    assert (you.table.ask().how, state(you)[1:]) == ("pause" if powers else "recap", before)
    you.press(pygame.K_SPACE)
    assert you.table.ask().how != ("pause" if powers else "recap")


@pytest.mark.parametrize("seat", [1, 4])
@pytest.mark.parametrize("clicks_too", [False, True])
def test_enter_twice_after_aiming_leaves_the_curtain_down(visit, seat, clicks_too):
    you = visit(keys=True)
    play_to(you, gangsters(4), lambda ask, _: ask[:2] == ("curtain", seat))
    you.choose("lift", "load click")
    you.choose("seat:2", settle=False)
    asked = []
    for _ in range(30):
        you.press(pygame.K_RETURN, pause=QUICK)
        if clicks_too:
            you.click((1270, 300), pause=0)
        asked.append(you.table.ask().how)
    assert asked[:7] == ["leaving"] * 7 and "privately" not in asked
    assert asked[-1] == ("curtain" if seat == 1 else "count")


@pytest.mark.parametrize("held", [True, False])
def test_a_held_or_drummed_q_stays_and_does_not_pass_the_telephone_too(visit, held):
    you = visit()
    match = gangsters(4, cop=True)
    for move in ["load click"] * 4 + ["aim 2", "aim 3", "aim 4", "aim 1"]:
        match.play(move)
    you.sit(match)
    for seat in (2, 3, 4):
        you.tap(seat, 0)
    if held:
        list(hold(you, pygame.K_q))
    else:
        for _ in range(20):
            you.press(pygame.K_q, pause=QUICK)
    view = match.game.view(PUBLIC)
    assert view.stage == "telephone" and 1 in view.choosing and not you.table.clock.counting.taps
    you.press(pygame.K_q)
    assert 1 in you.table.clock.counting.taps


@pytest.mark.parametrize("away", ["help", "menu", "focus"])
@pytest.mark.parametrize("curtain", CURTAINS)
def test_the_curtain_is_back_after_anything_that_covered_the_table(visit, curtain, away):
    you = visit()
    reach(you, curtain)
    before = state(you)
    you.choose("lift")
    assert you.table.ask().how in ("privately", "speaker")
    if away == "focus":
        you.post(pygame.WINDOWFOCUSLOST)
        you.post(pygame.WINDOWFOCUSGAINED)
    else:
        you.press(pygame.K_F1) if away == "help" else you.choose("menu")
        you.press(pygame.K_ESCAPE)
    assert state(you) == before and you.sees("lift")


def test_nothing_is_still_moving_to_tell_of_a_choice_once_the_curtain_falls(visit):
    def frames(card, target):
        you = visit()
        you.sit(gangsters(4))
        you.app.settings.speed = "normal"
        you.choose("lift", f"load {card}", f"seat:{target}")
        return [(you.picture(), you.wait(0.03)) for _ in range(6)]

    same = frames("click", 2) == frames("triple", 4)
    assert same
