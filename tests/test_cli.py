"""The `sixgun` command, as docs/table-file.md describes it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli import main
from game.core.tablefile import dump_table
from game.games import GAMES, open_match
from tests.core.plays import played

SIXGUN = [sys.executable, str(Path(__file__).parent.parent / "main.py")]


@pytest.fixture
def file(tmp_path):
    def write(text, name=None):
        path = tmp_path / (name or f"{len(list(tmp_path.iterdir()))}.yaml")
        path.write_text(text, encoding="utf-8")
        return str(path)

    return write


@pytest.fixture
def sixgun(capsys):
    def run(*words):
        status = main(list(map(str, words)))
        out, err = capsys.readouterr()
        lines = [json.loads(line) for line in out.splitlines() if line.startswith("{")]
        return SimpleNamespace(status=status, out=out, err=err, lines=lines)

    return run


@pytest.fixture
def window(monkeypatch):
    """The calls that reach the window's two entry points."""
    calls = []
    launch = SimpleNamespace(play=lambda *args: calls.append(args) or 3, shoot=lambda *args: calls.append(args))
    monkeypatch.setitem(sys.modules, "game.ui.launch", launch)
    monkeypatch.setitem(sys.modules, "game.ui.shot", launch)
    return calls


def test_version_and_help(sixgun):
    assert sixgun("--version").out == f"sixgun {__version__}\n"
    run = sixgun("--help")
    assert run.status == 0
    assert all(f"sixgun {command}" in run.out for command in ("table", "simulate", "shot"))


def test_table_prints_a_line_a_file_and_plays_on_after_a_bad_one(sixgun, file):
    bad = file("game: cash\nmoves: [stay]")
    run = sixgun("table", file("game: showdown"), bad, file("game: cash\nmoves: [load click]"))
    message = f"{bad}: move 1: 'stay' is not legal; the legal moves are: load bang, load click, load triple"
    assert (run.status, run.err) == (2, message + "\n")
    assert [run.lines[0]["to_act"], run.lines[1], run.lines[2]["to_act"]] == [1, {"error": message}, 2]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("game: showdown\nseed: 1\nmoves: [stack hit]", "game: showdown\nseed: 2\nmoves: [stack blank]"),
        (
            "game: cash\nbank: [5, 5, 5, 5, 5]\nmoves: [load bang]",
            "game: cash\nseed: 2\nbank: [5, 5, 5, 5, 5]\nmoves: [load click]",
        ),
    ],
)
def test_a_view_and_its_hint_tell_only_what_the_seat_knows(sixgun, file, one, other):
    files = file(one), file(other)
    second = sixgun("table", "--view", 2, "--hint", *files).lines
    assert second[0] == second[1]
    assert second[0]["hint"] in second[0]["legal"]
    first = sixgun("table", files[0], "--view", 1, "--hint", files[1]).lines
    assert first[0] != first[1]
    assert first[0]["hint"] is None


def test_a_view_needs_a_seat_at_that_table(sixgun, file):
    run = sixgun("table", "--view", 3, file("game: showdown"), file("game: bang"))
    assert run.status == 2
    assert run.lines[0]["error"].endswith("--view: must be from 1 to 2, not 3")
    assert run.lines[1]["viewer"] == 3


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_legal_and_null_at_the_end(sixgun, file, name):
    begun, over = (file(dump_table(played(name, moves=moves).table)) for moves in (3, 10_000))
    lines = sixgun("table", "--hint", begun, over).lines
    assert lines[0]["hint"] in lines[0]["legal"]
    assert (lines[1]["hint"], lines[1]["to_act"], lines[1]["legal"]) == (None, None, [])


@pytest.mark.parametrize("name", GAMES)
def test_simulate_counts_the_games_that_it_writes(sixgun, tmp_path, name):
    run = sixgun("simulate", name, "--games", 5, "--seed", 40, "--bots", "easy", "--out", tmp_path / "new" / "out")
    matches = [open_match(path) for path in sorted((tmp_path / "new" / "out").iterdir())]
    seats = range(1, matches[0].game.seat_count + 1)
    assert (run.status, run.err) == (0, "")
    assert [match.table.seed for match in matches] == [40, 41, 42, 43, 44]
    assert run.lines[0].pop("seconds") > 0
    assert run.lines[0] == {
        "games": 5,
        "wins": [sum(seat in match.game.winners for match in matches) for seat in seats],
        "decisions": sum(len(match.table.moves) for match in matches),
    }


