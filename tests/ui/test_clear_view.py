"""What a player plans with is not covered, and it is plain whose it is."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.bang.sets import CATALOG
from game.games import GAMES
from game.ui.games.bang import layout, seats
from game.ui.kit import cards
from game.ui.kit.flow import flow
from game.ui.kit.theme import GOLD
from game.ui.kit.words import LANGUAGES
from game.ui.table import tooltip
from game.ui.table.layout import mark_badge
from game.ui.table.lesson import LessonScene
from tests.bang.scenes import expanded, holding
from tests.ui.scenes import attacked, table
from tools import tour


@pytest.mark.parametrize("hand", [1, 5, 9, 18])
def test_no_card_of_the_hand_nor_its_tooltip_covers_the_threat_or_the_lives(visit, blank_pictures, monkeypatch, hand):
    you, tooltips, draw = visit(size=(1280, 720), language="ru"), [], tooltip.draw_tooltip
    monkeypatch.setattr(tooltip, "draw_tooltip", lambda *given: tooltips.append(draw(*given)))
    you.sit(match := tour.crowded(hand))
    vital = [you.app.controls.named("intent:1").box, layout.plate_box(match.game.view(1), 1)]
    for name in [spot.name for spot in you.app.controls.spots if spot.name.startswith("card:")]:
        tooltips.clear()
        you.point(name)
        you.wait(1)
        assert tooltips[-1].collidelist(vital) == -1, name
        assert you.app.controls.named(name).about.collidelist(vital) == -1, name


def test_cards_in_play_keep_to_their_own_mat_however_many_they_are():
    view = tour.crowded().game.view(1)
    reach = []
    for seat in view.seats:
        mats = []
        for count in range(1, 21):
            laden = replace(seat, table=("barrel-QS",) * count)
            boxes, mat = layout.token_boxes(view, laden), layout.mat_box(view, laden)
            assert len(boxes) == count and all(map(mat.contains, boxes))
            assert not any(a.colliderect(b) for a, b in combinations(boxes, 2))
            assert count > 6 or all(box.h > box.w >= 25 for box in boxes), "six have room for their figures"
            mats.append(mat)
        reach.append(mats[0].unionall(mats))
    assert not any(a.inflate(5, 5).colliderect(b) for a, b in combinations(reach, 2))
    others = [layout.DECK.box, layout.DISCARDS.box, *(layout.seat_box(view, seat.number) for seat in view.seats)]
    assert all(mat.collidelist(others) == -1 for mat in reach)


def test_the_acting_lawman_keeps_his_halo_while_he_chooses_a_target(visit, blank_pictures, monkeypatch):
    you, rings = visit(), {}
    monkeypatch.setattr(
        seats, "draw_seat", lambda _ui, _view, seat, _moment, ring, _: rings.update({seat.number: ring})
    )
    you.sit(match := tour.with_event("judge", "pat-brennan", 0))
    assert you.table.board.aiming.targets(match.game.view(1))
    assert {seat: ring for seat, ring in rings.items() if ring} == {1: GOLD}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_keeps_its_words_off_the_border_of_its_panel(visit, blank_pictures, language):
    you = visit(size=(1280, 720), language=language)
    you.blinks = True
    you.sit(match := tour.with_event("judge", "paul-regret", 0))
    view = match.game.view(1)
    for event in CATALOG.events:
        you.table.view = lambda _, event=event: replace(view, event=event, next_event=event)
        you.app.draw(always=True)
        words = [piece for piece in you.app.canvas.lettering if layout.EVENT.colliderect(piece.rect)]
        assert len(words) == 3 and not any(piece.cut for piece in words), event
        assert all(layout.EVENT.inflate(-16, -4).contains(piece.rect) for piece in words), event


def test_a_card_that_may_not_be_played_says_maybe(visit, blank_pictures):
    you = visit()
    you.sit(tour.crowded(9))
    words = you.words.split("\n")
    assert "maybe" in words and not any(word[0].isdigit() and word.endswith("?") for word in words if word)


def test_no_badge_of_a_lesson_covers_a_word(visit, blank_pictures, monkeypatch):
    you, badges, covered = visit(size=(1280, 720), language="ru"), [], {}
    you.blinks = True
    monkeypatch.setattr("game.ui.table.scene.mark_badge", lambda *at: badges.append(mark_badge(*at)) or badges[-1])
    seen = 0
    for stop in tour.lessons(you):
        if isinstance(you.app.scene, LessonScene):
            badges.clear()
            you.app.draw(always=True)
            seen += len(badges)
            discs = [badge.inflate(-6, -6) for badge in badges]
            covered |= {p.text: stop for p in you.app.canvas.lettering if pygame.FRect(p.rect).collidelist(discs) >= 0}
    assert seen > 50 and not covered


def test_blocks_flow_evenly_and_a_picture_stays_on_the_page_of_its_rule():
    assert flow([10, 10, 10, 10], 40, 1, ()) == [range(2), range(2, 4)]
    assert flow([30, 30, 30], 40, 1, ()) is None
    assert flow([30, 30, 30, 5], 40, 2, {2}) == [range(1), range(1, 1), range(1, 2), range(2, 4)]
    assert flow([90, 10], 40, 1, ()) == [range(1), range(1, 2)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_column_of_the_rules_is_half_empty(visit, blank_pictures, language):
    you = visit(size=(1280, 720), language=language)
    you.blinks = True
    you.choose("rule-book")
    for game in GAMES:
        you.choose(f"game:{game}")
        while True:
            you.app.draw(always=True)
            lines = [piece.rect for piece in you.app.canvas.lettering if 160 < piece.rect.centery < 625]
            for right in (False, True):
                assert max(line.bottom for line in lines if (line.x > 640) == right) > 410, game
            if not you.sees("later"):
                break
            you.choose("later")


@pytest.mark.parametrize(
    ("sheriff", "banner"),
    [
        ({"life": 1}, "Deadly for the Sheriff: 1 shot"),
        ({"life": 2}, "The Sheriff faces 1 shot"),
        ({"life": 1, "hand": ["missed-2S"]}, "The Sheriff faces 1 shot"),
        ({"life": 1, "hand": ["beer-6H"]}, "The Sheriff faces 1 shot"),
        ({"life": 1, "table": ["barrel-QS"]}, "The Sheriff faces 1 shot"),
    ],
)
def test_a_threat_that_would_kill_says_so(visit, blank_pictures, sheriff, banner):
    you = visit()
    you.sit(expanded({1: sheriff, 2: {"hand": ["bang-AS"]}}))
    assert banner in you.words


def test_what_is_coming_at_the_deputy_stays_beside_him_while_his_hand_is_the_fan(visit):
    seats = {1: {"role": "sheriff"}, 2: {"role": "deputy", "hand": [f"bang-{n}D" for n in range(3, 9)]}}
    you = visit()
    you.sit(match := table(seats | {3: holding("bang-2D"), 4: {"role": "outlaw"}}, turn=2))
    banner, deputy = you.app.controls.named("intent:2").box, layout.seat_box(match.game.view(1), 2)
    assert deputy.top <= banner.top and banner.bottom <= deputy.bottom


@pytest.mark.parametrize("cover", [[], ["barrel-QS"]])
def test_a_card_that_a_test_has_turned_is_shaded_while_the_attack_under_it_is_answered(visit, monkeypatch, cover):
    you, draw, drawn = visit(), cards.draw, []
    monkeypatch.setattr(cards, "draw", lambda *given, **how: drawn.append((given[2], how)) or draw(*given, **how))
    you.sit(attacked("bang-2D", "missed-2S", table=cover))
    assert [how for pose, how in drawn if pose == layout.DISCARDS][-1] == {"shaded": bool(cover)}
