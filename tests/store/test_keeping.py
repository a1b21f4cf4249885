"""No game is lost: disks that fail, files that are busy, folders that move, and other copies of the program."""

import shutil
import subprocess
import sys
import threading
from datetime import date
from pathlib import Path

import pytest

from game.bang.ladder import DAILY
from game.core.limits import MOST_MOVES
from game.core.table import Player, Record, Table
from game.core.tablefile import load_table
from game.games import GAMES, load_match, new_match, open_match
from game.store import files, rescue, writer
from game.store.home import Home
from game.store.ladder import standings
from game.store.settings import Settings
from tests.core.plays import play_on, played
from tests.store.folders import WINNING_MOVE, ladder_game, names, put, sample, told

NEVER = 60  # seconds, after which a test that waits for a thread has failed


def one_move_from_a_win(home):
    put(home, "saves/bang.yaml", sample("one-move-from-win"))
    return home.resume("bang")


def win(home, match):
    match.play(WINNING_MOVE)
    home.finish(match)


def kill(home):
    home._writer.stop()
    home._saves.release()


def wins_and_saves(folder):
    home = Home(folder)
    return standings(home.finished(), "bang")[0].wins, len(home.unfinished())


def wait_for_writer(home):
    if thread := home._writer._thread:
        thread.join(NEVER)
        assert not thread.is_alive()


@pytest.mark.parametrize("fault", ["full", "read-only", "games"])
@pytest.mark.parametrize("occasion", [Home.flush, Home.close, lambda home: home.save(played("cash", moves=1))])
def test_a_win_that_the_disk_refused_is_written_at_the_next_occasion(home, disk, fault, occasion):
    match = one_move_from_a_win(home)
    disk.fault = fault
    win(home, match)
    assert (home.flush(), home.unwritten, home.cannot_write) == (False, 1, True)
    disk.mend()
    occasion(home)
    assert (home.unwritten, home.cannot_write, len(names(home.folder / "games"))) == (0, False, 1)
    assert "bang.yaml" not in names(home.folder / "saves")
    assert wins_and_saves(home.folder)[0] == 1


def test_leaving_a_table_tries_again(home, disk):
    disk.fault = "full"
    home.save(match := played("cash", moves=3))
    disk.mend()
    home.leave("cash")
    assert open_match(home.folder / "saves" / "cash.yaml").table == match.table


@pytest.mark.parametrize("in_background", [False, True])
def test_the_writer_tries_again_by_itself(home, disk, monkeypatch, in_background):
    monkeypatch.setattr(writer, "LONGEST_PAUSE", 0.001)
    match = one_move_from_a_win(home)
    if in_background:
        home.write_in_background()
    disk.fault = "full"
    win(home, match)
    assert not home.flush()
    disk.mend()
    wait_for_writer(home)
    assert (home.unwritten, len(names(home.folder / "games")), names(home.folder / "saves")) == (0, 1, [])


EXIT = """
import sys
from pathlib import Path
from game.store import writer
from game.store.home import Home
from tests.core.plays import played

writer.Writer._wake = lambda self: None  # a thread that has not had its turn yet
home = Home(Path(sys.argv[1]))
home.write_in_background()
home.finish(played("showdown"))
home.save(played("cash", moves=3))
home.settings.speed = "fast"
home.save_settings()
assert not home.folder.exists()
"""


def test_the_writer_is_flushed_at_exit(home):
    subprocess.run([sys.executable, "-c", EXIT, home.folder], cwd=Path(__file__).parents[2], check=True)
    home = Home(home.folder)
    assert (len(home.finished()), len(home.resume("cash").table.moves), home.settings.speed) == (1, 3, "fast")


def test_in_the_background_the_table_never_touches_the_disk(home, disk, monkeypatch):
    threads = set()
    monkeypatch.setattr(disk, "_refusal", lambda *_: threads.add(threading.current_thread().name))
    home.write_in_background()
    match = played("bang", moves=2)
    home.save(match)
    home.leave("bang")
    assert [save.table for save in home.on_offer] == [match.table]
    home.finish(play_on(match))
    home.give_up_match(played("cash", moves=1))
    home.save_settings()
    assert home.on_offer == []
    wait_for_writer(home)
    assert (threads, len(names(home.folder / "games"))) == ({"writer"}, 2)


def test_an_error_in_the_background_is_raised_by_check(home, monkeypatch):
    monkeypatch.setattr(files, "write_whole", lambda *_: 1 / 0)
    home.write_in_background()
    home.save(played("cash", moves=1))
    wait_for_writer(home)
    with pytest.raises(ZeroDivisionError):
        home.check()
    assert home.unwritten == 1


def test_an_ending_that_only_saves_would_take_is_filed_after_a_kill(home, disk):
    match = one_move_from_a_win(home)
    disk.fault = "games"
    win(home, match)
    kill(home)
    disk.mend()
    assert wins_and_saves(home.folder) == (1, 0)


