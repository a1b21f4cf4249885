"""Cards, characters and moves as the screen prints them: `Cat Balou K♥` is `cat-balou-KH`."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache

from game.core.errors import nearest, unknown
from game.core.resources import DATA, load_data
from game.core.typography import plain

# The sections of a language file that name what a table file can hold.
_PIECES = ("card", "character", "event", "role", "power")
_SUITS = {sign: suit for suit, signs in {"s": "♠♤", "h": "♥♡❤", "d": "♦♢◆◇", "c": "♣♧"}.items() for sign in signs}
_SUIT, _RANK = f"[{''.join(_SUITS)}]", "(?:10|[2-9]|(?<![a-z])[jqka])"
_FACE = re.compile(rf"(?P<rank>{_RANK}) ?(?P<suit>{_SUIT})|(?P<suit_first>{_SUIT}) ?(?P<rank_last>{_RANK})\b")
_EMOJI_STYLES = re.compile("[\ufe0e\ufe0f]")
# A hyphen before a number is its sign, and a stop after one is its decimal point, so those stay.
_PUNCTUATION = re.compile(r"[!()'\"]|(?<=[^\W\d])\.|(?<! )(?<!^)-|-(?![0-9]+\b)")


def spell(move: str, legal: Collection[str], game: str = "") -> str:
    """The legal move that was meant, however it is typed; else the move as it is."""
    return move if move in legal else _meant(move, legal, game) or move


def known_piece(word: str, choices: Collection[str], what: str, place: str, game: str) -> str:
    """The card, character, event, role or power that `word` names, or an error that suggests the nearest."""
    piece = word if word in choices else _meant(word, choices, game)
    if piece is None:
        raise unknown(word, choices, what, place, nearest(_translated(word, game), choices))
    return piece


def _meant(typed: str, choices: Collection[str], game: str) -> str | None:
    spellings = _spellings(tuple(choices))
    # The language files are slow to load, and most names are their cards' own.
    return spellings.get(_bare(typed)) or spellings.get(_translated(typed, game))


@lru_cache(maxsize=16)
def _spellings(choices: tuple[str, ...]) -> dict[str, str]:
    return {_bare(choice): choice for choice in choices}


@lru_cache(maxsize=4096)
def _bare(text: str) -> str:
    """Only the words, in lower case, with a letter for each suit."""
    text = " ".join(unicodedata.normalize("NFC", _EMOJI_STYLES.sub("", plain(text))).casefold().split())
    return " ".join(_PUNCTUATION.sub(" ", _FACE.sub(_lettered, text)).split())


def _lettered(face: re.Match[str]) -> str:
    return f" {face['rank'] or face['rank_last']}{_SUITS[face['suit'] or face['suit_first']]} "


@lru_cache(maxsize=1024)
def _translated(text: str, game: str) -> str:
    if not game:
        return _bare(text)
    pieces, pattern = _printed_names(game)
    return pattern.sub(lambda name: pieces[name[0]], _bare(text))


@cache
def _printed_names(game: str) -> tuple[dict[str, str], re.Pattern[str]]:
    """Each piece by its names in every language, and a pattern that finds the longest of them."""
    pieces: dict[str, str] = {}
    for path in sorted((DATA / "lang").glob("*/*.yaml")):
        # A game's words may be in several files, and looking for its heading is far quicker than loading each.
        if f"{game}:".encode() not in path.read_bytes().splitlines():
            continue
        sections = load_data(f"lang/{path.parent.name}/{path.stem}")[game]
        for section in _PIECES:
            pieces |= {_bare(name): _bare(piece) for piece, name in sections.get(section, {}).items()}
    pieces |= {piece: piece for piece in pieces.values()}
    names = "|".join(map(re.escape, sorted(pieces, key=len, reverse=True)))
    return pieces, re.compile(rf"(?<!\S)(?:{names})(?!\S)")
