"""The wanted posters to choose between."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bang.ride.jobs import Job
from game.bang.ride.posse import Posse
from game.ui.games.bang import pieces
from game.ui.games.bang.ride import layout, parts
from game.ui.kit import faces
from game.ui.kit.canvas import around, part, row, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.theme import INK, RUST, SEPIA
from game.ui.kit.widgets import Ui


def draw_board(ui: Ui, posse: Posse, look_at: Callable[[Job], object]) -> None:
    count = len(posse.jobs)
    parts.draw_heading(
        ui, ui.say("ride.first-board" if posse.purse and not posse.done else "ride.board"), layout.HEADING
    )
    boxes = row(layout.BODY.center, count, min(400, (layout.BODY.w - 14 * (count - 1)) / count), layout.BODY.h, 14)
    for place, (job, box) in enumerate(zip(posse.jobs, boxes, strict=True)):
        hot = ui.controls.add(Hotspot(f"poster:{place}", box, partial(look_at, job), lead=True))
        if hot:
            ui.glow(box)
        _draw_poster(ui, job, box)


def draw_rule(ui: Ui, rule: Tooltip, box: FRect, side: float, size: float) -> None:
    picture = part(box, 0, 2, side, side)
    if isinstance(rule.picture, Face):
        faces.tile(ui.canvas, rule.picture, picture)
    elif rule.picture:
        ui.canvas.sprite(rule.picture, picture)
    words = part(box, side + 8, 0, box.w - side - 8, box.h)
    ui.canvas.text(rule.title, words.move_to(height=22), size + 2, INK, "display")
    ui.canvas.text(rule.rule, part(words, 0, 22, words.w, words.h - 22), size, INK, at="top")


def _draw_poster(ui: Ui, job: Job, box: FRect) -> None:
    canvas, say, page = ui.canvas, ui.say, box.inflate(-32, -24)
    ui.paper(box)
    canvas.sprite("ride/nail", square((box.centerx, box.y + 5), 20))
    canvas.text(say("ride.wanted"), part(page, 0, 2, page.w, 34), 30, RUST, "display", "centre")
    canvas.text(say(f"ride.poster.{job.key}"), part(page, 0, 36, page.w, 30), 22, INK, "display", "centre")
    _draw_gang(ui, job, part(page, 0, 70, page.w, 156))
    strength = f"{say('ride.gang-of', count=len(job.gang))}  ·  {say('option.level')} {job.level}"
    canvas.text(strength, part(page, 0, 230, page.w, 24), 18, INK, "display", "centre")
    canvas.text(parts.hands_note(say, job.level), part(page, 0, 254, page.w, 36), 14, SEPIA, align="centre", at="top")
    canvas.fill(part(page, 0, 292, page.w, 1.5), SEPIA)
    rules = parts.local_rules(say, job.poster)
    for place, rule in enumerate(rules):
        height = 132 / len(rules)
        draw_rule(ui, rule, part(page, 0, 298 + place * height, page.w, height - 2), 72 if len(rules) == 1 else 52, 15)
    canvas.fill(part(page, 0, 432, page.w, 1.5), SEPIA)
    canvas.text(say("ride.danger"), part(page, 0, 438, page.w / 2, 22), 14, SEPIA, "bold", "centre")
    parts.draw_skulls(ui, job.skulls, (page.x + page.w / 4, page.y + 478))
    canvas.text(say("ride.bounty"), part(page, page.w / 2, 438, page.w / 2, 22), 14, SEPIA, "bold", "centre")
    canvas.text(
        parts.money(say, job.bounty), part(page, page.w / 2, 458, page.w / 2, 40), 34, RUST, "display", "centre"
    )


def _draw_gang(ui: Ui, job: Job, box: FRect) -> None:
    leader, *others = job.gang
    if job.poster.setting:
        faces.scene(ui.canvas, f"rooms/boss-{job.poster.setting}", box)
        parts.draw_face(ui, leader, square((box.x + 70, box.y + 88), 124), pieces.ROLE_COLOURS["outlaw"])
        for name, cell in zip(others, row((box.x + 250, box.bottom - 38), len(others), 62, 62, 6), strict=True):
            parts.draw_face(ui, name, cell, SEPIA)
        return
    side = (box.h - 8) / 3 if len(others) > 2 else (box.h - 4) / 2
    left = box.centerx - (box.h + 6 + side) / 2
    faces.tile(ui.canvas, parts.portrait(leader), FRect(left, box.y, box.h, box.h))
    column = around((left + box.h + 6 + side / 2, box.centery), side, len(others) * (side + 4) - 4)
    for place, name in enumerate(others):
        faces.tile(ui.canvas, parts.portrait(name), part(column, 0, place * (side + 4), side, side))
