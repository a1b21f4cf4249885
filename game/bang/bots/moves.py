"""Narrowing the moves that a bot weighs."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.bang.engine.moves import END, Move, parse
from game.bang.engine.pieces import name_of
from game.bang.engine.public import Public
from game.bang.script import MOST_CARDS_A_TURN


@lru_cache(maxsize=8192)
def without_face(text: str) -> tuple[str, str, int, str]:
    """The move without its card's rank and suit, which count for nothing in a hand."""
    move = parse(text)
    return move.verb, name_of(move.card) if move.card[-1:].isupper() else move.card, move.target, move.what


def distinct(moves: Iterable[str]) -> list[str]:
    """One of each group of moves that differ only in a rank or a suit."""
    return list({without_face(move): move for move in moves}.values())


def way_out(game: Public, moves: Sequence[Move]) -> Move | None:
    """With the deck in their hands, cards such as Stagecoach come back for ever. A bot stops where the gang does."""
    if game.play_count < MOST_CARDS_A_TURN:
        return None
    if END in moves:
        return END
    # Only the duty to play the second card drawn keeps a turn from ending.
    return next((move for move in moves if move.verb == "play" and move.card in game.drawn[1:2]), None)
