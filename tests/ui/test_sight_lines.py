"""Arrows, tooltips and a raised card keep clear of what is to be read."""

from itertools import pairwise, permutations

import pygame
import pytest

from game.ui.games.bang import layout
from game.ui.games.bang.sight_lines import sight_line
from game.ui.table import tooltip
from game.ui.table.layout import LOG
from tests.bang.scenes import expanded, holding
from tests.ui.scenes import attacked, table
from tests.ui.test_layout import spot_faults, text_faults
from tools import tour


def arrows(in_play):
    """Between every two seats, with the cards in play that lie about."""
    view = tour.laden(in_play).game.view(1)
    tokens = [box for seat in view.seats for box in layout.token_boxes(view, seat)]
    return view, tokens, {pair: sight_line(view, *pair) for pair in permutations(range(1, 7), 2)}


@pytest.mark.parametrize("in_play", range(3))
def test_with_two_cards_in_play_a_seat_every_arrow_curves_round_them_all(in_play):
    _, tokens, lines = arrows(in_play)
    crossing = [pair for pair, line in lines.items() for step in pairwise(line) for box in tokens if box.clipline(step)]
    assert not crossing


@pytest.mark.parametrize("in_play", range(10))
def test_however_many_there_are_an_arrows_head_is_clear_of_them_and_points_at_its_target(in_play):
    view, tokens, lines = arrows(in_play)
    for (seat, target), line in lines.items():
        assert not any(box.collidepoint(line[-1]) for box in tokens), (seat, target)
        onwards = line[-1], line[-1] + (line[-1] - line[-2]) * 2
        goals = [layout.seat_box(view, target).inflate(0, 2 * layout.TAB)]
        goals += [layout.mat_box(view, view.seats[target - 1]).inflate(12, 12)] if in_play else []
        assert any(goal.clipline(onwards) for goal in goals), (seat, target)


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
