"""The Long Ride through the real event loop."""

from itertools import count
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.bang.ride.fights import next_fight, table_of
from game.bang.ride.posse import Posse
from game.core.table import Ride
from game.core.tablefile import dump_table
from game.games import GAMES, new_match
from game.ui.games.bang.ride.trails_end import TrailsEnd
from game.ui.kit.words import LANGUAGES
from tools.monkey import Monkey
from tools.ride_tour import arrived_at, enter, in_fight, some_choice


def planned(fights, finished, grade=1):
    """The tables, with their moves, of the first ride that `easy` ends in this way."""
    for number in count():
        posse, luck, tables = Posse(Ride(number, grade)), Random(number), []
        while True:
            while not posse.job:
                posse.choose(some_choice(posse, luck))
            tables.append(table := table_of(posse))
            game = new_match(table).game
            while game.to_act and len(table.moves) < 150:
                table.moves.append(GAMES["bang"].bot("easy")(game.view(game.to_act), luck))
                game.play(table.moves[-1])
            if not (following := next_fight(posse.ride, game)):
                break
            posse = Posse(following.ride)
        if game.winners and (len(tables), 1 in game.winners) == (fights, finished):
            return tables


@pytest.fixture
def arrive(glance):
    def start(**how):
        you = glance(**how)
        you.blinks = True
        return you

    return start


def kill_and_continue(you, arrive):
    """Nothing is told that the program ends. The writer has had the moment that it needs."""
    home = you.saved()
    you.finish_thinking()
    home._writer.stop()
    home._saves.release()
    you = arrive()
    you.choose("continue:bang")
    return you


def shop(you, choice):
    town = you.app.scene
    if town.page == "map":
        you.choose("into-town")
    match choice.split():
        case ["poster", key]:
            place = [job.key for job in town.posse.jobs].index(key)
            you.choose(*["posters"] * (town.page == "store"), f"poster:{place}", "ride-in")
        case ["buy", good, "for", role]:
            you.choose(f"buy:{good}:{role}", *["play-anyway"] * bool(town.posse.replaced_by(good, role)))
        case [verb, name]:
            you.choose(f"{'hire' if verb == 'deputy' and not town.posse.vacant else verb}:{name}")


def ride(you, arrive, tables):
    you.choose("ride", f"grade:{tables[0].ride.grade}", "ride-number")
    you.type(str(tables[0].ride.number))
    you.choose("start")
    for table in tables:
        for choice in table.ride.choices[len(you.app.scene.posse.ride.choices) :]:
            if table.ride.fight == 2 and choice.startswith("poster"):
                you = kill_and_continue(you, arrive)
                assert you.app.scene.posse.ride.choices == table.ride.choices[:-1]
            shop(you, choice)
        assert (you.table.match.table.seed, you.table.match.table.ride.choices) == (table.seed, table.ride.choices)
        for number, move in enumerate(table.moves):
            if (table.ride.fight, number) == (3, 2):
                you = kill_and_continue(you, arrive)
                assert you.table.match.table.moves == table.moves[:2]
            you.move(move)
        assert you.table.over and not (you.sees("again") or you.sees("same-deal"))
        you.app.draw()
        if 1 in you.table.match.game.winners and table.position.get("event") != "dead-man":
            assert you.words.count("Buried before") == len(Posse(table.ride).job.buried)
        else:
            assert "Buried before" not in you.words or table.position.get("event") == "dead-man"
        you.choose("ride-on")
    assert isinstance(you.app.scene, TrailsEnd) and you.saved().unfinished() == []
    you.app.draw()
    return you


def test_a_whole_ride_won_with_a_kill_between_fights_and_in_one(arrive):
    tables = planned(7, finished=True)
    you = ride(arrive(), arrive, tables)
    assert "You have ridden the whole trail!" in you.words and "Grade 2 is open" in you.words
    assert f"Long Ride {tables[0].ride.number}, Grade 1: 7 of 7 fights" in you.words
    assert sorted((game.ride.fight, game.won) for game in you.saved().finished()) == [(n, True) for n in range(1, 8)]
    you.choose("saloon", "ride")
    assert you.app.scene.grade == 2 and you.sees("start")
    you.choose("grade:3")
    assert not you.sees("start")


