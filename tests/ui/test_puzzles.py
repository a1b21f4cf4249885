"""Puzzles in the window: trying, failing, hints, what is kept, and a missed win that becomes one."""

import pygame
import pytest
from msgspec.structs import replace

from game.bang.puzzles import pack_files
from game.core.table import Puzzle, Table
from game.core.tablefile import dump_table
from game.games import new_match
from game.ui.games.bang.puzzles.table import PuzzleScene
from game.ui.games.bang.puzzles.wall import PuzzleWall
from tests.bang.scenes import DEAD, holding, position
from tests.bang.test_attempts import BURN, COVERED, DODGER, SHOOT, UNCOVER, last_outlaw

pytestmark = pytest.mark.usefixtures("blank_pictures")
DRINK = "play beer-6H"


@pytest.fixture
def drop(tmp_path):
    def drop(you, table, solution, idea=""):
        path = tmp_path / "puzzle.yaml"
        path.write_text(dump_table(replace(table, puzzle=Puzzle(tuple(solution), idea))))
        you.post(pygame.DROPFILE, file=str(path))
        you.settle()
        return you

    return drop


def make(you, *moves):
    for move in moves:
        you.move(move)


def stored(you):
    folder = you.saved().folder
    return sorted(path.suffix for path in folder.rglob("*") if path.is_file() and path.name != "settings.yaml")


@pytest.mark.parametrize("keys", [False, True])
def test_a_failed_try_says_what_went_wrong_and_any_winning_line_counts(visit, drop, keys):
    you = drop(visit(keys=keys), DODGER, [BURN, SHOOT])
    assert "Win this turn" in you.words and not you.app.controls.named("intent:2")
    make(you, DRINK, SHOOT, "end")
    assert you.table.match.table.moves == [DRINK, SHOOT]
    for words in ("Willy the Kid\nMustang", "After move 2,", "Willy the Kid answers with Missed!", "too early"):
        assert words in you.words
    you.choose("undo-mistake")
    assert you.table.match.table.moves == [DRINK]
    make(you, "end")
    assert "was still there" in you.words
    you.choose("undo")
    assert you.table.match.table.moves == [DRINK] and stored(you) == []
    make(you, "end")
    you.choose("again")
    make(you, DRINK, BURN, SHOOT)
    assert "Won in 3 moves, with no hint." in you.words and "luck" not in you.words
    assert stored(you) == [".unaided"]


def test_a_lucky_win_counts_and_is_called_so(visit, drop):
    you = drop(visit(), COVERED, [UNCOVER, SHOOT])
    make(you, SHOOT)
    assert "Solved!" in you.words and "it took luck" in you.words


def test_the_gang_never_moves_when_the_deputy_dies_in_his_turn(visit, drop):
    table = last_outlaw({"life": 1}, holding("bang-2D", "bang-3D"), holding("duel-QD", "gatling-10H", life=1), turn=4)
    table.position["seats"][0]["life"] = 2
    you = drop(visit(), table, ["play gatling-10H"])
    make(you, "play duel-QD at 2")
    assert "The Deputy is dead" in you.words and you.sees("again")
    assert you.table.log.events[-1].key == "strip" and you.table.view(you.table.ask()).turn == 4
    you.choose("undo")
    make(you, "play gatling-10H")
    assert "Solved!" in you.words


def test_hints_come_in_steps_and_lead_back_after_a_wrong_move(visit, drop):
    you = drop(visit(), DODGER, [BURN, SHOOT], idea="plain")
    steps = []
    for _ in range(3):
        you.choose("clue")
        steps.append((you.table.hints.note, you.table.hints.marked))
    assert steps == [
        (you.app.say("puzzle.idea.plain"), None),
        ("The card to play now is Cat Balou.", None),
        ("Aim Cat Balou at Willy the Kid, and choose what is marked.", BURN),
    ]
    make(you, SHOOT, DRINK)
    you.choose("hint")
    assert "Go back 2 moves." in you.words and not you.table.hints.marked
    you.choose("go-back")
    make(you, BURN)
    you.choose("restart")
    make(you, BURN, SHOOT)
    assert "with a hint" in you.words and you.app.say("puzzle.title.plain") in you.words
    assert stored(you) == [".solved"]
    you.choose("again")
    make(you, BURN, SHOOT)
    assert stored(you) == [".solved", ".unaided"]


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_hurrying_never_skips_a_result(visit, drop, speed):
    you = drop(visit(), DODGER, [BURN, SHOOT])
    make(you, "end")
    button = you.point("again")
    you.choose("again")
    make(you, BURN)
    you.app.settings.speed = speed
    you.move(SHOOT, settle=False)
    scene = you.table
    for _ in range(30):
        you.click(button, pause=0.2)
    assert you.app.scene is scene and "Solved!" in you.words


