"""Each dare both ways, in games that the Sheriff wins in his first turn."""

import pytest

from game.bang.deeds import read
from game.bang.sets import rule_set
from game.core.deeds import Part
from game.core.table import Table
from game.games import load_match, new_match
from tests.bang.scenes import position
from tests.store.folders import sample

BANGS = [card for card in rule_set().deck if card.startswith("bang-")]
GANG = (2, 3, 6, 5)  # each is a neighbour of the Sheriff's once those before it are dead
USELESS = [card for card in rule_set().deck if card.startswith(("panic-", "cat-balou-"))]


def table(*cards, sheriff="willy-the-kid", level=0, seats=None):
    laid = {seat: {"hand": USELESS[2 * n : 2 * n + level]} for n, seat in enumerate(GANG)}
    laid[2]["character"], laid[6]["character"] = "black-jack", "vulture-sam"
    laid[1] = {"character": sheriff, "hand": [*BANGS, *cards]}
    for seat, more in (seats or {}).items():
        laid[seat] = laid.get(seat, {}) | more
    return new_match(Table(game="bang", options={"dodge-city": True}, position=position(laid)))


def shoot(match, seat, until=0):
    while match.game.seats[seat - 1].life > until:
        match.play(next(move for move in match.game.legal if move.startswith("play bang-") and move[-1] == str(seat)))


def dares(match, *moves, gang=GANG):
    """After these moves, and then the shots that win the game."""
    for move in moves:
        match.play(move)
    for seat in gang:
        shoot(match, seat)
    assert 1 in match.game.winners
    return set(read(match).dares)


def test_a_plain_sweep():
    match = table()
    assert dares(match) == {"two-birds", "teetotal", "not-a-scratch"}
    reading = read(match)
    assert reading.dares["teetotal"] == (1,)
    assert (reading.figures["kills"], reading.figures["shots"], reading.figures["whole"]) == (4, 16, 1)
    assert (reading.parts[0], reading.parts[3]) == (Part("sheriff", "willy-the-kid"), Part("deputy", "lucky-duke"))


def test_a_game_that_is_not_won_earns_nothing():
    match = table()
    for seat in GANG[:3]:
        shoot(match, seat)
    assert read(match).dares == {}


@pytest.mark.parametrize("seats", [{5: {"life": 0}}, {5: {"life": 3}}, {4: {"life": 0}}, {1: {"life": 1}}])
def test_a_fight_that_begins_with_a_seat_hurt_or_dead_earns_no_dare(seats):
    match = table(seats=seats)
    assert dares(match) == set()
    assert len(read(match).parts) == 6 - sum(seat["life"] == 0 for seat in seats.values())


def test_two_birds_needs_both_in_one_turn():
    reading = read(load_match(sample("won-rung1")))
    assert (reading.figures["most_kills"], reading.figures["kills"] > 1) == (1, True)
    assert "two-birds" not in reading.dares


@pytest.mark.parametrize(("spent", "done"), [(4, True), (3, False)])
def test_last_bullet(spent, done):
    match = table("volcanic-10S", sheriff="chuck-wengam")
    ability = next(move for move in match.game.legal if not move.startswith(("play", "end")))
    assert ("last-bullet" in dares(match, *[ability] * spent, "play volcanic-10S")) == done


@pytest.mark.parametrize("drink", ["beer-6H", "saloon-5H"])
def test_a_drink_spoils_teetotal(drink):
    assert "teetotal" in dares(table(drink))
    assert "teetotal" not in dares(table(drink), f"play {drink}")


def test_the_gang_may_drink_but_a_dying_lawman_may_not():
    assert "teetotal" in dares(table(seats={2: {"hand": ["beer-6H"]}}))
    match = table(seats={4: {"hand": ["beer-6H"]}})
    for seat in (2, 3, 4):
        shoot(match, seat, until=seat == 4)
    assert "teetotal" not in dares(match, f"play {match.game.sheriff.hand[0]} at 4")


def test_a_wound_that_has_healed_is_still_a_scratch():
    match = table("saloon-5H")
    shoot(match, 2)
    shoot(match, 3)
    shoot(match, 4, until=3)
    assert "not-a-scratch" not in dares(match, "play saloon-5H")
    assert match.game.deputy.life == 4


@pytest.mark.parametrize(("duellist", "done"), [(5, True), (6, False)])
def test_only_the_last_duel_is_face_to_face(duellist, done):
    match = table("duel-JS")
    for seat in GANG:
        shoot(match, seat, until=seat == duellist)
        if seat == duellist:
            match.play(f"play duel-JS at {seat}")
    assert ("high-noon-duel" in dares(match)) == done


def test_full_jail():
    jails, first = ("jail-10S", "jail-JS"), "play jail-10S at 2"
    assert "full-jail" in dares(table(*jails), first, "play jail-JS at 3")
    assert "full-jail" not in dares(table(*jails), first, "play jail-JS at 4")  # the Deputy
    assert "full-jail" not in dares(table(*jails, seats={3: {"table": ["jail-4H"]}}), first)  # not the law's doing
    assert "full-jail" not in dares(
        table(*jails, "cat-balou-KH"), first, "play cat-balou-KH at 2 take jail-10S", "play jail-JS at 3"
    )
    match = table(*jails)
    match.play(first)
    shoot(match, 2)
    assert "full-jail" not in dares(match, "play jail-JS at 3")


def test_plain_colt():
    assert "plain-colt" in dares(table("schofield-KS", level=2))
    assert "plain-colt" not in dares(table(level=1))
    assert "plain-colt" not in dares(table("schofield-KS", level=2), "play schofield-KS")
    assert "plain-colt" not in dares(table(level=2, seats={4: {"table": ["schofield-KS"]}}))
