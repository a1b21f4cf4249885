"""The review screen, and hints in a replay."""

from random import Random
from threading import Event

import pygame
import pytest

from game.bang.review import analysis
from game.core.giving_way import give_way, making_a_frame
from game.core.table import Player, Record, SeatChange, Table
from game.games import new_match
from game.ui.games.bang.ledger import Ledger, bars, in_words, ledger
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.background import in_background
from game.ui.kit.theme import STAGE
from game.ui.kit.words import LANGUAGES, Words
from game.ui.shell.dialog import Dialog
from game.ui.table.replay import ReplayScene
from game.ui.table.review.scene import ReviewScene
from tests.bang.scenes import DEAD, holding
from tests.bang.test_review import GAMES, reviewed
from tests.core.plays import MIXES, play_on, played, random_table
from tests.ui.scenes import table
from tests.ui.test_languages import calls, spellings, unknown

pytestmark = pytest.mark.usefixtures("blank_pictures")


def reviewer(match, language="en"):
    parts, say = DECLARATIONS[match.table.game].table(), Words(language)
    return parts.reviewer(parts.adviser(parts.narrator(lambda: say, match.table.players)))


def watch(you, match):
    you.app.go.replay(match)
    you.settle()


def thrown_away():
    """The Sheriff could shoot the last Outlaw, but ends his turn and is shot."""
    seats = {1: holding("bang-AS", life=1), 2: holding("bang-2D", life=1), 3: DEAD, 5: DEAD, 6: DEAD}
    return table(seats, ["end"])


def against_bots(game, moves=10_000):
    options = {"gangsters": 4} if game == "cash" else {}
    players = [Player(), *[Player(bot="easy")] * (3 if options else 1)]
    return play_on(new_match(Table(game=game, seed=1, options=options, players=players)), moves)


@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keys"])
def test_a_lost_game_is_explained_shown_and_tried_again(visit, keys):
    you = visit(keys=keys)
    you.sit(thrown_away())
    you.choose("review")
    assert "The win was in your hands" in you.words
    you.choose("next")
    [point] = you.app.scene.points
    assert (point.made.move, point.better.move) == ("end", "play bang-AS at 2")
    assert all(text in you.words for option in (point.made, point.better) for text in option[1:])
    assert "A sure win this turn" in you.words and "Turning point 1 of 1" in you.words
    you.choose("try-again")
    assert you.table.match.table.moves == [] and not you.table.match.table.record.counts
    you.move(point.better.move)
    you.choose("review")
    assert "A clean game" in you.words and not you.sees("next")


def test_trying_again_gives_up_no_saved_game_unasked(visit):
    you = visit()
    for counts in (True, False):
        you.app.home.save(play_on(new_match(Table(game="bang", seed=int(counts), record=Record(counts=counts))), 2))
    you.sit(thrown_away())
    you.choose("review", "next", "try-again")
    assert isinstance(you.app.scene, Dialog)
    you.choose("cancel")
    assert isinstance(you.app.scene, ReviewScene) and len(you.saved().unfinished()) == 2


@pytest.mark.parametrize("game", ["showdown", "cash"])
def test_the_other_games_are_stepped_through_and_tried_again(visit, game):
    you, match = visit(), against_bots(game)
    watch(you, match)
    you.choose("review", "point:2")
    scene = you.app.scene
    assert scene.points[1].better.why in you.words and scene.viewer == 1
    you.press(pygame.K_ESCAPE)
    assert scene.page == 0
    you.press(pygame.K_END)
    you.choose("previous")
    point = scene.points[-2]
    you.choose("try-again")
    assert you.table.match.table.moves == match.table.moves[: point.place]
    assert {point.made.move, point.better.move} <= set(you.table.ask().moves)


def test_whoever_took_a_seat_over_is_not_blamed_for_the_earlier_moves(visit):
    you, match = visit(), against_bots("showdown")
    first, *_ = reviewer(match).review(match, lambda: None).turning_points
    match.table.changes = [SeatChange(1, first.place + 1, Player(bot="easy"))]
    watch(you, match)
    assert min(point.place for point in you.app.scene.study.review.turning_points) > first.place


def test_a_stroke_of_luck_opens_the_replay_there(visit):
    you = visit()
    match, found = next(reviewed(*game) for game in GAMES if reviewed(*game)[1].strokes)
    watch(you, match)
    you.choose("review")
    you.choose("luck:1", settle=False)
    assert isinstance(you.app.scene, ReplayScene) and you.app.scene.place == found.strokes[0].begins + 1


def test_a_replay_names_a_turning_point_and_gives_a_hint(visit):
    you = visit()
    watch(you, thrown_away())
    replay = you.app.scene
    [point] = replay.study.review.turning_points
    assert f"You played “{point.made.name}”, and “{point.better.name}” was better." in you.words
    you.press(pygame.K_h)
    you.settle()
    assert replay.hints.marked == "play bang-AS at 2" and replay.hints.note in you.words
    you.choose("next")
    assert replay.hints.marked is None and not you.sees("hint")


def test_a_hint_in_a_replay_has_the_plan_and_the_other_moves(visit):
    you, outlaw = visit(), {"life": 1, "table": ["barrel-QS"]}
    watch(you, table({1: holding("bang-AS", "cat-balou-KH"), 2: outlaw, 3: DEAD, 5: DEAD, 6: DEAD}, ["end"]))
    you.choose("hint")
    hints = you.app.scene.hints
    best, other, *_ = hints.options
    assert "BANG!" in best.more and best.more in you.words
    you.press(pygame.K_h)
    you.choose("option:1")
    assert hints.marked == other.move and other.why in you.words


