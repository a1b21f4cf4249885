"""Arrows, tooltips and a raised card keep clear of what is to be read."""

from itertools import pairwise, permutations, product
from random import Random
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from game.ui.games.bang import intents, layout
from game.ui.games.bang.sight_lines import line_to, sight_line
from game.ui.kit import shapes
from game.ui.kit.painter import Polygon
from game.ui.kit.routing import SLIM, WIDTH
from game.ui.table import tooltip
from game.ui.table.layout import LOG
from tests.bang.scenes import expanded, holding
from tests.ui.scenes import attacked, table
from tests.ui.test_layout import spot_faults, text_faults
from tools import tour


def laid_out(counts, turn=1):
    view = tour.laden(1).game.view(1)
    seats = [replace(seat, table=seat.table * count) for seat, count in zip(view.seats, counts, strict=True)]
    return replace(view, seats=tuple(seats), turn=turn, legal=())


def cards_on(view):
    """The tokens are round, with a figure beneath. The rest are boxes."""
    picture = pygame.Surface((1280, 720), pygame.SRCALPHA)
    for seat in view.seats:
        for box in layout.token_boxes(view, seat):
            pygame.draw.rect(picture, "white", box, border_radius=int(box.w / 2))
        for pose in layout.pile_poses(view, seat):
            picture.fill("white", pose.box)
    for box in (layout.DECK.box, layout.DISCARDS.box, layout.EVENT):
        picture.fill("white", box)
    return pygame.mask.from_surface(picture)


def touches(line, cards, width=WIDTH):
    """Whether any of the arrow does, as it is drawn."""
    outlines = []
    shapes.arrow(SimpleNamespace(polygon=lambda points, colour: outlines.append(points)), line, "white", width)
    steps = pairwise([*outlines[0], outlines[0][0]])
    return any(cards.get_at(a.lerp(b, n / 8)) for a, b in steps for n in range(8))


_LUCK = Random(0)
_TABLES = [[count] * 6 for count in range(15)] + [_LUCK.choices(range(most), k=6) for most in (5, 9, 22) * 4]


@pytest.mark.parametrize("turn", [1, 4])
@pytest.mark.parametrize("counts", _TABLES, ids=str)
def test_however_many_cards_are_in_play_every_arrow_curves_round_them_from_seat_to_seat(counts, turn):
    view = laid_out(counts, turn)
    cards = cards_on(view)
    for seat, target in permutations(range(1, 7), 2):
        line = sight_line(view, seat, target)
        assert line and not touches(line, cards), (seat, target)
        assert layout.seat_box(view, seat).union(layout.tab_room(view, seat)).inflate(24, 24).collidepoint(line[0])
        onwards = line[-1], line[-1] + (line[-1] - line[-2]).normalize() * 30
        goals = [layout.seat_box(view, target).inflate(12, 12), layout.tab_room(view, target)]
        goals += [layout.mat_box(view, view.seats[target - 1]).inflate(12, 12)] if counts[target - 1] else []
        assert any(goal.clipline(onwards) for goal in goals), (seat, target)
        if (seat - target) % 6 in (1, 5) and max(counts) <= 4:
            assert sum(a.distance_to(b) for a, b in pairwise(line)) < 300, (seat, target)  # neighbours


@pytest.mark.parametrize("count", [0, 2, 4])
def test_the_arrow_that_follows_the_pointer_curves_round_the_cards_too(count):
    view = laid_out([count] * 6)
    cards = cards_on(view)
    for point in product(range(465, 820, 35), range(150, 370, 31)):
        line = line_to(view, 1, point)
        assert line and not touches(line, cards, SLIM) and line[-1].distance_to(point) < 91, point
    assert line_to(view, 1, (400, 310))[-1] == (400, 310)


@pytest.fixture
def tooltips(monkeypatch):
    """The boxes of those that are drawn."""
    boxes, draw = [], tooltip.draw_tooltip
    monkeypatch.setattr(tooltip, "draw_tooltip", lambda *given: boxes.append(draw(*given)))
    return boxes


