"""The rest of a turn as a bot would play it, for as long as no unseen card has a say."""

from collections.abc import Callable
from typing import NamedTuple

from game.bang.engine.moves import END
from game.bang.engine.turn import Play
from game.bang.engine.view import BangView
from game.bang.rules import Bang
from game.core.events import Event

MOST_MOVES = 12
_SHOW_A_CARD = ("draw", "test", "store", "guess", "shuffle", "night")


class Plan(NamedTuple):
    moves: tuple[str, ...]  # those of the play step, without the payments and answers in between
    whole: bool  # they end the turn or the game


def plan_for(view: BangView, first: str, choose: Callable[[BangView], str]) -> Plan:
    """It begins with `first`. Outside a play step there is none."""
    if not isinstance(view.stack[-1], Play):
        return Plan((), False)
    game, move = Bang.from_view(view), first
    moves: list[str] = []
    while len(moves) < MOST_MOVES:
        if isinstance(game.stack[-1], Play):
            moves.append(move)
        if move == END.text:
            return Plan(tuple(moves), True)
        if not _is_foreseeable(game, move):
            break
        if game.winners is not None or game.turn != view.turn:
            return Plan(tuple(moves), True)
        move = choose(game.view(view.viewer))
    return Plan(tuple(moves), False)


def _is_foreseeable(game: Bang, move: str) -> bool:
    """Make the move, and say whether it came out as it must."""
    events: list[Event] = []
    hands = [seat.hand for seat in game.seats]
    game.watcher = events.append
    game.play(move)
    thefts = [event.args for event in events if event.key in ("steal", "burn")]
    blind = any(len(hand := hands[theft["target"] - 1]) > 1 and theft["card"] in hand for theft in thefts)
    return not (blind or any(event.key in _SHOW_A_CARD for event in events))
