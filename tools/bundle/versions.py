"""The versions of the LGPL libraries that come with pygame, asked of the libraries themselves."""

import ctypes
from pathlib import Path

import pygame


def library_version(beginning: str, symbol: str) -> str | None:
    """None if this system's pygame has no such library. `symbol` names a string, or with "()" a function."""
    home = Path(pygame.__file__).parent
    # Where the wheels for Windows, macOS and Linux keep them.
    for folder in (home, home / ".dylibs", home.with_name("pygame_ce.libs")):
        for path in folder.glob(f"lib{beginning}*"):
            return _read(ctypes.CDLL(str(path)), symbol).decode().rpartition("-")[2]
    return None


def _read(library: ctypes.CDLL, symbol: str) -> bytes:
    if not symbol.endswith("()"):
        return ctypes.c_char_p.in_dll(library, symbol).value or b""
    function = library[symbol.removesuffix("()")]
    function.restype = ctypes.c_char_p
    return bytes(function(None, None, None))  # mpg123 takes three places for numbers, and the rest take nothing
