"""No frame waits for a picture, and a draft is never mistaken for the real thing."""

from concurrent.futures import Future
from random import Random
from threading import Event, current_thread, main_thread

import pygame
import pytest

from game.core.giving_way import making_a_frame
from game.ui.games.bang import intents
from game.ui.games.bang.pieces import card_face
from game.ui.games.cash import guns, routes
from game.ui.kit import cards, plates, rooms, shapes, svg
from game.ui.kit.allocator import paging_in
from game.ui.kit.canvas import Canvas
from game.ui.kit.cards import Pose
from game.ui.kit.painter import Blit, Painter, Polygon
from game.ui.kit.sprites import OutOfTime, Sprites
from game.ui.kit.workshop import Workshop
from game.ui.table import preparer
from tools import tour

LARGE = (2048, 1152)


class Bench(Workshop):
    """A workshop that makes nothing until it is told to."""

    def __init__(self):
        super().__init__()
        self.waiting = []

    def order(self, make, size):
        self.waiting.append((make, Future()))
        return self.waiting[-1][1]

    def finish(self):
        while self.waiting:
            make, future = self.waiting.pop(0)
            if future.set_running_or_notify_cancel():
                future.set_result(make())


def pixels(surface):
    return surface.size, hash(pygame.image.tobytes(surface, "RGBA"))


def live(you):
    display = you.app.display
    display.exact, display.workshop = False, Bench()
    return you


def sharpen(you):
    for _ in range(300):
        if you.app.display.sharp:
            return
        you.app.display.workshop.finish()
        you.now += 0.005
        you.app.tick()
    pytest.fail("it never became sharp")


def exact_frame(you):
    """From an empty cache."""
    size, display = you.app.window.size, you.app.display
    display.exact = True
    you.resize((size[0] + 1, size[1]))
    you.resize(size)
    return pixels(you.app.window.surface)


def difference(one, other):
    """In levels of 255, between the two as seen from afar."""
    a, b = (pygame.image.tobytes(pygame.transform.smoothscale(each, (64, 36)), "RGB") for each in (one, other))
    return sum(abs(x - y) for x, y in zip(a, b, strict=True)) / len(a)


def test_what_is_made_from_a_draft_is_made_again(visit):
    visit()
    sprites, bench = Sprites(10**7), Bench()

    def frame():
        sprites.begin_frame(bench)
        return pixels(sprites.keep("outer", lambda: sprites.keep("inner", lambda: sprites.picture("icon", (200, 200)))))

    sharp = pixels(svg.rasterise("icon", (200, 200)))
    assert frame() == frame() != sharp and sprites.awaited and not sprites.can_sharpen
    assert len(bench.waiting) == 1
    bench.finish()
    assert sprites.can_sharpen and frame() == sharp and not sprites.awaited


def test_so_is_what_is_made_from_a_draft_that_was_fetched_beforehand(visit):
    visit()
    sprites, bench = Sprites(10**7), Bench()
    for _ in range(3):
        sprites.begin_frame(bench)
        copy = sprites.keep("copy", sprites.picture("icon", (200, 200)).copy)
        bench.finish()
    assert pixels(copy) == pixels(svg.rasterise("icon", (200, 200)))


def test_a_draft_dropped_from_the_cache_calls_off_its_order(visit):
    visit()
    sprites, bench = Sprites(200 * 200), Bench()
    sprites.begin_frame(bench)
    sprites.keep("copy", lambda: sprites.picture("icon", (200, 200)).copy())
    assert bench.waiting[0][1].cancelled() and sprites.can_sharpen
    sprites.begin_frame(None)
    assert pixels(sprites.picture("icon", (200, 200))) == pixels(svg.rasterise("icon", (200, 200)))


def test_a_trial_gives_up_on_a_large_picture_and_leaves_it_on_order(visit):
    visit()
    sprites, bench = Sprites(10**7), Bench()
    sprites.begin_frame(bench, "trial")
    with pytest.raises(OutOfTime):
        sprites.picture("icon", (900, 900))
    bench.finish()
    assert pixels(sprites.picture("icon", (900, 900))) == pixels(svg.rasterise("icon", (900, 900)))


def test_a_draft_has_the_size_of_its_picture(visit):
    visit()
    for name in svg.shipped():
        rough, sharp = svg.draft(name, (150, 110)), svg.rasterise(name, (150, 110))
        assert abs(rough.width - sharp.width) <= 1 and abs(rough.height - sharp.height) <= 1, name


