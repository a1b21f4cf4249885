"""Setting a scene: a position, and the moves that follow it."""

from game.core.match import deal
from game.core.table import Table
from game.showdown.catalog import CARD_ORDER
from game.showdown.setup import RULES


def scene(moves="", hands=(CARD_ORDER, CARD_ORDER), energies=(10, 10), seed=0, **position):
    """A game after moves such as "stack hit, stack blank, bid 1". A hand may be a string of cards."""
    position["seats"] = [
        {"hand": hand.split() if isinstance(hand, str) else list(hand), "energy": energy}
        for hand, energy in zip(hands, energies, strict=True)
    ]
    game = deal(RULES, Table(game="showdown", seed=seed, position=position))
    game.begin()
    return play(game, moves)


def play(game, moves):
    for move in filter(None, moves.split(", ")):
        game.play(move)
    return game


def any_position(luck):
    """One that a table file may hold."""
    hands = [luck.sample(CARD_ORDER, luck.randint(1, 4)) for _ in range(2)]
    energies = [luck.randint(1, 10) for _ in range(2)]
    return scene(hands=hands, energies=energies, seed=luck.getrandbits(32), turn=luck.randint(1, 2))