@pytest.mark.parametrize("game", ["showdown", "cash"])
def test_a_hint_in_an_unfinished_replay_keeps_another_seats_secrets(visit, game):
    you, match = visit(), against_bots(game, 12)
    watch(you, match)
    replay = you.app.scene
    for seat, shown, given in ((1, False, True), (2, False, False), (2, True, True)):
        you.choose(*["secrets"] * shown)
        replay.go(place := match.actors.index(seat))
        you.choose("hint")
        assert replay.hints.marked == (match.rules.hint(match.game_at(place).view(seat)) if given else None)
        assert ("Show the secrets first" in you.words) != given


def test_once_the_game_is_over_a_replay_has_a_hint_for_any_seat(visit):
    you, match = visit(), against_bots("showdown")
    watch(you, match)
    you.app.scene.go(place := match.actors.index(2))
    you.choose("hint")
    assert you.app.scene.hints.marked == match.rules.hint(match.game_at(place).view(2))


def test_an_unfinished_game_of_several_people_is_reviewed_only_with_the_secrets_shown(visit):
    you = visit()
    watch(you, played("showdown", 1, 12))
    you.choose("review")
    assert isinstance(you.app.scene, ReplayScene) and "Show the secrets first" in you.words
    you.choose("secrets", "review")
    assert "An unfinished game" in you.words


@pytest.mark.parametrize("works_ahead", [True])
def test_the_moves_are_gone_over_while_the_player_thinks(visit, monkeypatch):
    you, match = visit(), play_on(new_match(Table(game="bang", seed=77)), 4)
    searched, weigh = [], analysis.weigh
    monkeypatch.setattr(analysis, "weigh", lambda view: searched.append(view) or weigh(view))
    you.sit(match)
    study = you.table.ending.study
    for _ in range(8):
        you.wait(0.25)
        if study.preparing:
            study.preparing.result()
    assert len(searched) == 4
    analysis.analyse(match)
    assert len(searched) == 5


def test_a_review_follows_an_undo_and_a_change_of_language(visit):
    you = visit()
    you.sit(thrown_away())
    you.choose("review", "back", "undo")
    you.move("play bang-AS at 2")
    you.choose("review")
    assert "A win well earned" in you.words
    you.choose("back")
    you.app.say = Words("cs")
    you.choose("review")
    assert "Zasloužená výhra" in you.words


def test_long_work_waits_while_a_frame_is_made(monkeypatch):
    monkeypatch.setattr("game.core.giving_way._LONGEST_WAIT", 60)
    began = Event()
    with making_a_frame():
        work = in_background(lambda: (began.set(), give_way()))
        began.wait()
        give_way()  # the frame's own thread never waits
        with pytest.raises(TimeoutError):
            work.result(0.05)
    work.result()


def number(figure):
    return int(figure.replace("−", "-").strip("%"))


@pytest.mark.parametrize(
    ("sums", "rows"),
    [
        (
            Ledger(60, 18, 7, 0),
            "The deal 60%, Turning points −18, Other moves −7, All the luck −35, The result 0%",
        ),
        (Ledger(60, 0, 3, 100), "The deal 60%, Small slips −3, All the luck +43, The result 100%"),
        (Ledger(60, 0, 0, 100), "The deal 60%, Your moves 0, All the luck +40, The result 100%"),
    ],
)
def test_the_sum_tells_the_listed_moves_from_the_others(sums, rows):
    assert ", ".join(f"{bar.label} {bar.figure}" for bar in bars(Words("en"), sums, True)) == rows


@pytest.mark.parametrize(
    ("sums", "words"), [(Ledger(60, 70, 44, 0), "let those go too"), (Ledger(20, 25, 5, 100), "all of it back")]
)
def test_a_sum_of_over_a_hundred_points_is_told_in_words(sums, words):
    told = in_words(Words("en"), sums)
    assert not sums.is_plain and words in told and "other moves cost something too" in told


def test_the_figures_on_the_screen_add_up_and_every_language_has_the_words():
    for (seed, mix), language in zip(GAMES, [*LANGUAGES] * 3, strict=True):
        match, found = reviewed(seed, mix)
        review, sums = reviewer(match, language).review(match, lambda: None), ledger(found)
        # Two chances and the other moves are each rounded once, and a turning point twice.
        assert abs(sums.luck - 100 * found.luck) <= 1.5 + len(found.turning_points)
        assert bool(review.bars) != bool(review.in_place_of_bars)
        if review.bars:
            *terms, result = (number(bar.figure) for bar in review.bars)
            assert sum(terms) == result and max(map(abs, terms)) <= 100
            assert not found.turning_points or terms[1] == sum(number(each.cost) for each in review.turning_points)
        assert [point.place for point in review.turning_points] == [point.place for point in found.turning_points]
        assert all(point.made.name != point.better.name and point.better.why for point in review.turning_points)
    causes = [key for call in calls("Reason", "bang/review") for key in spellings(call.args[0])]
    assert unknown([f"review.bang.stroke.{key}" for key in causes]) == []


@pytest.mark.parametrize(("game", "mix"), [("showdown", ()), ("cash", ()), ("bang", ()), MIXES[-1]])
def test_every_move_has_a_name_and_is_drawn_on_the_table(game, mix):
    for seed in range(6):
        match, luck = new_match(random_table(game, seed, mix)), Random(seed)
        shown = reviewer(match)
        while seat := match.game.to_act:
            view, move = match.game.view(seat), luck.choice(match.game.legal)
            sketch = shown.sketch(view, move)
            assert shown.name_move(view, move) and (sketch.picture or sketch.boxes)
            assert all(STAGE.colliderect(box) for box in sketch.boxes), move
            match.play(move)
