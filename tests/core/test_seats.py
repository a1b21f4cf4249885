"""Faces, changes of seat and series, apart from the screen."""

from itertools import product
from random import Random

import pytest

from game.cash.bots.temperament import temperament
from game.core import series
from game.core.cast import PORTRAITS, Cast
from game.core.table import Player, Series, Table
from game.core.tablefile import dump_table
from game.games import GAMES, load_match, new_match
from tools.tour import played

ADA, BO, CY, BOT = Player("Ada"), Player("Bo"), Player("Cy"), Player(bot="easy")


@pytest.mark.parametrize(("game", "seats"), [("showdown", 2), ("cash", 4), ("cash", 6)])
def test_no_two_seats_look_alike_and_the_first_to_ask_for_a_face_has_it(game, seats):
    luck, own = Random(seats), GAMES[game].faces
    for _ in range(200):
        wishes = [luck.choice(("", "not-drawn-yet", *PORTRAITS)) for _ in range(seats)]
        cast = Cast(own, [Player(portrait=wish) for wish in wishes])
        faces = [cast.face(seat) for seat in range(1, seats + 1)]
        assert len(set(faces)) == seats and set(faces) <= {*own, *PORTRAITS}
        for place, wish in enumerate(wishes):
            if wish in PORTRAITS and wishes.index(wish) == place:
                assert faces[place] == wish
            elif own[place] not in wishes:
                assert faces[place] == own[place]


def test_a_bot_that_loses_its_face_takes_the_name_and_the_temperament_of_its_new_one():
    match = new_match(Table(game="cash", players=[BOT, Player("Ada", portrait="fox"), *[BOT] * 4]))
    view, bull = match.game.view(1), match.game.view(2)
    assert (match.cast.face(1), match.cast.namesake(1)) == ("bull", 2)
    assert temperament(view.wearing(match.cast.face(1))) == temperament(bull) != temperament(view)


def in_round_two(players, more=0):
    table = Table(game="cash", seed=3, options={"gangsters": 4}, players=players)
    match = played(table, lambda match: match.game.round == 2)
    start = len(match.table.moves)
    for _ in range(more):
        match.play(match.game.legal[-1])
    return match, start


def test_a_change_keeps_the_choices_of_those_who_stay_and_no_others():
    match, start = in_round_two([ADA, BOT, BO, CY], more=3)
    loaded = match.table.moves[start]
    match.promise(1, aim := match.choices(1)[0])
    match.promise(3, match.choices(3)[0])
    match.promise(4, half := match.choices(4)[0])
    match.change_seats([ADA, Player("Di"), BOT, CY])
    assert (len(match.table.moves), match.table.promised) == (start, {1: [loaded, aim], 4: [half]})
    assert [(change.seat, change.after, change.was) for change in match.table.changes] == [
        (3, start, BO),
        (2, start, BOT),
    ]
    assert load_match(dump_table(match.table).encode()).table == match.table


def test_faces_stay_with_their_seats():
    match, _ = in_round_two([Player("Ada", portrait="owl"), BO, BOT, BOT])
    match.change_seats([BOT, BO, Player("Di", portrait="bull"), BOT])
    assert [match.cast.face(seat) for seat in (1, 2, 3)] == ["owl", "bull", "mouse"]


def test_one_who_is_left_alone_can_undo_only_as_far_as_the_change():
    match, start = in_round_two([ADA, BO, BOT, BOT])
    match.change_seats([ADA, BOT, BOT, BOT])
    assert match.alone and not match.can_undo
    for _ in range(6):
        match.play(match.game.legal[0])
    while match.can_undo:
        match.undo()
    assert len(match.table.moves) == start
    match.change_seats([ADA, BOT, CY, BOT])
    assert not (match.can_redo or match.alone)


@pytest.mark.parametrize(("first_to", "starter"), list(product((2, 3), (1, 2))))
def test_the_start_alternates_until_one_has_won_enough(first_to, starter):
    standing, starters = Series(first_to, starter), []
    while not series.champion(standing):
        table = series.next_game("showdown", [ADA, BOT], standing)
        table.seed = len(starters)
        match = played(table)
        starters.append(match.actors[0])
        assert not match.can_undo
        standing = series.after(standing, match.game.winners)
    assert starters == ([starter, 3 - starter] * first_to)[: len(starters)]
    assert standing.winners.count(standing.winners[-1]) == first_to
    assert series.champion(standing) == standing.winners[-1]
