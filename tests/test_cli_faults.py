"""The commands under signals, dying workers, full disks and files that are not files."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from game.cli import main
from game.core import streams
from game.core.errors import TableError
from game.core.output import write_output
from game.games import open_match
from tests.test_cli import SIXGUN

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these signals, pipes and limits are POSIX's")
PATIENCE = 60  # only so that a hang fails
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.fixture
def pipe(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "WRITER_SECONDS", 0.01)
    monkeypatch.setattr(streams, "ANSWER_SECONDS", 0.05)
    os.mkfifo(tmp_path / "pipe")
    return tmp_path / "pipe"


@pytest.fixture
def simulating(tmp_path):
    """Starts a run that is too long to finish, and waits for its first games."""
    runs = []

    def start(jobs):
        words = ["simulate", "showdown", "--games", "100000000", "--jobs", str(jobs), "--out", tmp_path]
        runs.append(subprocess.Popen([*SIXGUN, *words], start_new_session=True, preexec_fn=hear_ctrl_c, **PIPES))
        while not all((tmp_path / f"showdown-{seed}.yaml").exists() for seed in range(4)):
            assert runs[-1].poll() is None
            time.sleep(0.01)
        return runs[-1]

    yield start
    for run in runs:
        if run.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)


def hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # tests that run in the background inherit it ignored


def assert_whole_games(folder):
    for path in folder.iterdir():
        assert path.suffix == ".yaml"
        assert open_match(path).game.winners is not None


def test_a_pipe_with_no_writer_is_refused(pipe):
    with pytest.raises(TableError, match="this is a pipe"):
        open_match(pipe)
    with pytest.raises(TableError, match="a pipe, and nothing writes to it"):
        open_match(pipe, patient=True)


def test_the_window_does_not_wait_for_a_silent_writer(pipe):
    with open(pipe, "r+b", buffering=0), pytest.raises(TableError, match="no whole file came"):
        open_match(pipe)


def test_a_pipe_with_a_writer_is_a_file():
    run = subprocess.run([*SIXGUN, "table", "/dev/stdin"], input="#" * 200_000 + "\ngame: cash", **PIPES)
    assert (run.returncode, json.loads(run.stdout)["round"]) == (0, 1)


def test_a_socket_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    with socket.socket(socket.AF_UNIX) as server:
        server.bind("socket")
        with pytest.raises(TableError, match="a socket, not a file"):
            open_match(Path("socket"))


@pytest.mark.parametrize(
    "words",
    [
        "simulate bang --games 1 --option level=N",
        "simulate bang --games 1 --option night=N",
        "simulate bang --games N",
        "simulate bang --games 1 --seed N",
        "simulate bang --games 1 --jobs N",
        "table a.yaml --view N",
        "shot a.yaml --out a.png --size NxN",
    ],
)
def test_a_huge_number_gets_one_short_line(capsys, words):
    assert main(words.replace("N", "9" * 5000).split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert len(line) < 400


@pytest.mark.parametrize("module", ["yaml", "game.bang.setup", "pygame"])
def test_ctrl_c_during_an_import_is_one_line(tmp_path, module):
    (tmp_path / "a.yaml").write_text("game: bang")
    script = f"""
import signal, sys
sys.addaudithook(lambda event, args: event == "import" and args[0] == {module!r} and signal.raise_signal(signal.SIGINT))
from game.cli import main
sys.exit(main())
"""
    words = [sys.executable, "-c", script, "shot", tmp_path / "a.yaml", "--out", tmp_path / "a.png"]
    run = subprocess.run(words, cwd=Path(SIXGUN[1]).parent, preexec_fn=hear_ctrl_c, **PIPES)
    assert (run.returncode, run.stderr) == (130, "sixgun: interrupted\n")


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("send", ["kill", "killpg"])
@pytest.mark.parametrize(("number", "word"), [(signal.SIGINT, "interrupted"), (signal.SIGTERM, "terminated")])
def test_a_signal_leaves_one_line_and_whole_games(simulating, tmp_path, jobs, send, number, word):
    run = simulating(jobs)
    getattr(os, send)(run.pid, number)
    # The pipes close only when the workers have gone too.
    assert run.communicate(timeout=PATIENCE) == ("", f"sixgun: {word}\n")
    assert run.returncode == 128 + number
    assert_whole_games(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="the workers are found in /proc")
def test_a_dead_worker_is_an_error(simulating, tmp_path):
    run = simulating(2)
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == run.pid:
                worker = int(stat.parent.name)
    os.kill(worker, signal.SIGKILL)
    message = "sixgun: a worker process was killed by signal 9 before its work was done\n"
    assert (*run.communicate(timeout=PATIENCE), run.returncode) == ("", message, 2)
    assert_whole_games(tmp_path)


def test_workers_do_not_outlive_a_killed_command(simulating):
    run = simulating(2)
    run.kill()
    assert run.communicate(timeout=PATIENCE) == ("", "")


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("shot ../a.yaml --size 320x200 --out a.png", "a.png"),
        ("simulate bang --games 1 --out .", "bang-0.yaml"),
        ("simulate bang --games 4 --jobs 2 --out .", "bang-0.yaml"),
    ],
)
def test_a_full_disk_leaves_the_old_file(tmp_path, words, name):
    import resource

    (tmp_path / "a.yaml").write_text("game: bang")
    (out := tmp_path / "out").mkdir()
    (out / name).write_text("old")
    full = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))  # noqa: E731
    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run([*SIXGUN, *words.split()], cwd=out, preexec_fn=full, env=quiet, **PIPES)
    assert run.returncode == 2
    assert run.stderr.endswith(f"{Path(name).suffix}: File too large\n")
    assert run.stderr.count("\n") == 1
    assert {path.name: path.read_text() for path in out.iterdir()} == {name: "old"}


def test_output_goes_through_a_link_or_a_pipe(tmp_path, pipe):
    (tmp_path / "link").symlink_to("file")
    write_output(tmp_path / "link", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"
    with open(pipe, "r+b", buffering=0) as reader:
        write_output(pipe, b"new")
        assert reader.read(3) == b"new"


def test_a_simulated_game_does_not_count(tmp_path):
    main(["simulate", "bang", "--games", "1", "--bots", "easy", "--out", str(tmp_path)])
    lines = (tmp_path / "bang-0.yaml").read_text().splitlines()
    assert lines[0] == "# Played by bots: easy"
    assert "record: {counts: false}" in lines
