"""The ladder, undo, replays, records and settings, and what the window does when something goes wrong."""

from random import Random

import pygame
import pytest

from game.bang.ladder import RUNGS
from game.core.table import Table
from game.core.tablefile import dump_table
from game.games import new_match, open_match
from game.store.home import Home
from game.ui import launch
from game.ui.screens.saloon import Saloon
from game.ui.table.replay import ReplayScene
from tests.core.plays import played
from tools import tour


def winning_line(options):
    """A deal number, and the moves that win it."""
    for seed in range(100):
        match = new_match(Table(game="bang", seed=seed, options=dict(options)))
        while match.game.legal:
            match.play(match.rules.bot("easy")(match.game.view(match.game.to_act), Random(0)))
        if 1 in match.game.winners:
            return seed, match.table.moves
    raise AssertionError("no win")


def test_a_win_opens_the_next_rung_and_is_still_there_after_a_restart(visit):
    seed, moves = winning_line(RUNGS[0].options)
    you = visit()
    you.app.luck.randrange = lambda _: seed
    you.choose("play:bang", "no-lesson", "rung:2")
    assert not you.sees("deal")
    you.choose("rung:1", "deal")
    for move in moves:
        you.move(move)
    assert you.sees("next-rung")
    you = visit()
    you.choose("play:bang", "rung:1")
    assert "Won clean" in you.words
    you.choose("rung:3")
    assert not you.sees("deal")
    you.choose("rung:2", "deal")
    assert you.table.match.table.record.rung == 2


def test_a_new_game_never_ends_an_unfinished_one_unasked(visit):
    you = visit()
    you.choose("play:bang", "no-lesson", "deal")
    you.take_turn(lambda moves: moves[0])
    first = you.table.match.table
    you.choose("menu", "saloon", "play:bang", "deal", "continue-that")
    assert (you.table.match.table.seed, you.table.match.table.moves) == (first.seed, first.moves)
    you.choose("menu", "saloon", "play:bang", "deal")
    assert "Greenhorn  ·  1 move" in you.words and "counts as a loss" in you.words
    you.choose("give-up-and-start")
    assert you.table.match.table.seed != first.seed
    (given_up,) = you.app.home.finished()
    assert (given_up.record.rung, given_up.won) == (1, False)
    you.choose("menu", "saloon", "records")
    assert "Greenhorn\n1\n0" in you.words


@pytest.mark.parametrize("name", ["bang", "showdown", "cash"])
def test_undo_and_redo_by_button_and_by_key(visit, name):
    you = visit()
    you.sit(match := tour.tables(1)[name])
    stages = []
    for _ in range(5):
        stages.append(match.table.moves[:])
        you.take_turn(lambda moves: moves[0])
        while waiting := [button for button in ("turn", "seen") if you.sees(button)]:
            you.choose(*waiting)
    end = match.table.moves[:]
    you.choose("undo")
    you.press(pygame.K_z, pygame.KMOD_CTRL)
    you.settle()
    assert match.table.moves == stages[-2]
    assert open_match(you.saved().folder / "saves" / f"{name}.yaml").table.moves == stages[-2]
    you.choose("redo")
    you.press(pygame.K_y, pygame.KMOD_CTRL)
    assert match.table.moves == end


@pytest.mark.parametrize("name", ["bang", "showdown", "cash"])
def test_a_replay_steps_plays_exports_and_plays_on(visit, name):
    you, match = visit(), played(name, 1)
    you.app.home.finish(match)
    you.choose("replays", "game:0", "next", "next", "previous")
    replay, last = you.app.scene, len(match.table.moves)
    assert isinstance(replay, ReplayScene) and replay.place == 1
    slider = you.app.controls.named("timeline").box
    you.drag("timeline", (slider.x + slider.w * (last - 3) / last, slider.centery))
    assert replay.place == last - 3
    you.choose("play")
    for _ in range(3):
        you.settle()
    assert replay.place == last
    you.choose("export", "ok")
    (exported,) = (you.app.home.folder / "exports").iterdir()
    assert open_match(exported).table.moves == match.table.moves
    you.choose("first", "next", "next", "play-on")
    assert you.table.match.table.moves == match.table.moves[:2]
    assert not you.table.match.table.record.counts


def test_a_replay_turns_the_secrets_face_up(visit):
    you = visit()
    you.app.go.replay(played("cash", 1))
    you.settle()
    you.choose("next")
    assert you.app.controls.named("loaded:1:0") is None
    you.choose("secrets")
    assert you.app.controls.named("loaded:1:0")


def test_a_dropped_file_is_played_on_and_left_as_it_is(visit, tmp_path):
    you, match, file = visit(), played("bang", 2, moves=3), tmp_path / "a game.yaml"
    file.write_text(text := dump_table(match.table), encoding="utf-8")
    you.post(pygame.DROPFILE, file=str(file))
    you.settle()
    you.take_turn(lambda moves: moves[0])
    assert you.table.match.table.moves[:-1] == match.table.moves
    assert file.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("text", "cause"), [("game: bang\nmoves: [dance]\n", "move 1"), ("game: [", "line"), (None, "bad.yaml")]
)
def test_a_bad_file_gets_its_error_in_the_window(visit, tmp_path, text, cause):
    you, file = visit(), tmp_path / "bad.yaml"
    if text:
        file.write_text(text, encoding="utf-8")
    you.post(pygame.DROPFILE, file=str(file))
    you.settle()
    assert "That file cannot be played" in you.words and cause in you.words
    you.choose("ok")
    assert isinstance(you.app.scene, Saloon)


def test_a_file_name_that_is_not_text_is_still_shown(visit, tmp_path):
    you = visit()
    you.app.go.open_file(tmp_path / "caf\udce9.yaml")
    you.settle()
    assert "there is no such file" in you.words


def test_a_damaged_save_is_named_in_the_window(visit):
    you = visit()
    save = you.app.home.folder / "saves" / "bang.yaml"
    save.parent.mkdir(parents=True)
    save.write_text("game: bang\nmoves: [", encoding="utf-8")
    you = visit()
    (kept,) = (path for path in you.app.home.folder.rglob("*bang*") if path.is_file() and path.stat().st_size)
    assert str(kept) in you.words and kept != save and "line 2" in you.words


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(visit):
    you = visit()
    you.sit(match := played("bang", 2, moves=3))

    def fail(seconds):
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        raise ZeroDivisionError("a fault of ours")

    you.table.update = fail
    assert launch.run_guarded(you.app) == 0
    (log,) = (you.app.home.folder / "logs").glob("*.log")
    assert str(log) in you.words and "a fault of ours" in log.read_text(encoding="utf-8")
    assert open_match(log.with_suffix(".yaml")).table.moves == match.table.moves
    you = visit()
    you.choose("continue:bang")
    assert you.table.match.table.moves == match.table.moves


def test_settings_the_line_up_and_the_windows_size_survive_a_restart(visit):
    you = visit(language=None)
    you.choose("settings", "language:it", "speed:fast", "text-size:130", "reduced-motion", "count-of-three", "back")
    you.choose("play:showdown", "no-lesson", "who:2:person", "name:2")
    you.type("Žo {0} Шум")
    you.choose("back")
    you.resize((1100, 700))
    you.wait(1)
    settings = Home(you.saved().folder).settings
    assert (settings.language, settings.speed, settings.text_size, settings.window) == ("it", "fast", 130, (1100, 700))
    assert settings.reduced_motion and not settings.count_of_three
    you = visit(language=None)
    you.choose("play:showdown", "deal", "lift")
    assert you.app.say.language == "it" and "Žo {0} Шум" in you.words
