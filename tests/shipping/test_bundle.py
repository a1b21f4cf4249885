"""The archive as a player gets it: unpacked in an awkward place, read-only, with no Python to be found."""

import configparser
import hashlib
import json
import os
import shlex
import subprocess
import sys

import pytest

from game import __version__
from game.core.resources import ASSETS, DATA
from tests.shipping.real_window import PATIENCE
from tools.bundle import FOLDER, ROOT
from tools.bundle.archive import unpacked_size

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these try the Linux bundle")
# Root can write to a read-only folder.
USER = "nobody" if sys.platform == "linux" and os.geteuid() == 0 else None


@pytest.fixture(scope="session")
def archive(xvfb, tmp_path_factory):
    """Built once, however many processes share the tests."""
    import fcntl

    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with (shared / "bundle.lock").open("wb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not any(shared.glob("dist/*.sha256")):
            subprocess.run([sys.executable, "-m", "tools.bundle", "--out", shared / "dist"], cwd=ROOT, check=True)
    (built,) = shared.glob("dist/*.tar.gz")
    return built


@pytest.fixture
def bundle(archive, folder):
    subprocess.run(["tar", "-xpf", archive, "-C", folder], check=True)
    place = (folder / FOLDER).rename(folder / "Příliš žluťoučký kůň & Пётр's café")
    subprocess.run(["chmod", "-R", "a-w", place], check=True)
    return place


def sixgun(bundle, *words):
    command = [bundle / "sixgun", *words]
    done = subprocess.run(command, env={}, cwd=bundle, user=USER, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("set_up", "bots"),
    [
        (["free-play", "no-lesson", "night"], []),
        (["play:showdown", "no-lesson", "who:2:hard"], ["hard"]),
        (["play:cash", "no-lesson", "gangsters:4", "who:2:easy", "who:3:hard"], ["easy", "hard", "normal"]),
    ],
    ids=["bang", "showdown", "cash"],
)
def test_it_plays_with_bots_and_hints(start, bundle, set_up, bots):
    you = start(bundle / "sixgun", user=USER)
    you.look()
    you.choose(*set_up)
    you.deal(7)
    you.take_hint()
    you.play(most=6)
    table = you.saved().table
    assert [player.bot for player in table.players if player.bot] == bots
    assert len(table.moves) > 6 if bots else len(table.moves) == 6
    you.quit()


def test_it_makes_sound(start, bundle, folder):
    (folder / "heard").touch()
    (folder / "heard").chmod(0o666)
    you = start(bundle / "sixgun", user=USER, env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": folder / "heard"})
    you.until(lambda: any((folder / "heard").read_bytes()), "anything but silence")


def test_its_commands_work(bundle):
    assert sixgun(bundle, "--version") == f"sixgun {__version__}\n"
    assert sum(json.loads(sixgun(bundle, "simulate", "showdown", "--games=4", "--jobs=2"))["wins"]) == 4


def test_it_holds_everything_and_is_small(bundle):
    for shipped in (ASSETS, DATA):
        assert files_in(bundle / "_internal" / "game" / shipped.name) == files_in(shipped)
    licences = bundle / "licences"
    assert "PYTHON SOFTWARE FOUNDATION" in (licences / "python.txt").read_text(encoding="utf-8")
    assert "SIL OPEN FONT LICENSE" in (licences / "fontpkg-pt-sans.txt").read_text(encoding="utf-8")
    assert (licences / "sixgun-saloon.txt").read_bytes() == (ROOT / "LICENSE").read_bytes()
    assert unpacked_size(bundle) < 45 * 2**20


def test_pygames_python_can_be_replaced_as_the_licences_say(bundle, folder):
    subprocess.run(["chmod", "u+w", bundle / "_internal" / "pygame"], check=True)
    (bundle / "_internal" / "pygame" / "__init__.py").write_text("import os\nos._exit(42)\n", encoding="ascii")
    (folder / "game.yaml").write_text("game: bang\n", encoding="ascii")
    assert subprocess.call([bundle / "sixgun", "shot", "game.yaml", "--out=shot.png"], cwd=folder, env={}) == 42


def test_the_checksum_is_the_archives(archive):
    line = archive.with_name(f"{archive.name}.sha256").read_text(encoding="ascii")
    assert line == f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"


def test_the_menu_entry_names_the_program_its_icon_and_its_window(bundle, tmp_path):
    subprocess.run([bundle / "add-to-menu.sh"], env={"PATH": os.defpath, "HOME": tmp_path}, check=True)
    file = configparser.RawConfigParser()
    file.read(tmp_path / ".local" / "share" / "applications" / "sixgun.desktop", encoding="utf-8")
    entry = file["Desktop Entry"]
    assert shlex.split(entry["Exec"]) == [str(bundle / "sixgun"), "%f"]
    assert entry["Icon"] == str(bundle / "sixgun.png")
    assert (bundle / "sixgun.png").read_bytes().startswith(b"\x89PNG")
    assert entry["StartupWMClass"] == "sixgun"
