"""An evening in the window: portraits, the score, a series, and the way from one game to the other."""

import pygame
import pytest

from game.core.table import Player, Record, Series, Table
from game.games import new_match
from game.ui.kit.sprites import Sprites
from tools import tour

ADA, BO, CY, DI, BOT = Player("Ada"), Player("Bo"), Player("Cy"), Player("Di"), Player(bot="easy")


def finish(you, table):
    """Returns the names of the winners."""
    you.app.home.finish(match := tour.played(table))
    you.sit(match)
    return [match.player(seat).name for seat in match.game.winners]


def play_to_the_end(you):
    match = you.table.match
    you.table.driver.stop()
    while match.game.winners is None:
        match.play(match.game.legal[0])
    you.table.save()
    you.sit(match)
    return match.game.winners[0]


def faces(you):
    match = you.table.match
    return [match.cast.face(seat) for seat in range(1, match.game.seat_count + 1)]


@pytest.mark.parametrize("keys", [False, True])
def test_a_portrait_follows_its_name_into_the_other_game_and_the_next_run(glance, keys):
    you = glance(keys=keys)
    you.choose("play:cash", "name:1")
    you.type("Žofie")
    you.choose("portrait:1", "face:owl", "deal")
    assert faces(you) == ["owl", "bull", "mouse", "viper", "fox", "peacock"]
    you = glance(keys=keys)
    you.choose("play:showdown", "who:2:person", "name:2")
    you.type("zofie")
    you.choose("deal")
    assert faces(you) == ["teal", "owl"]


def test_two_people_swap_and_a_cleared_name_keeps_its_portrait(glance):
    you = glance()
    you.app.settings.lineups["cash"] = [ADA, BO, Player()]
    you.choose("play:cash", "portrait:1", "face:bull", "portrait:3", "face:owl", "name:1")
    for _ in "Ada":
        you.press(pygame.K_BACKSPACE)
    you.type("Cy")
    you.choose("back")
    settings = glance().app.settings
    assert {one.name: one.portrait for one in settings.regulars} == {"Ada": "bull", "Bo": "fox"}
    assert settings.lineups["cash"][:3] == [CY, BO, Player(portrait="owl")]


@pytest.mark.parametrize(
    ("table", "never"),
    [
        (
            Table(game="cash", seed=1, options={"gangsters": 4, "cop": True}, position={"round": 8}),
            "cash/gangsters/fox",
        ),
        (Table(game="showdown", position={"seats": [{"hand": ["hit"]}, {"hand": ["blank"]}]}), "showdown/robots/teal"),
    ],
)
def test_a_seats_own_picture_is_not_drawn_for_one_who_chose_another(glance, monkeypatch, table, never):
    you, drawn = glance(), set()
    table.players = [Player("Ada", portrait="owl"), BO, BOT, BOT][: table.options.get("gangsters", 2)]
    picture = Sprites.picture
    monkeypatch.setattr(Sprites, "picture", lambda self, name, size: drawn.add(name) or picture(self, name, size))
    you.sit(new_match(table))
    you.play_out()
    assert any("owl" in name for name in drawn) and not any(name.startswith(never) for name in drawn)


def test_the_score_is_at_the_ending_and_in_the_set_up_until_a_new_evening(glance):
    you = glance()
    winners = finish(you, Table(game="cash", seed=1, options={"gangsters": 4}, players=[ADA, BO, CY, DI]))
    winners += finish(you, Table(game="showdown", players=[Player("ada"), BO]))
    assert "After 2 games" in you.words and "+1" in you.words
    you = glance()
    you.choose("play:cash", "evening")
    wins = {one.person.name.title(): one.wins.total() for one in you.app.scene.scoreboard.evening.people}
    assert wins == {name: [winner.title() for winner in winners].count(name) for name in ("Ada", "Bo", "Cy", "Di")}
    you.choose("new-evening", "cancel")
    assert "After 2 games" in you.words
    you.choose("new-evening", "start-anew")
    you = glance()
    finish(you, Table(game="showdown", seed=1, players=[ADA, CY]))
    assert "After 1 game" in you.words and "Bo" not in you.words
    assert len(you.saved().finished()) == 3


def test_one_press_deals_the_other_game_to_the_same_people(glance):
    you = glance()
    finish(you, Table(game="showdown", players=[ADA, BO]))
    you.choose("other-game")
    match = you.table.match
    assert (match.table.game, {match.player(seat) for seat in match.people}) == ("cash", {ADA, BO})


def test_a_crowd_chooses_its_duel_and_all_come_back(glance):
    you = glance()
    you.app.settings.options["cash"] = {"gangsters": 4}
    crowd = [ADA, BO, CY, DI, Player("Ed")]
    (winner,) = finish(you, Table(game="cash", seed=1, options={"gangsters": 5}, players=crowd))
    you.choose("other-game")
    assert you.app.scene.name(0) == winner
    second = you.app.scene.name(1)
    you.choose("portrait:2", "waiting:1", "deal")
    assert you.table.match.player(2).name not in (winner, second)
    play_to_the_end(you)
    you.choose("other-game", "deal")
    assert set(you.table.match.table.players) == set(crowd)


def test_a_series_resumes_between_games_and_within_one(glance):
    you = glance()
    you.app.settings.lineups["showdown"] = [ADA, BO]
    you.choose("play:showdown", "first_to:2", "starter:2", "deal")
    assert "Game 1\nFirst to 2" in you.words and you.table.match.game.to_act == 2
    first = play_to_the_end(you)
    you = glance()
    you.choose("play:showdown", "go-on")
    you = glance()
    you.choose("play:showdown")
    assert not you.sees("go-on")
    you.choose("back", "continue:showdown")
    assert "Game 2" in you.words
    assert (you.table.match.table.series, you.table.match.game.to_act) == (Series(2, 2, (first,)), 1)
    if play_to_the_end(you) != first:
        you.choose("again")
        assert you.table.match.game.to_act == 2
        play_to_the_end(you)
    assert "wins the series!" in you.words
    you.choose("again")
    assert you.table.match.table.series == Series(2, 1)


def test_the_set_up_warns_of_the_cop(glance):
    you = glance()
    you.choose("play:cash")
    assert "Stop the cop early" in you.words and "harder for the cop" in you.words


def test_named_people_are_not_told_to_give_names_when_their_game_does_not_count(glance):
    you = glance()
    finish(you, Table(game="showdown", players=[ADA, BO], record=Record(counts=False)))
    assert "earns no point" in you.words and "Give the people names" not in you.words
