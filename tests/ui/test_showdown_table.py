"""Showdown's table: what it says is true, Fold is hard to press by mistake, and no motion tells a secret."""

from random import Random

import pygame
import pytest

from game.core.events import PUBLIC
from game.core.table import Player, Table
from game.games import new_match
from game.ui.games.showdown import layout
from game.ui.games.showdown.cues import REVEAL
from game.ui.games.showdown.diagrams import draw_flip
from game.ui.games.showdown.reading import mover
from game.ui.kit.cards import NAMED
from game.ui.kit.widgets import Ui
from game.ui.kit.words import LANGUAGES
from game.ui.table.hand import fan
from game.ui.table.layout import WIDE_TRAY


def duel(*moves, seed=0):
    match = new_match(Table(game="showdown", seed=seed, players=[Player(), Player(bot="easy")]))
    for move in moves:
        match.play(move)
    return match


def film(you, match, moves, seconds):
    """The frames and sounds that the viewer is given while these moves are shown."""
    heard, frames = [], []
    you.app.sound.play = heard.append
    you.sit(match)
    for move in moves:
        you.table.driver.play(move)
    for _ in range(round(seconds / 0.1)):
        if you.table.ask().how == "turn":
            you.table.hand_over.turn()
        you.table.timeline.update(0.1, "normal")
        frames.append(hash(you.picture()))
    return frames, heard[:]


@pytest.mark.parametrize("seed", range(20))
def test_the_robot_that_is_lit_is_the_one_that_the_rules_ask(seed):
    match, luck = duel(seed=seed), Random(seed)
    while match.game.winners is None:
        assert mover(match.game.view(PUBLIC)) == match.game.to_act
        match.play(luck.choice(match.game.legal))
    assert mover(match.game.view(PUBLIC)) is None


def test_each_of_ones_own_cards_is_named_once(visit):
    you = visit()
    you.sit(duel("stack hit", "stack blank", "stack battery", "stack hit"))
    names = ["Hit", "Beartrap", "Blank", "Battery"]
    assert [you.words.split("\n").count(name) for name in names] == [1, 1, 1, 1]


def test_the_bid_and_what_it_stakes_are_on_show(visit):
    you = visit()
    you.sit(duel("stack hit", "stack blank", "stack battery", "bid 2"))
    assert {"Rusty to move", "I bid 2", "Neon: flip 2 with no Hit, or lose a card."} <= set(you.words.split("\n"))


@pytest.mark.parametrize(("key", "why"), [("bid 2", "more than 2"), ("bid 4", "only 3"), ("stack blank", "has opened")])
def test_what_cannot_be_chosen_says_why(visit, key, why):
    you = visit()
    you.sit(match := duel("stack hit", "stack blank", "stack battery", "bid 2"))
    you.choose(key)
    assert why in you.words and len(match.table.moves) == 4


def test_a_bid_warns_of_ones_own_hit_only_if_it_reaches_it(visit):
    you = visit()
    you.sit(duel("stack hit", "stack blank", "stack battery", "stack hit"))
    assert ["own Hit" in you.app.controls.named(f"bid {n}").tooltip().rule for n in (1, 2)] == [False, True]


def test_fold_shares_its_place_with_nothing_else_that_is_pressed():
    keys = [layout.bid_key(count) for count in range(1, layout.MOST_CARDS + 1)]
    piles = [layout.pile_box(pile, 4) for pile in (0, 1, 2)]
    assert layout.FOLD.collidelist([*keys, *piles, WIDE_TRAY, *(pose.box for pose in fan(4))]) == -1


def test_the_keyboard_never_starts_on_fold(visit):
    you = visit(keys=True)
    you.sit(duel("stack hit", "stack blank", "stack battery", "bid 2"))
    assert you.app.controls.focus == "bid 3"


def test_stacking_looks_and_sounds_the_same_to_the_rival_whatever_the_card(visit):
    you = visit()
    films = [film(you, duel(), ["stack blank", f"stack {card}"], 1.3) for card in ("hit", "battery")]
    assert films[0] == films[1] and films[0][1].count("card") == 2


def test_a_flip_is_the_same_for_every_card_until_it_shows_its_face(visit):
    you, fold_and_must_flip = visit(), 1.5

    def flip(card, seconds):
        match = duel("stack blank", f"stack {card}", "stack battery", "bid 1")
        return film(you, match, ["fold"], fold_and_must_flip + seconds)

    first, *others = (flip(card, REVEAL - 0.05) for card in ("hit", "beartrap", "blank", "battery"))
    assert all(other == first for other in others) and "flip" in first[1]
    assert flip("hit", REVEAL + 0.2)[0][-1] != flip("blank", REVEAL + 0.2)[0][-1]


def test_the_rival_cannot_tell_which_card_sinks(visit):
    you = visit()
    matches = [duel("stack blank", "stack battery", seed=seed) for seed in range(3)]
    films = [film(you, match, ["bid 1", "fold"], 9) for match in matches]
    assert len({match.game.seats[1].lost for match in matches}) > 1
    assert films[0] == films[1] == films[2] and "splash" in films[0][1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rule_books_picture_keeps_its_words_in_its_box(visit, language):
    app, box = visit(language=language).app, pygame.FRect(100, 100, 500, 220)
    app.canvas.lettering.clear()
    draw_flip(Ui(app.canvas, app.controls, app.springs, app.say, app.sound), box)
    assert app.canvas.lettering
    assert all(app.canvas.pixels(box).contains(piece.rect) and not piece.cut for piece in app.canvas.lettering)


@pytest.mark.parametrize("bid", range(1, layout.MOST_CARDS + 1))
def test_flipped_cards_are_large_enough_to_have_names(bid):
    assert all(round(pose.width) >= NAMED and layout.FLIPS.contains(pose.box) for pose in layout.flips(bid))
