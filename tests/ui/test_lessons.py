"""The lessons, through the event loop."""

from itertools import groupby

import pygame
import pytest

from game.core.resources import DATA
from game.games import GAMES, open_match
from game.ui.games.bang.free_play import FreePlay
from game.ui.games.bang.ladder import Ladder
from game.ui.kit.words import LANGUAGES, Words
from game.ui.table import hint_card, play
from game.ui.table.lesson import LessonScene
from game.ui.table.line_up import LineUp
from game.ui.table.prompt import draw_prompt

each_game = pytest.mark.parametrize("game", GAMES)
TOPICS = {"bang-dodge-city": "dodge-city", "bang-events": "fistful"}  # each with the switch beside its button
BARE_WALL = (3, 3)


def script(game):
    return open_match(DATA / "lessons" / f"{game}.yaml").table.lesson


def begin(you, game):
    you.choose(*["free-play", "no-lesson", f"lesson:{TOPICS[game]}"] if game in TOPICS else [f"lesson:{game}"])
    you.choose(*["learn"] * (game == "cash"))


def steps(you):
    """Yields the lesson at each of its steps, and then does as the step says."""
    while isinstance(lesson := you.app.scene, LessonScene):
        if lesson.holding and lesson.step.moves:
            you.choose("next")
        yield lesson
        go_on(you, lesson)


def go_on(you, lesson):
    you.move(lesson.hints.marked) if lesson.hints.marked else you.choose("undo" if lesson.wants_undo else "next")


def moves_that_stand(all_steps):
    moves = []
    for step in all_steps:
        moves = moves[:-1] if step.point == "undo" else [*moves, *step.moves]
    return moves


def note_is_shown(you, lesson):
    return all(line in you.words for line in you.app.say(lesson.step.say).split("\n"))


def files(you):
    home = you.saved().folder
    return {path: path.read_bytes() for path in home.rglob("*.yaml") if path.name != "settings.yaml"}


@each_game
@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keys"])
def test_a_lesson_is_offered_on_first_entry_and_ends_in_a_win(visit, game, keys):
    you = visit(keys=keys)
    you.choose(f"play:{game}", "learn")
    match, shown = you.table.match, []
    for lesson in steps(you):
        shown.append(lesson.step)
        assert note_is_shown(you, lesson)
        assert all(map(you.app.controls.named, lesson.step.point.split()))
        if lesson.step is lesson.steps[-1]:
            assert lesson.narrator.headline(match.game.view(1)) in you.words
    # The scene skips a step whose move is illegal, so a script that the rules have left behind shows here.
    assert shown == script(game)
    assert match.table.moves == moves_that_stand(shown)
    assert 1 in match.game.winners
    assert not files(you)
    you.choose("real-game")
    assert isinstance(you.app.scene, Ladder if game == "bang" else LineUp)


@pytest.mark.parametrize("name", TOPICS)
@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keys"])
def test_a_set_has_a_lesson_which_ends_in_a_win_and_leads_back(visit, name, keys):
    you = visit(keys=keys)
    you.choose("free-play", "no-lesson", TOPICS[name], f"lesson:{TOPICS[name]}")
    match, shown = you.table.match, []
    for lesson in steps(you):
        shown += [lesson.step] * (lesson.step not in shown)
        assert note_is_shown(you, lesson)
        assert all(map(you.app.controls.named, lesson.step.point.split()))
    assert shown == script(name)
    assert match.table.moves == moves_that_stand(shown)
    assert 1 in match.game.winners
    assert not files(you)
    you.choose("real-game", "deal")
    assert you.table.match.table.options == {TOPICS[name]: True}


@pytest.mark.parametrize("name", TOPICS)
def test_leaving_a_sets_lesson_leads_back_to_free_play(visit, name):
    you = visit()
    begin(you, name)
    you.choose("menu", "leave-lesson")
    assert isinstance(you.app.scene, FreePlay)


def test_a_lesson_is_offered_once_for_each_game(visit):
    visit().choose("play:bang", "no-lesson")
    you = visit()
    you.choose("play:bang")
    assert isinstance(you.app.scene, Ladder)
    you.choose("back", "play:cash")
    assert you.sees("learn")


@each_game
def test_every_wrong_choice_gets_a_nudge_and_changes_nothing(visit, game):
    you = visit()
    begin(you, game)
    match, say, tried = you.table.match, you.app.say, 0

    def nudged(lesson, words):
        assert (lesson.place, match.table.moves) == before
        assert words in you.words
        lesson.hints.note = ""  # so that the next nudge is not mistaken for this one

    for lesson in steps(you):
        before = lesson.place, match.table.moves[:]
        you.click(BARE_WALL)
        nudged(lesson, say("lesson.nudge" if lesson.hints.marked or lesson.wants_undo else "lesson.nudge-read"))
        for move in set(lesson.ask().moves) - {lesson.hints.marked}:
            while not lesson.hints.note:
                you.choose(lesson.chooser.path(match.game.view(1), move)[0])
            nudged(lesson, say("lesson.nudge"))
            tried += 1
    assert tried > 10
    assert 1 in match.game.winners


def test_the_table_waits_while_a_note_about_it_is_read(visit):
    you = visit()
    begin(you, "cash")
    lesson = next(lesson for lesson in steps(you) if lesson.step.say == "lessons.cash.split")
    assert "Round 5 of 8" in you.words and lesson.timeline.view.seats[0].shown.cards == ("bang",)
    you.choose("next")
    assert "Round 6 of 8" in you.words


def bang_until(you, step):
    you.choose("lesson:bang")
    return next(lesson for lesson in steps(you) if lesson.step.say == f"lessons.bang.{step}")