@pytest.mark.parametrize("size", [(300, 200), (301, 21), (9, 120), (40, 40)])
def test_a_plate_grown_from_its_corners_looks_like_one_drawn_whole(visit, size):
    visit()
    box = f'x="1.5" y="1.5" width="{size[0] - 3}" height="{size[1] - 3}" rx="10"'
    whole = svg.from_shapes(
        size, f'<rect {box} fill="#aa5500" fill-opacity="0.502" stroke="#112233" stroke-width="3"/>'
    )
    seen = []
    for picture in (whole, plates.plate(size, "#aa550080", "#112233", 3, 10)):
        ground = pygame.Surface(size)
        ground.blit(picture.convert_alpha())
        seen.append(pygame.image.tobytes(ground, "RGB"))
    assert max(abs(a - b) for a, b in zip(*seen, strict=True)) <= 8


def test_the_workshop_makes_the_smallest_first_and_passes_on_errors():
    workshop, gate, made = Workshop(), Event(), []
    workshop.order(gate.wait, 0)
    for size in (3, 1, 2):
        workshop.order(lambda size=size: made.append(size), size)
    failed = workshop.order(lambda: 1 / 0, 1)
    gate.set()
    workshop.finish()
    assert made == [1, 2, 3] and isinstance(failed.exception(), ZeroDivisionError)
    workshop.close()
    assert workshop.order(list, 0).cancelled()


@pytest.mark.parametrize("size", [(1024, 640), LARGE])
@pytest.mark.parametrize("table", ["bang", "showdown", "cash"])
def test_a_new_table_is_right_at_once_and_ends_as_the_exact_frame(visit, table, size):
    you = live(visit(size=size))
    you.sit(tour.tables(0)[table])
    first = you.app.window.surface.copy()
    assert not you.app.display.sharp
    sharpen(you)
    assert difference(first, you.app.window.surface) < 5
    assert pixels(you.app.window.surface) == exact_frame(you) != pixels(first)


@pytest.mark.parametrize("sizes", [((1024, 640), (1600, 1000)), (LARGE, (1280, 720))], ids=["larger", "smaller"])
def test_a_resize_is_right_at_once_and_ends_as_the_exact_frame(visit, sizes):
    you = live(visit(size=sizes[0]))
    you.resize(sizes[1])
    first = you.app.window.surface.copy()
    assert not you.app.display.sharp
    sharpen(you)
    assert difference(first, you.app.window.surface) < 5
    assert pixels(you.app.window.surface) == exact_frame(you)


def test_a_click_on_a_scaled_frame_lands_on_what_is_seen(visit):
    you = live(visit(size=(1280, 720)))
    you.resize((1280, 1000))
    box = you.app.canvas.pixels(you.app.controls.named("settings").box)
    scaled = you.app.window.surface.subsurface(box).copy()
    you.choose("settings")
    assert type(you.app.scene).__name__ != "Saloon" and not you.app.display.sharp
    you.choose("back")
    you.mouse(pygame.MOUSEMOTION, (0, 0))
    sharpen(you)
    assert difference(scaled, you.app.window.surface.subsurface(box)) < 5


def test_no_room_is_rasterised_on_the_drawing_thread(visit, monkeypatch):
    you, threads, sharp = visit(), set(), rooms.sharp
    monkeypatch.setattr(rooms, "sharp", lambda *plan: threads.add(current_thread()) or sharp(*plan))
    you.app.display.exact = False
    you.sit(tour.tables(0)["showdown"])
    you.resize(LARGE)
    sharpen(you)
    assert threads and main_thread() not in threads


@pytest.mark.parametrize("size", [(1024, 640), LARGE])
def test_the_curtain_hides_a_scaled_secret_in_its_first_frame(visit, monkeypatch, size):
    monkeypatch.setattr("game.ui.shell.display._DRAGGING", 1000)
    you = visit(size=size)
    you.sit(tour.tables(0)["showdown-two"])
    while not you.sees("lift"):
        you.take_turn(Random(0).choice)
    live(you).resize((1280, 720))

    def frame():
        you.app.display.workshop.finish()
        you.app.draw(always=True)
        return you.app.window.surface.copy()

    curtain = you.app.window.surface.copy()
    you.choose("lift")
    secret = frame()
    you.post(pygame.WINDOWFOCUSLOST)
    fallen = you.app.window.surface.copy()
    assert not you.app.display.sharp and you.sees("lift")
    assert difference(fallen, curtain) < difference(secret, curtain) / 4
    you.app.draw(always=True)
    assert difference(fallen, you.app.window.surface) < 0.2


