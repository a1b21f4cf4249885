"""The beginner's pick: judging a character by the line-ups that it may end up in."""

from random import Random

from game.bang.bots.foresight import Foresight
from game.bang.bots.judge import worth
from game.bang.bots.thumb import liking
from game.bang.rules import Bang, lay_out
from game.bang.view import BangView


def weigh_picks(view: BangView, luck: Random, piles: int) -> dict[str, float]:
    """The law's chance after each pick, averaged over the same few orders of the unseen characters."""
    game = lay_out(view)
    offered, unseen = game.pile[:2], list(game.pile[2:])
    # Those turned down so far lie under the pile, but a view does not say which they were.
    chances = dict.fromkeys(view.legal, 0.0)
    for _ in range(piles):
        luck.shuffle(unseen)
        for move in chances:
            game.pile = (*offered, *unseen)
            chances[move] += worth(_line_up(game, move)) / piles
    return chances


def _line_up(game: Bang, move: str) -> Foresight:
    """The game before its first turn, with the later picks made by rule of thumb and every hand still owed."""
    after = Foresight.of(game)
    # With the last seat's turn just over, the Sheriff plays next.
    after.turn = len(after.seats)
    after.steps[0] = ("next", after.turn)
    after.play(move)
    while not after.at_rest:
        seat = after.seats[after.steps[-1][1] - 1]
        after.play("pick " + max(after.pile[:2], key=lambda character: liking(seat, character)))
    return after
