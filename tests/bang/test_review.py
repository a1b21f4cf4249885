"""What a review says of a game of The Lone Gunslinger is true of that game."""

from functools import cache
from random import Random

import pytest

from game.bang.bots.finish import sure_win
from game.bang.bots.heuristics import easy
from game.bang.bots.moves import without_face
from game.bang.coach import advise, weigh
from game.bang.review.analysis import analyse
from game.bang.review.decisions import MATTERS, Decision, turning_points
from game.bang.review.luck import NOTABLE
from game.bang.review.verdict import Analysis, verdict
from game.core.events import PUBLIC
from game.core.table import Table
from game.games import new_match
from tests.bang.scenes import DEAD, DUDS, expanded, holding, position
from tests.core.plays import MIXES, random_table

GAMES = [*((seed, ()) for seed in range(5)), *((seed, mix) for seed, (_, mix) in enumerate(MIXES, 5))]
each_game = pytest.mark.parametrize(("seed", "mix"), GAMES)
LAST_OUTLAW = {2: {"life": 1}, 3: DEAD, 5: DEAD, 6: DEAD}


@cache
def reviewed(seed, mix):
    """Played by rule of thumb with slips. A long game is left unfinished."""
    match, luck = new_match(random_table("bang", seed, mix)), Random(seed)
    while match.game.legal and len(match.table.moves) < 40:
        match.play(luck.choice(match.game.legal) if luck.random() < 0.1 else easy(match.game.view(1), luck))
    return match, analyse(match)


def at(seats, *moves, **more):
    return new_match(Table(game="bang", position=position(seats, **more), moves=list(moves)))


def turns_before(match, place):
    return [event.args["seat"] for batch in match.events[: place + 1] for event in batch if event.key == "turn"]


@each_game
def test_the_deal_the_moves_and_the_luck_add_up_to_the_result(seed, mix):
    match, analysis = reviewed(seed, mix)
    assert len(analysis.chances) == len(match.table.moves) + 1
    assert all(0 <= chance <= 1 for chance in analysis.chances)
    assert analysis.chances[0] - analysis.cost + analysis.luck == pytest.approx(analysis.chances[-1])
    assert analysis.won == (match.game.sheriff.alive if match.game.winners is not None else None)
    assert verdict(analysis).startswith({True: "won", False: "lost", None: "left"}[analysis.won])


@each_game
def test_each_decision_is_the_one_that_was_made_at_that_table(seed, mix):
    match, analysis = reviewed(seed, mix)
    assert [decision.move for decision in analysis.decisions] == match.table.moves
    for decision in analysis.decisions:
        view, turns = match.game_at(decision.place).view(PUBLIC), turns_before(match, decision.place)
        assert decision.view == view and decision.best in view.legal
        assert (decision.turn, decision.round) == (len(turns), max(1, turns.count(view.sheriff.number)))
        assert decision.forced == (len(set(map(without_face, view.legal))) == 1)
        assert decision.cost >= 0
        if without_face(decision.move) == without_face(decision.best):
            assert decision.matched and decision.cost == 0


@each_game
def test_a_turning_point_costs_what_the_coach_says_from_the_view_alone(seed, mix):
    _, analysis = reviewed(seed, mix)
    points = analysis.turning_points
    assert len({point.turn for point in points}) == len(points) <= 3
    assert bool(points) == any(each.cost >= MATTERS or each.missed_win for each in analysis.decisions)
    for point in points:
        chances = {without_face(move): chance for move, chance in weigh(point.view).items()}
        assert without_face(point.best) == without_face(advise(point.view).move)
        assert point.chance == chances[without_face(point.best)] == analysis.chances[point.place]
        assert chances[without_face(point.move)] <= point.worth and not point.matched
        assert point.cost >= MATTERS or sure_win(point.view)


def happened(stroke, events, good):
    """Whether the record of the game bears out the stroke's words, and that they were good or bad for the law."""
    key, args = stroke.what
    seats = stroke.view.seats
    law = "seat" in args and seats[args["seat"] - 1].law

    def seen(key, **facts):
        return any(event.key == key and facts.items() <= event.args.items() for event in events)

    drawn = [card for e in events if e.key == "draw" and e.args["seat"] == args.get("seat") for card in e.args["cards"]]
    lives = sum(e.args["count"] for e in events if e.key == "wound" and seats[e.args["seat"] - 1].law)
    claims = {
        "dynamite": lambda: seen("explode", seat=args["seat"]) and law != good,
        "barrel-saves": lambda: seen("test", seat=args["seat"], what="barrel", passed=True) and law == good,
        "barrel-fails": lambda: seen("test", seat=args["seat"], what="barrel", passed=False) and law != good,
        "jailed": lambda: seen("jailed", seat=args["seat"]) and law != good,
        "freed": lambda: seen("freed", seat=args["seat"]) and law == good,
        "night": lambda: seen("night") and not good,
        "death": lambda: seen("death", seat=args["target"]) and seats[args["target"] - 1].law != good,
        "wounds": lambda: lives == args["count"] and not good,
        "mild": lambda: lives == args["count"] and good and not law,
        "harmless": lambda: lives == 0 and good and not law,
        "store": lambda: any(e.key == "store" and list(e.args["cards"]) == args["cards"] for e in events),
        "blind": lambda: seen("steal", **args) or seen("burn", **args),
        "wrong-guess": lambda: seen("guess", seat=args["seat"], right=False) and law != good,
        "gang": lambda: seen("pick"),
        "draw": lambda: bool(args["cards"]),
    }
    return claims[key]() and (key == "store" or set(args.get("cards", ())) <= set(drawn))


