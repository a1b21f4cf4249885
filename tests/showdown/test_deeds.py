"""The dares, which are read from events, against what an onlooker saw of the table in seeded games."""

from collections import Counter
from random import Random

from game.core.events import ALL_SEEING
from game.core.table import Table
from game.games import new_match
from game.showdown.bluffs import open_rounds
from game.showdown.deeds import DEEDS, read

DARES = [badge.key for badge in DEEDS.badges if not badge.steps]


def played(seed, **position):
    """At random, but slow to bid and to stack a Hit, so that high bids are made too."""
    match, luck = new_match(Table(game="showdown", seed=seed, position=position)), Random(seed)
    while legal := match.game.legal:
        weights = [0.2 if move == "stack hit" or move.startswith("bid") else 1 for move in legal]
        match.play(luck.choices(legal, weights)[0])
    return match


def seen(match, seat):
    views = [beat.view for number in range(len(match.events)) for beat in match.beats(number, ALL_SEEING)]
    rounds, last = open_rounds(views)[: len(match.game.past)], views[-1].seats[seat - 1]
    cards = [[4 - len(view.seats[n - 1].lost) for n in (seat, 3 - seat)] for view in views]
    return {
        "barefaced": sum(one.plays[seat - 1].is_bluff and one.outcome(seat) == "worked" for one in rounds) >= 2,
        "clean-sweep": cards[-1][0] == 4,
        "deep-water": any(one.flipper == seat != one.loser and one.plays[seat - 1].bid >= 4 for one in rounds),
        "running-on-fumes": last.energy in (1, 2, 3),
        "comeback": any(own == 1 and other >= 3 for own, other in cards),
    }


def test_each_dare_goes_to_a_winner_who_did_it_and_to_nobody_else():
    outcomes = Counter()
    for seed in range(250):
        match = played(seed)
        did = seen(match, *match.game.winners)
        assert read(match).dares == {key: match.game.winners for key in DARES if did[key]}, seed
        outcomes.update(did.items())
    assert all(outcomes[key, done] >= 2 for key in DARES for done in (True, False)), outcomes


def test_a_game_that_does_not_start_level_earns_nothing():
    assert read(played(0, seats=[{"energy": 2}, {"energy": 2}])).dares == {}