def test_an_ending_that_another_copy_stranded_is_filed_by_the_one_that_began_the_game(home, disk):
    one_move_from_a_win(home)
    home.leave("bang")
    other = Home(home.folder)
    match = other.resume("bang")
    disk.fault = "games"
    win(other, match)
    assert home.unfinished() == []
    kill(other)
    disk.mend()
    assert (standings(home.finished(), "bang")[0].wins, home.unfinished()) == (1, [])


@pytest.mark.parametrize("changes", range(10))
def test_a_kill_while_a_save_with_no_identity_is_won_leaves_one_game(home, disk, changes):
    match = one_move_from_a_win(home)
    disk.changes_left = changes
    win(home, match)
    kill(home)
    disk.mend()
    assert wins_and_saves(home.folder) in [(1, 0), (0, 1)]


@pytest.mark.parametrize("first_place_works", [True, False])
def test_rescued_games_come_home_at_the_next_start(home, disk, tmp_path, monkeypatch, first_place_works):
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    first, second = rescue.places(home.folder)
    assert (first.parent, second.parent) == (tmp_path, tmp_path / "temporary")
    if not first_place_works:
        first.touch()
    match = one_move_from_a_win(home)
    disk.fault = "read-only"
    win(home, match)
    home.save(going := played("cash", moves=3))
    place = home.rescue()
    assert place == (first if first_place_works else second)
    home.close()

    still_failing = Home(home.folder)
    assert (len(still_failing.finished()), [save.table for save in still_failing.unfinished()]) == (1, [going.table])
    still_failing.close()
    assert len(names(place)) == 2

    disk.mend()
    mended = Home(home.folder)
    assert mended.resume("cash").table == going.table
    assert (names(place), wins_and_saves(home.folder), mended.notices) == ([], (1, 1), [])
    assert not place.exists()


def test_a_rescued_game_that_was_finished_after_all_is_not_offered(home, disk):
    disk.fault = "full"
    home.save(match := played("cash", moves=3))
    assert home.rescue()
    disk.mend()
    home.finish(play_on(match))
    home.close()
    again = Home(home.folder)
    assert (again.unfinished(), len(again.finished())) == ([], 1)


def test_rescue_says_so_when_no_place_takes_the_games(home, disk):
    for place in rescue.places(home.folder):
        place.touch()
    disk.fault = "full"
    home.finish(played("cash"))
    assert home.rescue() is None


@pytest.fixture
def hold(disk, monkeypatch):
    """Hold a file until the program has paused for it a few times."""
    pauses = []

    def pause(seconds):
        pauses.append(seconds)
        if len(pauses) % 4 == 0:
            disk.mend()

    monkeypatch.setattr(files, "PATIENCE", NEVER)
    monkeypatch.setattr(files.time, "sleep", pause)
    return lambda path: disk.busy.add(path)


def test_a_save_that_is_busy_for_a_moment_is_waited_for(home, hold):
    path = home.folder / "saves" / "cash.yaml"
    home.save(match := played("cash", moves=2))
    hold(path)
    home.save(play_on(match, 1))
    home.leave("cash")
    assert (names(path.parent), open_match(path).table) == (["cash.yaml"], match.table)
    hold(path)
    again = Home(home.folder)
    match = again.resume("cash")
    hold(path)
    again.finish(play_on(match))
    assert (names(path.parent), home.notices, again.notices) == ([], [], [])


def test_settings_and_finished_games_that_are_busy_for_a_moment_are_waited_for(home, hold):
    hold(path := put(home, "settings.yaml", b"speed: fast"))
    home = Home(home.folder)
    assert home.settings.speed == "fast"
    hold(path)
    home.settings.language = "it"
    home.save_settings()
    assert Home(home.folder).settings == Settings(speed="fast", language="it")
    hold(put(home, "games/won.yaml", sample("won-rung1")))
    assert (len(home.finished()), home.notices) == (1, [])


def test_settings_that_stay_busy_are_taken_up_later(home, disk):
    disk.busy = {put(home, "settings.yaml", b"speed: fast\nlanguage: cs")}
    home = Home(home.folder)
    home.settings.language = "it"
    home.save_settings()
    disk.mend()
    home.flush()
    assert home.settings == Home(home.folder).settings == Settings(speed="fast", language="it")
    assert not (home.folder / "damaged").exists()


def test_moves_made_while_the_save_stays_busy_survive_a_kill(home, disk):
    home.save(match := played("cash", moves=2))
    disk.busy = {home.folder / "saves" / "cash.yaml"}
    home.save(play_on(match, 3))
    kill(home)
    again = Home(home.folder)
    assert [save.table for save in again.unfinished()] == [match.table]
    disk.mend()
    assert again.resume("cash").table.moves == match.table.moves
    assert names(home.folder / "saves") == ["cash.yaml"]


