"""Writes plain data as YAML that is pleasant to edit. PyYAML's emitter is too slow to run after every move."""

import re
from functools import lru_cache
from typing import Any

_PLAIN = re.compile(r"[^\W\d_][\w-]*(?: [\w-]+)*")
# Other YAML readers would take these for a switch or for nothing.
_RESERVED = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null"))


def to_yaml(keys: dict[str, Any]) -> str:
    """A line for each key, and for each item of a top-level list."""
    lines = []
    for key, value in keys.items():
        if value and isinstance(value, list):
            lines.append(f"{key}:")
            lines += [f"  - {_inline(item)}" for item in value]
        else:
            lines.append(f"{key}: {_inline(value)}")
    return "\n".join(lines) + "\n"


def _inline(value: Any) -> str:
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(key)}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return "null" if value is None else str(value).lower()


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.casefold() not in _RESERVED:
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return "\\" + letter
    if "\ud800" <= letter <= "\udfff":  # half of a letter, which YAML cannot hold
        letter = "\ufffd"
    if letter.isprintable() and letter != "\ufffd":
        return letter
    return f"\\u{ord(letter):04x}" if letter <= "\uffff" else f"\\U{ord(letter):08x}"