@pytest.mark.parametrize(("attacker", "lawman"), [(3, 4), (2, 1), (6, 1)])
def test_what_is_coming_is_not_told_over_the_attacker(visit, tooltips, attacker, lawman):
    you = visit()
    you.sit(match := table({attacker: holding("bang-2D")}))
    you.point(f"intent:{lawman}")
    assert not tooltips[-1].colliderect(layout.seat_box(match.game.view(1), attacker))


@pytest.mark.parametrize("in_play", [0, 3])
@pytest.mark.parametrize("seat", range(1, 7))
def test_a_seats_tooltip_covers_neither_its_arrows_nor_its_intent_nor_its_cards(visit, tooltips, in_play, seat):
    you = visit(size=(1280, 720))
    you.sit(match := tour.laden(in_play))
    you.point(f"seat:{seat}")
    view, box = match.game.view(1), tooltips[-1]
    aims = {
        (by, at) for by, plan in intents.forecast(view).items() for one in plan for at in intents.victims(view, one)
    }
    assert not any(box.collidepoint(point) for aim in aims if seat in aim for point in sight_line(view, *aim))
    own = [*layout.token_boxes(view, view.seats[seat - 1]), you.app.controls.named(f"intent:{seat}").box]
    assert box.collidelist(own) < 0


def test_a_seat_that_has_just_been_shot_at_shows_no_arrow_until_it_is_pointed_at_anew(visit):
    you = visit()
    you.sit(table({1: holding("bang-2D"), 2: holding("bang-3D")}))

    def has_arrow():
        return any(isinstance(stroke, Polygon) and stroke.colour == "#ff6a4a" for stroke in you.app.canvas.strokes)

    you.choose("card:bang-2D")
    you.choose("seat:2")
    assert not has_arrow()
    you.point("deck")
    you.point("seat:2")
    assert has_arrow()


def test_the_focused_cards_tooltip_does_not_lie_over_the_open_log(visit, tooltips):
    you = visit()
    you.sit(attacked("bang-2D", "missed-2S", "missed-3S"))
    you.press(pygame.K_RIGHT)
    you.wait(1)
    assert tooltips
    you.table.log.toggle()
    tooltips.clear()
    you.app.draw(always=True)
    assert not tooltips


def test_the_last_card_of_a_large_hand_is_raised_clear_of_the_log(visit):
    you = visit(size=(1280, 720))
    you.sit(tour.crowded(30))
    last = max((spot for spot in you.app.controls.spots if spot.name.startswith("card:")), key=lambda spot: spot.box.x)
    assert last.about.inflate(-8, -8).right <= LOG.left


@pytest.mark.parametrize("deputy", ["lucky-duke", "doc-holyday"], ids=["plain", "with a button"])
def test_twelve_of_the_sheriffs_cards_have_their_names_on_the_deputys_turn(visit, deputy):
    you, hand = visit(size=(1280, 720)), [f"bang-{rank}D" for rank in (*range(2, 11), "J", "Q", "K")]
    you.sit(expanded({1: holding(*hand), 4: holding("beer-6H", character=deputy)}, turn=4))
    assert you.words.splitlines().count("BANG!") == len(hand)
    assert not [*text_faults(you.app.canvas), *spot_faults(you)]


def test_an_arrows_head_is_clear_of_its_targets_cards_in_play():
    laid = ["barrel-QS", "mustang-8H", "scope-AS"]
    for attacker, target in ((2, 6), (5, 3), (1, 4), (4, 1), (6, 3)):
        view = table({target: {"table": laid}}).game.view(1)
        assert not layout.mat_box(view, view.seats[target - 1]).collidepoint(sight_line(view, attacker, target)[-1])


def test_no_tooltip_opens_over_what_a_dialog_has_set_off(visit, tooltips):
    you = visit(size=(1280, 720))
    you.sit(table({1: holding("gatling-10H")}))
    you.choose("card:gatling-10H", "play-anyway", settle=False)
    tooltips.clear()
    you.wait(1)
    assert you.app.controls.pointed.name == "seat:1" and not tooltips
