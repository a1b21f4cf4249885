"""Saving, continuing, finishing and giving up, in one copy of the program and in two."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from game.core.events import Reason
from game.core.table import Table
from game.games import GAMES, new_match, open_match
from game.store.home import Home
from game.store.records import by_game
from tests.core.plays import play_on, played
from tests.store.folders import ladder_game, names


def test_nothing_is_written_until_there_is_something_to_keep(home):
    assert (home.has_save("bang"), home.resume("bang"), home.notices) == (False, None, [])
    home.give_up("bang")
    assert home.finished() == []
    assert not home.folder.exists()


def test_sixgun_home_chooses_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SIXGUN_HOME", str(tmp_path))
    assert Home().folder == tmp_path
    monkeypatch.setenv("SIXGUN_HOME", "")
    assert Home().folder.name == "sixgun-saloon"


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_saved_continued_and_filed(home, name):
    match = played(name, moves=3)
    home.save(match)
    home.leave(name)
    path = home.folder / "saves" / f"{name}.yaml"
    assert yaml.safe_load(path.read_bytes())["format"] == 2
    assert (home.is_save(path), home.is_save(home.export(match))) == (name, None)

    home = Home(home.folder)
    assert home.has_save(name)
    again = home.resume(name)
    assert again.table == match.table
    home.save(play_on(again))
    assert names(path.parent) == [path.name]
    home.finish(again)
    home.save(again)
    home.finish(again)
    [summary] = home.finished()
    assert (home.has_save(name), names(path.parent), home.notices) == (False, [], [])
    assert (summary.winners, summary.moves) == (again.game.winners, len(again.table.moves))
    assert summary.record.finished >= summary.record.started > "2"
    assert home.replay(summary).table == again.table


def test_a_game_undone_after_its_end_counts_once(home):
    match = played("bang")
    home.finish(match)
    first = match.table.moves[:]
    for _ in range(8):
        match.undo()
    home.save(match)
    home.leave("bang")
    home = Home(home.folder)
    again = play_on(home.resume("bang"), seed=1)
    assert again.table.moves != first
    home.finish(again)
    assert [game.counted for game in home.finished()] == [False, True]
    assert by_game(home.finished())["bang"].played == 1


def test_a_game_given_up_is_listed_and_is_a_loss_only_on_the_ladder(home):
    for rung in (None, 2):
        match = ladder_game(rung) if rung else new_match(Table(game="bang"))
        home.save(match)
        home.give_up("bang")
        home.save(match)  # the closing table
        assert not home.has_save("bang")
    assert [(game.record.given_up, game.won, game.counted) for game in home.finished()] == [
        (True, False, True),
        (True, False, False),
    ]


def test_a_new_game_never_takes_the_file_of_an_unfinished_one(home):
    first, second = played("cash", 1, 3), played("cash", 2, 3)
    for match in (first, second, first, second):
        home.save(play_on(match, 1))
    assert names(home.folder / "saves") == ["cash-2.yaml", "cash.yaml"]
    assert home.resume("cash", home.folder / "saves" / "cash.yaml").table == first.table
    latest = home.resume("cash")
    assert latest.table == second.table
    home.finish(play_on(latest))
    assert home.resume("cash").table == first.table


def test_a_save_that_someone_has_replaced_is_not_overwritten(home):
    match = played("bang", moves=2)
    home.save(match)
    path = home.folder / "saves" / "bang.yaml"
    path.write_text("game: bang\nseed: 99\n")
    home.save(play_on(match, 1))
    assert open_match(path).table.seed == 99
    assert home.resume("bang").table == match.table


def test_two_copies_keep_their_own_games(home):
    other = Home(home.folder)
    ours, theirs = played("cash", 1, 1), played("cash", 2, 1)
    home.save(ours)
    assert other.resume("cash") is None
    other.give_up("cash")
    assert other.notices == [Reason("other-copy", {})]
    for _ in range(3):
        other.save(play_on(theirs, 1))
        home.save(play_on(ours, 1))
    other.finish(play_on(theirs))
    home.leave("cash")
    assert other.resume("cash").table == ours.table
    assert [game.seed for game in home.finished()] == [theirs.table.seed]


RIVAL = """
import sys
from pathlib import Path
from game.store.home import Home
from tests.core.plays import play_on, played

home, first = Home(Path(sys.argv[1])), int(sys.argv[2])
print(flush=True)
sys.stdin.read()
for seed in range(first, first + 8):
    match = played("showdown", seed, 0)
    while match.game.legal:
        home.save(play_on(match, 1, seed))
    home.finish(match)
    home.save_settings()
    home.finished()
sys.exit(repr(home.notices) if home.notices else 0)
"""


def test_two_processes_at_once_lose_no_game(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    rivals = [subprocess.Popen([sys.executable, "-c", RIVAL, home.folder, first], **pipes) for first in ("0", "8")]
    for rival in rivals:
        rival.stdout.readline()
        rival.stdout.close()
    for rival in rivals:
        rival.stdin.close()
    assert [rival.wait() for rival in rivals] == [0, 0]
    seeds = sorted(played("showdown", seed, 0).table.seed for seed in range(16))
    assert sorted(game.seed for game in home.finished()) == seeds
    assert names(home.folder / "saves") == []


def test_an_export_never_replaces_a_file(home):
    match = played("showdown")
    paths = {home.export(match) for _ in range(3)}
    assert len(paths) == 3
    assert all(path.parent == home.folder / "exports" and open_match(path).table == match.table for path in paths)


def test_a_crash_log_holds_the_table_that_reproduces_it(home):
    match = played("bang", moves=4)
    log = home.log_crash("Traceback: Žofie \udc80", match)
    table = log.with_suffix(".yaml")
    assert log.parent == home.folder / "logs"
    assert open_match(table).table == match.table
    assert "Traceback: Žofie" in log.read_text("utf-8")
    assert log.read_text("utf-8").endswith(table.read_text("utf-8"))
    assert home.log_crash("no table", None).read_text("utf-8").endswith("no table\n")
