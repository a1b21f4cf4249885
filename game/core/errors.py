"""The ways in which input is refused."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches


class TableError(Exception):
    """A table file that cannot be played. The message names the place and the cause."""


class IllegalMove(Exception):
    """A move that the rules do not allow now. The game is unchanged."""

    def __init__(self, move: str, legal: Sequence[str]) -> None:
        cause = f"the legal moves are: {', '.join(legal)}" if legal else "the game is over"
        super().__init__(f"'{move}' is not legal; {cause}")


def known(word: str, choices: Collection[str], what: str, place: str) -> str:
    """The choice that `word` spells in any letter case, or an error that suggests the nearest."""
    spellings = {choice.casefold(): choice for choice in choices}
    typed = word.strip().casefold()
    if typed in spellings:
        return spellings[typed]
    near = get_close_matches(typed, spellings, n=1)
    advice = f"did you mean '{spellings[near[0]]}'?" if near else f"expected one of: {', '.join(spellings.values())}"
    raise TableError(f"{place}: unknown {what} '{word}'; {advice}")


def within(number: int, low: int, high: int, place: str) -> int:
    if not low <= number <= high:
        raise TableError(f"{place}: must be from {low} to {high}, not {number}")
    return number
