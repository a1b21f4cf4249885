"""The posse at the side of a town, and the choice of who joins it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bang.engine.seat import SHERIFF
from game.bang.ride.catalog import catalog
from game.bang.ride.posse import LAWMEN, MOST_GOODS, Lawman, Posse
from game.bang.sets import CATALOG
from game.ui.games.bang import pieces
from game.ui.games.bang.ride import layout, parts
from game.ui.kit import faces
from game.ui.kit.canvas import around, columns, part, row, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.theme import FADED, FELT, GOLD, INK, PAPER, SEPIA
from game.ui.kit.widgets import Ui


def draw_posse(ui: Ui, posse: Posse) -> None:
    for role in LAWMEN:
        box, lawman = layout.LAWMEN[role], posse.lawmen.get(role)
        ui.panel(box)
        if lawman and lawman.life:
            _draw_lawman(ui, role, lawman, box.inflate(-24, -24))
        else:
            ui.canvas.sprite(
                "tokens/tombstone" if lawman else f"bang/roles/{role}", square(box.move(0, -24).center, 110)
            )
            name = ui.say(f"bang.character.{lawman.character}" if lawman else f"bang.role.{role}")
            ui.canvas.text(name, part(box, 12, 200, box.w - 24, 40), 22, FADED, "display", "centre")


def _draw_lawman(ui: Ui, role: str, lawman: Lawman, page: FRect) -> None:
    canvas, say = ui.canvas, ui.say
    parts.draw_face(ui, lawman.character, part(page, 0, 0, 92, 92), pieces.ROLE_COLOURS[role])
    canvas.text(say(f"bang.role.{role}"), part(page, 102, 0, page.w - 102, 20), 15, FADED, "bold")
    canvas.text(say(f"bang.character.{lawman.character}"), part(page, 102, 20, page.w - 102, 40), 19, GOLD, "display")
    parts.draw_lives(ui, lawman.life, lawman.full_life, part(page, 102, 62, 0, 30))
    canvas.text(f"{lawman.life}/{lawman.full_life}", part(page, page.w - 52, 62, 52, 30), 18, PAPER, "display", "right")
    canvas.text(say(f"bang.ability.{lawman.character}"), part(page, 0, 100, page.w, 98), 15, PAPER, at="top")
    canvas.text(say("ride.carries"), part(page, 0, 202, page.w, 22), 14, FADED, "bold")
    for place, slot in enumerate(columns(part(page, 0, 226, page.w, 62), MOST_GOODS, 5)):
        canvas.plate(slot, "#00000050", ui.room.edge, 1, 6)
        if place < len(lawman.goods):
            name = lawman.goods[place]
            faces.laid(canvas, pieces.card_face(say, name), slot)
            where = say("ride.on-table-rule" if catalog().goods[name].on_table else "ride.in-hand-rule")
            ui.controls.add(Hotspot(f"{role}:{name}", slot, tooltip=partial(pieces.card_tooltip, say, name, where)))


def draw_recruits(ui: Ui, posse: Posse, role: str, choose: Callable[[str], object]) -> None:
    """For a star that nobody wears."""
    canvas, say = ui.canvas, ui.say
    parts.draw_heading(ui, say("ride.replace" if role in posse.lawmen else f"ride.choose-{role}"), layout.HEADING)
    boxes = row(layout.BODY.center, len(posse.recruits), 304, layout.BODY.h, 22)
    for (name, fee), box in zip(posse.recruits.items(), boxes, strict=True):
        page, life = box.inflate(-40, -40), CATALOG.characters[name].full_life(role == SHERIFF)
        why_not = posse.why_not_hire(name)
        act = None if why_not else partial(choose, f"{role} {name}")
        if ui.controls.add(Hotspot(f"recruit:{name}", box, act, stands_in=True)) and act:
            ui.glow(box)
        ui.paper(box)
        faces.tile(canvas, parts.portrait(name), part(page, 0, 0, page.w, 216))
        canvas.text(say(f"bang.character.{name}"), part(page, 0, 220, page.w, 38), 26, INK, "display", "centre")
        parts.draw_lives(ui, life, life, around((page.centerx + 1, page.y + 274), life * 30 * 0.62, 30))
        canvas.text(say(f"bang.ability.{name}"), part(page, 0, 296, page.w, 102), 17, INK, align="centre", at="top")
        terms = "brings" if fee < 0 else "asks" if fee else "volunteers" if role in posse.lawmen else "brings-nothing"
        words = say(f"ride.{terms}", money=parts.money(say, abs(fee)))
        canvas.text(words, part(page, 0, 400, page.w, 30), 17, FELT if fee < 0 else SEPIA, "bold", "centre")
        label = say(f"ride.why.{why_not}" if why_not else "ride.swear-in")
        button = part(page, 0, 436, page.w, 50)
        ui.button(f"{role}:{name}", button, label, act, "main", lead=True, size=20)
