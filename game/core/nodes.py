"""YAML as a tree of untyped text that remembers its lines.

The tree is built here from the parser's events, because PyYAML's own loader guesses types (`no`, `010`, `1:30`),
lets a duplicate key win, and recurses without limit.
"""

from typing import Any

import yaml
from msgspec import Struct

from game.core.encoding import UNREADABLE, decode
from game.core.errors import TableError, quoted
from game.core.limits import MOST_ALIASES, MOST_DEPTH, MOST_DIRECTIVES, MOST_LETTERS, MOST_VALUES

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"nested too deeply: the limit is {MOST_DEPTH} levels"
_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "bool", "null", "seq", "map"))}


class Word(Struct, gc=False):
    line: int  # 0 for one that comes from no file
    text: str
    bare: bool = True  # written without quotes


class Items(Struct):
    line: int
    items: list["Node"]


class Keys(Struct):
    line: int
    pairs: dict[str, tuple[Word, "Node"]]  # by the key in lower case


Node = Word | Items | Keys


def is_empty(node: Node) -> bool:
    return isinstance(node, Word) and node.bare and node.text.casefold() in ("", "~", "null")


def parse(raw: bytes) -> Keys:
    """The keys of a file's one document."""
    text = decode(raw)
    if text.count("\n%") > MOST_DIRECTIVES:
        raise TableError(f"too many lines start with %: the limit is {MOST_DIRECTIVES}")
    try:
        documents = [node for node in _Builder(text).documents() if not is_empty(node)]
    except yaml.YAMLError as error:
        raise TableError(_explain(error, text.split("\n"))) from error
    if not documents:
        raise TableError("line 1: the file is empty")
    if len(documents) > 1:
        raise TableError(f"line {documents[1].line}: a second document starts here; a file holds only one")
    if not isinstance(documents[0], Keys):
        raise TableError(f"line {documents[0].line}: expected lines of 'key: value', with a space after the colon")
    return documents[0]


class _Builder:
    def __init__(self, text: str) -> None:
        self._next: Any = _LOADER(text).get_event
        self._garbled = UNREADABLE in text
        self._anchors: dict[str, tuple[Node, int]] = {}  # each with the number of values in it
        self._values = self._aliases = 0

    def documents(self) -> list[Node]:
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                documents.append(self._node(event, 1))
        return documents

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if event.tag not in _HARMLESS_TAGS:
            raise TableError(f"line {line}: the tag {quoted(event.tag)} is not allowed; put text in quotes")
        before = self._values
        self._count(1, line)
        node = self._word(event, line) if isinstance(event, yaml.ScalarEvent) else self._collection(event, line, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _word(self, event: Any, line: int) -> Word:
        if len(event.value) > MOST_LETTERS:
            raise TableError(f"line {line}: a value is too long: the limit is {MOST_LETTERS:,} characters")
        if self._garbled and UNREADABLE in event.value:
            raise TableError(f"line {line}: some letters are in an unknown encoding; save the file as UTF-8")
        return Word(line, event.value, not event.style)

    def _collection(self, start: Any, line: int, depth: int) -> Node:
        if depth > MOST_DEPTH:
            raise TableError(f"line {line}: {_TOO_DEEP}")
        items = []
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            items.append(self._node(event, depth + 1))
        return Items(line, items) if isinstance(start, yaml.SequenceStartEvent) else _keys(line, items)

    def _alias(self, name: str, line: int) -> Node:
        self._aliases += 1
        if self._aliases > MOST_ALIASES:
            raise TableError(f"line {line}: too many aliases: the limit is {MOST_ALIASES:,}")
        # An anchor is known only once it is complete, so nothing can contain itself.
        if name not in self._anchors:
            raise TableError(f"line {line}: the alias {quoted('*' + name)} has no complete anchor before it")
        node, size = self._anchors[name]
        self._count(size, line)
        return node

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            raise TableError(f"line {line}: too many values, with aliases written out: the limit is {MOST_VALUES:,}")


def _keys(line: int, items: list[Node]) -> Keys:
    pairs: dict[str, tuple[Word, Node]] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, Word):
            raise TableError(f"line {key.line}: a key must be a single word")
        name = key.text.strip().casefold()
        if name in pairs:
            first = pairs[name][0].line
            raise TableError(f"line {key.line}: duplicate key {quoted(key.text)}; it is already given on line {first}")
        pairs[name] = key, value
    if "<<" in pairs:
        key, merged = pairs.pop("<<")
        for source in merged.items if isinstance(merged, Items) else [merged]:
            if not isinstance(source, Keys):
                raise TableError(f"line {key.line}: '<<' can merge only keys with values")
            pairs = source.pairs | pairs
    return Keys(line, pairs)


def _explain(error: yaml.YAMLError, lines: list[str]) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return f"not valid YAML: {' '.join(str(error).split())}"
    number = min(error.problem_mark.line + 1, len(lines))
    if "nesting depth" in str(error.problem):  # the parser reads ahead, and may meet a limit of its own first
        return f"line {number}: {_TOO_DEEP}"
    if lines[number - 1].lstrip(" ").startswith("\t"):
        return f"line {number}: a tab is used for indenting; use spaces"
    begun = f", {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    return f"line {number}: not valid YAML ({error.problem}{begun}); check the indents, colons, brackets and quotes"
