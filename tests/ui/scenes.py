"""Tables of The Lone Gunslinger at which each kind of question is about to be asked."""

from game.core.table import Table
from game.games import new_match
from tests.bang.scenes import holding, position


def table(seats, moves=(), **more):
    return new_match(Table(game="bang", position=position(seats, **more), moves=list(moves)))


def attacked(card, *hand, **sheriff):
    """The Outlaw on the Sheriff's right has just played the card."""
    return table({1: holding(*hand, **sheriff), 6: holding(card)}, turn=6)


def question(match):
    return match.game.view(1).question
