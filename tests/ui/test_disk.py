"""Unfinished games in the saloon, and what the window does about a disk that is slow, busy or failing."""

import builtins
import errno
import io
import os
import threading

import pygame
import pytest

from game.bang.ladder import DAILY, RUNGS
from game.core.table import Player, Record, Table
from game.core.tablefile import dump_table
from game.games import new_match
from game.store import files, rescue
from game.store.home import Home
from game.store.identity import today
from game.ui.screens.saloon import Saloon
from game.ui.shell.disk_watch import LOOK_EVERY
from game.ui.shell.waiting import Waiting
from tests.core.plays import played
from tests.ui.test_keeping import winning_line


class Disk:
    """Refuses every write under the folders that are `full`."""

    def __init__(self, monkeypatch, tmp_path):
        self.full, self.elsewhere, write = [], tmp_path / "elsewhere", files.write_whole

        def write_unless_full(path, data):
            if any(path.is_relative_to(folder) for folder in self.full):
                raise OSError(errno.ENOSPC, "No space left on device")
            write(path, data)

        monkeypatch.setattr(files, "write_whole", write_unless_full)
        monkeypatch.setattr(rescue, "places", lambda home: [self.elsewhere])


@pytest.fixture
def disk(monkeypatch, tmp_path):
    return Disk(monkeypatch, tmp_path)


def rung_one(seed, moves=()):
    options = dict(RUNGS[0].options)
    return new_match(Table(game="bang", seed=seed, options=options, moves=list(moves), record=Record(rung=1)))


def drop(you, folder, match):
    file = folder / "a game.yaml"
    file.write_text(dump_table(match.table), encoding="utf-8")
    you.post(pygame.DROPFILE, file=str(file))
    you.settle()


def win_on_a_full_disk(visit, disk):
    seed, moves = winning_line(RUNGS[0].options)
    you = visit()
    you.sit(rung_one(seed, moves[:-1]))
    you.table.save()
    disk.full.append(you.saved().folder)
    you.move(moves[-1])
    you.saved()
    you.settle()
    assert "Nothing can be saved just now" in you.words
    you.choose("ok")
    assert "Cannot save just now" in you.words
    you.choose("saloon")
    return you


def wins(visit):
    return [game.won for game in visit().app.home.finished()]


def test_each_way_of_playing_keeps_its_own_game(visit, tmp_path):
    you, seeds = visit(), []
    for way_in in (["play:bang", "no-lesson", "deal"], ["daily", "deal"], ["free-play", "deal"], []):
        you.choose(*way_in) if way_in else drop(you, tmp_path, played("bang", 2, moves=3))
        seeds.append(you.table.match.table.seed)
        you.choose("menu", "saloon")
    you = visit()
    captions = ["Free play  ·  0 moves", "Deal of the day  ·  0 moves", "Greenhorn  ·  0 moves", "Practice game"]
    assert "\n".join(captions) in you.words
    for place, seed in enumerate([*seeds[2::-1], seeds[3]]):
        you.choose(f"unfinished:bang:{place}")
        assert you.table.match.table.seed == seed
        you.choose("menu", "saloon")
    assert you.app.home.finished() == []


def test_enter_continues_the_game_played_last(visit):
    visit().app.home.save(rung_one(5))
    you = visit()
    you.press(pygame.K_RETURN)
    you.settle()
    assert you.table.match.table.seed == 5


def test_any_number_of_unfinished_games_can_be_reached(visit):
    you = visit()
    for seed in range(13):
        you.app.home.save(rung_one(seed))
    you.settle()
    you.choose("unfinished:bang:3", "more", "unfinished:1")
    assert you.table.match.table.seed == 0


def test_a_save_from_another_copy_appears_by_itself(visit):
    you = visit()
    other = Home(you.app.home.folder)
    other.save(rung_one(5))
    other.close()
    you.wait(LOOK_EVERY)
    you.settle()
    assert you.sees("continue:bang")


def test_the_game_that_is_named_is_the_one_given_up(visit):
    you = visit()
    you.app.home.save(rung_one(1))
    you.settle()
    you.choose("play:bang", "no-lesson", "deal")
    other = Home(you.saved().folder)
    other.save(rung_one(2))
    other.close()
    you.choose("give-up-and-start")
    assert [game.seed for game in you.app.home.finished()] == [1]
    assert 2 in [save.table.seed for save in you.app.home.unfinished()]


def test_nothing_starts_if_the_game_to_give_up_is_open_in_another_copy(visit):
    you = visit()
    other = Home(you.app.home.folder)
    other.save(rung_one(2))
    you.wait(LOOK_EVERY)
    you.settle()
    you.choose("play:bang", "no-lesson", "deal", "give-up-and-start")
    assert "open in another" in you.words
    assert [save.table.seed for save in you.app.home.unfinished()] == [2]
    other.close()


def test_giving_up_at_the_table_ends_that_game_and_no_other(visit):
    you = visit()
    you.sit(rung_one(1))
    other = Home(you.app.home.folder)
    other.save(rung_one(2))
    other.close()
    you.choose("menu", "give-up", "give-up")
    assert [game.seed for game in you.app.home.finished()] == [1]


def test_undoing_a_finished_file_leaves_continue_to_the_ladder(visit, tmp_path):
    you = visit()
    you.app.home.save(rung_one(5))
    drop(you, tmp_path, played("bang", 2))
    you.choose("undo", "menu", "saloon", "continue:bang")
    assert you.table.match.table.seed == 5


