"""The beginner's pick: judging a character by the line-ups that it may end up in."""

from random import Random

from game.bang.bots.evaluation import worth
from game.bang.bots.heuristics import liking
from game.bang.bots.lookahead import Lookahead
from game.bang.engine.moves import move
from game.bang.engine.opening import Pick
from game.bang.engine.turn import PassTurn
from game.bang.engine.view import BangView
from game.bang.rules import Bang


def weigh_picks(view: BangView, luck: Random, piles: int) -> dict[str, float]:
    """The law's chance after each pick, averaged over the same few orders of the unseen characters."""
    game = Bang.from_view(view)
    offered, unseen = game.pile[:2], list(game.pile[2:])
    # Those turned down so far lie under the pile, but a view does not say which they were.
    chances = dict.fromkeys(view.legal, 0.0)
    for _ in range(piles):
        luck.shuffle(unseen)
        for pick in chances:
            game.pile = (*offered, *unseen)
            chances[pick] += worth(_line_up(game, pick)) / piles
    return chances


def _line_up(game: Bang, pick: str) -> Lookahead:
    """The game before its first turn, with the later picks made by rule of thumb and every hand still owed."""
    after = Lookahead.of(game)
    # With the last seat's turn just over, the Sheriff plays next.
    after.turn = len(after.seats)
    after.stack[0] = PassTurn(after.turn)
    after.play(pick)
    while isinstance(request := after.stack[-1], Pick):
        seat = after.seats[request.chosen_for - 1]
        after.play(move("pick", max(after.pile[:2], key=lambda character: liking(seat, character))).text)
    return after
