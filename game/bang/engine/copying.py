"""Copying fields by name at the speed of code that spells them out, since search copies a game at every step."""

from collections.abc import Callable, Iterable
from typing import Any


def field_copier(names: Iterable[str]) -> Callable[[Any, Any], None]:
    """A function of a source and a twin. It is written out as `dataclasses` writes its methods."""
    written: dict[str, Any] = {}
    exec("def copy(source, twin):" + "".join(f"\n twin.{name} = source.{name}" for name in names), written)
    copy: Callable[[Any, Any], None] = written["copy"]
    return copy


def field_reader(names: Iterable[str]) -> Callable[[Any], tuple[Any, ...]]:
    read: Callable[[Any], tuple[Any, ...]] = eval(f"lambda source: ({''.join(f'source.{name}, ' for name in names)})")
    return read
