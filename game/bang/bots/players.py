"""`normal` and `hard`."""

from random import Random

from game.bang.bots.foresight import Foresight
from game.bang.bots.judge import weigh
from game.bang.bots.moves import distinct, must_end
from game.bang.bots.picks import weigh_picks
from game.bang.bots.ponder import ponder
from game.bang.rules import lay_out
from game.bang.view import BangView

_FEW_PILES, _MANY_PILES = 6, 60


def glance(view: BangView) -> dict[str, float]:
    """The law's chance after each distinct legal move, looking one card ahead."""
    if view.steps[-1][0] == "pick":
        return weigh_picks(view, _luck(view), _FEW_PILES)
    return weigh(Foresight.of(lay_out(view)))


def study(view: BangView) -> dict[str, float]:
    """The same, looking to the end of the turn and through the gang's replies."""
    if view.steps[-1][0] == "pick":
        return weigh_picks(view, _luck(view), _MANY_PILES)
    return ponder(Foresight.of(lay_out(view)), _luck(view))


def normal(view: BangView, luck: Random) -> str:
    return _only_move(view) or _best(glance(view))


def hard(view: BangView, luck: Random) -> str:
    return _only_move(view) or _best(study(view))


def _luck(view: BangView) -> Random:
    """Seeded by the table and not by who looks at it, so that a replay agrees with the hint that was given."""
    return Random(repr(view.seats))


def _only_move(view: BangView) -> str | None:
    if must_end(view.played, view.legal):
        return "end"
    moves = distinct(view.legal)
    return moves[0] if len(moves) == 1 else None


def _best(chances: dict[str, float]) -> str:
    return max(chances, key=chances.__getitem__)