def test_a_terminal_gets_a_progress_bar(sixgun, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run = sixgun("simulate", "showdown", "--games", 7)
    assert "0/7" in run.err
    assert run.lines[0]["games"] == 7


def test_a_simulated_game_depends_on_its_seed_alone(sixgun, tmp_path):
    words = ["simulate", "cash", "--option", "Gangsters=4", "--option", "cop=yes", "--bots", "easy,random,easy,random"]
    sixgun(*words, "--games", "6", "--seed", "2", "--out", tmp_path / "one")
    subprocess.run([*SIXGUN, *words, "--games", "8", "--jobs", "2", "--out", tmp_path / "two"], check=True)
    for seed in range(2, 8):
        assert (tmp_path / f"one/cash-{seed}.yaml").read_bytes() == (tmp_path / f"two/cash-{seed}.yaml").read_bytes()
    assert open_match(tmp_path / "one/cash-2.yaml").table.options == {"gangsters": 4, "cop": True}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("simulate bnag --games 1", "did you mean 'bang'?"),
        ("simulate bang --games 0", "--games: expected a whole number from 1"),
        ("simulate bang --games 1 --jobs x", "--jobs: expected a whole number"),
        (f"simulate bang --games 2 --seed {2**64 - 1}", "--seed, for 2 games: must be"),
        ("simulate bang --games 1 --option levle=1", "did you mean 'level'?"),
        ("simulate bang --games 1 --option level=5", "level: must be from 0 to 4"),
        ("simulate bang --games 1 --option level=", "expected a whole number"),
        ("simulate bang --games 1 --option night", "expected night=VALUE"),
        ("simulate bang --games 1 --option level=1 --option level=2", "given twice"),
        ("simulate bang --games 1 --bots easy,easy", "takes one bot"),
        ("simulate cash --games 1 --bots easy,easy", "each of the 6 seats"),
        ("simulate cash --games 1 --bots esay", "did you mean 'easy'?"),
        ("shot a.yaml --out a.png --size 1280", "expected a size such as 1280x720"),
        ("shot a.yaml --out a.png --size 0x0", "from 320x200"),
        ("shot missing.yaml --out a.png", "missing.yaml: there is no such file"),
        ("tabel a.yaml", "did you mean 'sixgun table ...'?"),
        ("--lang de", "invalid choice"),
    ],
)
def test_bad_arguments_are_explained(sixgun, words, message):
    run = sixgun(*words.split())
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_an_out_that_cannot_be_written_is_named(sixgun, file, window):
    table = file("game: bang")
    for run in (sixgun("simulate", "bang", "--games", 1, "--out", table), sixgun("shot", table, "--out", table)):
        assert run.status == 2
        assert run.err.startswith(f"{table}: ")
    assert not window


def test_the_window_gets_its_arguments(sixgun, file, window):
    assert sixgun().status == sixgun("a.yaml", "--lang", "CS").status == 3
    assert sixgun("shot", file("game: bang\nseed: 4"), "--out", "a.png").status == 0
    sixgun("shot", file("game: cash"), "--size", "1024X640", "--out", "b.png", "--lang", "ru", "--curtain")
    assert window[:2] == [(None, None), (Path("a.yaml"), "cs")]
    assert (window[2][0].table.seed, *window[2][1:]) == (4, (1280, 720), Path("a.png"), None, False)
    assert window[3][1:] == ((1024, 640), Path("b.png"), "ru", True)


def test_table_and_simulate_do_not_import_pygame(file):
    script = "import sys; from game.cli import main; main(sys.argv[1:]); sys.exit('pygame' in sys.modules)"
    for words in (["table", file("game: bang")], ["simulate", "showdown", "--games", "1"]):
        run = subprocess.run([sys.executable, "-c", script, *words], cwd=Path(SIXGUN[1]).parent, capture_output=True)
        assert (run.returncode, run.stdout[:1]) == (0, b"{")


def test_a_windowed_build_has_no_streams(file, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["table", file("game: bang"), file("game: none")]) == 2
    assert main(["simulate", "showdown", "--games", "1"]) == 0
    sys.stdout.close()
    sys.stderr.close()


def test_a_console_without_the_letters_still_gets_the_message(file):
    path = file("game: bang\nmoves: [Мимо]", "Žofie.yaml")
    run = subprocess.run([*SIXGUN, "table", path], capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert run.returncode == 2
    assert json.loads(run.stdout)["error"].startswith(f"{path}: move 1: 'Мимо' is not legal")
    assert b"is not legal" in run.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as a bad argument")
def test_a_closed_pipe_ends_the_command_quietly(file):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*SIXGUN, "table", file("game: bang")], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")
