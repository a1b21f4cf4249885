"""The card count and the hints' facts, against every way that the cards could lie, played on the real rules."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

import pytest

from game.core.events import PUBLIC
from game.showdown.catalog import CARD_ORDER, in_order
from game.showdown.odds import CardCount
from game.showdown.view import RIVER
from game.ui.games.showdown.adviser import facts_for
from game.ui.kit.words import Words
from tests.showdown.scenes import any_position, play, scene


@cache
def decisions():
    """Of random games, which stack at random as the odds assume. With each, how many cards the seats first lacked."""
    found = []
    for seed in range(60):
        luck = Random(seed)
        game = any_position(luck) if seed % 2 else scene(seed=seed)
        lacked = [len(robot.lost) for robot in game.seats]
        while game.to_act:
            found.append((game.copy(), lacked))
            game.play(luck.choice(game.legal))
    return found


def share_showing(cards, flips, pile):
    """The share of the pile's orders that begin with what was flipped from it."""
    shown = tuple(card for where, card in flips if where == pile)
    beginnings = list(permutations(cards, len(shown)))
    return Fraction(beginnings.count(shown), len(beginnings))


def tables(game, lacked):
    """Every table that the seat to act could be at, with its weight, from the game's first round on."""
    me, other = game.to_act, 3 - game.to_act
    own, rival = game.seats[me - 1], game.seats[other - 1]
    weights = Counter()
    for order in permutations(CARD_ORDER):
        weight, gone = Fraction(1), dict(enumerate(lacked, 1))
        for past in game.past:
            weight *= share_showing(own.lost[: gone[me]] + order[: gone[other]], past.flips, RIVER)
            weight *= share_showing(order[gone[other] :], past.flips, other)
            gone[past.loser] += 1
        weights[in_order(order[: len(rival.lost)])] += weight
    for lost, weight in (+weights).items():
        kept = [card for card in CARD_ORDER if card not in lost]
        for river, ways in Counter(permutations(own.lost + lost)).items():
            for stack in permutations(kept, len(rival.stack)):
                twin = game.copy()
                robot = twin.seats[other - 1]
                twin.river, robot.lost, robot.stack = river, lost, stack
                robot.hand = tuple(card for card in kept if card not in stack)
                if twin.view(me) == game.view(me):
                    yield twin, weight * ways


def chance(weighed, holds):
    return sum(weight for game, weight in weighed if holds(game)) / sum(weight for _, weight in weighed)


def bid_stands(game, seat, bid):
    """A copy in which the seat has won the bidding, and made the flips that need no choice."""
    twin = game.copy()
    twin.bid, twin.bidder = bid, seat
    twin.apply(3 - seat, "fold")
    return twin


def made(weighed, seat, rounds):
    """The weight of the tables at which the seat makes its bid, choosing its best by what it has seen."""
    won, alike = 0, defaultdict(list)
    for game, weight in weighed:
        if len(game.past) > rounds:
            won += weight * (game.past[rounds].loser != seat)
        elif game.winners is None:
            alike[game.flips].append((game, weight))
    for group in alike.values():
        ways = [[(play(game.copy(), move), weight) for game, weight in group] for move in group[0][0].legal]
        won += max(made(way, seat, rounds) for way in ways)
    return won


