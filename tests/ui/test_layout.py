"""Every screen, at every size, in every language, at the smallest and the largest text size."""

from functools import cache
from itertools import combinations, product
from math import cos, radians, sin

import pygame
import pytest

from game.bang.review import analysis
from game.cash import review
from game.ui.games.bang import adviser, pieces
from game.ui.games.cash import guns
from game.ui.kit import cards, plates, rooms, svg, typeset, widgets
from game.ui.kit.canvas import SMALLEST_TEXT
from game.ui.kit.sprites import Sprites
from game.ui.kit.widgets import Ui
from game.ui.kit.words import LANGUAGES
from game.ui.table.tooltip import draw_tooltip
from tools import tour

# 16:10, 16:9 at three sizes, 4:3 and 21:9.
SIZES = [(1024, 640), (1280, 720), (1920, 1080), (3840, 2160), (1024, 768), (2520, 1080)]
TEXT_SIZES = (100, 130)


@pytest.fixture(scope="module", autouse=True)
def long_memory():
    """Every walk meets the same lessons, puzzles and finished games, which need to be thought about only once."""
    thoughts = [(analysis, "_weighed"), (adviser, "win_chance"), (review, "preferred")]
    with pytest.MonkeyPatch.context() as patch:
        for module, name in thoughts:
            patch.setattr(module, name, cache(getattr(module, name)))
        yield


@pytest.fixture(scope="module")
def clear():
    """Larger than any picture, so that each can be a part of it and take no memory of its own."""
    return pygame.Surface((5000, 3000), pygame.SRCALPHA)


@pytest.fixture
def no_ink(monkeypatch, blank_pictures, clear):
    """Text is measured and placed as usual, but no pixel of it or of anything else is filled in."""

    def blank(size, *_):
        return clear.subsurface(0, 0, max(1, size[0]), max(1, size[1]))

    def turned(picture, angle, zoom):
        across, down = abs(cos(radians(angle))), abs(sin(radians(angle)))
        width, height = picture.width * zoom, picture.height * zoom
        return blank((round(width * across + height * down), round(width * down + height * across)))

    # Both text sizes are kept at hand, since they take turns at every stop.
    monkeypatch.setattr(widgets, "_MOST_PASSAGES", 1000)
    monkeypatch.setattr("game.ui.kit.canvas.Sprites", lambda budget: Sprites(8 * budget))
    for module in (cards, guns):
        monkeypatch.setattr(module, "rotozoom", turned)
    monkeypatch.setattr(typeset, "render", lambda block, *_: clear.subsurface((0, 0), typeset.sheet_size(block)))
    monkeypatch.setattr(plates, "plate", blank)
    monkeypatch.setattr(plates, "panel", blank)
    monkeypatch.setattr(rooms, "sharp", lambda _, size, __: blank(size))
    monkeypatch.setattr(svg, "_load", lambda _, size: blank(size))


def luminance(colour):
    channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalized]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


def ground(you, piece):
    """The colour under the middle of a piece of text."""
    surface = you.app.window.surface
    pixel = pygame.Rect(piece.rect.clamp(surface.get_rect()).center, (1, 1))
    surface.set_clip(pixel)
    for stroke in you.app.canvas.strokes[: piece.beneath]:
        if pixel.colliderect(stroke.area):
            stroke.paint(surface)
    return surface.get_at(pixel.topleft)


def contrast(you, piece):
    dark, light = sorted(map(luminance, (piece.colour, piece.ground or ground(you, piece))))
    return (light + 0.05) / (dark + 0.05)


