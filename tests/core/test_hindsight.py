"""What the reviews of Showdown and Ca$h 'n Gun$ count is true of the game."""

from random import Random

import pytest

from game.cash import review as cash
from game.cash.bots.hard import HARD
from game.core.events import PUBLIC, Reason
from game.core.hindsight import Doubt, Gamble, surprises, weightiest
from game.core.table import Player
from game.games import new_match
from game.showdown import review as showdown
from game.showdown.bots.strategy import hard
from tests.core.plays import play_on, played, random_table


def go_on():
    pass


def events(match, *keys):
    return [event for batch in match.events for event in batch if event.key in keys]


def test_showdown_counts_every_blind_flip_and_its_odds_are_fair():
    gambles = []
    for seed in range(50):
        match = played("showdown", seed)
        found = list(showdown.gambles(match, go_on))
        blind = [event.args for event in events(match, "flip") if event.args["pile"] != event.args["seat"]]
        assert [(each.seat, each.bad) for each in found] == [(flip["seat"], flip["card"] == "hit") for flip in blind]
        assert all(0 < each.risk <= 1 if each.bad else 0 <= each.risk < 1 for each in found)
        for seat in (1, 2):
            lost = showdown.losses(match.game.view(PUBLIC), seat)
            assert lost["blind"] == sum(each.bad for each in found if each.seat == seat)
            assert lost["made"] == sum(event.args["seat"] != seat for event in events(match, "made"))
            assert lost.total() == sum(event.args["seat"] == seat for event in events(match, "sink"))
        gambles += found
    # These players do stack at random, as the odds assume.
    spread = sum(each.risk * (1 - each.risk) for each in gambles) ** 0.5
    assert len(gambles) > 100 and abs(sum(each.luck for each in gambles)) < 3 * spread


def test_showdown_doubts_only_a_persons_move_that_the_bot_seldom_makes():
    count = 0
    for seed in range(10):
        table = random_table("showdown", seed)
        table.players = [Player(), Player(bot="easy")]
        match = play_on(new_match(table), seed=seed)
        for doubt in showdown.doubts(match, go_on):
            odds = hard(match.game_at(doubt.place).view(1))
            assert (doubt.seat, doubt.move) == (1, match.table.moves[doubt.place])
            assert odds.get(doubt.move, 0) <= 0.03 * sum(odds.values())
            assert odds[doubt.better] >= 0.6 * sum(odds.values())
            count += 1
    assert count > 10


@pytest.mark.parametrize("seed", range(12))
def test_cash_counts_the_cards_turned_on_those_who_stayed(seed):
    match = played("cash", seed)
    view = match.game.view(PUBLIC)
    rounds = [past.seats for past in view.past] + [[seat.shown for seat in view.seats]] * (len(view.past) < view.round)
    turned = [
        (number, target, card != "click")
        for number, showings in enumerate(rounds, 1)
        for showing in showings
        for target, card in zip(showing.aims, showing.cards, strict=True)
        if card and not showings[target - 1].withdrew
    ]
    found = list(cash.gambles(match, go_on))
    assert sorted((each.round, each.seat, each.bad) for each in found) == sorted(turned)
    assert all(0 < each.risk <= 1 if each.bad else 0 <= each.risk < 1 for each in found)
    for seat in view.seats:
        fortunes = cash.fortunes(match, seat.number)
        assert fortunes["withdrew"] == sum(showings[seat.number - 1].withdrew for showings in rounds)
        assert bool(fortunes["wounded"]) == bool(seat.wounds) and fortunes["wounded"] <= seat.wounds
        assert not seat.alive or bool(fortunes["shared"]) == bool(seat.money)


def test_cash_doubts_only_a_persons_move_that_the_bot_seldom_makes():
    table = random_table("cash", 1)
    seats = table.options["gangsters"]
    table.players = [Player(), *[Player(bot="easy")] * (seats - 1)]
    match = play_on(new_match(table))
    doubts = list(cash.doubts(match, go_on))
    assert doubts
    for doubt in doubts:
        assert (doubt.seat, doubt.move) == (1, match.table.moves[doubt.place])
        picks = [HARD(match.game_at(doubt.place).view(1), Random(seed)) for seed in range(10)]
        assert picks.count(doubt.better) > picks.count(doubt.move)


def test_only_the_three_weightiest_of_different_rounds_are_kept():
    weights = [(1, 5), (1, 9), (2, 1), (3, 2), (4, 3)]
    doubts = [Doubt(place, number, 1, "a", "b", 0, 1, weight) for place, (number, weight) in enumerate(weights)]
    assert [doubt.place for doubt in weightiest(doubts)] == [1, 3, 4]


def test_only_what_went_against_its_odds_is_a_surprise():
    odds = [(0.2, True), (0.2, False), (0.5, True), (0.9, False), (0.9, True)]
    gambles = [Gamble(place, 1, 1, risk, bad, Reason("", {})) for place, (risk, bad) in enumerate(odds)]
    assert [gamble.place for gamble in surprises(gambles)] == [0, 3]