def check(game, weighed, move, key, args):
    me, rounds = game.to_act, len(game.past)
    own, rival = game.seats[me - 1], game.seats[2 - me]
    verb, _, what = move.partition(" ")
    bid = int(what) if verb == "bid" else game.bid + (not key.startswith("fold"))
    assert args.get("bid", bid) == bid

    def odds():
        flipping = [(bid_stands(table, me, bid), weight) for table, weight in weighed]
        return made(flipping, me, rounds) / sum(weight for _, weight in weighed)

    def has_hit(table):
        return "hit" not in table.seats[2 - me].lost

    def odds_by(pile):
        flipped = [(play(table.copy(), f"flip {pile}"), weight) for table, weight in weighed]
        return made(flipped, me, rounds) / sum(weight for _, weight in weighed)

    def on_top(table, pile):
        robot = table.seats[2 - me]
        return table.river[table.river_flipped] if pile == "river" else robot.stack[robot.flipped]

    def ends_it(table, pile):
        return on_top(table, pile) in (("hit", "beartrap") if own.energy <= 3 else ("hit",))

    def risks():
        return {pile: chance(weighed, lambda table, pile=pile: ends_it(table, pile)) for pile in ("opponent", "river")}

    stack, other = (what, *own.stack), "river" if what == "opponent" else "opponent"
    match key:
        case "trap":
            return what == "hit"
        case "beartrap":
            return (what, args) == (key, {"theirs": max(0, rival.energy - 3), "yours": max(0, own.energy - 3)})
        case "cover":
            return stack.index("hit") == args["count"]
        case "safe":
            return "hit" not in stack and len(stack) == args["count"]
        case "hit-held" | "hit-sunk" | "hit-odds":
            return chance(weighed, has_hit) == args.get("chance", key == "hit-held")
        case "fold":
            return verb == "fold"
        case "fold-blocked":
            return not any(made([(bid_stands(table, 3 - me, bid), 1)], 3 - me, rounds) for table, _ in weighed)
        case "bluff":
            return odds() == 0 and f"bid {bid + 1}" in play(game.copy(), move).legal
        case "drained":
            return bid_stands(game, me, bid).seats[me - 1].energy == 0 == odds() and "beartrap" in own.stack[:bid]
        case "own-hit":
            return bid_stands(game, me, bid).past[rounds].flips[-1] == (me, "hit")
        case "covered":
            return bid <= len(own.stack) and odds() == 1
        case "gamble":
            return (args["count"], args["chance"]) == (bid - len(own.stack), odds())
        case "sure" | "hopeless":
            return odds() == (key == "sure")
        case "costly":
            return bid_stands(game, me, min(bid, len(own.stack))).seats[me - 1].energy == args["energy"]
        case "risks" | "risks-weak":
            return args == risks() and (key == "risks") == (own.energy > 3)
        case "either" | "this-way":
            return args["chance"] == odds_by(what) and (key == "either") == (odds_by(what) == odds_by(other))
        case "fewer-traps":
            traps = [chance(weighed, lambda t, pile=pile: on_top(t, pile) == "beartrap") for pile in (what, other)]
            return traps[0] < traps[1]
        case "at-random":
            return any(0 < odd < 1 for odd in (*risks().values(), odds_by(what), odds_by(other)))
        case "despite-river" | "despite-opponent":
            return key == f"despite-{what}" and odds_by(what) < odds_by(other) and 0 < risks()["opponent"] < 1


def test_every_fact_in_a_hint_is_true():
    given, luck = Counter(), Random(0)
    for game, lacked in decisions():
        move = luck.choice(game.legal)
        facts = facts_for(game.view(game.to_act), move)
        # Listing the tables is slow, so the common facts make way for the rare ones.
        if min(given[key, len(game.river)] for key, _ in facts) < (4 if len(game.river) < 5 else 1):
            weighed = list(tables(game, lacked))
            for key, args in facts:
                assert check(game, weighed, move, key, args), (game.details(), move, key, args)
                given[key, len(game.river)] += 1
    assert {f"hint.showdown.{key}" for key, _ in given} == set(Words("en").sections("hint.showdown"))


def test_the_real_cards_are_always_among_the_possible_ones_for_a_seat_and_for_an_onlooker():
    for game, _ in decisions()[::13]:
        piles = [game.river[game.river_flipped :], *(r.hand + r.stack[r.flipped :] for r in game.seats)]
        for viewer in (1, 2, PUBLIC):
            count = CardCount(game.view(viewer))
            for pile, cards in enumerate(piles):
                certain = {card for card in CARD_ORDER if count.chance_among(pile, card) == 1}
                assert certain <= set(cards) <= set(count.possible(pile))


@pytest.mark.parametrize(("bid", "odds"), [(1, 1), (2, Fraction(3, 4))])
def test_the_odds_of_a_first_bid(bid, odds):
    assert CardCount(scene("stack blank, stack hit").view(1)).chance_to_make(bid) == odds


def test_a_beartrap_counts_against_a_bid_when_it_would_take_the_last_energy():
    assert CardCount(scene("stack blank, stack hit", energies=(3, 10)).view(1)).chance_to_make(2) == Fraction(1, 2)
    assert CardCount(scene("stack battery, stack hit", energies=(3, 10)).view(1)).chance_to_make(2) == Fraction(3, 4)


def test_a_card_seen_in_the_river_is_remembered():
    game = scene("stack blank, stack blank, bid 2, fold", hands=(CARD_ORDER, "beartrap blank battery"))
    assert CardCount(game.view(1)).possible(RIVER) == CARD_ORDER
    count = CardCount(play(game, "flip river").view(1))
    assert count.possible(2) == ("beartrap", "blank", "battery") and count.chance_among(RIVER, "hit") == 1
