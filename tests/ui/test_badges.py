"""The wall of badges and the characters' pages, through the real event loop."""

from datetime import date

import pytest

from game.bang.ride.fights import table_of
from game.bang.ride.posse import Posse
from game.core.deeds import Part, Reading, deeds_of
from game.core.resources import ASSETS
from game.core.table import Record, Ride
from game.games import GAMES, new_match
from game.store.summary import Summary
from game.ui.games.bang.characters.careers import careers
from game.ui.kit.words import LANGUAGES, Words
from game.ui.screens.records import Records
from game.ui.shell import catch_up
from game.ui.table.line_up import LineUp
from game.ui.table.replay import ReplayScene
from tests.store.test_badges import FRIENDS, NERVES, Read
from tests.ui.test_layout import spot_faults, text_faults
from tools import honours, tour
from tools.monkey import Monkey

KEYS = [badge.key for rules in GAMES.values() for badge in deeds_of(rules).badges]


def test_each_badge_has_its_own_picture_and_its_words():
    pictures = list((ASSETS / "sprites" / "badges").glob("*.svg"))
    assert sorted(path.stem for path in pictures) == sorted(KEYS)
    assert len({path.read_bytes() for path in pictures}) == 24
    assert set(Words("en").sections("badge")) == {
        f"badge.{key}.{part}" for key in KEYS for part in ("name", "dare", "tip")
    }


@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keys"])
def test_from_the_wall_to_the_game_that_earned_a_badge(glance, keys):
    you, match = glance(keys=keys), honours.fearless(FRIENDS)
    you.app.home.finish(match)
    you.choose("records")
    assert "Badges  2/24" in you.words
    you.choose("badges")
    assert f"{date.today()}  ·  {FRIENDS[match.game.winners[0] - 1]}" in you.words
    assert "2 of 24 earned" in you.words and "Win without losing a card." in you.words
    you.choose(f"badge:{NERVES}", "replay:0")
    assert isinstance(you.app.scene, ReplayScene) and you.app.scene.match.table.moves == match.table.moves


def test_a_dare_that_is_left_leads_to_its_game(glance):
    you = glance()
    you.choose("records", "badges", "badge:comeback")
    assert not you.sees("replay:0")
    you.choose("play")
    assert isinstance(you.app.scene, LineUp) and you.app.room.name == "showdown"


def test_old_games_are_read_in_batches_that_stop_when_the_screen_is_left(glance, monkeypatch):
    monkeypatch.setattr(catch_up, "_BATCH", 2)
    you = glance()
    home = you.app.home
    for seed in range(7):
        home.finish(honours.fearless(FRIENDS, seed))
    you.app.go.badges()
    wall = you.app.scene
    for done in (0, 2):
        wall.catch_up.work.result()
        wall.update(0)
        you.app.draw(always=True)
        assert f"Reading your old games: {done} of 7" in you.words
    you.app.go.saloon()
    you.app.go.settings()  # the saloon would read on, for its own count
    wall.catch_up.work.result()
    you.settle()
    assert home.readings.unread(home.finished()) == home.finished()[4:]
    you.app.open(Records(you.app))
    you.settle()
    assert home.readings.unread(home.finished()) == [] and "Reading" not in you.words


def test_a_characters_page_and_its_links(glance):
    you = glance()
    you.app.home.finish(match := honours.quick_win())
    you.choose("records", "characters")
    assert "Won with 2 of 25" in you.words
    you.choose("character:black-jack")
    assert {"Black Jack", "Lucky Duke", "Level 4, night, the most wanted"} <= set(you.words.splitlines())
    you.choose("partner")
    assert you.app.say("bang.ability.lucky-duke") in you.words
    you.choose("later")
    assert "Paul Regret" in you.words and not you.sees("quickest")
    you.choose("earlier", "quickest")
    assert you.app.scene.match.table.moves == match.table.moves


def test_careers():
    def game(sheriff, deputy, won=True, rounds=9, ride=None, counts=True, **options):
        parts = Part("sheriff", sheriff), Part("deputy", deputy), Part("renegade", "vulture-sam")
        summary = Summary(game="bang", won=won, rounds=rounds, ride=ride, options=options, record=Record(counts=counts))
        return summary, Reading(parts=parts)

    games = [
        game("black-jack", "lucky-duke", level=4, night=True),
        game("black-jack", "lucky-duke", won=False, rounds=1, level=4, night=True, wanted=True),
        game("rose-doolan", "black-jack", rounds=5, level=4, wanted=True),
        game("black-jack", "rose-doolan", rounds=5, level=3, night=True, wanted=True),
        game("black-jack", "lucky-duke", rounds=2, ride=Ride(1)),
        game("black-jack", "pixie-pete", rounds=1, counts=False),
        game("paul-regret", "one-of-a-later-release", won=False),
    ]
    found = careers([summary for summary, _ in reversed(games)], Read(games))
    jack, sam = found["black-jack"], found["vulture-sam"]
    assert [(share.played, share.won) for share in (*jack.roles.values(), sam.against)] == [(4, 3), (1, 1), (6, 4)]
    assert jack.quickest is jack.hardest is games[2][0]
    assert (jack.best_partner, sam.best_partner, sam.quickest) == ("rose-doolan", None, None)
    assert [name for name, career in found.items() if career.has_won] == ["black-jack", "lucky-duke", "rose-doolan"]


def test_a_rides_fights_have_a_line_of_their_own(glance):
    you = glance()
    fight = new_match(table_of(Posse(Ride(1, id="abc"))))
    while legal := fight.game.legal:
        fight.play("end" if "end" in legal else legal[-1])
    you.app.home.finish(fight)
    you.choose("records")
    assert "Fights of The Long Ride\n1\n" in you.words and "Off the ladder" not in you.words
    you.app.home.finish(honours.quick_win())
    you.choose("back", "records")
    assert "Fights of The Long Ride\n1\n" in you.words and "Off the ladder\n1\n" in you.words
    assert not you.sees("later")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_can_be_read_in_the_smallest_window(glance, language):
    you = glance(language=language)
    you.blinks, faults = True, {}
    for stop in honours.stops(you, tour.NAMES, every=True):
        you.app.draw(always=True)
        faults |= dict.fromkeys([*text_faults(you.app.canvas), *spot_faults(you)], stop)
    assert not faults


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_monkey_reaches_every_screen_from_the_records(glance, language):
    you, screens = glance(language=language), set()
    you.app.home.finish(honours.fearless(FRIENDS))
    you.app.home.finish(honours.quick_win())
    for seed in range(12):
        you.app.go.saloon()
        you.settle()
        you.choose("records")
        (monkey := Monkey(you, seed)).run(12)
        screens |= monkey.screens.keys()
    assert screens >= {"BadgeWall", "BadgePage", "CharacterGallery", "CharacterPage"}
