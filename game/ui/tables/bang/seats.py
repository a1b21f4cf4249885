"""A seat, drawn as a poster: who it is, its life, its blue cards and its hand."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bang import insight
from game.bang.facts import LAW, NAME
from game.bang.view import BangView, SeatView
from game.ui import faces
from game.ui.canvas import part, square
from game.ui.controls import Spot
from game.ui.faces import Face, Zoom
from game.ui.tables.bang import layout, pieces
from game.ui.tables.motion import Moment
from game.ui.theme import BRASS, INK, LAW_BLUE, PAPER, PARCHMENT, RUST, SEPIA, WHITE
from game.ui.widgets import Ui
from game.ui.words import Words

_PREVIEW_LINES = 7


def seat_name(say: Words, seat: SeatView) -> str:
    return say(f"bang.character.{seat.character}" if seat.character else f"bang.role.{seat.role}")


def seat_picture(seat: SeatView) -> str:
    return f"bang/characters/{seat.character}" if seat.character else f"bang/roles/{seat.role}"


def draw_seat(ui: Ui, view: BangView, seat: SeatView, moment: Moment, spot: Callable[[Spot, str | None], None]) -> None:
    """`spot` lists each part that can be pointed at, with the card that it shows, if any."""
    canvas, say = ui.canvas, ui.say
    box = layout.seat_box(seat.number)
    side = LAW_BLUE if seat.role in LAW else RUST
    canvas.plate(box.move(2, 4), "#00000070")
    canvas.plate(box, PAPER if seat.alive else "#b3a892", side if seat.alive else SEPIA, 3)
    if view.turn == seat.number and view.winners is None and seat.character:
        canvas.plate(box.inflate(7, 7), None, WHITE, 2.5, 11)
    canvas.plate(part(box, 88, 5, 231, 24), side if seat.alive else SEPIA, radius=5)
    canvas.text(seat_name(say, seat), part(box, 95, 5, 196, 24), 16, WHITE, "display")
    if view.turn == seat.number and view.winners is None and seat.character:
        ui.icon("play", part(box, 298, 9, 16, 16), WHITE)
    spot(Spot(f"seat:{seat.number}", box, zoom=partial(_seat_zoom, say, view, seat)), None)
    _draw_portrait(ui, seat, moment)
    canvas.sprite(f"bang/roles/{seat.role}", part(box, 88, 29, 22, 22))
    canvas.text(say(f"bang.role.{seat.role}"), part(box, 112, 30, 128, 20), 15, side if seat.alive else INK, "bold")
    for n in range(seat.full_life):
        bullet = part(box, 316 - 14 * (seat.full_life - n), 30, 13, 30 if len(seat.table) < 5 else 20)
        canvas.sprite("tokens/bullet" if n < seat.life else "tokens/bullet-spent", bullet)
    if not seat.alive:
        canvas.text(say("bang.dead"), part(box, 8, 92, 308, 68), 24, INK, "display", "centre")
        return
    canvas.plate(part(box, 4, 87, 316, 77), PARCHMENT, radius=6)
    boxes = layout.hand_boxes(seat)
    for pile, cards, cells in (("table", seat.table, layout.table_boxes(seat)), ("hand", seat.hand, boxes)):
        for place, (card, cell) in enumerate(zip(cards, cells, strict=False)):
            if card not in moment.lifted:
                faces.tile(canvas, pieces.card_face(say, card), cell)
                spot(Spot(f"{pile}:{seat.number}:{place}", cell, zoom=partial(pieces.card_zoom, say, card)), card)
    if seat.hand:
        _mark_top(ui, boxes[-1])
    else:
        canvas.text(say("bang.no-cards"), part(box, 8, 92, 308, 68), 15, SEPIA, align="centre")


def draw_preview(ui: Ui, view: BangView, seat: SeatView) -> None:
    """Number the cards that the script would play, and point at whom."""
    plays = insight.preview(view, seat.number)
    for target in {target for _, target in plays if target}:
        ui.canvas.arrow(*layout.sight_line(seat.number, target), "#ff6a4a", 7)
    for order, (card, _) in enumerate(plays[:9], 1):
        cell = layout.find(view, card, seat.number, tray=False)
        badge = square((cell.x + 8, cell.y + 8), 20)
        ui.cover_text(badge)
        ui.canvas.plate(badge, INK, BRASS, 1.5, 10)
        ui.canvas.text(str(order), badge, 14, WHITE, "bold", "centre")


def _draw_portrait(ui: Ui, seat: SeatView, moment: Moment) -> None:
    box = layout.portrait_box(seat.number).move(moment.shake() if moment.concerns(seat.number, "wound") else 0, 0)
    if seat.character:
        faces.tile(ui.canvas, Face(seat_picture(seat), "wanted"), box)
    else:
        ui.canvas.sprite(seat_picture(seat), box.inflate(-12, -12))
    if not seat.alive:
        ui.canvas.plate(box, "#2a221cb0", radius=5)
        ui.canvas.sprite("tokens/tombstone", box.inflate(-10, -10))
    elif any(NAME[card] == "jail" for card in seat.table):
        for n in range(5):
            ui.canvas.plate(part(box, 6 + 15 * n, 0, 6, box.h), "#8d949c", INK, 1.5, 2)


def _mark_top(ui: Ui, cell: FRect) -> None:
    worded = cell.w >= 34
    x, y = cell.x + 2, cell.centery - (9 if worded else 0)
    ui.canvas.polygon([(x, y), (x + 11, y - 7), (x + 11, y + 7)], SEPIA)
    if worded:
        ui.canvas.text(ui.say("bang.top"), FRect(cell.x, y + 7, cell.w + 2, 18), 13, SEPIA, "bold")


def _seat_zoom(say: Words, view: BangView, seat: SeatView) -> Zoom:
    lines = [f"{say(f'bang.role.{seat.role}')}. {say(f'bang.aim.{seat.role}')}"]
    if seat.character:
        lines.append(say(f"bang.ability.{seat.character}"))
    if seat.character and seat.alive:
        lines.append(say("bang.standing", life=seat.life, full=seat.full_life, reach=insight.reach(view, seat.number)))
    if seat.character and seat.alive and seat.role not in LAW and view.winners is None:
        plays = insight.preview(view, seat.number)
        lines.append(say("bang.would-play" if plays else "bang.would-pass"))
        for order, (card, target) in enumerate(plays[:_PREVIEW_LINES], 1):
            name = say(f"bang.card.{NAME[card]}")
            aimed = say("bang.at", card=name, target=seat_name(say, view.seats[target - 1])) if target else name
            lines.append(f"{order}. {aimed}")
        lines += ["…"] * (len(plays) > _PREVIEW_LINES)
    return Zoom(seat_name(say, seat), "\n".join(lines), seat_picture(seat))
