"""What a word processor makes of quotes, dashes and list markers, and the way back."""

import re
from collections.abc import Callable
from functools import lru_cache

# The keys whose values are somebody's own words, in which a curly quote or a dash is meant.
FREE_TEXT = ("name", "say", "point", "hold")

_DOUBLES = "“”„‟«»″＂〝〞「」"
_SINGLES = "‘’‚‛‹›′＇´"
_DASHES = "‐‑‒–—―−﹘﹣－"
_BULLETS = "•◦▪▫‣⁃·∙●○■□◆◇►▸➢➤\uf0b7\uf0a7\uf0d8"  # the last three are Word's, from its symbol fonts
_HYPHENS = str.maketrans(dict.fromkeys(_DASHES, "-") | dict.fromkeys("\xad\u200e\u200f\u2060"))

CURLY_QUOTE = re.compile(f"[{_DOUBLES}{_SINGLES}]")
ODD_MARKER = re.compile(f"[{_DASHES}{_BULLETS}…]")

_MARKERS = re.compile(f"^ *+(?:[-*] ++|[{_DASHES}{_BULLETS}] *+)++")
_MARKER = re.compile("[^ ] ?")
_DOCUMENT_MARK = re.compile(f"(?!-+ *$)[-{_DASHES}]{{1,3}} *")
_TEXT_KEY = re.compile(f"([ -]*+)(?:{'|'.join(FREE_TEXT)}) *+: ++(?![{_DOUBLES}{_SINGLES}])", re.I)
_OPTIONS = re.compile("( *+)options *+:", re.I)
_LONE_WORD = re.compile(r"^( ++[^\W\d][\w-]*+)(?= *+$| ++#)")
_TIGHT_COLON = re.compile(r":(?=[,}\]])")
# No quote may hold another of its family, so that a line of opening quotes is still read only once.
_QUOTED = re.compile(
    rf"""(?<!\S)\#.*
    | (?P<lead>(?:^|[\[{{,:]|(?<!\S)-)\ *+)
      (?: "(?:[^"\\]|\\.)*+" | '(?:[^']|'')*+'
        | ["{_DOUBLES}] (?P<double>[^"{_DOUBLES}]*+) ["{_DOUBLES}]
        | ['{_SINGLES}] (?P<single>(?:[^'{_SINGLES}]|(?<=\w)['’](?=\w))*+) ['{_SINGLES}]
      ) (?=\ *+(?:[,:\]}}\#]|$))""",
    re.VERBOSE,
)


@lru_cache(maxsize=1024)
def plain(word: str) -> str:
    """A key, a number or another of the program's own words, with hyphens for its dashes and no curly quotes."""
    return word if word.isascii() else CURLY_QUOTE.sub("", word).translate(_HYPHENS)


def with_hyphens(text: str) -> str:
    """The text with YAML's own list markers and document marks."""

    def mend(line: str) -> str:
        if _DOCUMENT_MARK.fullmatch(line):
            return "---"
        return "..." if line == "…" else _MARKERS.sub(lambda markers: _MARKER.sub("- ", markers[0]), line)

    return _outside_free_text(text, mend)


def with_straight_quotes(text: str) -> str:
    """The text with YAML's own quotes, wherever curly ones stand round a whole key or value."""

    def straighten(found: re.Match[str]) -> str:
        inside = found["single"] if found["double"] is None else found["double"]
        return found[0] if inside is None else found["lead"] + "'" + inside.strip().replace("'", "''") + "'"

    return _outside_free_text(text, lambda line: line if line.isascii() else _QUOTED.sub(straighten, line))


def with_colons(text: str) -> str:
    """The text with a colon and a space after each switch that has no value, under `options`."""
    lines, depth = text.split("\n"), None
    for number, line in enumerate(lines):
        if line.lstrip(" ")[:1] in "#":  # or empty
            continue
        if depth is not None and _indent(line) > depth:
            lines[number] = _LONE_WORD.sub(r"\1:", line)
        elif options := _OPTIONS.match(line):
            lines[number] = _TIGHT_COLON.sub(": ", line)
            depth = None if "{" in line.partition("#")[0] else len(options[1])
        else:
            depth = None
    return "\n".join(lines)


def _outside_free_text(text: str, mend: Callable[[str], str]) -> str:
    """Mend every line but those of a name or of a lesson's text, which goes on for as long as it is indented."""
    lines, depth = text.split("\n"), None
    for number, line in enumerate(lines):
        if line.lstrip(" ")[:1] in "#" or (depth is not None and _indent(line) > depth):
            continue
        if not (key := _TEXT_KEY.match(line)):
            lines[number] = mend(line)
            key = _TEXT_KEY.match(lines[number])
        depth = len(key[1]) if key else None
    return "\n".join(lines)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
