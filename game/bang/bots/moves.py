"""Reading a move's words."""

from functools import cache
from typing import NamedTuple

from game.bang.facts import NAME


class Move(NamedTuple):
    verb: str
    card: str = ""  # or the character, for a pick
    name: str = ""  # the card's name
    target: int = 0
    what: str = ""  # what a Panic! or a Cat Balou is to take


@cache
def read(move: str) -> Move:
    verb, card, _, target, _, what = (*move.split(), "", "", "", "", "")[:6]
    return Move(verb, card, NAME.get(card, ""), int(target or 0), what)
