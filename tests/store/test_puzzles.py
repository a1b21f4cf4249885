"""What is solved, and the player's own puzzles, on a disk that fails and with two copies of the program."""

import errno

import pytest

from game.core.errors import TableError
from game.core.table import Puzzle, Table
from game.store import files
from game.store.home import Home
from tests.bang.scenes import DEAD, holding, position

SEATS = {1: holding("bang-AS"), 2: {"life": 1}, 3: DEAD, 5: DEAD, 6: DEAD}
PUZZLE = Table(game="bang", position=position(SEATS), puzzle=Puzzle(("play bang-AS at 2",)))


def reopened(folder):
    home = Home(folder)
    return home, home.puzzles.read(lambda table: table.puzzle)


def test_two_copies_keep_all_that_either_solved_and_a_hint_never_takes_the_rosette_away(tmp_path):
    one, two = Home(tmp_path).puzzles, Home(tmp_path).puzzles
    one.note_solved("a", unaided=True)
    two.note_solved("a", unaided=False)
    two.note_solved("b", unaided=False)
    later = reopened(tmp_path)[0].puzzles
    assert [(later.is_solved(key), later.is_unaided(key)) for key in "abc"] == [
        (True, True),
        (True, False),
        (False, False),
    ]
    assert sorted(path.name for path in (tmp_path / "solved").iterdir()) == ["a.solved", "a.unaided", "b.solved"]


def test_a_puzzle_is_kept_once_and_never_rewritten(tmp_path):
    Home(tmp_path).puzzles.keep("a", PUZZLE)
    (path,) = (tmp_path / "puzzles").iterdir()
    path.write_text(mine := path.read_text() + "# mine\n")
    Home(tmp_path).puzzles.keep("a", PUZZLE)
    assert reopened(tmp_path)[1] == [PUZZLE.puzzle] and path.read_text() == mine


def test_a_damaged_or_newer_file_is_named_and_loses_nothing(tmp_path):
    Home(tmp_path).puzzles.keep("a", PUZZLE)
    (tmp_path / "puzzles" / "cut.yaml").write_text("game: bang\nseats: [")
    (newer := tmp_path / "puzzles" / "newer.yaml").write_text("format: 99\n")
    home, found = reopened(tmp_path)
    assert found == [PUZZLE.puzzle]
    assert [notice.key for notice in home.notices] == ["damaged", "newer"]
    assert [path.read_text() for path in (tmp_path / "damaged").iterdir()] == ["game: bang\nseats: ["]
    assert newer.read_text() == "format: 99\n"


def test_a_table_that_is_no_puzzle_is_named_and_left(tmp_path):
    def refuse(table):
        raise TableError("puzzle: missing")

    home = Home(tmp_path)
    home.puzzles.keep("a", PUZZLE)
    assert home.puzzles.read(refuse) == []
    assert [(notice.key, notice.args["cause"]) for notice in home.notices] == [("unreadable", "puzzle: missing")]
    assert reopened(tmp_path)[1] == [PUZZLE.puzzle]


def test_what_a_full_disk_refuses_is_held_and_written_later(tmp_path):
    def full(path, data):
        raise OSError(errno.ENOSPC, "full")

    home = Home(tmp_path)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "write_whole", full)
        home.puzzles.keep("a", PUZZLE)
        home.puzzles.note_solved("a", unaided=True)
        assert home.puzzles.read(lambda table: table.puzzle) == [PUZZLE.puzzle] and home.puzzles.is_unaided("a")
        assert home.cannot_write and reopened(tmp_path)[1] == []
    home.close()
    later, found = reopened(tmp_path)
    assert found == [PUZZLE.puzzle] and later.puzzles.is_unaided("a")
