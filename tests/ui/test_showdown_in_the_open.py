"""Showdown once the bidding is open: nobody looks away, anyone may peek, and people turn their own cards."""

from random import Random

import pygame
import pytest

from game.core.events import PUBLIC
from game.core.table import Player, Table
from game.games import new_match
from game.ui.games.showdown.layout import CONSOLE
from game.ui.table import tooltip
from tests.ui.test_pass_and_play import on_show, with_other_secrets

TWO = [Player("Ann"), Player("Bob")]
ALONE = [Player(), Player(bot="easy")]
OPENED = ("stack hit", "stack blank", "stack battery", "bid 1")


def duel(players, *moves, seed=0, **position):
    return new_match(Table(game="showdown", seed=seed, players=players[:], moves=list(moves), position=position))


def shown(you):
    return you.table.view(you.table.ask())


@pytest.mark.parametrize("seed", range(2))
def test_no_hand_over_follows_the_first_bid_of_a_round(visit, seed):
    you, luck, asked = visit(), Random(seed), {False: [], True: []}
    you.blinks = True
    you.sit(match := duel(TWO, seed=seed))
    while not you.table.over:
        asked[bool(shown(you).bid)].append(you.table.ask())
        you.take_turn(luck.choice)
    assert sum(ask.is_hand_over for ask in asked[True]) == 0
    assert {ask.how for ask in asked[True]} == {"openly", "turn"}
    # One curtain for each choice that could have been a card, and no more.
    stacking = [n for n in range(len(match.actors)) if match.game_at(n).legal[-1].startswith("stack")]
    assert sum(ask.is_hand_over for ask in asked[False]) == len(stacking)


def test_a_peek_shows_ones_cards_behind_the_curtain_and_can_be_ended_three_ways(visit):
    you = visit()
    you.sit(match := duel(TWO, *OPENED))
    in_the_open = you.words
    assert "Battery" not in in_the_open and you.sees("bid 2") and you.sees("fold")
    you.choose("peek")
    assert "Battery" not in you.words and not you.sees("fold")
    you.choose("no-peek")
    assert you.words == in_the_open
    for end in (lambda: you.choose("hide"), lambda: you.press(pygame.K_ESCAPE)):
        you.choose("peek", "lift")
        assert "Battery" in you.words and shown(you).viewer == 1
        end()
        assert shown(you).viewer == PUBLIC and "Battery" not in you.words
    you.choose("peek", "lift", "bid 2")
    assert you.table.ask()[:2] == ("openly", 2) and match.table.moves == [*OPENED, "bid 2"]


def test_no_step_of_a_peek_tells_of_the_others_cards(visit):
    you, luck = visit(), Random(0)
    you.sit(duel(TWO, *OPENED, seats=[{"hand": ["hit", "battery", "beartrap"]}, {"hand": ["blank", "hit"]}]))
    for press, viewer in (("peek", PUBLIC), ("lift", 1), ("hide", PUBLIC)):
        you.choose(press)
        same = on_show(you) == with_other_secrets(you, viewer, luck)
        assert same, press


def test_a_flip_chosen_during_a_peek_waits_for_the_other_to_look(visit):
    you = visit()
    seats = [{"hand": ["blank", "hit", "battery"]}, {}]
    you.sit(duel(TWO, "stack blank", "stack blank", "bid 2", "fold", seats=seats))
    you.choose("peek", "lift")
    you.choose("flip river", "done", settle=False)
    you.idle(1)
    assert you.table.ask().how == "gather" and len(shown(you).flips) == 1


@pytest.mark.parametrize("keys", [False, True])
def test_each_card_waits_for_its_flippers_hand_and_adds_no_move(visit, keys):
    you = visit(keys=keys)
    you.sit(match := duel(ALONE, "stack blank", "stack battery", "stack battery", "stack blank"))
    you.choose("bid 4")
    for flipped in range(4):
        you.wait(60)
        assert len(shown(you).flips) == flipped and f"Still to flip: {4 - flipped}" in you.words
        assert ("Your own stack comes first" in you.words) == (flipped < 2)
        you.choose("turn")
    assert len(shown(you).past) == 1 and match.table.moves[4] == "bid 4" and match.actors[5:] == [2]


@pytest.mark.parametrize(("pile", "why"), [(2, "Your own stack must be flipped first."), (0, "no card to flip")])
def test_a_pile_that_cannot_be_flipped_says_why(visit, pile, why):
    you = visit()
    you.sit(duel(ALONE, "stack blank", "stack battery"))
    you.choose("bid 2", f"pile:{pile}")
    assert why in you.words and not shown(you).flips


def test_a_bot_turns_its_cards_by_itself(visit):
    you = visit()
    you.sit(duel(ALONE, *OPENED))
    you.choose("fold")
    assert len(shown(you).past) == 1 and you.table.ask().moves


def test_a_card_that_waits_to_be_turned_is_not_given_away(visit):
    """The rules have played on by then, and after the Hit the game is over."""

    def waiting(card):
        you = visit()
        you.sit(duel(TWO, f"stack {card}", "stack blank", "bid 1", seats=[{"hand": [card]}, {}]))
        you.choose("fold")
        assert you.sees("turn")
        return on_show(you)

    same = waiting("hit") == waiting("battery")
    assert same


@pytest.mark.parametrize("way", ["take-back", pygame.K_ESCAPE])
@pytest.mark.parametrize(
    ("before", "slip", "recited", "meant"),
    [
        ((), "stack hit", "For your stack: Hit.", "stack blank"),
        (OPENED[:2], "bid 2", "You bid 2.", "stack battery"),
        (OPENED, "fold", "You fold.", "bid 2"),
    ],
)
def test_a_slip_behind_the_curtain_can_be_taken_back_until_the_visit_ends(glance, before, slip, recited, meant, way):
    you = glance()
    you.sit(match := duel(TWO, *before))
    you.choose(*["peek"] * you.sees("peek"), "lift")
    you.choose(slip, settle=False)
    you.idle(1)
    assert recited in you.words and match.table.moves == [*before]
    you.choose(way) if way == "take-back" else you.press(way)
    you.idle(5)
    you.choose(meant)
    assert match.table.moves == [*before, meant] and shown(you).viewer == PUBLIC


def test_a_card_is_stacked_with_two_presses_and_from_outside_all_cards_are_alike(visit, blank_pictures):
    def stacking(card):
        you, heard = visit(), []
        you.sit(match := duel(TWO))
        you.app.sound.play = lambda name: heard.append((name, round(you.now, 2)))
        you.choose("lift")
        you.choose(f"stack {card}", settle=False)
        same = on_show(you) == with_other_secrets(you, 1, Random(0))
        assert same
        you.settle()
        assert match.table.moves == [f"stack {card}"] and you.table.ask()[:2] == ("curtain", 2)
        return heard, on_show(you), you.app.controls.pointer

    same = stacking("hit") == stacking("battery")
    assert same


@pytest.mark.parametrize("pile", [0, 1, 2])
def test_a_piles_tooltip_keeps_off_the_words_that_say_what_to_do(glance, monkeypatch, pile):
    you, boxes, beside = glance(), [], tooltip.beside
    monkeypatch.setattr(tooltip, "beside", lambda *asked: boxes.append(beside(*asked)) or boxes[-1])
    you.sit(duel(ALONE))
    you.point(f"pile:{pile}")
    assert not boxes[-1].colliderect(CONSOLE)