def test_a_whole_ride_lost_with_a_kill_between_fights_and_in_one(arrive):
    tables = planned(3, finished=False)
    you = ride(arrive(), arrive, tables)
    assert "The ride ends here" in you.words and "2 of 7 fights" in you.words
    you.choose("same-ride")
    assert you.app.scene.posse.ride.number == tables[0].ride.number and you.app.scene.page == "recruits"
    you.app.go.saloon()
    you.choose("ride", "grade:2")
    assert not you.sees("start") and you.sees("continue")


def test_a_learner_may_undo_a_loss_and_nobody_else_a_move(arrive):
    you, (table,) = arrive(), planned(1, finished=False, grade=0)
    enter(you, Posse(table.ride))
    for move in table.moves:
        you.move(move)
    assert you.sees("undo") and "may undo this loss" in you.words
    you.choose("undo-loss")
    assert not you.table.over and [save.way for save in you.saved().unfinished()] == ["ride"]
    match = enter(you, in_fight(1, 3))
    you.move("end")
    made = match.table.moves[:]
    you.press(pygame.K_z, pygame.KMOD_CTRL)
    you.app.draw()
    assert match.table.moves == made and not you.sees("undo") and "no undo on a ride" in you.words


def test_a_purchase_can_be_taken_back_and_the_keys_alone_lead_to_the_fight(arrive):
    you = arrive(keys=True)
    enter(you, arrived_at(2, 1))
    town = you.app.scene
    purse, good = town.posse.purse, town.posse.stock[0]
    you.choose("into-town", f"buy:{good}:deputy")
    assert town.posse.purse < purse and town.posse.lawmen["deputy"].goods == (good,)
    you.choose("take-back")
    assert town.posse.purse == purse and not you.sees("take-back")
    you.choose("posters", "poster:1", "ride-in")
    assert you.table.match.table.ride.choices[-1] == f"poster {town.posse.jobs[1].key}"


@pytest.mark.parametrize(("start", "page"), [("into-town", "store"), ("posters", "board")])
def test_a_run_of_clicks_turns_one_page_and_chooses_nothing_on_it(arrive, start, page):
    you = arrive()
    enter(you, arrived_at(2, 1))
    town, choices = you.app.scene, you.app.scene.posse.ride.choices
    you.choose(*["into-town"] * (start == "posters"))
    point = you.point(start)
    for pause in (1, 0.6, 0.6, 0.6):
        you.click(point, pause)
    assert you.app.scene is town and (town.page, town.posse.ride.choices) == (page, choices)


def test_a_run_of_clicks_on_a_sheriff_does_not_choose_the_deputy_too(arrive):
    you = arrive()
    enter(you, Posse(Ride(5, id="a")))
    point = you.point(f"sheriff:{next(iter(you.app.scene.posse.recruits))}")
    for pause in (1, 0.6, 0.6):
        you.click(point, pause)
    assert you.app.scene.posse.vacant == "deputy"


def in_town(arrive, posse, **how):
    you = arrive(**how)
    enter(you, posse)
    you.choose("into-town")
    return you, you.app.scene


def test_a_run_of_clicks_on_the_way_back_takes_nothing_back(arrive):
    you, town = in_town(arrive, arrived_at(2, 1))
    you.choose(f"buy:{town.posse.stock[0]}:deputy", "posters", "poster:0")
    choices, point = town.posse.ride.choices, you.point("back")
    for pause in (1, 0.1, 0.6, 0.6):
        you.click(point, pause)
    assert (town.page, town.posse.ride.choices) == ("board", choices)


