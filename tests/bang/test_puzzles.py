"""Every shipped puzzle, proved on the real rules; and the prover and the ideas on scenes of their own."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from game.bang.puzzle_ideas import IDEAS, PLAIN, idea_of, ideas_in
from game.bang.puzzles import FOLDER, PACKS, begun, pack_files
from game.bang.setup import RULES
from game.core.table import Puzzle, Table
from game.games import open_match
from game.ui.kit.words import phrases
from tests.bang.scenes import DEAD, holding, position, scene
from tools.puzzles.forecast import always_wins
from tools.puzzles.mining import candidates, cards_of, plays_in, wins_turn
from tools.puzzles.search import Search, luck_wins_within, shortest

NAMES = [path.stem for pack in PACKS for path in pack_files(pack)]
each_puzzle = pytest.mark.parametrize("name", NAMES)


@cache
def table(name):
    return open_match(FOLDER / f"{name}.yaml").table


def start(name, seed=0):
    return begun(replace(table(name), seed=seed))


def solution(name):
    return table(name).puzzle.solution


def test_the_folder_holds_the_packs_and_nothing_else():
    numbered = [f"{pack}-{number:02}.yaml" for pack in PACKS for number in range(1, len(pack_files(pack)) + 1)]
    assert sorted(path.name for path in FOLDER.iterdir()) == sorted(numbered)
    assert len(NAMES) >= 60 and all(map(pack_files, PACKS))


def test_the_puzzles_are_varied():
    ideas = Counter(table(name).puzzle.idea for name in NAMES)
    assert len(ideas) >= 12 and max(ideas.values()) <= len(NAMES) / 8 and PLAIN not in ideas
    assert len({(table(name).puzzle.idea, cards_of(solution(name))) for name in NAMES}) == len(NAMES)
    games = list(map(start, NAMES))
    assert 3 * sum(len(game.rules.sets) > 1 for game in games) == len(games)
    assert sum(game.event is not None for game in games) >= 5
    assert sum(game.turn == game.deputy.number for game in games) >= 10


def test_the_packs_grow_longer():
    """No solution can be cut short, as the next test shows, so these are the plays that are needed."""
    plays = [[plays_in(solution(path.stem)) for path in pack_files(pack)] for pack in PACKS]
    assert min(plays[0]) >= 3
    assert all(max(easier) < min(harder) for easier, harder in pairwise(plays))
    assert sum(count >= 6 for pack in plays for count in pack) >= 30


@each_puzzle
def test_the_solution_always_wins_and_no_luck_makes_a_shorter_one(name):
    assert table(name).position["phase"] == "play" and "deck" not in table(name).position
    written = [tuple(seat.get("hand", ())) for seat in table(name).position["seats"]]
    assert [seat.hand for seat in start(name).seats] == written
    assert always_wins(start(name), solution(name))
    assert not luck_wins_within(start(name), plays_in(solution(name)) - 1)
    assert idea_of(table(name)) == table(name).puzzle.idea


@each_puzzle
def test_the_solution_wins_under_any_shuffle_and_random_play_seldom_does(name):
    luck, lucky = Random(name), 0
    for seed in range(25):
        game = start(name, seed)
        lucky += sum(wins_turn(game, "random", luck) for _ in range(4))
        for move in solution(name):
            game.play(move)
        assert game.winners == tuple(sorted(game.lawmen))
    assert lucky < 6  # of 100


@each_puzzle
def test_the_coach_solves_it_and_the_rule_of_thumb_does_not(name):
    game = start(name, seed=NAMES.index(name))
    assert not wins_turn(game, "easy", Random(0))
    for _ in solution(name):
        if game.legal:
            game.play(RULES.hint(game.view(1)))
    assert game.winners == tuple(sorted(game.lawmen)) and game.turn == start(name).turn


def test_every_idea_has_its_nudge_and_its_title():
    for section in ("puzzle.idea.", "puzzle.title."):
        assert {key.removeprefix(section) for key in phrases("en") if key.startswith(section)} == set(IDEAS)


def showdown(sheriff, outlaw, deputy=None):
    """The Sheriff against his neighbour in seat 2, who has one life unless it is given."""
    return {1: sheriff, 2: {"life": 1, **outlaw}, 3: DEAD, 4: deputy or {}, 5: DEAD, 6: DEAD}


SHOT, THEFT = "play bang-AS at 2", "play panic-JH at 2 take hand"


@pytest.mark.parametrize(
    ("outlaw", "line"),
    [
        ({"table": ["barrel-QS"]}, [SHOT]),
        (holding("missed-2S", "jail-JS"), [THEFT, SHOT]),
        ({"character": "suzy-lafayette", **holding("jail-JS")}, [THEFT, SHOT]),
    ],
    ids=["a test", "a blind theft", "a drawn card"],
)
def test_the_prover_tells_luck_from_a_sure_win(outlaw, line):
    hand = holding("bang-AS", "panic-JH")
    game = scene(showdown(hand, outlaw), deck=[])
    assert luck_wins_within(game, len(line)) and not luck_wins_within(game, 0)
    assert not always_wins(game, line)
    assert always_wins(scene(showdown(hand, holding("jail-JS")), deck=[]), line)


def test_the_search_finds_the_shortest_sure_line():
    game = scene(showdown(holding("bang-AS", "panic-JH", "schofield-KS"), {"table": ["barrel-QS"]}))
    assert list(shortest(Search(1000).solve(game))) == ["play panic-JH at 2 take barrel-QS", SHOT]


DUEL, INDIANS = "play duel-JS at 2", "play indians-KD"
LINES = {
    PLAIN: (showdown(holding("bang-AS"), {}), [SHOT]),
    "barrel": (
        showdown(holding("bang-AS", "cat-balou-KH"), {"table": ["barrel-QS"]}),
        ["play cat-balou-KH at 2 take barrel-QS", SHOT],
    ),
    "stolen-attack": (showdown(holding("panic-JH"), holding("bang-AS")), [THEFT, SHOT]),
    "borrow": (showdown(holding("panic-JH"), {}, deputy=holding("bang-AS")), ["play panic-JH at 4 take hand", SHOT]),
    "lost-duel": (showdown(holding("duel-JS", "indians-KD"), holding("bang-AS")), [DUEL, INDIANS]),
    "drain": (showdown(holding("duel-JS", "indians-KD"), holding("bang-AS")), [INDIANS, DUEL]),
    "patch-up": (
        showdown(holding("beer-6H", "duel-JS", "indians-KD", life=1), holding("bang-AS")),
        ["play beer-6H", DUEL, INDIANS],
    ),
    "sacrifice": (
        showdown(holding("indians-KD"), {}, deputy={"life": 1}) | {2: DEAD, 5: holding("beer-6H", life=1)},
        [INDIANS],
    ),
    "take-back": (
        showdown(holding("panic-JH", "springfield-KS", table=["barrel-QS"]), {}),
        ["play panic-JH at 1 take barrel-QS", "play springfield-KS at 2"],
    ),
}


@pytest.mark.parametrize("idea", LINES)
def test_a_win_is_known_by_its_idea(idea):
    seats, line = LINES[idea]
    laid = position(seats)
    puzzle = Table(game="bang", options={"dodge-city": True}, position=laid, puzzle=Puzzle(tuple(line)))
    assert idea_of(puzzle) == idea


def test_a_line_that_luck_breaks_off_still_has_an_idea():
    """The coach's line for a player's own puzzle may name a card that this shuffle does not bring."""
    game = scene(showdown(holding("panic-JH"), holding("bang-AS")))
    assert ideas_in(game, [THEFT, "play blank-2? at 2", SHOT]) == []


def test_mining_a_game_gives_the_same_sound_candidates_every_time():
    found = list(candidates(42))
    assert found and found == list(candidates(42))
    assert all(always_wins(each.scene.game(), each.solution) for each in found)
