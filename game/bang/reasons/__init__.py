"""What can truly be said for a move: a few facts about the table, with names and numbers. The first is the main one."""

from game.bang.engine.moves import parse
from game.bang.engine.turn import Play
from game.bang.engine.view import BangView
from game.bang.reasons import answers, plays
from game.core.events import Reason

MOST_FACTS = 3


def reasons_for(view: BangView, move: str) -> tuple[Reason, ...]:
    """At least one, for any legal move."""
    request = view.stack[-1]
    facts = plays.facts if isinstance(request, Play) else answers.facts
    return tuple(facts(view, view.seats[request.seat - 1], parse(move)))[:MOST_FACTS]
