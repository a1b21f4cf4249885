"""From a file's bytes, however an editor saved them, to text that the YAML parser accepts."""

import codecs
import re
import stat
from pathlib import Path

from game.core.errors import TableError
from game.core.limits import MOST_BYTES
from game.core.streams import read_stream

# Stands for bytes that spell nothing. They are harmless in a comment, and refused in a value.
UNREADABLE = "\ufffd"

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A code page's bytes can happen to spell these, which YAML refuses or takes for a line break.
_STRAYS = re.compile("[\x7f-\x9f\ufffe\uffff]")
_ODD_SPACES = re.compile("[\x0c\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]")
_INVISIBLE = re.compile("[\u200b\ufeff]")
# What comes along with a table copied out of a bug report.
_FENCES = re.compile(r"^```[a-z]* *$", re.MULTILINE)
_CONTROLS = re.compile("[\x00-\x08\x0b\x0e-\x1f]")


def read_bytes(path: Path, patient: bool = False) -> bytes:
    """Enough of a file to know whether it is too big, so that an endless one is refused too.

    Only a `patient` caller waits for as long as a pipe's writer takes.
    """
    mode = path.stat().st_mode
    if stat.S_ISFIFO(mode) or stat.S_ISCHR(mode):
        return read_stream(path, MOST_BYTES + 1, patient)
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def decode(raw: bytes) -> str:
    if len(raw) > MOST_BYTES:
        raise TableError(f"the file is too big: the limit is {MOST_BYTES // 2**20} MiB")
    text = raw.decode(_encoding(raw), "replace").replace("\r\n", "\n").replace("\r", "\n")
    text = text.removesuffix("\x1a")  # the end-of-file mark that DOS tools add
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise TableError(f"line {line}: this is not a text file (it has the control character {ord(control[0])})")
    text = _STRAYS.sub(UNREADABLE, _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text)))
    text = _FENCES.sub("", text)
    return "\n".join(map(_without_idle_tabs, text.split("\n"))) if "\t" in text else text


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero half of the first letter.
    if raw[:2].count(0) == 1:
        return "utf-16-be" if raw[0] == 0 else "utf-16-le"
    return "utf-8"


def _without_idle_tabs(line: str) -> str:
    """Only a tab that indents is ambiguous. Any other is a space."""
    words = line.lstrip(" \t")
    if not words or words.startswith("#"):
        return words
    return line[: -len(words)] + words.replace("\t", " ")
