"""`normal` and `hard`."""

from random import Random

from game.bang.bots.evaluation import weigh
from game.bang.bots.finish import sure_win
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.moves import distinct, way_out
from game.bang.bots.picks import weigh_picks
from game.bang.bots.reordering import with_reorderings
from game.bang.bots.rollouts import roll_out
from game.bang.bots.search import search
from game.bang.engine.moves import parse
from game.bang.engine.opening import Pick
from game.bang.engine.view import BangView
from game.bang.rules import Bang

_FEW_PILES, _MANY_PILES = 6, 60
# The seed is spelled out, so that a new field of a seat changes no hint.
_SEED_FIELDS = ("number", "role", "character", "life", "full_life", "alive", "hand", "table")


def quick_chances(view: BangView) -> dict[str, float]:
    """The law's chance after each distinct legal move, looking one card ahead."""
    if isinstance(view.stack[-1], Pick):
        return weigh_picks(view, _luck(view), _FEW_PILES)
    return weigh(Lookahead.of(Bang.from_view(view)))


def searched_chances(view: BangView, fair_to_all: bool = False) -> dict[str, float]:
    """The same for each sensible move, looking to the end of the turn and through the gang's replies.

    `fair_to_all` takes more care over the moves that are not the best, and never changes which is.
    """
    if isinstance(view.stack[-1], Pick):
        return weigh_picks(view, _luck(view), _MANY_PILES)
    root = search(Lookahead.of(Bang.from_view(view)))
    chances = roll_out(root, _luck(view))
    return with_reorderings(root, chances) if fair_to_all else chances


def normal(view: BangView, luck: Random) -> str:
    return _only_move(view) or _best(quick_chances(view))


def hard(view: BangView, luck: Random) -> str:
    line = sure_win(view)
    return line[0] if line else _only_move(view) or _best(searched_chances(view))


def _luck(view: BangView) -> Random:
    """Seeded by the table and not by who looks at it, so that a replay agrees with the hint that was given."""
    seats = [", ".join(f"{field}={getattr(seat, field)!r}" for field in _SEED_FIELDS) for seat in view.seats]
    return Random("(" + ", ".join(f"SeatView({seat})" for seat in seats) + ")")


def _only_move(view: BangView) -> str | None:
    if leaving := way_out(view, [parse(text) for text in view.legal]):
        return leaving.text
    moves = distinct(view.legal)
    return moves[0] if len(moves) == 1 else None


def _best(chances: dict[str, float]) -> str:
    return max(chances, key=chances.__getitem__)
