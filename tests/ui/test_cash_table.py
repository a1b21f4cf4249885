"""The gangsters' table: where its arrows go, what it tells a player, and what moves together."""

from itertools import combinations, pairwise, permutations
from random import Random

import pygame
import pytest

from game.core.table import Player, Table
from game.games import new_match
from game.ui.games.cash import guns, layout
from game.ui.games.cash.diagrams import draw_split
from game.ui.games.cash.layout import Seat
from game.ui.games.cash.routes import Aim, routes
from game.ui.kit.widgets import Ui
from game.ui.kit.words import LANGUAGES
from game.ui.table.layout import BUTTONS, FELT, RAISED_BUTTONS, TOOLS

SEATINGS = [4, 5, 6]


def against_bots(count=4, position=None, **options):
    players = [Player(), *[Player(bot="easy")] * (count - 1)]
    options = {"gangsters": count, **options}
    return new_match(Table(game="cash", seed=3, options=options, position=position or {}, players=players))


def places(count):
    return [Seat(count, number) for number in range(1, count + 1)]


@pytest.mark.parametrize("count", SEATINGS)
def test_no_piece_lies_on_another(count):
    boxes = [layout.LOOT, layout.NOTICE, layout.GODFATHER, layout.TELEPHONE, RAISED_BUTTONS, TOOLS.move_to(width=240)]
    boxes += [box for seat in places(count) for box in (seat.box, seat.card(0).box, seat.card(1).box)]
    assert all(FELT.inflate(2, 4).contains(box) for box in boxes)
    assert not [(a, b) for a, b in combinations(boxes, 2) if a.inflate(-6, -6).colliderect(b.inflate(-6, -6))]


@pytest.mark.parametrize("count", SEATINGS)
def test_an_arrow_hides_nothing_crosses_no_other_gun_and_ends_at_its_target(count):
    view, luck, seats = against_bots(count).game.view(1), Random(count), range(1, count + 1)
    rounds = [(Aim(seat, gun, target),) for seat, target in permutations(seats, 2) for gun in (0, 1)]
    for _ in range(30):
        rounds.append(tuple(Aim(seat, 0, luck.choice([n for n in seats if n != seat])) for seat in seats))
    solid = [layout.LOOT, *(box for seat in places(count) for box in (seat.plate, seat.badge(0), seat.card(0).box))]
    for aims in rounds:
        for aim, path in routes(view, aims).items():
            assert not any(box.clipline(a, b) for a, b in pairwise(path) for box in solid), aim
            other_guns = [seat.gun(0) for seat in places(count) if seat.number != aim.seat]
            assert min(point.distance_to(gun) for point in path for gun in other_guns) > 30, aim
            assert min(places(count), key=lambda seat: path[-1].distance_to(seat.face)).number == aim.target


@pytest.mark.parametrize("targets", [(4, 3, 4, 2, 1, 2), (3, 6, 5, 1, 3, 3), (3, 4, 1, 2)])
def test_lines_of_fire_that_pass_the_loot_together_lie_side_by_side(targets):
    view = against_bots(len(targets)).game.view(1)
    paths = routes(view, tuple(Aim(seat, 0, target) for seat, target in enumerate(targets, 1))).values()
    dots = [
        [a.move_towards(b, n) for a, b in pairwise(way) for n in range(0, int(a.distance_to(b)), 6)] for way in paths
    ]
    for one, other in combinations(dots, 2):
        assert 6 * sum(any(dot.distance_to(near) < 6 for near in other) for dot in one) < 100


@pytest.mark.parametrize("count", SEATINGS)
def test_the_briefing_covers_no_gun_no_gangster_and_no_loot(visit, monkeypatch, count):
    you, drawn = visit(), []
    you.sit(against_bots(count, powers=True, cop=True))
    canvas, draw_gun = you.app.canvas, guns._draw_gun

    def noting(ui, *how):
        draw_gun(ui, *how)
        gun = canvas.strokes[-1]
        drawn.append(gun.picture.get_bounding_rect(128).move(gun.area[:2]))

    monkeypatch.setattr(guns, "_draw_gun", noting)
    you.app.draw(always=True)
    others = [you.app.controls.named("loot").box, *(seat.box for seat in places(count))]
    assert len(drawn) == count and "Secret: " in you.words
    for slip in layout.SLIPS:
        assert not canvas.pixels(slip).collidelistall(drawn) and not slip.inflate(0, -4).collidelistall(others)


