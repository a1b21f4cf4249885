"""The badges that a game has earned. Each is held up over the poster, and then pinned beside it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.canvas import around, part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.medals import draw_badge
from game.ui.kit.theme import BRASS, FADED, GOLD, INK, PAPER, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.layout import NEW_BADGES, POSTER
from game.ui.table.motion import ease, overshoot
from game.ui.table.reveal import FALL, Reveal, draw_stamp, thump

_HELD, _FLIGHT = 2.0, 0.35  # seconds
_EACH = FALL + _HELD + _FLIGHT
_PLAQUE = around((POSTER.centerx, POSTER.centery + 40), 660, 250)
_HELD_UP = square((_PLAQUE.x + 132, _PLAQUE.centery), 170)
_HEADING, _TALLEST_PIN, _NAME, _MOST_PINS = 44, 148, 38, 5


class Earned(NamedTuple):
    key: str
    by: str  # whose it is, among friends


def fanfares(count: int, start: float) -> list[tuple[float, str]]:
    sounds = [(start + FALL + _EACH * n, "honour") for n in range(count)]
    sounds += [(start + _EACH * (n + 1), "stamp") for n in range(count)]
    return sounds


def draw_badges(ui: Ui, badges: Sequence[Earned], reveal: Reveal, start: float) -> None:
    if not badges or reveal.since(start) < 0:
        return
    pinned = badges if len(badges) <= _MOST_PINS else badges[: _MOST_PINS - 1]
    places = min(_MOST_PINS, len(badges))
    height = min(_TALLEST_PIN, (NEW_BADGES.h - _HEADING - 8) / places)
    board = NEW_BADGES.move_to(height=_HEADING + height * places + 8)
    ui.cover(board)
    ui.canvas.plate(board, ui.room.panel, BRASS, 2, 10)
    heading = ui.say("ending.badges" if badges[1:] else "ending.badge")
    ui.canvas.text(heading, part(board, 5, 4, board.w - 10, _HEADING - 4), 16, GOLD, "display", "centre")
    cells = [part(board, 4, _HEADING + height * min(n, places - 1), board.w - 8, height) for n in range(len(badges))]
    for n, badge in enumerate(pinned):
        if (age := reveal.since(start + _EACH * (n + 1))) >= 0:
            _draw_pinned(ui, badge, cells[n].move(0, thump(age)))
    if (rest := badges[len(pinned) :]) and reveal.since(start + _EACH * len(badges)) >= 0:
        names = "\n".join(ui.say(f"badge.{badge.key}.name") for badge in rest)
        ui.canvas.text(f"+{len(rest)}", cells[-1], 34, PAPER, "display", "centre")
        ui.controls.add(Hotspot("more-badges", cells[-1], tooltip=partial(Tooltip, heading, names)))
    for n, badge in enumerate(badges):
        if -FALL <= (age := reveal.since(start + FALL + _EACH * n)) < _HELD + _FLIGHT:
            _draw_held_up(ui, badge, age, _pin(cells[n]))


def _pin(cell: FRect) -> FRect:
    side = cell.h - _NAME - 2
    return square((cell.centerx, cell.y + side / 2), side)


def _draw_pinned(ui: Ui, badge: Earned, cell: FRect) -> None:
    name, dare = ui.say(f"badge.{badge.key}.name"), ui.say(f"badge.{badge.key}.dare")
    draw_badge(ui.canvas, badge.key, _pin(cell))
    words = part(cell, 0, cell.h - _NAME - 2, cell.w, _NAME)
    ui.canvas.text(name, words, 15, PAPER, "bold", "centre", "top")
    tooltip = partial(Tooltip, name, "\n".join(filter(None, (dare, _whose(ui, badge)))), f"badges/{badge.key}")
    ui.controls.add(Hotspot(f"badge:{badge.key}", cell, tooltip=tooltip))


def _draw_held_up(ui: Ui, badge: Earned, age: float, pin: FRect) -> None:
    canvas, say, sprite = ui.canvas, ui.say, f"badges/{badge.key}"
    ui.cover(POSTER)
    shade = canvas.sprites.plate(canvas.pixels(POSTER).size, "#22170fb0", None, 0, 10 * canvas.scale)
    canvas.put(shade, POSTER, min(1 + age / FALL, 1 - (age - _HELD) / _FLIGHT))
    if age >= _HELD:
        share = ease((age - _HELD) / _FLIGHT)
        x, y = Vector2(_HELD_UP.center).lerp(pin.center, share)
        picture = canvas.sprites.picture(sprite, canvas.pixels(_HELD_UP).size)
        canvas.stretch(picture, square((x, y), _HELD_UP.w + (pin.w - _HELD_UP.w) * share))
        return
    plaque = _PLAQUE.move(0, 2 * thump(age))
    canvas.plate(plaque.move(5, 8), "#00000080", radius=16)
    canvas.plate(plaque, INK, GOLD, 4, 16)
    if age >= 0:
        rays = _HELD_UP.scale_by(1.42)
        picture = canvas.sprites.picture("effects/rays", canvas.pixels(rays).size)
        canvas.stretch(picture, rays.scale_by(overshoot(age / 0.4)))
        words = part(plaque, 274, 44, plaque.w - 294, 24)
        canvas.text(say("ending.badge"), words, 18, GOLD, "bold")
        canvas.text(say(f"badge.{badge.key}.name"), part(words, 0, 24, words.w, 48), 34, WHITE, "display")
        canvas.text(say(f"badge.{badge.key}.dare"), part(words, 0, 76, words.w, 76), 19, PAPER, at="top")
        canvas.text(_whose(ui, badge), part(words, 0, 152, words.w, 40), 17, FADED, "bold")
    draw_stamp(canvas, sprite, _HELD_UP, age, dusty=False)


def _whose(ui: Ui, badge: Earned) -> str:
    return ui.say("ending.earned-by", names=badge.by) if badge.by else ""