def test_a_double_click_pays_the_doctor_once(arrive):
    you, town = in_town(arrive, arrived_at(2, 1, lives="1 1"))
    point = you.point("doctor:sheriff")
    for pause in (1, 0.1):
        you.click(point, pause)
    assert town.posse.ride.choices.count("doctor sheriff") == 1 and "doctor sheriff" in town.posse.legal()


def test_a_second_gun_asks_once_and_the_store_says_that_the_first_is_gone(arrive):
    posse = Posse(Ride(312679, 0, id="a", choices=("sheriff paul-regret", "deputy willy-the-kid")))
    for choice in (posse.legal()[0], "won 4 4"):
        posse.choose(choice)
    you, town = in_town(arrive, posse)
    you.choose("buy:remington:deputy", "buy:volcanic:deputy", "keep-it")
    assert town.posse.lawmen["deputy"].goods == ("remington",)
    you.choose("buy:volcanic:deputy", "play-anyway")
    you.app.draw()
    assert town.posse.lawmen["deputy"].goods == ("volcanic",)
    assert (you.words.count("The Deputy has it"), you.words.count("Given up for another gun")) == (1, 1)


def test_the_map_offers_the_grade_that_was_ridden_and_giving_up_tells_how_far_it_got(arrive):
    you, (won, _) = arrive(), planned(2, finished=False, grade=0)
    enter(you, Posse(replace(won.ride, id="a")))
    for move in won.moves:
        you.move(move)
    you.choose("saloon", "ride")
    assert you.app.scene.grade == 0 and you.sees("continue") and "Continue: fight 2\nLearner" in you.words
    you.choose("continue", "menu", "give-up", "give-up")
    assert not you.sees("back") and "1 of 7 fights" in you.words
    you.choose("saloon", "ride")
    assert you.app.scene.grade == 0 and not you.sees("continue")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_friends_whole_line_can_be_pasted_and_enter_starts_that_ride(arrive, language):
    you = arrive(language=language)
    pygame.scrap.put_text(TrailsEnd(you.app, in_fight(3, 4711), finished=False).line(you.app.say))
    you.choose("ride", "ride-number")
    you.press(pygame.K_v, pygame.KMOD_LCTRL)
    you.press(pygame.K_RETURN)
    assert you.app.scene.posse.ride.number == 4711


def test_a_boss_has_his_own_room_and_dodge_city_is_explained_as_it_comes(arrive):
    you, posse = arrive(), in_fight(7, 2)
    match = enter(you, posse)
    you.app.draw()
    assert you.app.canvas.backdrop.sprite == f"rooms/boss-{posse.job.poster.setting}"
    luck, notes = Random(0), []
    while not you.table.over and len(notes) < 12:
        notes.append(you.table.board.news())
        you.table.choose(match.game.to_act, match.rules.bot("easy")(match.game.view(match.game.to_act), luck))
        you.settle()
    explained = [note for note in notes if note]
    assert len(set(explained)) == len(explained) >= 2 and all(note.startswith("New: ") for note in explained)


def test_a_fight_from_a_file_is_only_practice(arrive, tmp_path):
    you, file = arrive(), tmp_path / "fight.yaml"
    file.write_text(dump_table(table_of(in_fight(7, 2, grade=5))))
    you.post(pygame.DROPFILE, file=str(file))
    you.settle()
    assert you.table.match.table.ride is None and [save.way for save in you.saved().unfinished()] == ["file"]


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES)))
def test_the_monkey_meets_no_crash_and_no_dead_end_on_a_ride(glance, seed, language):
    you = glance(language=language, seed=seed)
    monkey = Monkey(you, seed)
    you.choose("ride")
    monkey.run(15)
    enter(you, arrived_at(2 + seed, seed, lives=f"1 {seed % 2}"))
    monkey.run(50)
    you.app.go.saloon()
    you.app.open(TrailsEnd(you.app, in_fight(4, seed), finished=False))
    you.settle()
    monkey.run(10)
    assert monkey.screens["Town bang"]
