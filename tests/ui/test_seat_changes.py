"""Leaving and joining in mid-game gives nothing away."""

from concurrent.futures import Future
from random import Random

import pygame
import pytest

from game.core.events import PUBLIC
from game.core.table import Player, Table
from game.games import new_match
from game.ui.table.seats_screen import SeatsChanged
from tests.secrets import disguise
from tests.ui.test_pass_and_play import on_show, with_other_secrets
from tools import tour

ADA, BO, CY, DI, BOT = Player("Ada"), Player("Bo"), Player("Cy"), Player("Di"), Player(bot="easy")


def gangsters(*players, seed=0):
    options = {"gangsters": len(players), "cop": True, "powers": True}
    return new_match(Table(game="cash", seed=seed, options=options, players=list(players)))


def duel(*players):
    return new_match(Table(game="showdown", players=list(players)))


def join(you, seat, name):
    you.choose("menu", "seats", f"seat:{seat}")
    you.type(name)
    you.press(pygame.K_RETURN)
    you.choose("done")


def leave(you, seat):
    you.choose("menu", "seats", f"seat:{seat}", "level:easy", "done")


def play_until(you, stop):
    luck = Random(0)
    while not stop():
        you.take_turn(luck.choice)


def log(you):
    table = you.table
    return [line.text for line in table.log._lines(table.match.game.view(table.viewer), 0)][::-1]


@pytest.mark.parametrize("players", [(BOT, ADA, BOT, BOT), (BOT, ADA, BO, BOT), (BOT, ADA)])
def test_no_screen_on_a_newcomers_way_in_depends_on_anyones_secrets(visit, players):
    you, luck = visit(), Random(1)
    you.sit(match := gangsters(*players) if players[2:] else duel(*players))

    def depends():
        shown, real = on_show(you), match.game
        match.game = disguise(real, PUBLIC, luck)
        other, match.game = on_show(you), real
        return shown != other

    you.choose("menu", "seats", "seat:1")
    you.type("Cy")
    assert not depends()
    you.choose("sit", "done")
    assert isinstance(you.app.scene, SeatsChanged) and not depends()
    you.choose("play-on")
    assert you.table.ask()[:2] == ("curtain", 1) and not match.table.moves
    assert all(event.only == PUBLIC for event in you.table.log.events)
    for _ in range(5):
        ask = you.table.ask()
        same = on_show(you) == with_other_secrets(
            you, ask.seat if ask.how in ("privately", "leaving") else PUBLIC, luck
        )
        assert same, ask
        you.take_turn(luck.choice)


def test_a_hand_lies_open_only_after_a_warning_that_hides_the_table(visit):
    def warning(seed):
        you = visit()
        you.sit(gangsters(ADA, BO, BOT, BOT, seed=seed))
        leave(you, 2)
        return you, on_show(you)

    (_, one), (you, other) = warning(1), warning(2)
    assert one == other and "Only Ada is left" in you.words
    you.choose("play-on")
    assert (you.table.ask().how, you.table.viewer) == ("openly", 1)
    assert you.sees("hint") and not you.sees("undo")


def test_company_takes_away_the_hint_the_undo_and_the_private_log(glance):
    you = glance()
    you.sit(match := duel(ADA, BOT))
    play_until(you, lambda: match.game.past and you.table.ask().moves)
    you.choose("hint")
    assert any(event.only for event in you.table.log.events)
    join(you, 2, "Bo")
    you.choose("play-on")
    assert not (you.sees("hint") or you.sees("undo") or you.table.hints.marked)
    assert not any(event.only for event in you.table.log.events)


def test_a_change_asked_for_in_mid_round_waits_for_its_end(glance):
    you = glance()
    you.sit(match := gangsters(BOT, ADA, BO, CY))
    play_until(you, lambda: match.game.stage != "load")
    leave(you, 3)
    join(you, 1, "Di")
    assert not match.table.changes
    play_until(you, lambda: you.table.ask().how == "recap")
    you.table.driver.thought = Future()
    you.wait(0)
    assert you.table.driver.thought is None
    play_until(you, lambda: match.table.changes)
    assert (match.table.players, match.game.round) == ([DI, ADA, BOT, CY], 2)
    assert {change.after for change in match.table.changes} == {len(match.table.moves)}
    you.choose("play-on")
    before = log(you)
    assert before[-2:] == ["Bo leaves the seat to a bot.", "Di takes over from Fox."]
    assert "Bo" in " ".join(before[:-2]) and "Di" not in " ".join(before[:-2]).split()
    you = glance()
    you.choose("continue:cash")
    assert (you.table.ask()[:2], log(you)) == (("curtain", 1), before)


def test_people_are_told_that_a_waiting_change_is_not_saved_wherever_they_could_lose_it(glance):
    you = glance()
    you.sit(match := gangsters(ADA, BO, CY, BOT))
    play_until(you, lambda: match.game.stage != "load")
    warning = you.app.say("seats.unsaved")
    you.choose("menu")
    assert warning not in you.words
    you.choose("seats", "seat:2", "level:easy")
    assert warning in you.words
    you.choose("done", "menu")
    assert warning in you.words
    you.choose("play-on")
    for answer in ("stay", "quit"):
        you.post(pygame.WINDOWCLOSE)
        you.post(pygame.QUIT)
        assert you.app.running and warning in you.words and len(you.app.scenes) == 3
        you.choose(answer)
    assert not you.app.running


