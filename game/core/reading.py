"""Reads a tree of text as the type that is wanted there: `no` is a switch in one place and a name in another."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from game.core.errors import NewerFormat, TableError, known, quoted, within
from game.core.nodes import HASH_ADVICE, Items, Keys, Node, Word, is_blank, is_empty, keys_of
from game.core.typography import FREE_TEXT, plain

Place = tuple[str, ...]
Fields = Mapping[str, inspect.Field]

_SWITCHES = dict.fromkeys(("true", "yes", "on", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "n", "0"), False
)
# A leading zero is only a zero: nobody means octal.
_DECIMAL = re.compile(r"([-+]?)([0-9]+(?:_[0-9]+)*)(?:\.0+)?")
_MOST_DIGITS = 100  # Python refuses to convert a few thousand
_HEXADECIMAL = re.compile(r"0x[0-9a-f]{1,16}")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LISTS = (inspect.ListType, inspect.VarTupleType)
# What an item is called, in the lists whose items people count.
_ITEM_NAMES = {
    "seats": "seat",
    "moves": "move",
    "players": "player",
    "changes": "change",
    "lesson": "lesson step",
    "solution": "solution move",
}


@cache
def fields_of(struct: type) -> Fields:
    kind = inspect.type_info(struct)
    assert isinstance(kind, inspect.StructType)
    return {field.encode_name: field for field in kind.fields}


def take_format(keys: Keys, newest: int) -> None:
    """Check and remove the key `format`. It comes before all else, since a later format may have any keys."""
    if "format" not in keys.pairs:
        return
    node = keys.pairs.pop("format")[1]
    _check_comment(node, inspect.IntType(), ("format",))
    if is_empty(node):
        return
    number = _number(node, inspect.IntType(), ("format",))
    if number > newest:
        raise NewerFormat(
            f"{_where(node, ('format',))}: the file is in format {number}, from a newer Sixgun Saloon; "
            f"this one reads up to format {newest}"
        )
    if number < 1:
        raise TableError(f"{_where(node, ('format',))}: there is no format {number}; the first is 1")


def read_keys(node: Node, fields: Fields, place: Place = ()) -> dict[str, Any]:
    """The keys that are given, as plain data. A key with no value is not given, but a switch with none is on."""
    values = {}
    for name, (key, value) in _pairs(_listed_switches(node, fields), place).items():
        field = fields[name if name in fields else known(key.text, fields, "key", _where(key, place))]
        _check_comment(value, field.type, (*place, name))
        if isinstance(value, Word) and value.unspoken and not _is_switch(field):
            raise TableError(f"{_where(value, (*place, name))}: the value is missing; only a switch may stand alone")
        if not is_empty(value) or _spells_null(value, field.type) or (is_blank(value) and _is_switch(field)):
            values[name] = read(value, field.type, (*place, name))
    for name, field in fields.items():
        if field.required and name not in values:
            raise TableError(f"{_where(node, place)}: the key '{name}' is missing")
    return values


def read(node: Node, kind: inspect.Type, place: Place) -> Any:
    _check_comment(node, kind, place)
    match kind:
        case inspect.StrType():
            text = _CONTROLS.sub(" ", _word(node, "text", place))
            return text if place and place[-1] in FREE_TEXT else plain(text)
        case inspect.IntType():
            return _number(node, kind, place)
        case inspect.BoolType():
            if is_blank(node):
                return True
            word = plain(_word(node, "yes or no", place)).strip().casefold()
            if word not in _SWITCHES:
                raise _expected("yes or no", node, place)
            return _SWITCHES[word]
        case inspect.LiteralType():
            choices = {str(value): value for value in kind.values}
            return choices[known(_word(node, "a word", place), choices, "value", _where(node, place))]
        case inspect.StructType():
            return read_keys(node, fields_of(kind.cls), place)
        case inspect.DictType():
            return {
                read(Word(key.line, name), kind.key_type, place): read(value, kind.value_type, (*place, quoted(name)))
                for name, (key, value) in _pairs(node, place).items()
            }
        case inspect.ListType() | inspect.VarTupleType():
            items = enumerate(_items(node, place), 1)
            return [read(item, kind.item_type, _item_place(place, number)) for number, item in items]
        case inspect.TupleType():
            if len(given := _items(node, place)) != len(kind.item_types):
                raise TableError(f"{_where(node, place)}: expected {len(kind.item_types)} items, not {len(given)}")
            return [read(item, item_kind, place) for item, item_kind in zip(given, kind.item_types, strict=True)]
        case inspect.UnionType():
            return read(node, _likeliest(node, kind), place)
    raise TypeError(f"a file cannot hold {kind}")


def _is_switch(field: inspect.Field | None) -> bool:
    return field is not None and isinstance(field.type, inspect.BoolType)


def _listed_switches(node: Node, fields: Fields) -> Node:
    """`night wanted` and `[night, level: 2]` as the keys that they stand for; anything else as it is."""
    if isinstance(node, Keys) or is_empty(node) or not any(map(_is_switch, fields.values())):
        return node
    items: list[Node] = []
    for item in node.items if isinstance(node, Items) else [node]:
        if isinstance(item, Keys):
            items += [half for pair in item.pairs.values() for half in pair]
            continue
        names = plain(item.text).replace(",", " ").casefold().split() if isinstance(item, Word) else []
        if not names or not all(_is_switch(fields.get(name)) for name in names):
            return node
        for name in names:
            items += [Word(item.line, name), Word(item.line, "")]
    return keys_of(node.line, items)


def _check_comment(node: Node, kind: inspect.Type, place: Place) -> None:
    """Refuse a missing value whose comment looks like the value, as in `seed: #7`. A remark is let be."""
    if isinstance(node, Word) and node.comment and is_blank(node) and _looks_like(node.comment[1:], kind):
        raise TableError(f"{_where(node, place)}: the value is missing, because {HASH_ADVICE}")


def _looks_like(comment: str, kind: inspect.Type) -> bool:
    if isinstance(kind, inspect.UnionType):
        return any(_looks_like(comment, one) for one in kind.types if not isinstance(one, inspect.NoneType))
    if isinstance(kind, (*_LISTS, inspect.TupleType, inspect.StructType, inspect.DictType)):
        return comment.startswith(("[", "{"))
    word = comment.partition(" #")[0].strip(" ,").casefold()
    # With no value a switch is on, which `night: # off for now` cannot mean.
    if isinstance(kind, inspect.BoolType) and (word in _SWITCHES or not _SWITCHES.get(_first_word(word), True)):
        return True
    if isinstance(kind, inspect.IntType) and word[:1].isdigit():
        return True
    return bool(comment[:1].strip() or _DECIMAL.fullmatch(word))


def _first_word(text: str) -> str:
    return re.split(r"\W", text, maxsplit=1)[0]


def _spells_null(node: Node, kind: inspect.Type) -> bool:
    """Where only text will do, Null is somebody's name."""
    return isinstance(kind, inspect.StrType) and isinstance(node, Word) and node.text not in ("", "~", "null")


