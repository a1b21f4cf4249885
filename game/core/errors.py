"""The ways in which input is refused."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches

from game.core.typography import plain

_LONGEST_QUOTE = 60


class TableError(Exception):
    """A table file that cannot be played. The message names the place and the cause."""


class NewerFormat(TableError):
    """A file that a later release wrote. It is not damaged, and must be left alone."""


class BadMove(TableError):
    """A table file with a move that cannot be made."""

    number = 0  # of the move, from 1


class IllegalMove(Exception):
    """A move that the rules do not allow now. The game is unchanged."""

    def __init__(self, move: str, legal: Sequence[str]) -> None:
        cause = f"the legal moves are: {', '.join(legal)}" if legal else "the game is over"
        near = nearest(move, legal)
        super().__init__(f"{quoted(move)} is not legal{f' (did you mean {quoted(near)}?)' if near else ''}; {cause}")


def quoted(text: str) -> str:
    """Someone's words, made short and safe enough to repeat in a message."""
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[:_LONGEST_QUOTE])
    return f"'{shown}{'...' if len(text) > _LONGEST_QUOTE else ''}'"


def nearest(word: str, choices: Collection[str]) -> str | None:
    spellings = {choice.casefold(): choice for choice in choices}
    near = get_close_matches(word.strip().casefold()[:_LONGEST_QUOTE], spellings, n=1)
    return spellings[near[0]] if near else None


def known(word: str, choices: Collection[str], what: str, place: str) -> str:
    """The choice that `word` spells in any letter case, or an error that suggests the nearest."""
    if word in choices:
        return word
    typed = plain(word).strip().casefold()
    for choice in choices:
        if choice.casefold() == typed:
            return choice
    raise unknown(word, choices, what, place, nearest(word, choices))


def unknown(word: str, choices: Collection[str], what: str, place: str, near: str | None) -> TableError:
    listed = f"expected one of: {', '.join(choices)}" if choices else "this game has none"
    return TableError(f"{place}: unknown {what} {quoted(word)}; {f'did you mean {quoted(near)}?' if near else listed}")


def within(number: int, low: int, high: int, place: str) -> int:
    if not low <= number <= high:
        shown = number if abs(number) < 10**_LONGEST_QUOTE else "so long a number"
        raise TableError(f"{place}: must be from {low} to {high}, not {shown}")
    return number
