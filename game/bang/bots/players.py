"""`normal` and `hard`."""

from random import Random

from game.bang.bots.foresight import Foresight
from game.bang.bots.judge import weigh
from game.bang.bots.picks import weigh_picks
from game.bang.rules import lay_out
from game.bang.view import BangView

_FEW_PILES = 6


def glance(view: BangView, luck: Random) -> dict[str, float]:
    """The law's chance after each distinct legal move, looking one card ahead."""
    if view.steps[-1][0] == "pick":
        return weigh_picks(view, luck, _FEW_PILES)
    return weigh(Foresight.of(lay_out(view)))


def normal(view: BangView, luck: Random) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    chances = glance(view, luck)
    return max(chances, key=chances.__getitem__)
