"""The one property test of the rules. A new game joins it with a census here and its options in plays.py."""

from collections import Counter
from random import Random

import pytest

from game.cash.catalog import BANK, FULL_HAND
from game.core.errors import IllegalMove
from game.core.tablefile import dump_table
from game.games import GAMES, load_match, new_match
from game.showdown.catalog import CARD_ORDER
from tests.core.plays import MIXES, random_table, state

LONGEST_GAME = 2000
NONSENSE = ("", " ", "end ", "END", "play", "aim 0", "aim 7", "bid 0", "bid 99", "stack", "load gun", "pick nobody")


def bang_census(game, events):
    held = [card for seat in game.seats for card in seat.hand + seat.table]
    assert Counter([*game.deck, *game.discards, *game.store, *held]) == Counter(game.rules.deck)


def showdown_census(game, events):
    for robot in game.seats:
        assert Counter(robot.hand + robot.stack + robot.lost) == Counter(CARD_ORDER)
    assert Counter(game.river) == Counter(game.seats[0].lost + game.seats[1].lost)


def cash_census(game, events):
    bullets = Counter(card for seat in game.seats for card in seat.hand + seat.loaded + seat.spent)
    assert bullets == Counter(FULL_HAND * game.seat_count)
    # The dead lose their money, so what was paid out is counted from the splits.
    paid = Counter()
    for event in events:
        if event.key == "split":
            paid.update(dict.fromkeys(event.args["seats"], event.args["money"]))
    assert sum(game.bank) + sum(game.loot) + paid.total() == sum(BANK)
    assert Counter(game.bank + game.loot) <= Counter(BANK)
    assert all(seat.money == (paid[seat.number] if seat.alive else 0) for seat in game.seats)


CENSUS = {"bang": bang_census, "showdown": showdown_census, "cash": cash_census}


def check_legal_moves(game, census, events):
    """Each applies, on a copy, which loses no card and leaves the original as it was."""
    before = state(game)
    assert game.legal == tuple(sorted(set(game.legal)))
    for move in game.legal:
        twin, since = game.copy(), []
        assert state(twin) == before
        twin.watcher = since.append
        twin.play(move)
        census(twin, events + since)
        assert (twin.to_act is None) == (twin.winners is not None) == (not twin.legal)
    assert state(game) == before


def check_other_moves(match, moves):
    before = state(match.game), match.table.moves[:], len(match.events)
    for move in moves:
        if move not in match.game.legal:
            with pytest.raises(IllegalMove):
                match.play(move)
    assert (state(match.game), match.table.moves, len(match.events)) == before


def check_reload(match):
    again = load_match(dump_table(match.table).encode())
    assert (state(again.game), again.table, again.events) == (state(match.game), match.table, match.events)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", GAMES)
def test_random_play(name, seed):
    play_and_check(random_table(name, seed), Random(seed))


@pytest.mark.parametrize(("seed", "mix"), list(enumerate(MIXES * 2)), ids=str)
def test_random_play_with_expansions(seed, mix):
    play_and_check(random_table(mix[0], seed, mix[1]), Random(seed))


def play_and_check(table, luck):
    name, match = table.game, new_match(table)
    once_legal = set(NONSENSE)
    while match.game.winners is None:
        assert len(match.table.moves) < LONGEST_GAME
        assert match.game.legal
        check_legal_moves(match.game, CENSUS[name], [event for events in match.events for event in events])
        once_legal.update(match.game.legal)
        check_other_moves(match, luck.sample(sorted(once_legal), 8))
        if luck.random() < 0.1:
            check_reload(match)
        match.play(luck.choice(match.game.legal))
    check_other_moves(match, once_legal)
    check_reload(match)