def test_every_stroke_of_luck_happened_in_its_turn():
    kinds = set()
    for seed, mix in GAMES:
        match, analysis = reviewed(seed, mix)
        assert len(analysis.strokes) <= 3
        for stroke in analysis.strokes:
            turn, events = len(turns_before(match, stroke.begins)), []
            for event in (event for batch in match.events[stroke.begins + 1 : stroke.ends + 1] for event in batch):
                turn += event.key == "turn"
                events += [event] * (turn == stroke.turn or event.key == "pick")
            assert abs(stroke.amount) >= NOTABLE
            assert happened(stroke, events, stroke.amount > 0), (seed, stroke.what)
            kinds.add(stroke.what.key)
    assert len(kinds) >= 6


def test_the_coachs_own_game_is_clean():
    match = new_match(Table(game="bang", seed=3, options={"level": 4}))
    while match.game.legal and len(match.table.moves) < 30:
        match.play(advise(match.game.view(1)).move)
    analysis = analyse(match)
    matched, choices = analysis.agreement
    assert (analysis.cost, analysis.turning_points) == (0, []) and matched == choices > 10


def test_a_sure_win_that_is_let_go_is_a_turning_point():
    match = at({**LAST_OUTLAW, 1: holding("mustang-8H", "bang-AS")}, "play mustang-8H", "end")
    [point] = analyse(match).turning_points
    assert (point.place, point.best, point.chance, point.missed_win) == (1, "play bang-AS at 2", 1, True)


def test_a_slower_way_to_the_same_win_is_no_mistake():
    match = at({**LAST_OUTLAW, 1: holding("mustang-8H", "bang-AS")}, "play mustang-8H", "play bang-AS at 2")
    analysis = analyse(match)
    assert (analysis.won, analysis.cost, analysis.turning_points) == (True, 0, [])


def test_a_dynamite_is_named_and_blamed_on_luck():
    """The Deputy's turn ends with nothing to choose, and the Sheriff's Dynamite goes off."""
    seats = {1: {"life": 3, "table": ["dynamite-2H"]}, 2: {"life": 1}, 3: DEAD, 5: DEAD, 6: DEAD}
    analysis = analyse(at(seats, "end", turn=4, deck=["missed-2S"]))
    assert [(stroke.what.key, stroke.amount < -0.3) for stroke in analysis.strokes] == [("dynamite", True)]
    assert (verdict(analysis), analysis.cost) == ("lost-to-luck", 0)


@pytest.mark.parametrize(("life", "named"), [(1, []), (2, ["draw"])])
def test_an_event_that_was_announced_is_no_luck_but_the_draw_after_it_is(life, named):
    deck = ["gatling-10H", "indians-KD", *DUDS]
    seats = {1: {"life": life}, 2: {"life": 2}, 3: DEAD, 4: {"life": 1}, 5: DEAD, 6: DEAD}
    match = expanded(seats, ["end"], turn=4, deck=deck, event="doctor", events=["high-noon"])
    analysis = analyse(match)
    assert match.game.event == "high-noon" and abs(analysis.luck) >= NOTABLE
    assert [stroke.what.key for stroke in analysis.strokes] == named


def test_a_game_with_no_move_has_a_chance_and_nothing_else():
    analysis = analyse(new_match(Table(game="bang")))
    assert len(analysis.chances) == 1 and not (analysis.decisions or analysis.strokes or analysis.luck)


def costing(cost, turn=1, missed_win=False):
    return Decision(turn, turn, 1, None, "end", "draw", 0.9, 0.9 - cost, False, missed_win)


def test_turning_points_are_the_costliest_of_different_turns_and_a_missed_win_comes_first():
    decisions = [costing(0.3), costing(0.4), costing(0.2, 2), costing(0.1, 3), costing(0.06, 4), costing(0.04, 5)]
    assert turning_points(decisions) == decisions[1:4]
    assert turning_points(decisions[-1:]) == []
    missed = costing(0.01, 6, missed_win=True)
    assert turning_points([*decisions, missed]) == [*decisions[1:3], missed]


@pytest.mark.parametrize(
    ("start", "decisions", "last", "expected"),
    [
        (0.8, [costing(0.02)], 1, "won-soundly"),
        (0.3, [costing(0.02)], 1, "won-against-odds"),
        (0.8, [costing(0.2)], 1, "won-despite-slips"),
        (0.5, [costing(0.4)], 1, "won-by-luck"),
        (0.2, [costing(0.02)], 0, "lost-to-the-deal"),
        (0.7, [costing(0.1)], 0, "lost-to-luck"),
        (0.7, [costing(0.35)], 0, "lost-to-both"),
        (0.7, [costing(0.6)], 0, "lost-by-moves"),
        (0.5, [costing(0.6)], 0, "lost-despite-luck"),
        (0.5, [costing(0.04)] * 10, 0, "lost-by-inches"),
        (0.2, [costing(0.02, missed_win=True)], 0, "lost-a-win"),
        (0.5, [], 0.7, "left-ahead"),
        (0.5, [], 0.5, "left-open"),
        (0.5, [], 0.2, "left-behind"),
    ],
)
def test_the_verdict(start, decisions, last, expected):
    luck = last - start + sum(decision.cost for decision in decisions)
    won = bool(last) if last in (0, 1) else None
    assert verdict(Analysis([start, last], decisions, turning_points(decisions), luck, [], won)) == expected
