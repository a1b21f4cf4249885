"""Build the bundle for this system, try it, and write its archive and checksum."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.games import GAMES
from tools.bundle import FOLDER, PROGRAM, ROOT, TITLE, icons
from tools.bundle.archive import pack, unpacked_size, write_checksum
from tools.bundle.licences import write_licences

_PATIENCE = 300  # seconds; a windowed program that fails on Windows waits for ever behind a dialog


def freeze(work: Path) -> Path:
    """The folder that PyInstaller makes."""
    places = [f"--workpath={work / 'build'}", f"--distpath={work / 'dist'}"]
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, str(ROOT / "build.spec")]
    if subprocess.call(command, env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(work / "cache")}):
        sys.exit("PyInstaller failed, for the reason above.")
    if sys.platform != "darwin":
        return work / "dist" / FOLDER
    folder = work / FOLDER
    folder.mkdir()
    (work / "dist" / f"{TITLE}.app").rename(folder / f"{TITLE}.app")
    return folder


def furnish(folder: Path) -> None:
    """What a person should find beside the program. PyInstaller puts all its own files out of sight."""
    write_licences(folder / "licences")
    shutil.copyfile(ROOT / "packaging" / "README.txt", folder / "README.txt")
    if sys.platform == "linux":
        shutil.copytree(ROOT / "packaging" / "linux", folder, dirs_exist_ok=True)
        (folder / "add-to-menu.sh").chmod(0o755)
        (folder / f"{PROGRAM}.png").write_bytes(icons.png(256))


def try_out(folder: Path, scratch: Path) -> None:
    """With no display, so that on every system a module trimmed by mistake fails the build."""
    inside = {"darwin": f"{TITLE}.app/Contents/MacOS/{PROGRAM}", "win32": f"{PROGRAM}.exe"}.get(sys.platform, PROGRAM)
    for game in GAMES:
        play = ["simulate", game, "--games=2", "--jobs=2", "--bots=hard", "--out=."]
        draw = ["shot", f"{game}-0.yaml", f"--out={game}.png"]
        for words in (play, draw):
            if subprocess.call([folder / inside, *words], cwd=scratch, stdout=subprocess.DEVNULL, timeout=_PATIENCE):
                sys.exit(f"The bundle failed at: {PROGRAM} {' '.join(words)}")


def main() -> None:
    parser = argparse.ArgumentParser("python run.py bundle", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="where to write (default: dist)")
    out = parser.parse_args().out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as work:
        folder = freeze(Path(work))
        furnish(folder)
        try_out(folder, Path(work))
        archive, unpacked = pack(folder, out), unpacked_size(folder)
    print(f"{archive}: {archive.stat().st_size / 2**20:.1f} MiB, {unpacked / 2**20:.1f} MiB unpacked")
    print(write_checksum(archive))


if __name__ == "__main__":
    main()
