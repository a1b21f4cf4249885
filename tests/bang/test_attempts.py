"""Judging a try at a puzzle, and finding the wins that a player passed up."""

from random import Random

import pytest

from game.bang.attempts import Attempt
from game.bang.bots.finish import sure_win
from game.bang.missed_wins import missed_wins
from game.bang.puzzles import PACKS, begun, key_of, pack_files
from game.core.table import Puzzle, Table
from game.games import new_match, open_match
from tests.bang.scenes import DEAD, DUDS, holding, position

BURN, SHOOT = "play cat-balou-KH at 2 take hand", "play bang-AS at 2"
UNCOVER = "play cat-balou-KH at 2 take barrel-QS"


def last_outlaw(sheriff, outlaw, deputy=None, **more):
    seats = {1: sheriff, 2: {"life": 1, **outlaw}, 3: DEAD, 4: deputy or {}, 5: DEAD, 6: DEAD}
    return Table(game="bang", position=position(seats, **more))


DODGER = last_outlaw(
    holding("bang-AS", "cat-balou-KH", "beer-6H", table=["scope-AS"]), holding("missed-2S", table=["mustang-8H"])
)
COVERED = last_outlaw(holding("bang-AS", "cat-balou-KH"), {"table": ["barrel-QS"]})
DUELLIST = last_outlaw(holding("duel-QD", "bang-AS", life=1), holding("bang-2D", "bang-3D"))
FAR = last_outlaw(
    holding("bang-AS", "volcanic-10S", "saloon-5H", "gatling-10H", table=["schofield-KS"]),
    {"life": 2, "table": ["mustang-8H"]},
)
ARMED = last_outlaw(holding("panic-JH", "cat-balou-KH"), holding("bang-2D"))
FAR_LINE = [SHOOT, "play gatling-10H"]


@pytest.mark.parametrize(
    ("table", "solution", "moves", "made", "why"),
    [
        (DODGER, [BURN, SHOOT], ["play beer-6H", SHOOT, BURN.replace("hand", "mustang-8H")], 1, "too-early"),
        (DODGER, [BURN, SHOOT], [BURN.replace("hand", "mustang-8H"), SHOOT], 0, "wrong-card"),
        (DODGER, [BURN, SHOOT], [BURN, "play bang-AS at 4"], 1, "wrong-target"),
        (DUELLIST, [SHOOT], ["play duel-QD at 2", "pass"], 0, "fatal"),
        (FAR, FAR_LINE, ["play volcanic-10S"], 0, "lost-gun"),
        (FAR, FAR_LINE, [SHOOT, "play saloon-5H"], 1, "helped"),
        (
            ARMED,
            ["play panic-JH at 2 take hand", "play bang-2D at 2"],
            ["play cat-balou-KH at 2 take hand"],
            0,
            "thrown-away",
        ),
    ],
)
def test_the_move_that_lost_the_win_is_found_with_its_cause(table, solution, moves, made, why):
    attempt = Attempt(begun(table), solution, moves)
    mistake = attempt.mistake()
    assert (attempt.won, mistake.made, mistake.why.key) == (False, made, why)
    assert Attempt(begun(table), solution, [*moves[:made], *attempt.way_on().line]).won


def test_a_harmless_move_is_no_mistake():
    attempt = Attempt(begun(DODGER), [BURN, SHOOT], ["play beer-6H"])
    assert attempt.mistake() is None and attempt.way_on() == (1, (BURN, SHOOT))


def test_a_gamble_counts_if_it_comes_off_and_is_blamed_if_not():
    lucky = Attempt(begun(COVERED), [UNCOVER, SHOOT], [SHOOT])
    assert lucky.won and lucky.needed_luck()
    heart = last_outlaw(holding("bang-AS", "cat-balou-KH"), {"table": ["barrel-QS"]}, deck=["beer-6H", *DUDS])
    assert Attempt(begun(heart), [UNCOVER, SHOOT], [SHOOT]).mistake().why.key == "luck"


