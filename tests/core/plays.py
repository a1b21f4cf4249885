"""Seeded tables and random play, for the property tests that every game joins."""

from itertools import combinations
from random import Random

from game.bang.sets import EXPANSIONS
from game.core.table import Table
from game.games import new_match

# How each game's options are drawn.
OPTIONS = {
    "bang": {"level": range(5), "night": (False, True), "wanted": (False, True), "pick": (False, True)},
    "showdown": {},
    "cash": {"gangsters": (4, 5, 6), "powers": (False, True, True), "cop": (False, True), "boxed": (False, True)},
}
# Every mix of a game's expansions, apart from none.
MIXES = [("bang", mix) for count in (1, 2, 3) for mix in combinations(EXPANSIONS, count)]


def random_table(game, seed, expansions=()):
    luck = Random(seed)
    options = {key: luck.choice(values) for key, values in OPTIONS[game].items()} | dict.fromkeys(expansions, True)
    return Table(game=game, seed=luck.getrandbits(64), options=options)


def play_on(match, moves=10_000, seed=0):
    """Make that many random moves, or as many as end the game."""
    luck = Random(seed)
    for _ in range(moves):
        if match.game.winners is not None:
            break
        match.play(luck.choice(match.game.legal))
    return match


def played(game, seed=0, moves=10_000):
    return play_on(new_match(random_table(game, seed)), moves, seed)


def state(game):
    """Every field of a game, as text, whether or not a view or the report shows it."""
    names = [name for kind in type(game).__mro__ for name in getattr(kind, "__slots__", ())]
    return repr({name: getattr(game, name).state if name == "chance" else getattr(game, name) for name in names})