def _likeliest(node: Node, union: inspect.UnionType) -> inspect.Type:
    kinds = [kind for kind in union.types if not isinstance(kind, inspect.NoneType)]
    fitting = [kind for kind in kinds if isinstance(kind, _LISTS) == isinstance(node, Items)] or kinds
    if isinstance(node, Word) and not _DECIMAL.fullmatch(plain(node.text).strip()):
        return next((kind for kind in fitting if not isinstance(kind, inspect.IntType)), fitting[0])
    return next((kind for kind in fitting if isinstance(kind, inspect.IntType)), fitting[0])


def _number(node: Node, kind: inspect.IntType, place: Place) -> int:
    word = plain(_word(node, "a whole number", place)).strip().casefold()
    if decimal := _DECIMAL.fullmatch(word):
        digits = decimal[2].replace("_", "").lstrip("0") or "0"
        if len(digits) > _MOST_DIGITS:
            raise TableError(f"{_where(node, place)}: the number is too long: it has {len(digits):,} digits")
        number = int(decimal[1] + digits)
    elif _HEXADECIMAL.fullmatch(word):
        number = int(word, 16)
    else:
        raise _expected("a whole number", node, place)
    if kind.ge is not None and kind.le is not None:
        within(number, kind.ge, kind.le, _where(node, place))
    return number


def _word(node: Node, wanted: str, place: Place) -> str:
    if not isinstance(node, Word):
        raise _expected(wanted, node, place)
    return node.text


def _items(node: Node, place: Place) -> list[Node]:
    if isinstance(node, Items):
        return node.items
    if is_empty(node):
        return []
    raise _expected("a list, as [a, b] or as lines that start with '- '", node, place)


def _pairs(node: Node, place: Place) -> dict[str, tuple[Word, Node]]:
    if isinstance(node, Keys):
        return node.pairs
    if is_empty(node):
        return {}
    raise _expected("keys with values, as {key: value}", node, place)


def _item_place(place: Place, number: int) -> Place:
    name = _ITEM_NAMES.get(place[-1])
    return (*place[:-1], f"{name} {number}") if name else (*place, f"item {number}")


def _where(node: Node, place: Place) -> str:
    return ", ".join((f"line {node.line}", *place) if node.line else place)


def _expected(wanted: str, node: Node, place: Place) -> TableError:
    found = quoted(node.text) if isinstance(node, Word) else "a list" if isinstance(node, Items) else "keys with values"
    return TableError(f"{_where(node, place)}: expected {wanted}, not {found}")
