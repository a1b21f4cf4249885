"""Damaged files, files from a newer release, and disks that refuse."""

import os
from pathlib import Path

import pytest

from game.core.events import Reason
from game.store.home import Home
from game.store.ladder import standings
from game.store.settings import Settings
from tests.core.plays import play_on, played
from tests.store.folders import ladder_game, put, told

NEWER = b"format: 5\ngame: bang\nhats: 3\n"


def set_aside(home):
    """What is in the file that the one notice points to."""
    [notice] = home.notices
    path = Path(notice.args["path"])
    assert (notice.key, path.parent) == ("damaged", home.folder / "damaged")
    assert notice.args["cause"]
    return path.read_bytes()


@pytest.mark.parametrize("data", [b"", b"\0" * 64, b"game: bang\nmoves: [", b"game: bang\nmoves: [x]"])
def test_a_damaged_save_is_set_aside(home, data):
    put(home, "saves/bang.yaml", data)
    assert home.resume("bang") is None
    assert not home.has_save("bang")
    home.save(played("bang", moves=1))
    assert set_aside(home) == data
    assert len(home.resume("bang").table.moves) == 1


def test_a_save_is_offered_under_the_game_that_it_holds(home):
    put(home, "saves/bang.yaml", b"game: cash\nseed: 4")
    assert (home.resume("bang"), home.resume("cash").table.seed, home.notices) == (None, 4, [])


@pytest.mark.parametrize("data", [b"", b"speed: [", b"\0" * 64])
def test_damaged_settings_are_set_aside(home, data):
    put(home, "settings.yaml", data)
    home = Home(home.folder)
    assert home.settings == Settings()
    home.save_settings()
    assert set_aside(home) == data
    assert Home(home.folder).notices == []


def test_a_damaged_finished_game_is_set_aside_and_the_rest_count(home):
    home.finish(played("cash"))
    put(home, "games/torn.yaml", b"game: [")
    assert [game.game for game in home.finished()] == ["cash"]
    assert set_aside(home) == b"game: ["


def test_a_damaged_file_that_cannot_be_moved_is_never_overwritten(home):
    put(home, "damaged", b"a file, where the folder should be")
    settings, save = put(home, "settings.yaml", b"["), put(home, "saves/bang.yaml", b"[")
    home = Home(home.folder)
    home.save_settings()
    assert home.resume("bang") is None
    home.save(played("bang", moves=1))
    assert told(home) == [("unreadable", "settings.yaml"), ("unreadable", "bang.yaml")]
    assert all("not valid YAML" in notice.args["cause"] for notice in home.notices)
    assert settings.read_bytes() == save.read_bytes() == b"["


def test_files_from_a_newer_release_are_refused_and_left_alone(home):
    paths = [put(home, name, NEWER) for name in ("settings.yaml", "saves/bang.yaml", "games/a.yaml", "games/b.yaml")]
    home = Home(home.folder)
    home.settings.speed = "fast"
    home.save_settings()
    assert home.resume("bang") is None
    home.give_up("bang")
    match = played("bang", moves=2)
    home.save(match)
    assert home.resume("bang").table == match.table
    assert home.finished() == home.finished() == []
    assert sorted(told(home)) == sorted(("newer", path.name) for path in paths)
    assert [path.read_bytes() for path in paths] == [NEWER] * 4


def test_newer_settings_that_appear_while_we_run_are_left_alone(home):
    path = put(home, "settings.yaml", NEWER)
    home.save_settings()
    assert (path.read_bytes(), home.notices) == (NEWER, [Reason("newer", {"path": str(path)})])


def test_a_disk_that_refuses_gives_one_warning_and_play_goes_on(home, break_disk):
    match = play_on(ladder_game(), 2)
    home.save(match)
    save = home.folder / "saves" / "bang.yaml"
    before = save.read_bytes()
    break_disk()
    home.save(play_on(match, 2))
    assert home.notices.pop() == Reason("cannot-write", {"path": str(home.folder)})
    home.save_settings()
    home.leave("bang")
    again = home.resume("bang")
    assert again.table == match.table
    home.finish(play_on(again))
    assert not home.has_save("bang")
    assert standings(home.finished(), "bang")[0].tries == 1
    assert home.replay(home.finished()[0]).table == again.table
    home.save(played("bang", 5, 1))
    home.give_up("bang")
    assert len(home.finished()) == 2
    assert (home.export(match), home.log_crash("oh", match), home.notices) == (None, None, [])
    assert (save.read_bytes(), os.listdir(save.parent)) == (before, ["bang.yaml"])


def test_what_was_kept_in_memory_reaches_a_mended_disk_once(home, break_disk):
    ended, going = played("bang", moves=2), played("cash", moves=2)
    home.save(ended)
    mend = break_disk()
    home.finish(play_on(ended))
    home.finish(played("showdown"))
    home.save(going)
    mend()
    home.save(play_on(going, 1))
    home.leave("cash")
    for copy in (home, Home(home.folder)):
        assert [game.game for game in copy.finished()] == ["showdown", "bang"]
    assert os.listdir(home.folder / "saves") == ["cash.yaml"]
    assert copy.resume("cash").table == going.table


def test_a_game_kept_in_memory_does_not_overwrite_what_another_copy_saved_meanwhile(home, break_disk):
    mend = break_disk()
    home.save(played("cash", 1, 2))
    home.leave("cash")
    mend()
    other, theirs = Home(home.folder), played("cash", 2, 2)
    other.save(theirs)
    other.leave("cash")
    home.save(play_on(home.resume("cash"), 1))
    assert other.resume("cash").table == theirs.table


def test_a_home_that_cannot_be_a_folder_still_plays(tmp_path):
    (tmp_path / "file").touch()
    home = Home(tmp_path / "file" / "home")
    home.save(played("showdown", moves=2))
    home.finish(play_on(home.resume("showdown")))
    assert len(home.finished()) == 1
    assert [notice.key for notice in home.notices] == ["cannot-write"]


def test_only_old_drafts_are_swept_away(home):
    old, recent = put(home, "saves/.bang.yaml.1.draft", b"ga"), put(home, "saves/.bang.yaml.2.draft", b"ga")
    os.utime(old, (0, 0))
    assert not home.has_save("bang")
    home.save(played("bang", moves=1))
    assert (old.exists(), recent.exists()) == (False, True)
