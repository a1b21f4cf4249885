"""A seat: a poster with who it is and its life, and its blue cards and its hand on the table beside it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.bang import explain
from game.bang.engine.view import BangView, SeatView
from game.bang.sets import CATALOG
from game.ui.games.bang import layout, pieces
from game.ui.kit import faces
from game.ui.kit.canvas import around, part, row, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.theme import BLOOD, BRASS, GOLD, INK, LAW_BLUE, PARCHMENT, RUST, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.motion import Moment

_PREVIEW_LINES = 7


def seat_name(say: Words, seat: SeatView) -> str:
    return say(f"bang.character.{seat.character}" if seat.character else f"bang.role.{seat.role}")


def seat_picture(seat: SeatView) -> str:
    return f"bang/characters/{seat.character}" if seat.character else f"bang/roles/{seat.role}"


def draw_seat(
    ui: Ui, view: BangView, seat: SeatView, moment: Moment, spot: Callable[[Hotspot, str | None], None]
) -> None:
    """`spot` lists each part that can be pointed at, with the card that it shows, if any."""
    spot(
        Hotspot(
            f"seat:{seat.number}", layout.seat_box(seat.number), tooltip=partial(_seat_tooltip, ui.say, view, seat)
        ),
        None,
    )
    turn = next((other.number for other in view.seats if not other.character), view.turn)
    _draw_poster(ui, seat, moment, turn == seat.number and view.winners is None)
    hand, in_play = layout.hand_boxes(seat), layout.table_boxes(seat)
    if in_play:
        # A shelf sets them apart from blue cards that are still in the hand.
        ui.canvas.plate(in_play[0].union(in_play[-1]).inflate(12, 7).move(0.5, 0.5), LAW_BLUE, "#bcdcff", 1.5, 12)
    for pile, cards, cells in (("table", seat.table, in_play), ("hand", seat.hand, hand)):
        where = ui.say(f"bang.lies.{pile}")
        for place, (card, cell) in enumerate(zip(cards, cells, strict=True)):
            if card not in moment.lifted:
                faces.laid(ui.canvas, pieces.card_face(ui.say, card), cell)
                tooltip = partial(pieces.card_tooltip, ui.say, card, where)
                spot(Hotspot(f"{pile}:{seat.number}:{place}", cell, tooltip=tooltip), card)
    if hand:
        _mark_top(ui, hand[-1], layout.cards_box(seat.number))


def draw_preview(ui: Ui, view: BangView, seat: SeatView) -> None:
    """Number the cards that the script would play, and point at whom."""
    plays = _preview(view, seat)
    for target in {target for _, target in plays if target}:
        ui.canvas.arrow(*layout.sight_line(seat.number, target), "#ff6a4a", 7)
    for order, (card, _) in enumerate(plays[:9], 1):
        cell = layout.find(view, card, seat.number, tray=False)
        badge = square((cell.x + 8, cell.y + 8), 20)
        ui.cover_text(badge)
        ui.canvas.plate(badge, INK, BRASS, 1.5, 10)
        ui.canvas.text(str(order), badge, 14, WHITE, "bold", "centre")


def _preview(view: BangView, seat: SeatView) -> list[tuple[str, int | None]]:
    """The cards of its hand that it may play, each with its first target."""
    left, plays = list(seat.hand), []
    for intent in explain.intents(view, seat.number):
        if intent.card in left:
            left.remove(intent.card)
            plays.append((intent.card, intent.target))
    return plays


def _draw_poster(ui: Ui, seat: SeatView, moment: Moment, acting: bool) -> None:
    canvas, say = ui.canvas, ui.say
    shake = moment.shake() if moment.concerns(seat.number, "wound") else 0
    box = layout.poster_box(seat.number).move(shake, 0)
    if acting:
        canvas.plate(box.inflate(8, 6).move(-1, -1), GOLD, INK, 1.5, 7)
    canvas.sprite("frames/poster", box)
    side = SEPIA if not seat.alive else LAW_BLUE if seat.law else RUST
    canvas.plate(part(box, 7, 6, 108, 19), side, radius=3)
    canvas.text(say(f"bang.role.{seat.role}"), part(box, 27, 6, 87, 19), 15, WHITE, "display", "centre")
    _draw_portrait(ui, seat, layout.portrait_box(seat.number).move(shake, 0))
    canvas.sprite(f"bang/roles/{seat.role}", part(box, -1, 0, 31, 31))
    if acting:
        badge = square((box.right - 20, box.y + 40), 24)
        canvas.plate(badge, GOLD, INK, 2, 12)
        ui.icon("play", badge.inflate(-10, -10), INK)
    if not seat.character:
        return
    canvas.text(seat_name(say, seat), part(box, 6, 118, 110, 21), 16, INK, "display", "centre")
    if not seat.alive:
        canvas.text(say("bang.dead"), part(box, 8, 142, 106, 21), 16, RUST, "display", "centre")
        return
    for n, bullet in enumerate(row((box.x + 61, box.y + 151), seat.full_life, 12, 25, 5)):
        if n < seat.life:
            canvas.sprite("tokens/bullet", bullet)
        else:
            canvas.sprite("tokens/bullet-spent", part(bullet, 2, 9, 8, 16), 0.45)


def _draw_portrait(ui: Ui, seat: SeatView, box: FRect) -> None:
    if seat.character:
        faces.tile(ui.canvas, Face(seat_picture(seat), pieces.WANTED), box)
    else:
        ui.canvas.plate(box, PARCHMENT, SEPIA)
        ui.icon("help", square(box.center, 48), SEPIA)
    if not seat.alive:
        ui.canvas.plate(box, "#2a221ca0", radius=7)
        for a, b in ((box.topleft, box.bottomright), (box.topright, box.bottomleft)):
            ends = Vector2(a).lerp(b, 0.14), Vector2(a).lerp(b, 0.86)
            ui.canvas.line(*ends, INK, 13)
            ui.canvas.line(*ends, BLOOD, 9)
    elif any(CATALOG.card[card].detains for card in seat.table):
        for n in range(6):
            ui.canvas.plate(part(box, 6 + 18 * n, 0, 6, box.h), "#8d949c", INK, 1.5, 2)


def _mark_top(ui: Ui, card: FRect, area: FRect) -> None:
    """A tab under the last card, where nothing else lies."""
    word = ui.say("bang.top")
    tab = around((card.centerx, card.bottom + 9), ui.canvas.text_width(word, 13, "bold") + 10, 17)
    tab.x = max(area.x, min(tab.x, area.right - tab.w))
    x, y = card.centerx, tab.y + 1
    ui.canvas.polygon([(x - 6, y), (x + 6, y), (x, y - 7)], BRASS, INK)
    ui.canvas.plate(tab, BRASS, radius=5)
    ui.canvas.text(word, tab, 13, INK, "bold", "centre")


def _seat_tooltip(say: Words, view: BangView, seat: SeatView) -> Tooltip:
    lines = [f"{say(f'bang.role.{seat.role}')}. {say(f'bang.aim.{seat.role}')}"]
    if seat.character:
        lines.append(say(f"bang.ability.{seat.character}"))
    if seat.character and seat.alive:
        lines.append(say("bang.standing", life=seat.life, full=seat.full_life, reach=explain.reach(view, seat.number)))
    if seat.character and seat.alive and not seat.law and view.winners is None:
        plays = _preview(view, seat)
        lines.append(say("bang.would-play" if plays else "bang.would-pass"))
        for order, (card, target) in enumerate(plays[:_PREVIEW_LINES], 1):
            name = say(f"bang.card.{view.rules.card[card].name}")
            aimed = say("bang.at", card=name, target=seat_name(say, view.seats[target - 1])) if target else name
            lines.append(f"{order}. {aimed}")
        lines += ["…"] * (len(plays) > _PREVIEW_LINES)
    return Tooltip(seat_name(say, seat), "\n".join(lines), seat_picture(seat))
