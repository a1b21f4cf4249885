"""The dares, which are read from events, against the state of the table in seeded games."""

from collections import Counter
from random import Random

from game.cash.deeds import DEEDS, read
from game.core.match import deal
from game.core.table import Table
from game.games import new_match

DARES = [badge.key for badge in DEEDS.badges]


def played(seed, **position):
    options = {"gangsters": 4 + seed % 3, "cop": seed % 2 == 0, "powers": seed % 4 > 1, "boxed": seed % 5 == 0}
    match, luck = new_match(Table(game="cash", seed=seed, options=options, position=position)), Random(seed)
    while legal := match.game.legal:
        match.play(luck.choices(legal, [0.5 if move == "withdraw" else 1 for move in legal])[0])
    return match


def seen(match):
    """What each seat did."""
    game, scares = deal(match.rules, match.table), Counter()

    def watch(event):
        if event.key == "withdraw":
            for seat in game.living():
                aimed = {aim for card, aim in zip(seat.loaded, seat.aims, strict=True) if card == "click"}
                scares[seat.number] += sum(seat.nerve != "withdraw" == game.seats[aim - 1].nerve for aim in aimed)

    game.watcher = watch
    game.begin()
    for move in match.table.moves:
        game.play(move)
    for seat in game.seats:
        won, by_calls = seat.number in game.winners, game.ending == "cop"
        yield {
            "inside-job": won and seat.cop and by_calls,
            "stitched-up": won and seat.wounds == (3 if seat.power == "unbreakable" else 2),
            "nerves-of-steel": won and seat.shame == 0,
            "empty-threat": won and scares[seat.number] >= 3,
            "chicken-dinner": won and seat.shame >= 3 and not by_calls and len(game.living()) > 1,
            "lions-share": any(past.sharers == (seat.number,) for past in game.past),
        }


def test_each_dare_goes_to_the_seats_that_did_it_and_to_no_other():
    outcomes = Counter()
    for seed in range(120):
        match = played(seed)
        seats = list(seen(match))
        doers = {key: tuple(seat for seat, did in enumerate(seats, 1) if did[key]) for key in DARES}
        assert read(match).dares == {key: seats for key, seats in doers.items() if seats}, seed
        outcomes.update((key, bool(seats)) for key, seats in doers.items())
    assert all(outcomes[key, done] >= 2 for key in DARES for done in (True, False)), outcomes


def test_a_game_from_a_position_earns_nothing():
    match = played(1, round=8)
    assert any(did["nerves-of-steel"] for did in seen(match))
    assert read(match).dares == {}
