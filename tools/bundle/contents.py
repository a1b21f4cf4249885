"""What goes into the bundle, and what stays out."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from game.ui.kit.typeset import FONT_FILES, font_path
from tools.bundle import ROOT

# As PyInstaller lists a file: its place in the bundle, where it is now, and its kind.
Entry = tuple[str, str, str]

# PyInstaller follows every import that could ever run. These never do, or their importers manage without them.
_UNUSED_STANDARD = """
    _bz2 _decimal _hashlib _ssl _uuid _zstd asyncio bz2 doctest ftplib http multiprocessing.dummy
    pdb pydoc pyexpat readline sqlite3 ssl tarfile tkinter tomllib unittest urllib.request webbrowser xml xmlrpc
"""
_UNUSED_PYGAME = """
    _camera _debug _freetype _render _sdl2 camera docs examples freetype ftfont gfxdraw midi pypm sndarray
    surfarray tests
"""
# Whatever else is installed beside the game must not change the bundle.
_OPTIONAL_PACKAGES = """
    IPython OpenGL _distutils_hack attr attrs colorama importlib_metadata ipywidgets matplotlib numpy pandas pip
    pkg_resources rich setuptools tomli tomli_w typing_extensions
"""
# Every Linux desktop has these, and its graphics and sound drivers may need newer ones than the builder's.
_LEFT_TO_LINUX = ("libstdc++.so", "libgcc_s.so", "libz.so")
# The first is pygame's default font, which the game never uses. The second comes with Windows' DLLs unasked.
_UNUSED_FILES = ("freesansbold.ttf", "portmidi.dll")


def excluded_modules() -> list[str]:
    # PyInstaller stands setuptools' copy in for some packages that are absent, and fails if they are excluded too.
    names = [*_UNUSED_STANDARD.split(), *filter(find_spec, _OPTIONAL_PACKAGES.split())]
    return names + [f"pygame.{name}" for name in _UNUSED_PYGAME.split()]


def own_modules() -> list[str]:
    """All of them, since the bots are imported by name."""
    files = (path.relative_to(ROOT).with_suffix("") for path in sorted((ROOT / "game").rglob("*.py")))
    return [".".join(file.parts).removesuffix(".__init__") for file in files]


def data_files() -> list[tuple[str, str]]:
    """Each with its folder in the bundle, which is where the game looks first."""
    files = [(str(ROOT / name), f"game/{name}") for name in ("assets", "data")]
    for typeface, (package, name) in FONT_FILES.items():
        files.append((str(font_path(typeface)), str(Path(*package.split("."), name).parent)))
    return files


def trimmed(entries: list[Entry]) -> list[Entry]:
    if sys.platform == "linux":
        # pygame's libraries find each other without these links, which a memory stick could not hold.
        entries = [entry for entry in entries if entry[2] != "SYMLINK"]
    return [entry for entry in entries if not Path(entry[0]).name.startswith((*_LEFT_TO_LINUX, *_UNUSED_FILES))]


def stripped(entries: list[Entry], work: Path) -> list[Entry]:
    """On Linux, copies with no debugging symbols, which can be most of a Python's size."""
    if sys.platform != "linux":
        return entries
    lean = []
    for name, source, kind in entries:
        # pygame's come stripped and then patched, and stripping a patched library can break it.
        if not name.startswith("pygame"):
            copy = work / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            source = str(shutil.copy(source, copy))
            copy.chmod(0o755)
            subprocess.run(["strip", "--strip-unneeded", source], check=True)
        lean.append((name, source, kind))
    return lean
