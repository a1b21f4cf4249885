"""Judging positions and moves with the value network, one card ahead."""

from game.bang.bots.features import describe
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.moves import distinct
from game.bang.bots.network import trained


def worth(game: Lookahead) -> float:
    """The law's chance of winning. Choices still to come in the card being played are made for the best."""
    if game.winners is not None:
        return float(game.sheriff.alive)
    if game.at_rest:
        return trained().chance(describe(game))
    return max(weigh(game).values())


def weigh(game: Lookahead) -> dict[str, float]:
    """The law's chance of winning after each distinct legal move."""
    return {move: worth_of(game, move) for move in distinct(game.legal)}


def worth_of(game: Lookahead, move: str) -> float:
    return sum(after.odds * worth(after) for after in game.outcomes(move))


def spread(chance: float) -> float:
    """What one unit of log odds is worth near this chance. Margins scale with it, to suit lost and won games too."""
    return chance * (1 - chance) + 1e-6
