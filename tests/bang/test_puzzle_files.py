"""The key `puzzle` of a table file, and a live game told as a position."""

import json
from random import Random

import pytest

from game.bang.puzzles import position_of
from game.cli import main
from game.core.errors import TableError
from game.core.table import Puzzle, Record, Table, afresh
from game.core.tablefile import dump_table
from game.games import load_match, new_match
from tests.bang.scenes import DEAD, holding, position, scene
from tests.core.plays import MIXES, random_table

SEATS = {1: holding("bang-AS", "beer-6H"), 2: {"life": 1}, 3: DEAD, 5: DEAD, 6: DEAD}
START = dump_table(Table(game="bang", position=position(SEATS))).removeprefix("format: 1\n")


def test_a_solution_is_spelled_as_moves_are_and_written_back():
    table = load_match(f"{START}Puzzle:\n  solution: [Play BANG! A♠ at 2]\n  idea: order\n".encode()).table
    assert table.puzzle == Puzzle(("play bang-AS at 2",), "order")
    assert table.moves == []
    assert dump_table(table).startswith("format: 2\n")
    assert load_match(dump_table(table).encode()).table == table
    assert afresh(table, Record()).puzzle is None


def test_the_table_command_takes_a_puzzle(tmp_path, capsys):
    (tmp_path / "a.yaml").write_text(START + "puzzle: {solution: [play bang-AS at 2]}\n")
    assert main(["table", str(tmp_path / "a.yaml")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["to_act"], report["winners"]) == (1, None)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (START + "puzzle: {idea: order}", "puzzle: the key 'solution' is missing"),
        (START + "puzzle: {solution: []}", "puzzle, solution: expected from 1 to"),
        (START + "puzzle: {soluton: [end]}", "unknown key 'soluton'; did you mean 'solution'"),
        (START + "puzzle: {solution: [play beer-6H, play bang-AS at 3]}", "puzzle, solution move 2: .* is not legal"),
        ("game: bang\npuzzle: {solution: [end]}", "seats: missing; a puzzle starts from a position"),
        ("game: cash\npuzzle: {solution: [stay]}", "the game cash has no puzzles"),
    ],
)
def test_a_faulty_puzzle_is_refused_with_its_cause(text, complaint):
    with pytest.raises(TableError, match=complaint):
        load_match(text.encode())


@pytest.mark.parametrize("mix", [(), *(mix for _, mix in MIXES)])
def test_a_position_plays_out_the_turn_as_its_game_would(mix):
    told = 0
    for seed in range(6):
        luck, game = Random(seed), new_match(random_table("bang", seed, mix)).game
        while game.winners is None:
            if table := position_of(game):
                told += 1
                assert table.seed == 0 and not {"deck", "events"} & set(table.position)
                _play_both(game.copy(), new_match(table).game, luck)
            game.play(luck.choice(game.legal))
    assert told > 20


def _play_both(game, twin, luck):
    assert sorted(twin.deck) == sorted(game.deck)
    twin.deck, twin.chance = game.deck, game.chance.copy()
    turn = game.turn
    while game.turn == turn and (moves := [move for move in game.legal if move != "end"]):
        move = luck.choice(moves)
        game.play(move)
        twin.play(move)
        if game.turn == turn and game.seats[turn - 1].alive:
            assert (twin.legal, twin.winners) == (game.legal, game.winners)
            assert twin.details()["seats"] == game.details()["seats"]


def test_a_turn_with_a_shot_fired_is_no_position():
    seats = {1: holding("bang-AS", "bang-2D")}
    assert position_of(scene(seats)) is not None
    assert position_of(scene(seats, ["play bang-AS at 2"])) is None