def test_the_workshop_begins_nothing_during_a_frame():
    workshop, begun = Workshop(), Event()
    with making_a_frame():
        workshop.order(begun.set, 0)
        assert not begun.wait(0.05)
    workshop.finish()
    assert begun.is_set()


def test_a_room_drawn_in_strips_is_the_room_drawn_whole(visit):
    visit()
    size, table = (700, 333), pygame.Rect(101, 7, 300, 230)
    whole, room = pygame.Surface(size), svg.rasterise("rooms/bang", (702, 395))
    whole.blit(room, room.get_rect(center=whole.get_rect().center))
    whole.blit(svg.rasterise("tables/bang", table.size), table)
    assert pixels(rooms.sharp("rooms/bang", size, [("tables/bang", table)])) == pixels(whole)


def test_a_busy_frame_shows_a_card_as_it_was_only_if_that_is_nearly_right_and_the_next_catches_up(visit, monkeypatch):
    say, canvas, bench = visit().app.say, Canvas((1280, 720)), Bench()

    def drawn(card, pose, busy):
        monkeypatch.setattr("game.ui.kit.sprites._BUSY", -1 if busy else 100)
        canvas.sprites.begin_frame(bench if busy else None)
        cards.draw(canvas, card_face(say, card), pose)
        return canvas.strokes[-1].picture

    first = drawn("beer-6H", Pose(200, 200, 100, 4), busy=False)
    assert drawn("beer-6H", Pose(260, 200, 101, 5), busy=True) is first and canvas.sprites.can_sharpen
    assert canvas.strokes[-1].area[0] == canvas.strokes[0].area[0] + 60
    assert drawn("beer-7H", Pose(200, 200, 100, 4), busy=True) is not first
    assert drawn("beer-6H", Pose(200, 200, 100, 9), busy=True) is not first and not canvas.sprites.put_off
    assert drawn("beer-6H", Pose(260, 200, 101, 5), busy=False) is not first and not canvas.sprites.can_sharpen


def test_an_arrow_that_stands_becomes_one_picture_of_itself_once_a_frame_has_the_time(visit, monkeypatch):
    visit()
    canvas, bench = Canvas((1280, 720)), Bench()

    def drawn(busy):
        monkeypatch.setattr("game.ui.kit.sprites._BUSY", -1 if busy else 100)
        canvas.sprites.begin_frame(bench)
        canvas.strokes, felt = [], pygame.Surface((400, 300))
        canvas.fill(pygame.FRect(0, 0, 400, 300), "#35523f")
        with canvas.standing_still():
            shapes.arrow(canvas, shapes.curve((30, 250), (370, 60), 0.3), "#ff6a4a")
        Painter().paint(felt, canvas.strokes)
        return [type(stroke) for stroke in canvas.strokes[1:]], pygame.image.tobytes(felt, "RGB")

    kinds, as_polygons = drawn(busy=True)
    assert kinds == [Polygon, Polygon] and canvas.sprites.can_sharpen
    kinds, as_a_picture = drawn(busy=False)
    assert kinds == [Blit] and not canvas.sprites.can_sharpen
    assert (
        sum(abs(a - b) > 3 for a, b in zip(as_polygons, as_a_picture, strict=True)) < 100
    )  # of 360,000: at its corners


def test_guns_that_swing_in_busy_frames_end_as_the_exact_frame(visit, monkeypatch):
    monkeypatch.setattr("game.ui.kit.sprites._BUSY", 0)
    you, rotate, hurried = live(visit()), guns.rotate, []
    monkeypatch.setattr(guns, "rotate", lambda *given: hurried.append(given) or rotate(*given))
    you.sit(tour.at_gunpoint())
    while you.table.board.is_opening:
        you.wait(0.01)
    sharpen(you)
    assert hurried and pixels(you.app.window.surface) == exact_frame(you)


def test_a_table_whose_frames_are_all_busy_still_ends_as_the_exact_frame(visit, monkeypatch):
    monkeypatch.setattr("game.ui.kit.sprites._BUSY", 0)
    you = live(visit())
    you.sit(tour.crowded(7))
    sharpen(you)
    you.move(next(move for move in you.table.ask().moves if move.startswith("play bang")))
    you.mouse(pygame.MOUSEMOTION, (0, 0))
    you.wait(0.1)
    sharpen(you)
    assert pixels(you.app.window.surface) == exact_frame(you)