def test_a_wrong_card_is_put_down_and_the_right_one_stays_in_hand(visit):
    you = visit()
    lesson = bang_until(you, "deputy")
    you.choose("card:cat-balou-9D")
    assert you.app.say("lesson.nudge") in you.words
    assert not you.sees("cancel")
    you.choose("card:bang-5D", "seat:5")
    assert you.app.say("lesson.nudge") in you.words
    you.choose("seat:2")
    assert lesson.match.table.moves[-1] == "play bang-5D at 2"


def test_shortcuts_cannot_leave_the_script(visit):
    you = visit()
    lesson = bang_until(you, "shoot")
    you.press(pygame.K_y, pygame.KMOD_CTRL)
    you.press(pygame.K_h)
    you.press(pygame.K_e)
    you.settle()
    assert (lesson.match.table.moves, lesson.hints.marked) == (["play schofield-KS"], "play bang-AS at 3")
    assert you.app.say("lesson.nudge") in you.words


def test_pointing_at_a_pile_shows_what_the_note_promises(visit):
    you = visit()
    bang_until(you, "intents")
    you.point("intent:2")
    assert "1. BANG! at Black Jack\n2. Indians!" in you.words


def test_the_deck_opens_as_the_note_promises_and_closes_with_no_nudge(visit):
    you = visit()
    lesson = bang_until(you, "odds")
    you.choose("deck")
    assert you.sees("close-sheet")
    you.click(BARE_WALL)
    assert not (you.sees("close-sheet") or lesson.hints.note)


@pytest.mark.parametrize("by_key", [False, True], ids=["button", "key"])
def test_the_learner_really_undoes_the_wasted_shot(visit, by_key):
    you = visit()
    lesson = bang_until(you, "undo")
    assert [spot.name for spot in you.app.controls.spots if spot.lead and spot.act] == ["undo"]
    assert lesson.match.table.moves[-1] == "play bang-AS at 2" and not you.sees("next")
    you.press(pygame.K_z, pygame.KMOD_CTRL) if by_key else you.choose("undo")
    assert (lesson.match.table.moves, lesson.hints.marked) == (["play schofield-KS"], "play bang-AS at 3")


@pytest.mark.parametrize("game", [*GAMES, *TOPICS])
@pytest.mark.parametrize("by_key", [False, True], ids=["button", "key"])
def test_back_finds_each_step_as_it_was_and_the_lesson_can_still_be_won(visit, game, by_key):
    def state():
        shown = lesson.view(lesson.ask())
        return lesson.place, lesson.match.table.moves[:], lesson.hints.marked, lesson.log.events[:], shown.seats

    you = visit()
    begin(you, game)
    lesson, first_sight = you.table, {}
    assert not you.sees("step-back")
    while lesson.place < len(lesson.steps) - 1:
        first_sight.setdefault(lesson.place, state())
        go_on(you, lesson)
    for place in reversed(range(lesson.place)):
        you.press(pygame.K_z, pygame.KMOD_CTRL) if by_key and not lesson.wants_undo else you.choose("step-back")
        you.settle()
        assert state() == first_sight[place]
    assert [step for step, _ in groupby(lesson.step for lesson in steps(you))] == script(game)
    assert 1 in lesson.match.game.winners


def test_back_works_with_a_card_held_and_while_cards_fly(visit):
    you = visit()
    lesson = bang_until(you, "waste")
    you.choose("card:bang-AS")
    assert you.sees("cancel")
    you.choose("step-back")
    assert (lesson.match.table.moves, lesson.hints.marked) == ([], "play schofield-KS")
    assert you.sees("end") and you.sees("step-back")
    you.app.settings.speed = "slow"
    you.move("play schofield-KS", settle=False)
    assert lesson.moving
    lesson.undo()
    you.settle()
    assert (lesson.step.say, lesson.match.table.moves) == ("lessons.bang.distance", [])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [*GAMES, *TOPICS])
def test_no_note_covers_what_it_points_at(visit, monkeypatch, game, language):
    panels = []
    for module in (play, hint_card):
        monkeypatch.setattr(module, "draw_prompt", lambda *given: panels.append(draw_prompt(*given)))
    you = visit(language=language)
    you.app.settings.text_size = 130
    begin(you, game)
    for lesson in steps(you):
        view = lesson.match.game.view(1)
        path = lesson.chooser.path(view, lesson.hints.marked) if lesson.hints.marked else []
        for spot in filter(None, map(you.app.controls.named, [*lesson.step.point.split(), *path])):
            assert not panels[-1].colliderect(spot.box), lesson.step.say


def test_a_lesson_leaves_an_unfinished_game_alone(visit):
    you = visit()
    you.choose("free-play", "no-lesson", "deal", "menu", "saloon")
    before = files(you)
    assert before
    you.choose("lesson:bang")
    list(steps(you))
    you.choose("saloon")
    assert files(you) == before
    assert you.sees("continue:bang")


def test_a_lesson_of_ones_own_may_have_its_own_words_and_a_bad_move(visit, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        "game: showdown\nlesson:\n- {say: 'Lay {a} trap', moves: [stack hit]}\n- {say: Lost, moves: [fold]}\n"
    )
    you = visit()
    you.post(pygame.DROPFILE, file=str(file))
    you.settle()
    assert "Lay {a} trap" in you.words
    you.choose("stack hit", "next")
    assert you.sees("real-game")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_note_is_used_and_short_and_every_move_has_its_task(language):
    say = Words(language)
    all_steps = [step for name in (*GAMES, *TOPICS) for step in script(name)]
    assert sorted(step.say for step in all_steps) == sorted(say.sections("lessons"))
    assert [step.say for step in all_steps if len(say(step.say)) > 215] == []
    assert [step.say for step in all_steps if step.moves and say(step.say).count("\n") != 1] == []