def test_a_deal_that_was_given_up_has_been_seen(visit):
    you = visit()
    you.choose("daily", "no-lesson", "deal")
    assert not you.table.match.table.record.seen
    you.choose("menu", "give-up", "give-up", "deal")
    assert you.table.match.table.record.seen
    assert visit().app.home.resume("bang").table.record.seen


def test_a_deal_that_is_open_in_another_way_has_been_seen(visit):
    you = visit()
    you.app.home.save(new_match(Table(game="bang", seed=DAILY.table(today()).seed)))
    you.choose("daily", "no-lesson", "deal")
    assert you.table.match.table.record.seen


def test_a_fresh_deal_counts_after_an_ending_was_undone(visit):
    you = visit()
    you.choose("play:showdown", "no-lesson", "starter:2", "deal")
    you.play_out()
    you.choose("undo")
    you.play_out(1)
    you.choose("again")
    assert you.table.match.table.record.counts


def test_among_friends_the_winner_is_named_and_nobody_else_has_won(visit):
    you, match = visit(), played("showdown", 1)
    match.table.players = [Player("Ann"), Player("Bo")]
    you.app.home.finish(match)
    winner = match.table.players[match.game.winners[0] - 1].name
    you.choose("replays")
    assert f"{winner} wins!" in you.words and "Won" not in you.words
    you.choose("back", "records", "game:showdown")
    assert f"{winner}\n1\n1\n1\n1" in you.words and "Latest games" not in you.words


def test_every_bad_file_is_named_with_its_cause(visit, tmp_path):
    (folder := tmp_path / "home" / "games").mkdir(parents=True)
    for number in range(4):
        (folder / f"bad{number}.yaml").write_text(f"game: bang\nseed: {number}\nmoves: [dance]\n", encoding="utf-8")
    you = visit()
    told = you.words
    you.choose("more")
    told += you.words
    assert all(f"bad{number}.yaml" in told for number in range(4)) and told.count("dance") == 4
    you.choose("ok", "replays", "left-out")
    assert you.words.count("dance") == 3


def test_a_win_reaches_the_disk_by_itself_once_it_can(visit, disk):
    you = win_on_a_full_disk(visit, disk)
    you.press(pygame.K_ESCAPE)
    assert "saved after every move" not in you.words
    disk.full.clear()
    you.choose("quit", settle=False)
    you.think()
    assert not you.app.running
    assert wins(visit) == [True]


def test_quit_says_what_is_not_saved_and_offers_another_place(visit, disk):
    you = win_on_a_full_disk(visit, disk)
    you.post(pygame.WINDOWCLOSE)
    you.post(pygame.QUIT)
    you.settle()
    assert you.app.running and "1 game could not be saved" in you.words
    you.choose("try-again", "stay")
    assert isinstance(you.app.scene, Saloon)
    disk.full.append(disk.elsewhere)
    you.choose("quit", "save-elsewhere")
    assert "No other folder" in you.words
    disk.full.pop()
    you.choose("try-again", "save-elsewhere")
    assert str(disk.elsewhere) in you.words
    you.choose("quit")
    assert not you.app.running
    you.app.home.close()
    disk.full.clear()
    assert wins(visit) == [True]


@pytest.mark.parametrize(
    ("answers", "kept"), [([], [True]), (["quit", "quit-anyway"], [])], ids=["unasked", "declined"]
)
def test_with_nobody_to_ask_a_game_is_rescued_anyway(visit, disk, answers, kept):
    you = win_on_a_full_disk(visit, disk)
    you.choose(*answers)
    you.app.disk_watch.close()
    disk.full.clear()
    assert wins(visit) == kept


def test_a_long_wait_for_the_disk_is_shown_and_takes_no_clicks(visit, monkeypatch):
    you, free = visit(), threading.Event()
    you.app.home.save(rung_one(5))
    you.settle()
    resume = you.app.home.resume_saved
    monkeypatch.setattr(you.app.home, "resume_saved", lambda save: free.wait() and resume(save))
    you.choose("continue:bang", settle=False)
    you.wait(0.2)
    you.wait(0.2)
    you.press(pygame.K_ESCAPE)
    assert isinstance(you.app.scene, Waiting) and "One moment" in you.words and not you.app.controls.spots
    free.set()
    you.settle()
    assert you.table.match.table.seed == 5


def test_the_drawing_thread_never_touches_the_data_folder(visit, monkeypatch, tmp_path):
    you, touched = visit(), {}
    you.app.home.finish(played("bang", 1))

    def watch(module, name):
        real = getattr(module, name)

        def watched(path, *more, **how):
            if str(path).startswith(str(tmp_path / "home")):
                touched.setdefault(threading.current_thread() is threading.main_thread(), (name, path))
            return real(path, *more, **how)

        monkeypatch.setattr(module, name, watched)

    watch(builtins, "open")
    watch(io, "open")
    for name in ("open", "stat", "scandir", "listdir", "replace", "mkdir"):
        watch(os, name)
    you.choose("records", "back", "replays", "game:0", "export", "ok", "play-on", "menu", "give-up", "give-up")
    you.choose("daily", "no-lesson", "deal", "menu", "give-up", "give-up", "replay", "back", "copy", "back")
    you.choose("free-play", "deal", "menu", "saloon", "free-play", "deal", "give-up-and-start", "menu", "saloon")
    you.choose("settings", "speed:instant", "text-size:115", "back", "continue:bang")
    you.play_out()
    drop(you, tmp_path, played("bang", 2, moves=3))
    monkeypatch.undo()
    assert touched.keys() == {False}, touched