def test_a_bot_that_was_thinking_never_moves_for_the_newcomer(glance):
    you = glance()
    you.sit(match := gangsters(ADA, BOT, BO, BOT))
    you.choose("menu", "seats", "seat:2")
    you.type("Cy")
    (thought := Future()).set_result(match.game.legal[0])
    you.app.scenes[-2].driver.thought = thought
    you.choose("done", "play-on")
    assert (match.people, match.table.moves, match.table.promised) == ([1, 2, 3], [], {})


def test_one_who_has_had_their_visit_is_not_asked_again_and_a_leavers_choice_is_dropped(glance):
    you = glance()
    you.sit(match := new_match(Table(game="cash", options={"gangsters": 4}, players=[ADA, BO, CY, DI])))
    play_until(you, lambda: you.table.ask()[:2] == ("curtain", 3))

    def chosen():
        made = [move for seat, move in zip(match.actors, match.table.moves, strict=True) if seat == 1]
        return made + match.table.promised.get(1, [])

    before = chosen()
    leave(you, 2)
    assert 2 not in (*match.actors, *match.table.promised)
    you.choose("play-on")
    assert (you.table.ask()[:2], chosen(), len(before)) == (("curtain", 3), before, 2)


def test_a_leaver_can_only_come_back_to_the_seat_whose_secrets_they_know(glance):
    you = glance()
    you.sit(match := gangsters(ADA, BO, CY, BOT))
    leave(you, 2)
    you.choose("play-on", "seats", "seat:4")
    assert not you.sees("person:1")
    you.type(" bo")
    assert "You know the secrets" in you.words and not you.sees("sit")
    you.choose("done", "seat:2", "person:1", "done")
    assert match.table.players == [ADA, BO, CY, BOT]


@pytest.mark.parametrize("keys", [False, True])
def test_a_dead_player_moves_and_leaves_a_dead_bot_behind(glance, keys):
    you = glance(keys=keys)
    you.sit(match := tour.one_down([ADA, BO, BOT, BOT], dead=1))
    you.choose("seats", "seat:3", "person:1", "done")
    assert match.table.players == [BOT, BO, ADA, BOT] and "Ada takes over from Mouse." in you.words
    you.choose("play-on", "seats")
    assert not you.sees("seat:1")


def test_one_living_person_must_stay(glance):
    you = glance()
    you.sit(match := tour.one_down([ADA, BO, BOT, BOT], dead=1))
    you.choose("seats", "seat:2")
    assert "One person must stay" in you.words and not you.sees("level:easy")
    you.choose("seat:3", "person:1", "seat:2", "level:easy", "call-off:3", "done")
    assert you.table.match is match and not (match.table.changes or you.table.seating.requests)


def test_a_seat_that_dies_before_the_break_is_not_taken(glance):
    you = glance()
    seats = [{}, {}, {"wounds": 2}, {}]
    table = Table(game="cash", options={"gangsters": 4}, position={"seats": seats}, players=[ADA, BO, BOT, BOT])
    table.moves = ["load click", "load bang", "load click", "load click", "aim 4", "aim 3", "aim 1", "aim 1"]
    you.sit(match := new_match(table))
    join(you, 3, "Cy")
    match.promise(3, "stay")
    play_until(you, lambda: isinstance(you.app.scene, SeatsChanged))
    assert "Mouse is out of the game" in you.words and not match.table.changes


def test_a_replay_names_whoever_sat_there_at_the_time(glance):
    you = glance()
    match = tour.played(Table(game="showdown", players=[ADA, BO]), lambda match: match.game.past)
    match.change_seats([ADA, BOT])
    you.sit(tour.played(match.table))
    you.choose("replay")
    assert "Bo" in you.words and "Neon" not in you.words
    you.choose("last")
    assert "Neon" in you.words


@pytest.mark.parametrize(("late", "seated"), [(False, Player("Bo", portrait="owl")), (True, BOT)])
def test_play_from_here_keeps_the_faces_and_seats_whoever_sat_there_then(glance, late, seated):
    you = glance()
    table = Table(game="showdown", players=[ADA, Player("Bo", portrait="owl")])
    match = tour.played(table, lambda match: match.game.past)
    match.change_seats([ADA, BOT])
    you.sit(match := tour.played(match.table))
    you.app.go.play_on_from(match, len(match.table.moves) - 1 if late else 0)
    assert (you.table.match.player(2), you.table.match.cast.face(2)) == (seated, "owl")


def test_a_run_of_presses_does_not_dismiss_the_warning(glance):
    you = glance()
    you.sit(duel(ADA, BO))
    you.choose("seats", "seat:2", "level:easy")
    for _ in range(6):
        you.press(pygame.K_RETURN, pause=0.3 if isinstance(you.app.scene, SeatsChanged) else 1)
    assert isinstance(you.app.scene, SeatsChanged)