def test_a_busy_save_is_not_taken_for_the_game_that_it_held_before(home, disk):
    watcher = Home(home.folder)
    home.save(first := played("cash", 1, 2))
    assert len(watcher.unfinished()) == 1
    home.finish(play_on(first))
    home.save(second := played("cash", 2, 9))
    home.close()
    disk.busy = {home.folder / "saves" / "cash.yaml"}
    assert [save.busy for save in watcher.unfinished()] == [True]
    assert (watcher.resume("cash"), told(watcher)) == (None, [("busy", "cash.yaml")])
    disk.mend()
    assert watcher.resume("cash").table == second.table


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not move a folder that is in use")
@pytest.mark.parametrize("poured_in", [False, True])
@pytest.mark.parametrize("finished_while_away", [False, True])
def test_a_folder_moved_away_and_back_holds_one_game(home, poured_in, finished_while_away):
    home.save(match := played("cash", moves=2))
    away = home.folder.rename(home.folder.with_name("away"))
    for _ in range(2):
        home.save(play_on(match, 1))
    home.finish(play_on(match)) if finished_while_away else home.leave("cash")
    if poured_in:
        shutil.copytree(away, home.folder, dirs_exist_ok=True)
    else:
        shutil.rmtree(home.folder)
        away.rename(home.folder)
    if not finished_while_away:
        again = home.resume("cash")
        assert again.table.moves == match.table.moves
        home.finish(play_on(again))
    home.close()
    home = Home(home.folder)
    assert (home.unfinished(), [game.counted for game in home.finished()]) == ([], [True])


def test_the_game_at_the_table_is_given_up_and_not_one_that_another_copy_left(home):
    other = Home(home.folder)
    home.save(ladder_game(seed=1))
    other.save(ladder_game(seed=2))
    other.close()
    home.give_up("bang")
    assert ([game.seed for game in home.finished()], [save.table.seed for save in home.unfinished()]) == ([1], [2])


def test_the_game_that_was_named_is_given_up_whatever_has_been_saved_since(home):
    home.save(ladder_game(seed=1))
    home.leave("bang")
    [named] = home.unfinished()
    other = Home(home.folder)
    other.save(ladder_game(seed=2))
    other.close()
    for _ in range(2):
        home.give_up_saved(named)
    assert ([game.seed for game in home.finished()], [save.table.seed for save in home.unfinished()]) == ([1], [2])


def test_a_game_that_another_copy_has_open_stays_its_own_on_a_read_only_disk(home, disk):
    home.save(played("cash", moves=2))
    disk.fault = "read-only"
    other = Home(home.folder)
    assert (other.resume("cash"), told(other)) == (None, [("other-copy", "")])


def test_a_game_that_another_copy_has_open_stays_its_own_when_its_file_is_renamed(home):
    home.save(match := played("cash", moves=2))
    (home.folder / "saves" / "cash.yaml").rename(home.folder / "saves" / "cash (conflict).yaml")
    other = Home(home.folder)
    assert (other.resume("cash"), told(other)) == (None, [("other-copy", "")])
    home.finish(play_on(match))
    assert (other.unfinished(), list((home.folder / "locks").glob("*.game.lock"))) == ([], [])


def test_a_game_played_on_from_its_ending_outlasts_a_save_from_before_the_ending(home):
    match = one_move_from_a_win(home)
    before = (home.folder / "saves" / "bang.yaml").read_bytes()
    win(home, match)
    for _ in range(2):
        match.undo()
    home.save(match)
    home.leave("bang")
    put(home, "saves/bang.yaml", before)
    assert [save.table for save in home.unfinished()] == [match.table]
    assert Home(home.folder).resume("bang").table == match.table


def test_a_file_played_on_does_not_displace_the_ladder_game(home):
    home.save(ladder := ladder_game(seed=1))
    opened = load_match(sample("won-rung1"))
    opened.table.record = Record(counts=False)
    opened.undo()
    home.save(opened)
    home.close()
    assert Home(home.folder).resume("bang").table == ladder.table


def test_each_way_of_playing_keeps_its_own_game(home):
    tables = [DAILY.table(date(2026, 1, 31)), Table(game="bang"), Table(game="bang", record=Record(counts=False))]
    for match in (ladder_game(), *map(new_match, tables)):
        home.save(match)
    assert sorted(save.way for save in Home(home.folder).unfinished()) == ["daily", "file", "free", "ladder"]


def test_a_game_too_long_for_a_file_keeps_its_last_save_and_its_result(home):
    match = played("showdown", moves=2)
    match.table.moves += ["fold"] * (MOST_MOVES - 2)
    home.save(match)
    match.table.moves.append("fold")
    home.save(match)
    assert told(home) == [("too-long", "")]
    assert len(load_table((home.folder / "saves" / "showdown.yaml").read_bytes(), GAMES).moves) == MOST_MOVES
    home.finish(play_on(match))
    [game] = Home(home.folder).finished()
    assert (game.moves, game.winners) == (len(match.table.moves), match.game.winners)
    assert load_table((home.folder / "games" / game.file).read_bytes(), GAMES).record == match.table.record
    assert (names(home.folder / "saves"), home.export(match)) == ([], None)


def test_nothing_else_that_cannot_be_read_is_written_either(home):
    match = played("showdown")
    match.table.players = [Player("x" * 5000), Player(bot="easy")]
    home.finish(match)
    again = Home(home.folder)
    assert ([game.winners for game in again.finished()], again.notices) == ([match.game.winners], [])