@pytest.mark.parametrize("table", ["bang", "cash"])
def test_a_swamped_frame_is_rough_but_right_and_ends_as_the_exact_frame(visit, monkeypatch, table):
    you, jagged, drafted = live(visit()), plates.jagged, []
    monkeypatch.setattr(plates, "jagged", lambda *plate: drafted.append(plate) or jagged(*plate))
    for limit in ("_BUSY", "_SWAMPED"):
        monkeypatch.setattr(f"game.ui.kit.sprites.{limit}", 0)
    you.sit(tour.tables(0)[table])
    first = you.app.window.surface.copy()
    sharpen(you)
    assert drafted and difference(first, you.app.window.surface) < 5
    assert pixels(you.app.window.surface) == exact_frame(you)


def test_an_overwhelmed_frame_leaves_blanks_which_the_next_fill_in(visit, monkeypatch):
    you = live(visit())
    for limit in ("_BUSY", "_OVERWHELMED"):
        monkeypatch.setattr(f"game.ui.kit.sprites.{limit}", 0)
    you.sit(tour.laden(1), settle=False)
    you.wait(0)
    assert you.app.canvas.sprites.put_off >= 6 and not you.app.display.sharp
    you.settle()
    sharpen(you)
    assert pixels(you.app.window.surface) == exact_frame(you)


@pytest.mark.parametrize("table", ["bang", "showdown", "cash"])
def test_no_sprite_that_is_worth_a_draft_is_rasterised_for_a_tables_first_frame(visit, monkeypatch, table):
    you, load, sizes = live(visit(size=(1280, 720))), svg._load, []
    for name in svg.shipped():
        svg.thumbnail(name)

    def watched(text, size):
        sizes.extend([size] * (b"viewBox" in text))
        return load(text, size)

    monkeypatch.setattr(svg, "_load", watched)
    you.sit(tour.tables(0)[table])
    assert not [size for size in sizes if size[0] * size[1] > 64 * 64]
    sharpen(you)
    assert (1282, 722) in sizes


@pytest.mark.parametrize(
    ("table", "slow"), [(tour.crowded, (intents, "forecast")), (tour.at_gunpoint, (routes, "_best"))]
)
def test_intents_and_lines_of_fire_are_worked_out_after_a_tables_first_frame(visit, monkeypatch, table, slow):
    you, match, asked, work = visit(), table(), [], getattr(*slow)
    routes._routes.cache_clear()
    monkeypatch.setattr(*slow, lambda *given: asked.append(given) or work(*given))
    live(you)
    monkeypatch.setattr(preparer, "in_background", lambda work: you.app.display.workshop.order(work, 0))
    you.sit(match, settle=False)
    you.wait(0.1)
    assert you.app.canvas.strokes and not asked
    you.app.display.workshop.finish()
    assert asked
    you.wait(0.1)
    assert not you.table.board.is_opening


def test_a_cards_shadow_and_corners_let_the_table_through(visit):
    say, canvas = visit().app.say, Canvas((1280, 720))
    for width in (60, 100):
        cards.draw(canvas, card_face(say, "beer-6H"), Pose(200, 200, width))
        card = canvas.strokes[-1].picture
        foot = [card.get_at((card.width // 2, y)).a for y in range(card.height - 8, card.height)]
        assert foot == pytest.approx([0x70] * 3 + [0] * 5, abs=1)
    ring = shapes.disc(canvas, "bang/characters/black-jack", 80, "#ffffff")
    assert any(0 < ring.get_at((x, 3)).a < 255 for x in range(80))


@pytest.mark.parametrize("height", [1, 256, 700])
def test_paging_in_clears_all_of_a_surface_and_nothing_beyond_it(height):
    whole = pygame.Surface((33, height + 2))
    whole.fill("white")
    with paging_in(whole.subsurface(0, 1, 33, height)):
        pass
    assert pygame.mask.from_threshold(whole, "white", (1, 1, 1)).count() == 2 * 33
    assert whole.get_at((32, 0)) == whole.get_at((0, height + 1)) == pygame.Color("white")


def test_the_night_is_not_got_ready_until_a_resized_window_has_settled(visit, monkeypatch):
    you, ordered = live(visit()), []
    you.sit(tour.crowded())
    sharpen(you)
    monkeypatch.setattr(Sprites, "order_early", lambda _, key, *how: ordered.append(key))
    you.resize((1100, 700))
    sharpen(you)
    you.app.draw(always=True)
    assert not ordered
    you.idle(2.5)
    you.app.draw(always=True)
    assert ordered == [("room", "bang-night", "tables/bang")]
