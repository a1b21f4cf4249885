"""Free play's sets and seats, and the rule book's pages for the sets."""

import pytest

from game.bang.sets import CATALOG
from game.bang.setup import ANY
from game.core.table import Player
from game.games import open_match
from game.ui.games.bang.declaration import BANG
from game.ui.games.bang.free_play import FreePlay

SETS = {"dodge-city": True, "high-noon": True, "fistful": True}


def seats(match):
    return [(seat.role, seat.character) for seat in match.game.seats]


def test_the_sets_are_remembered_and_nothing_comes_between_their_switches(visit):
    you = visit()
    you.choose("free-play", "no-lesson", "dodge-city", "high-noon", "fistful", "back")
    you = visit()
    you.choose("free-play", "dodge-city", "dodge-city")
    assert isinstance(you.app.scene, FreePlay)
    you.choose("deal")
    assert you.table.match.table.options == SETS


def test_choices_that_are_taken_back_leave_no_trace(visit):
    you = visit()
    you.choose("free-play", "no-lesson", "seat:2")
    assert not you.sees("character:molly-stark")
    you.choose("done", "dodge-city", "seat:2", "character:molly-stark", "deputy:3", "deputy:0", "done")
    you.choose("dodge-city", "deal")
    assert (you.table.match.table.options, you.table.match.table.position) == ({}, {})


@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keys"])
def test_chosen_seats_are_dealt_saved_counted_and_dealt_again(visit, keys):
    you = visit(keys=keys)
    you.choose("free-play", "no-lesson", "level:4", "seat:2", "character:willy-the-kid")
    assert you.app.say("bang.ability.willy-the-kid") in you.words
    you.choose("seat:1", "character:willy-the-kid", "seat:4", "character:black-jack", "deputy:4", "done", "deal")
    first = seats(you.table.match)
    assert (first[0], first[3]) == (("sheriff", "willy-the-kid"), ("deputy", "black-jack"))
    you = visit()
    you.choose("continue:bang")
    assert seats(you.table.match) == first
    assert (you.saved().folder / "settings.yaml").read_text().startswith("format: 2")
    moves = you.play_out().table.moves
    (file,) = (you.saved().folder / "games").iterdir()
    kept = open_match(file)
    assert kept.table.record.counts and (kept.table.moves, seats(kept)) == (moves, first)
    you.choose("same-deal" if keys else "again")
    again = seats(you.table.match)
    assert you.table.match.table.record.counts
    assert again == first if keys else (again[0], again[3]) == (first[0], first[3])


def test_the_book_names_each_pieces_set_and_jumps_between_sets(visit):
    you = visit()
    say = you.app.say
    for chapter, origins in BANG.origins.items():
        assert len(origins(say)) == len(BANG.chapters[chapter](say))
    set_of = dict(zip(CATALOG.kinds, BANG.origins["cards"](say), strict=True))
    assert (set_of["beer"], set_of["dodge"]) == ("Base game", "Dodge City")
    you.choose("rule-book", "chapter:characters", "other-set")
    assert "Apache Kid" in you.words and you.words.count("Dodge City") == 6
    you.choose("other-set")
    assert "Bart Cassidy" in you.words


@pytest.mark.parametrize("way_out", [["back"], ["lesson:fistful"], ["deal"], ["seat:2"]], ids=lambda way: way[0])
def test_the_seats_are_remembered(visit, way_out):
    you = visit()
    you.choose("free-play", "no-lesson", "dodge-city", "seat:3", "character:vera-custer", "deputy:3", "done", *way_out)
    you = visit()
    you.choose("free-play")
    seating = you.app.scene.seating
    assert (seating.characters, seating.deputy) == ([ANY, ANY, "vera-custer", ANY, ANY, ANY], 3)


def test_remembered_seats_that_make_no_sense_are_left_to_the_deal(visit):
    you = visit()
    names = ["black-jack", "black-jack", "nobody", None, "lucky-duke", None, "rose-doolan"]
    you.app.settings.lineups["bang"] = [Player(name=name) if name else Player() for name in names]
    you.choose("free-play", "no-lesson")
    assert you.app.scene.seating.characters == [ANY, "black-jack", ANY, ANY, "lucky-duke", ANY]