def text_faults(canvas):
    window, pieces = pygame.Rect((0, 0), canvas.size), canvas.lettering
    for piece in pieces:
        if piece.cut:
            yield f"cut off: {piece.text!r}"
        if not window.contains(piece.rect):
            yield f"off screen: {piece.text!r}"
        if piece.size < round(SMALLEST_TEXT * canvas.scale):
            yield f"too small: {piece.text!r}"
    # A line's box is a little taller than its letters.
    inked = [(piece.text, piece.rect.inflate(0, -piece.size // 5)) for piece in pieces]
    for (first, a), (second, b) in combinations(inked, 2):
        if a.colliderect(b):
            yield f"{first!r} overlaps {second!r}"


def spot_faults(you):
    canvas = you.app.canvas
    for spot in you.app.controls.spots:
        if spot.choosable and not you.app.window.surface.get_rect().contains(canvas.pixels(spot.box)):
            yield f"off screen: {spot.name}"
        if spot.choosable and you.reach(spot.name) is None:
            yield f"out of reach: {spot.name}"


def tooltip_faults(you, seen):
    app = you.app
    ui = Ui(app.canvas, app.controls, app.springs, app.say, app.sound, app.scene.room)
    for spot in [spot for spot in app.controls.spots if spot.tooltip]:
        tooltip, about = spot.tooltip(), spot.about or spot.box
        if (tooltip, app.settings.text_size) not in seen:
            seen.add((tooltip, app.settings.text_size))
            app.canvas.lettering.clear()
            if draw_tooltip(ui, tooltip, about).colliderect(spot.box):
                yield f"its tooltip covers {spot.name}"
            yield from text_faults(app.canvas)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size[0]}x{size[1]}")
def test_everything_can_be_read_and_reached(visit, no_ink, size, language):
    you = visit(size=size, language=language)
    you.app.window.surface.set_clip((0, 0, 1, 1))
    you.blinks = True
    faults, tooltips, stops = {}, set(), 0
    across, down = SIZES.index(size), list(LANGUAGES).index(language)
    for stop in tour.everywhere(you, seed=4 * across + down, turn=across + down):
        stops += 1
        for you.app.settings.text_size in TEXT_SIZES:
            you.app.draw(always=True)
            for fault in [*text_faults(you.app.canvas), *spot_faults(you), *tooltip_faults(you, tooltips)]:
                faults.setdefault(fault, f"{stop} at {you.app.settings.text_size}%")
    assert stops > 150
    assert not faults, "\n".join(f"{where}: {fault}" for fault, where in faults.items())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cards_name_fits_the_narrowest_card_of_each_kind(visit, no_ink, language):
    """The walk meets only the cards that are dealt to it."""
    you, cut = visit(language=language), set()
    for size in SIZES:
        you.resize(size)
        canvas = you.app.canvas
        for card, width in product(pieces.all_cards(you.app.say), (cards.NAMED, cards.WHOLE)):
            canvas.lettering.clear()
            cards.draw(canvas, card.picture, cards.Pose(300, 300, width))
            [name] = canvas.lettering
            cut |= {(name.text, size, width)} if name.cut else set()
    assert not cut


def test_text_stands_out_from_its_ground(visit):
    you = visit()
    faint = {}
    for stop in tour.everywhere(you, seed=16, turn=0):
        for piece in you.app.canvas.lettering:
            if contrast(you, piece) < 4.5:
                faint[piece.text] = stop, round(contrast(you, piece), 1)
    assert not faint, "\n".join(map(str, faint.items()))


def test_the_checks_notice_a_bad_layout(visit):
    you = visit()
    canvas = you.app.canvas
    canvas.lettering.clear()
    canvas.text("Far too many words for so small a box", pygame.FRect(0, 0, 60, 18))
    canvas.fill(pygame.FRect(0, 0, 80, 20), "#777777")
    canvas.text("Over it", pygame.FRect(10, 0, 60, 18), colour="#888888")
    assert contrast(you, canvas.lettering[-1]) == pytest.approx(1.26, abs=0.01)
    assert [fault.split()[0] for fault in text_faults(canvas)] == ["cut", "'Far"]
    you.app.controls.named("settings").box.update(you.app.controls.named("quit").box)
    assert list(spot_faults(you)) == ["out of reach: settings"]
