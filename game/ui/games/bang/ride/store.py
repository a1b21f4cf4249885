"""Spending the bounty: goods, the doctor and a new Deputy."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bang.engine.seat import DEPUTY
from game.bang.ride.catalog import catalog
from game.bang.ride.posse import LAWMEN, MOST_GOODS, Posse
from game.bang.sets import CATALOG
from game.ui.games.bang import pieces
from game.ui.games.bang.ride import layout, parts
from game.ui.kit import cards, faces
from game.ui.kit.canvas import around, columns, part
from game.ui.kit.cards import Pose
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.theme import FELT, GOLD, INK, RUST, SEPIA, WHITE
from game.ui.kit.widgets import Ui

Choose = Callable[[str], object]
_SHELF = part(layout.BODY, 0, 0, layout.BODY.w, 352)
_COUNTER = part(layout.BODY, 0, 362, layout.BODY.w, 164)


def draw_store(ui: Ui, posse: Posse, choose: Choose) -> None:
    parts.draw_heading(ui, ui.say("ride.store"), layout.HEADING)
    for name, box in zip(posse.stock, columns(_SHELF, len(posse.stock)), strict=True):
        _draw_good(ui, posse, name, box, choose)
    doctor, *others = columns(_COUNTER, 1 + len(posse.recruits))
    _draw_doctor(ui, posse, doctor, choose)
    for name, box in zip(posse.recruits, others, strict=True):
        _draw_recruit(ui, posse, name, box, choose)


def _draw_good(ui: Ui, posse: Posse, name: str, box: FRect, choose: Choose) -> None:
    canvas, say, good, page = ui.canvas, ui.say, catalog().goods[name], box.inflate(-22, -22)
    ui.paper(box)
    pose, tooltip = Pose(page.centerx, page.y + 68, 92), pieces.card_tooltip(say, name)
    cards.draw(canvas, tooltip.picture or "", pose, shaded=name in posse.sold)
    ui.controls.add(Hotspot(f"good:{name}", pose.box, tooltip=lambda: tooltip))
    affordable = name in posse.sold or good.price <= posse.purse
    ui.tag(
        parts.money(say, good.price), pose.at(0, 0.46), GOLD if affordable else RUST, INK if affordable else WHITE, 17
    )
    laid = "ride.on-table-ready" if CATALOG.card[good.card].border == "green" else "ride.on-table"
    where = say(laid if good.on_table else "ride.in-hand")
    canvas.text(where, part(page, 0, 148, page.w, 20), 14, SEPIA, "bold", "centre")
    canvas.text(tooltip.rule, part(page, 0, 168, page.w, 106), 14, INK, align="centre", at="top")
    foot = part(page, 0, 276, page.w, 54)
    if buyer := posse.sold.get(name):
        fate = f"sold-{buyer}" if name in posse.lawmen[buyer].goods else "replaced"
        canvas.text(say(f"ride.{fate}"), foot, 16, FELT, "display", "centre")
        return
    canvas.text(
        say("ride.buy-for" if affordable else "ride.why.money"), foot.move_to(height=18), 13, SEPIA, "bold", "centre"
    )
    for role, cell in zip(LAWMEN, columns(part(foot, -2, 20, foot.w + 4, 32), 2, 3), strict=True):
        why_not, old, label = posse.why_not_buy(name, role), posse.replaced_by(name, role), say(f"bang.role.{role}")
        note = say("ride.why.full", count=MOST_GOODS) if why_not == "full" else ""
        note = say("ride.replaces", card=say(f"bang.card.{old}")) if old and not why_not else note
        act = None if why_not else partial(choose, f"buy {name} for {role}")
        ui.button(f"buy:{name}:{role}", cell, label, act, tooltip=Tooltip(label, note) if note else None, size=14)


def _draw_stall(ui: Ui, box: FRect, face: Face, title: str, words: str) -> FRect:
    """Returns the place for its buttons."""
    page = box.inflate(-24, -24)
    ui.paper(box)
    faces.tile(ui.canvas, face, part(page, 0, 0, 72, 72))
    ui.canvas.text(title, part(page, 80, 0, page.w - 80, 24), 18, INK, "display")
    ui.canvas.text(words, part(page, 80, 24, page.w - 80, 80), 14, INK, at="top")
    return part(page, 0, page.h - 34, page.w, 32)


def _draw_doctor(ui: Ui, posse: Posse, box: FRect, choose: Choose) -> None:
    say = ui.say
    words = say("ride.doctor-rule", money=parts.money(say, catalog().doctor))
    foot = _draw_stall(ui, box, Face("ride/doctor", pieces.WANTED), say("ride.doctor"), words)
    for role, cell in zip(LAWMEN, columns(foot, 2, 4), strict=True):
        why_not, label = posse.why_not_heal(role), say(f"ride.heal-{role}")
        act = None if why_not else partial(choose, f"doctor {role}")
        tooltip = Tooltip(label, say(f"ride.why.{why_not}")) if why_not else None
        ui.button(f"doctor:{role}", cell, label, act, tooltip=tooltip, size=14)


def _draw_recruit(ui: Ui, posse: Posse, name: str, box: FRect, choose: Choose) -> None:
    say, life = ui.say, CATALOG.characters[name].life
    foot = _draw_stall(ui, box, parts.portrait(name), say(f"bang.character.{name}"), say(f"bang.ability.{name}"))
    parts.draw_lives(ui, life, life, around((foot.x + 36, foot.y - 17), life * 24 * 0.62, 24))
    if name == posse.lawmen[DEPUTY].character:
        ui.canvas.text(say("ride.hired"), foot, 16, FELT, "display", "centre")
        return
    why_not, fee = posse.why_not_hire(name), posse.recruits[name]
    label = say("ride.hire", money=parts.money(say, fee)) if fee else say("ride.volunteers")
    tooltip = Tooltip(say(f"bang.character.{name}"), say(f"ride.why.{why_not}" if why_not else "ride.hire-rule"))
    act = None if why_not else partial(choose, f"{DEPUTY} {name}")
    ui.button(f"hire:{name}", foot, label, act, tooltip=tooltip, size=14)