def test_the_briefing_lasts_until_the_first_choice(visit):
    you = visit()
    you.sit(match := against_bots(powers=True, cop=True))
    rule = you.app.say(f"cash.effect.{match.game.seats[0].power}")
    assert rule in you.words and "Secret: " in you.words
    you.take_turn(lambda moves: moves[0])
    assert "Secret: " not in you.words


@pytest.mark.parametrize(("power", "words"), [("super-coward", "earns you $5,000"), ("tough", "lose $5,000")])
def test_the_price_of_withdrawing_is_the_true_one(visit, power, words):
    you, match = visit(), against_bots(powers=True, boxed=True)
    for seat, given in zip(match.game.seats, (power, "undertaker", "unbreakable", "dragon-skin"), strict=True):
        seat.power = given
    you.sit(match)
    you.choose("load click", "seat:2")
    assert you.sees("stay") and you.sees("withdraw") and words in you.words


def shooting(you, wounds):
    """Seats 1 and 2 shoot seats 3 and 4. Yields the time at each frame of it."""
    hand = ["click"] * 5 + ["bang", "bang", "triple"]
    you.sit(against_bots(position={"seats": [{"hand": hand, "wounds": n, "money": 20} for n in wounds]}))
    table, you.app.settings.speed = you.table, "normal"
    for move in ["load bang"] * 2 + ["load click"] * 2 + ["aim 3", "aim 4", "aim 1", "aim 1"] + ["stay"] * 3:
        table.driver.play(move)
    while table.timeline.moving:
        you.think(0.05)
        yield you.now


def test_no_words_from_the_table_float_over_the_recap(visit):
    you = visit()
    for _ in shooting(you, (0, 0, 0, 0)):
        pass
    assert you.table.timeline.beat.event.key == "recap"
    assert not list(you.table.timeline._running(calm=False))


@pytest.mark.parametrize(("pause", "asks"), [(1, True), (2, False)])
def test_slow_clicks_that_hurry_the_count_do_not_go_on_to_withdraw(visit, pause, asks):
    you, corner = visit(), BUTTONS.move(-30, 0).midright
    you.sit(match := against_bots())
    you.app.settings.speed = "normal"
    you.choose("load click")
    you.choose("seat:2", settle=False)
    while not you.sees("withdraw"):
        you.finish_thinking()
        you.click(corner, pause=0.85)
    you.idle(pause)
    you.click(corner, pause=0)
    question = you.app.say("slip.drumming-on", button=you.app.say("move.withdraw"))
    assert (question in you.words, "withdraw" in match.table.moves) == (asks, not asks)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("wounds", [(0, 0, 0, 0), (0, 0, 2, 0), (0, 0, 2, 2)])
def test_the_casualties_of_a_volley_fall_together_and_are_given_time(visit, wounds, calm):
    you, hit, split = visit(), {}, []
    you.app.settings.reduced_motion = calm
    for now in shooting(you, wounds):
        timeline = you.table.timeline
        for seat in timeline.view.seats:
            if seat.shown.wounded:
                hit.setdefault(seat.number, now)
        split += [now] * bool(timeline.beat and timeline.beat.event.key == "split")
    assert hit[3] == hit[4]
    assert split[0] - hit[4] > (1.5 if 2 in wounds else 0.7)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_picture_of_the_split_can_be_read(visit, language):
    app, box = visit(language=language).app, pygame.FRect(40, 40, 500, 220)
    for app.canvas.text_scale in (1, 1.3):
        app.canvas.lettering.clear()
        draw_split(Ui(app.canvas, app.controls, app.springs, app.say, app.sound), box)
        words = app.canvas.lettering
        assert all(app.canvas.pixels(box.inflate(2, 2)).contains(piece.rect) and not piece.cut for piece in words)
        assert not any(a.rect.colliderect(b.rect) for a, b in combinations(words, 2))
    assert len(app.say("diagram.cash.split").split("\n")) == 2


def test_every_line_of_fire_carries_its_shooters_face_and_pointing_picks_out_one_gangsters(visit, monkeypatch):
    you, drawn, draw = visit(), [], guns._draw_heads_and_faces
    monkeypatch.setattr(guns, "_draw_heads_and_faces", lambda *given: drawn.append(given[1]) or draw(*given))
    match = against_bots(6)
    for move in ["load click"] * 6 + [f"aim {target}" for target in (5, 1, 6, 1, 1, 4)]:
        match.play(move)
    you.sit(match)
    assert [seat for seat, _, grown in drawn[-1] if grown] == [1, 2, 3, 4, 5, 6]
    you.point("seat:4")
    assert [seat for seat, _, grown in drawn[-1] if grown] == [4, 6]
