"""Undo, redo, replay and promises."""

from random import Random

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.errors import IllegalMove, TableError
from game.core.events import ALL_SEEING, Announcement
from game.core.table import Player, Table
from game.core.tablefile import dump_table
from game.games import GAMES, load_match, new_match
from tests.core.plays import played, random_table, state


def against_bots(name, seed):
    table = random_table(name, seed)
    if not GAMES[name].solo:
        seats = new_match(table).game.seat_count
        table.players = [Player() if seat == seed % seats else Player(bot="easy") for seat in range(seats)]
    return new_match(table)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", GAMES)
def test_any_mix_of_moves_undo_and_redo_is_the_game_of_the_remaining_moves(name, seed):
    luck = Random(seed)
    match = against_bots(name, seed)
    made, undone = [], []  # what should remain and what could be redone, as (seat, move)
    for _ in range(80):
        action = luck.choice(("play", "play", "undo", "undo", "redo"))
        own = [number for number, (seat, _) in enumerate(made) if seat in match.people]
        assert (match.can_undo, match.can_redo) == (bool(own), bool(undone))
        if action == "undo":
            match.undo()
            if own:
                undone.append(made[own[-1] :])
                del made[own[-1] :]
        elif action == "redo":
            match.redo()
            made += undone.pop() if undone else []
        for _ in range(luck.randint(1, 9) if action == "play" else 0):
            if match.game.legal:
                made.append((match.game.to_act, luck.choice(match.game.legal)))
                match.play(made[-1][1])
                undone.clear()
        replayed = new_match(replace(match.table, moves=[move for _, move in made]))
        assert match.table.moves == replayed.table.moves
        assert (state(match.game), match.events) == (state(replayed.game), replayed.events)
    assert match.table.record.undone


@pytest.mark.parametrize("name", ["showdown", "cash"])
def test_there_is_no_undo_between_several_people(name):
    match = played(name, moves=5)
    match.undo()
    assert not match.can_undo
    assert len(match.table.moves) == 5


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_can_stop_at_any_move(name):
    match = played(name, seed=1)
    game = new_match(random_table(name, 1)).game
    for count, move in enumerate(match.table.moves):
        assert state(match.game_at(count)) == state(game)
        shown = [beat.event for beat in match.beats(count, ALL_SEEING)]
        assert [event for event in shown if not isinstance(event, Announcement)] == match.events[count]
        game.play(move)


def test_a_promise_survives_a_save_and_is_kept_in_turn():
    match = new_match(Table(game="cash"))
    match.promise(2, "load bang")
    with pytest.raises(IllegalMove):
        match.promise(2, "aim 2")
    match = load_match(dump_table(match.table).encode())
    assert not match.keep_promise()
    match.play("load click")
    assert match.keep_promise()
    assert (match.table.moves, match.table.promised) == (["load click", "load bang"], {})


@pytest.mark.parametrize(("move", "left"), [("load bang", {1: ["aim 2"]}), ("load click", {})])
def test_a_move_keeps_or_breaks_what_its_seat_promised(move, left):
    match = new_match(Table(game="cash", promised={1: ["load bang", "aim 2"]}))
    match.play(move)
    assert load_match(dump_table(match.table).encode()).table.promised == left


def test_a_table_made_in_code_is_checked_too():
    with pytest.raises(TableError, match="seed: must be from 0"):
        new_match(Table(game="bang", seed=2**64))


def test_chance_is_splitmix64():
    assert Chance(0).next() == 0xE220A8397B1DCDAF