def test_a_puzzle_leaves_the_unfinished_game_alone(visit, drop):
    you = visit()
    you.app.go.climb("bang", 1)
    you.settle()
    save = you.saved().folder / "saves" / "bang.yaml"
    before = save.read_bytes()
    make(drop(you, DODGER, [BURN, SHOOT]), BURN, SHOOT)
    you.choose("puzzles")
    assert isinstance(you.app.scene, PuzzleWall)
    you.choose("back")
    assert you.sees("continue:bang") and save.read_bytes() == before and you.saved().finished() == []


def test_a_file_whose_solution_does_not_win_is_refused(visit, drop):
    you = drop(visit(), DODGER, [SHOOT])
    assert "it does not win the game in this turn" in you.words and not isinstance(you.app.scenes[-2], PuzzleScene)


def test_a_missed_win_is_told_at_the_end_and_kept_once(visit):
    doomed = last_outlaw(holding("bang-AS", "cat-balou-KH", life=1), holding("missed-2S", life=1))
    doomed.position["deck"] = ["bang-2D", "bang-3D"]
    you = visit()
    for _ in range(2):
        you.sit(new_match(Table(game="bang", position=doomed.position)))
        make(you, SHOOT, "end")
        assert "The gang wins" in you.words and "You missed a sure win" in you.words
    you.choose("missed-win")
    assert "Your own  ·  1" in you.words
    make(you, BURN, SHOOT)
    you = visit()
    you.app.settings.lessons_offered = ["bang"]
    you.choose("puzzles", "pack:own")
    assert "Your own\n1 / 1" in you.words and "Solved with no hint." in you.words
    assert len(list((you.saved().folder / "puzzles").iterdir())) == 1


def test_the_next_puzzle_is_the_next_unsolved_one_even_after_a_restart(visit):
    you = visit()
    you.choose("puzzles", "no-lesson", "puzzle:2", "puzzle:2")
    make(you, *you.table.task.puzzle.solution)
    you.choose("next-puzzle")
    assert "Easy  ·  3" in you.words and len(you.app.scenes) == 3
    you = visit()
    you.choose("puzzles", "solve")
    assert "Easy  ·  1" in you.words
    make(you, *you.table.task.puzzle.solution)
    you.choose("puzzles")
    assert "Easy  ·  3" in you.words and "Easy\n2 / " in you.words


def test_your_own_fill_pages_and_a_copy_of_any_puzzle_hangs_only_once(visit):
    you = visit()
    (folder := you.app.home.folder / "puzzles").mkdir(parents=True)
    (folder / "shipped.yaml").write_bytes(pack_files("hard")[0].read_bytes())
    spares = [f"bang-{rank}{suit}" for rank in range(2, 10) for suit in "DC"] + ["beer-6H", "beer-7H", "beer-8H"]
    for number, spare in enumerate([*spares, spares[0]]):
        table = replace(last_outlaw(holding("bang-AS", spare), {}), puzzle=Puzzle((SHOOT,)))
        (folder / f"{number}.yaml").write_text(dump_table(table))
    you.choose("puzzles", "no-lesson", "pack:own", "later")
    assert "Your own\n0 / 19" in you.words and you.sees("puzzle:19") and not you.sees("puzzle:18")


def test_hint_keeps_its_place_when_a_wound_is_on_offer(visit, drop):
    seats = {1: holding("duel-JS", "bang-AS"), 2: holding("bang-2D", life=1), 3: DEAD, 5: DEAD, 6: DEAD}
    you = drop(visit(), Table(game="bang", position=position(seats)), ["play duel-JS at 2", "answer bang-AS"])
    before = you.app.controls.named("clue").box
    make(you, "play duel-JS at 2")
    assert you.app.controls.named("clue").box == before and you.sees("pass")
