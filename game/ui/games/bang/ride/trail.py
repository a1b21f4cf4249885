"""The seven stops: across the map, and in small above a town."""

from pygame import FRect, Vector2

from game.bang.ride.catalog import catalog
from game.ui.games.bang.ride import layout
from game.ui.kit.canvas import Point, around, square
from game.ui.kit.theme import BRASS, GOLD, INK, PAPER, PARCHMENT, STAGE
from game.ui.kit.widgets import Ui


def is_boss_fight(fight: int) -> bool:
    return any(poster.leader and fight in poster.fights for poster in catalog().posters.values())


def draw_map(ui: Ui, won: int, at: int = 0) -> None:
    """`won` stops are behind the posse, which is `at` another."""
    ui.canvas.room("saloon", ("rooms/ride-map", STAGE))
    for fight, stop in enumerate(layout.STOPS, 1):
        _draw_marker(ui, fight, square(stop, 68 if is_boss_fight(fight) else 56), won, at)
        name = ui.say(f"ride.stop.{fight}")
        caption = around((stop[0], stop[1] + 54), min(176, ui.canvas.text_width(name, 15, "display") + 24), 28)
        ui.canvas.plate(caption, PAPER, INK, 1.5)
        ui.canvas.text(name, caption.inflate(-8, -2), 15, INK, "display", "centre")


def on_the_way(fight: int, share: float) -> Point:
    """Between the stop before and this one."""
    x, y = Vector2(layout.STOPS[fight - 2]).lerp(layout.STOPS[fight - 1], share)
    return x, y


def draw_strip(ui: Ui, fight: int) -> None:
    box, count = layout.STRIP, len(layout.STOPS)
    ui.canvas.fill(around(box.center, box.w - 48, 3), ui.room.edge)
    for number in range(1, count + 1):
        centre = box.x + 24 + (box.w - 48) * (number - 1) / (count - 1), box.centery
        _draw_marker(ui, number, square(centre, 38 if is_boss_fight(number) else 30), fight - 1, fight)


def _draw_marker(ui: Ui, fight: int, box: FRect, won: int, at: int) -> None:
    if fight == at:
        ui.canvas.plate(box.inflate(9, 9), None, GOLD, 3, box.w)
    ui.canvas.plate(box, BRASS if fight <= max(won, at) else PARCHMENT, INK, box.w / 20, box.w / 2)
    if fight <= won:
        ui.canvas.sprite("tokens/check", box.scale_by(0.75))
    elif is_boss_fight(fight):
        ui.canvas.sprite("ride/skull", box.scale_by(0.72))
    else:
        ui.canvas.text(str(fight), box, box.w / 2, INK, "display", "centre")