def test_another_sure_line_is_not_called_luck():
    other = Attempt(begun(DODGER), [BURN, SHOOT], ["play beer-6H", BURN, SHOOT])
    assert other.won and not other.needed_luck()


def test_a_win_after_the_deputy_has_died_in_his_turn_is_too_late():
    outlaw = holding("bang-2D", table=["dynamite-2H"])
    table = last_outlaw({}, outlaw, holding("duel-QD", "gatling-10H", life=1), turn=4)
    attempt = Attempt(begun(table), ["play gatling-10H"], ["play duel-QD at 2"])
    mistake = attempt.mistake()
    assert attempt.turn_passed and not attempt.won
    assert (mistake.why.key, mistake.events[-1].key) == ("fatal", "strip")


def test_a_win_that_was_passed_up_becomes_a_puzzle_and_one_that_was_taken_does_not():
    def played(*moves):
        return new_match(Table(game="bang", position=DODGER.position, moves=list(moves))).table

    assert missed_wins(played("play beer-6H", BURN, SHOOT)) == []
    (puzzle,) = missed_wins(played("play beer-6H", SHOOT, "end"))
    assert puzzle.puzzle.solution == (BURN, SHOOT) and puzzle.puzzle.idea and "deck" not in puzzle.position
    assert key_of(puzzle) == key_of(DODGER)


@pytest.mark.parametrize(
    ("outlaw", "more", "solution"),
    [
        # The win was there from the turn's start, so the puzzle begins before the shot.
        ({"life": 2}, [], ("play gatling-10H", SHOOT)),
        # The Barrel could have stopped the shot, so the win was sure only after it.
        ({"life": 2, "table": ["barrel-QS"]}, ["indians-KD"], ("play indians-KD",)),
    ],
)
def test_a_win_that_was_passed_up_after_the_turns_shot(outlaw, more, solution):
    table = last_outlaw(holding("bang-AS", "gatling-10H", *more, life=5), outlaw)
    table.moves = [SHOOT, "end"]
    (puzzle,) = missed_wins(table)
    assert puzzle.puzzle.solution == solution


def test_no_puzzle_is_kept_that_a_second_bang_would_shorten():
    """The Deputy's Gatling is the way that is left."""
    sheriff = holding("bang-AS", "stagecoach-9S", table=["scope-AS"])
    deck = ["bang-2D", "panic-JH", *DUDS]
    table = last_outlaw(sheriff, holding("missed-2S"), holding("gatling-10H"), deck=deck)
    table.moves = [SHOOT, "play stagecoach-9S"]
    assert len(sure_win(new_match(table).game.view(1))) == 2
    table.moves.append("end")
    assert missed_wins(table) == []


def test_a_puzzles_key_never_changes_and_ignores_what_is_not_on_the_table():
    assert key_of(DODGER) == "49d5211a4b9d2349"
    assert key_of(Table(game="bang", seed=5, position=DODGER.position, puzzle=Puzzle(("end",)))) == key_of(DODGER)
    assert len({key_of(table) for table in (DODGER, COVERED, DUELLIST, FAR)}) == 4


@pytest.mark.parametrize("pack", PACKS)
def test_after_any_failed_try_the_hints_lead_to_a_win_and_the_blamed_move_is_not_needed(pack):
    for path in pack_files(pack)[::3]:
        table, luck = open_match(path).table, Random(path.name)
        start, solution, moves = begun(table), table.puzzle.solution, []
        game = start.copy()
        while game.turn == start.turn and (choices := [move for move in game.legal if move != "end"]):
            moves.append(luck.choice(choices))
            game.play(moves[-1])
        attempt = Attempt(start, solution, moves)
        if mistake := not attempt.won and attempt.mistake():
            assert attempt.way_on().line[0] != moves[mistake.made], path.name
        while not attempt.won:
            made, line = attempt.way_on()
            moves = [*moves[:made], line[0]]
            attempt = Attempt(start, solution, moves)
            assert len(moves) < 40, path.name
