"""Reading a move's words, and narrowing the moves that a bot weighs."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from game.bang.facts import NAME
from game.bang.script import MOST_CARDS_A_TURN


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


@cache
def gist(move: str) -> Move:
    """The move without its card's rank and suit, which count for nothing in a hand."""
    words = read(move)
    return words._replace(card=words.name or words.card)


def distinct(moves: Iterable[str]) -> list[str]:
    """One move for each gist."""
    return list({gist(move): move for move in moves}.values())


def must_end(played: int, moves: Collection[str]) -> bool:
    """With the deck in their hands, cards such as Stagecoach come back for ever. A bot stops where the gang does."""
    return played >= MOST_CARDS_A_TURN and "end" in moves
