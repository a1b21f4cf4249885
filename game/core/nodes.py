"""YAML as a tree of untyped text that remembers its lines.

The tree is built here from the parser's events, because PyYAML's own loader guesses types (`no`, `010`, `1:30`),
lets a duplicate key win, and recurses without limit.
"""

import re
from typing import Any

import yaml
from msgspec import Struct

from game.core import typography
from game.core.encoding import UNREADABLE, decode
from game.core.errors import TableError, quoted
from game.core.limits import MOST_ALIASES, MOST_DEPTH, MOST_DIRECTIVES, MOST_LETTERS, MOST_VALUES

HASH_ADVICE = "'#' starts a comment, so the rest of the line is not read; leave it out, or put the value in quotes"

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"nested too deeply: the limit is {MOST_DEPTH} levels"
_COMMENT = re.compile(" *+:? *+(#.{0,80})")
_NUMBER_BELOW = re.compile("( ++)(# *[0-9].{0,80})")
_COLON = re.compile(r"\s*+:")
_COMMENT_START = re.compile(r"(?<=[ \[{,])#")
_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "bool", "null", "seq", "map"))}


class Word(Struct, gc=False):
    line: int  # 0 for one that comes from no file
    text: str
    bare: bool = True  # written without quotes
    comment: str = ""  # what follows it, from the # on
    unspoken: bool = False  # the value of a key that has not even a colon, as in {night}


class Items(Struct):
    line: int
    items: list["Node"]


class Keys(Struct):
    line: int
    pairs: dict[str, tuple[Word, "Node"]]  # by the key in lower case


Node = Word | Items | Keys


def is_empty(node: Node) -> bool:
    return isinstance(node, Word) and node.bare and node.text.casefold() in ("", "~", "null")


def is_blank(node: Node) -> bool:
    """Whether nothing at all was written, not even `null`."""
    return isinstance(node, Word) and node.bare and not node.text


def parse(raw: bytes) -> Keys:
    """The keys of a file's one document."""
    text = decode(raw)
    if text.count("\n%") > MOST_DIRECTIVES:
        raise TableError(f"too many lines start with %: the limit is {MOST_DIRECTIVES}")
    documents = _mended_documents(text)
    if not documents:
        raise TableError("line 1: the file is empty")
    if len(documents) > 1:
        raise TableError(f"line {documents[1].line}: a second document starts here; a file holds only one")
    if not isinstance(documents[0], Keys):
        raise TableError(f"line {documents[0].line}: expected lines of 'key: value', with a space after the colon")
    return documents[0]


def _mended_documents(text: str) -> list[Node]:
    """A text is mended only where it makes no sense as it stands, so that a good file is never changed."""
    outcome = _documents(text)
    for mend, sign in (
        (typography.with_hyphens, typography.ODD_MARKER),
        (typography.with_straight_quotes, typography.CURLY_QUOTE),
        (typography.with_colons, None),
    ):
        suspect = isinstance(outcome, TableError) or (sign and sign.search(text) and _holds(outcome, sign))
        if suspect and (mended := mend(text)) != text:
            text, outcome = mended, _documents(mended)
    if isinstance(outcome, TableError):
        raise outcome
    return outcome


def _documents(text: str) -> list[Node] | TableError:
    """The documents, or a fault that mending may cure. A limit that is passed is raised at once."""
    try:
        return [node for node in _Builder(text).documents() if not is_empty(node)]
    except yaml.YAMLError as error:
        return TableError(_explain(error, text.split("\n")))
    except _BadKey as error:
        return TableError(str(error))


def _holds(documents: list[Node], sign: re.Pattern[str]) -> bool:
    """Whether the sign is in any word that is not free text."""
    words, waiting = set(), documents[:]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Word):
            words.add(node.text)
        elif isinstance(node, Items):
            waiting += node.items
        else:
            for name, (key, value) in node.pairs.items():
                waiting += [key] if name in typography.FREE_TEXT else [key, value]
    return any(map(sign.search, words))


