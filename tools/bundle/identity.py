"""How the program names itself to Windows and macOS: its icon and its version."""

import re
import sys
from pathlib import Path

from game import __version__
from tools.bundle import PROGRAM, TITLE, icons

_NOTICE = "An unofficial fan work. Its code and art are under the MIT licence."


def icon_file(work: Path) -> str | None:
    """A Linux program holds no icon: its desktop entry names one."""
    if sys.platform not in ("win32", "darwin"):
        return None
    name, data = ("icon.ico", icons.ico()) if sys.platform == "win32" else ("icon.icns", icons.icns())
    (work / name).write_bytes(data)
    return str(work / name)


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # imports on Windows alone

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    facts = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "LegalCopyright": _NOTICE,
        "OriginalFilename": f"{PROGRAM}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    # Both codes say: American English, in UTF-16.
    strings = info.StringTable("040904B0", [info.StringStruct(key, value) for key, value in facts.items()])
    translation = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([strings]), info.VarFileInfo([translation])],
    )


def mac_properties() -> dict[str, object]:
    return {
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": _NOTICE,
    }
