"""From the saloon to the last shot, through the event loop."""

import pytest

from game.games import open_match

by_mouse_and_keys = pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keys"])


def deal(you, number):
    you.choose("deal-number")
    you.type(str(number))
    you.choose("deal")


def ends_well(you, match):
    """The end is shown with its ways on, and the game has moved from the saves to the finished games."""
    home = you.saved()
    assert match.game.winners is not None
    assert you.table.narrator.headline(match.game.view(0)) in you.words
    assert all(map(you.sees, ["again", "same-deal", "review", "replay", "saloon"]))
    assert not home.has_save(match.rules.name)
    (file,) = (home.folder / "games").iterdir()
    assert open_match(file).table.moves == match.table.moves


@by_mouse_and_keys
def test_the_lone_gunslinger(visit, keys):
    you = visit(keys=keys)
    you.choose("free-play", "no-lesson", "level:2", "night", "pick")
    deal(you, 41 + keys)
    assert you.table.match.table.options == {"level": 2, "night": True, "pick": True}
    assert you.table.match.table.seed == 41 + keys
    ends_well(you, you.play_out())


@by_mouse_and_keys
@pytest.mark.parametrize("rival", ["person", "hard"])
def test_showdown(visit, keys, rival):
    you = visit(keys=keys)
    you.choose("play:showdown", "no-lesson", f"who:2:{rival}")
    deal(you, 7)
    assert you.table.match.people == ([1, 2] if rival == "person" else [1])
    ends_well(you, you.play_out())


@by_mouse_and_keys
def test_six_people_with_powers_and_the_cop(visit, keys):
    you = visit(keys=keys)
    # With the mouse alone, the curtain stands in for the count of three.
    you.app.settings.count_of_three = keys
    you.choose("play:cash", "no-lesson", "powers", "cop", *(f"who:{seat}:person" for seat in range(2, 7)))
    deal(you, 3)
    assert len(you.table.match.people) == 6
    ends_well(you, you.play_out())


@by_mouse_and_keys
def test_one_gangster_among_bots(visit, keys):
    you = visit(keys=keys)
    you.choose("play:cash", "no-lesson", "powers", "cop", "gangsters:5", "who:2:easy", "who:3:hard")
    deal(you, 5)
    assert [player.bot for player in you.table.match.table.players] == [None, "easy", "hard", "normal", "normal"]
    ends_well(you, you.play_out())