class _BadKey(TableError):
    """It may be only a piece of a value, whose curly quotes did not hold it together."""


class _Builder:
    def __init__(self, text: str) -> None:
        self._next: Any = _LOADER(text).get_event
        self._garbled = UNREADABLE in text
        self._text = text
        self._lines = text.split("\n") if "#" in text else []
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
        end = event.end_mark
        comment = self._comment(end.line, end.column) if end.line < len(self._lines) else ""
        return Word(line, event.value, not event.style, comment)

    def _comment(self, row: int, column: int) -> str:
        """A value may stand indented on the line below its key, so a `#7` there belongs to the key too."""
        line = self._lines[row]
        if comment := _COMMENT.match(line, column):
            return comment[1]
        if line[column : column + 2] in (":", ": ") and row + 1 < len(self._lines):
            below = _NUMBER_BELOW.match(self._lines[row + 1])
            if below and len(line.rstrip(" ")) == column + 1 and len(below[1]) > len(line) - len(line.lstrip(" -")):
                return below[2]
        return ""

    def _collection(self, start: Any, line: int, depth: int) -> Node:
        if depth > MOST_DEPTH:
            raise TableError(f"line {line}: {_TOO_DEEP}")
        items: list[Node] = []
        listed, after = isinstance(start, yaml.SequenceStartEvent), 0
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            node = self._node(event, depth + 1)
            if not listed and isinstance(node, Word) and is_blank(node):
                node = Word(node.line, "", unspoken=not _COLON.match(self._text, after))
            items.append(node)
            after = event.end_mark.index
        return Items(line, items) if listed else keys_of(line, items)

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


def keys_of(line: int, items: list[Node]) -> Keys:
    """`items` are keys and values by turns."""
    pairs: dict[str, tuple[Word, Node]] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, Word):
            raise _BadKey(f"line {key.line}: a key must be a single word")
        name = typography.plain(key.text).strip().casefold()
        if name in pairs:
            first = pairs[name][0].line
            raise _BadKey(f"line {key.line}: duplicate key {quoted(key.text)}; it is already given on line {first}")
        # Within braces, the parser places a missing value at whatever comes next.
        if isinstance(value, Word) and is_blank(value):
            value = Word(key.line, "", comment=key.comment, unspoken=value.unspoken)
        pairs[name] = key, value
    if "<<" in pairs:
        key, merged = pairs.pop("<<")
        inherited: dict[str, tuple[Word, Node]] = {}
        for source in reversed(merged.items) if isinstance(merged, Items) else [merged]:
            if not isinstance(source, Keys):
                raise TableError(f"line {key.line}: '<<' can merge only keys with values")
            inherited |= source.pairs
        pairs = inherited | pairs
    return Keys(line, pairs)


def _explain(error: yaml.YAMLError, lines: list[str]) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return f"not valid YAML: {' '.join(str(error).split())}"
    number = min(error.problem_mark.line + 1, len(lines))
    if "nesting depth" in str(error.problem):  # the parser reads ahead, and may meet a limit of its own first
        return f"line {number}: {_TOO_DEEP}"
    if lines[number - 1].lstrip(" ").startswith("\t"):
        return f"line {number}: a tab is used for indenting; use spaces"
    if "flow" in str(error.context):  # the parser notices an unclosed bracket only later
        for index, line in enumerate(lines[:number]):
            if "#" in line and _comment_hides_bracket(line):
                return f"line {index + 1}: {HASH_ADVICE}"
    begun = f", {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    return f"line {number}: not valid YAML ({error.problem}{begun}); check the indents, colons, brackets and quotes"


def _comment_hides_bracket(line: str) -> bool:
    def left_open(text: str) -> int:
        return text.count("[") + text.count("{") - text.count("]") - text.count("}")

    start = _COMMENT_START.search(line)
    return start is not None and left_open(line[: start.start()]) > 0 > left_open(line[start.start() :])
