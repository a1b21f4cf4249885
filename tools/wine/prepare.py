"""The committed source, and a Windows Python that has its packages."""

import shutil
import sys
import tomllib
from pathlib import Path

from tools.wine.steps import run

_PYTHON = "3.11"
# pip reads markers as Linux, so the last three, which Windows alone needs, are named.
_TOOLS = ("pytest", "hypothesis", "fonttools", "pyinstaller", "colorama", "pefile", "pywin32-ctypes")


def remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


def copy_head(repository: Path, source: Path) -> str:
    """Returns the commit."""
    remove(source)
    run("git", "clone", "--quiet", repository, source)
    return run("git", "log", "-1", "--format=%h %s", cwd=source)


def install_python(folder: Path, source: Path) -> bool:
    """Returns whether it had to be installed. One that was left half made, or made for other packages, is not kept."""
    project = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = [*project["dependencies"], *_TOOLS]
    stamp, wanted = folder / "prepared.txt", "\n".join([_PYTHON, *packages])
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == wanted:
        return False
    remove(folder)
    run("micromamba", "create", "-qy", "--platform=win-64", "-p", folder, "-c", "conda-forge", f"python={_PYTHON}")
    remove(folder / "lib")  # a Unix-style twin of Lib
    shutil.copyfile(folder / "LICENSE_PYTHON.txt", folder / "LICENSE.txt")  # the name that the licence list looks for
    for_windows = ["--platform=win_amd64", f"--python-version={_PYTHON}", "--only-binary=:all:"]
    run(sys.executable, "-m", "pip", "install", "-q", *for_windows, "--target", folder / "Lib/site-packages", *packages)
    stamp.write_text(wanted, encoding="utf-8")
    return True
