"""A seat on the rim: its portrait, its name and lives, and how far it is from the acting lawman."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.bang import explain
from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.ui.games.bang import layout, pieces
from game.ui.kit import shapes
from game.ui.kit.canvas import Point, around, part, row, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import FADED, GOLD, INK, LAW_BLUE, PAPER, PARCHMENT, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.motion import Moment, jolt

_RECOIL, _FLINCH, _DUCK = 13, 16, 22


def hotspot(say: Words, view: BangView, seat: Seat) -> Hotspot:
    box = layout.seat_box(view, seat.number)
    if seat.alive and seat.number != view.sheriff.number:
        box.h += layout.TAB - 1  # so that a ring round the seat does not cross its distance
    about = box.union(layout.pile_box(view, seat)) if seat.number != layout.fan_seat(view).number else box
    return Hotspot(
        f"seat:{seat.number}", box, tooltip=partial(_tooltip, say, view, seat), about=about, vital=seat.alive
    )


def bullet_boxes(view: BangView, seat: Seat) -> list[FRect]:
    plate = layout.plate_box(view, seat.number)
    return row((plate.right - 5 - 5.75 * seat.full_life, plate.y + 30), seat.full_life, 9, 19, 2.5)


def draw_seat(ui: Ui, view: BangView, seat: Seat, moment: Moment, ring: str = "", shaded: bool = False) -> None:
    """`ring` is the colour of a halo round the portrait."""
    centre = _displaced(view, seat, moment)
    inputs = view.rules, replace(seat, hand=()), layout.place_of(view, seat.number), centre, ring, shaded
    ui.steady(("seat", seat.number), inputs, lambda: _draw_seat(ui, view, seat, centre, ring, shaded))


def _draw_seat(ui: Ui, view: BangView, seat: Seat, centre: Point, ring: str, shaded: bool) -> None:
    canvas = ui.canvas
    (side,) = ui.springs.follow(("portrait", seat.number), (layout.PORTRAIT if seat.alive else layout.DEAD_PORTRAIT,))
    if ring:
        canvas.plate(square(centre, layout.PORTRAIT + 26), f"{ring}50", radius=layout.PORTRAIT)
        canvas.plate(square(centre, layout.PORTRAIT + 13), ring, INK, 1.5, layout.PORTRAIT)
    _draw_portrait(ui, view, seat, square(centre, side), shaded)
    if not seat.alive:
        canvas.sprite("tokens/tombstone", around((centre[0] + 24, centre[1] + 16), 34, 34))
        return
    plate = layout.plate_box(view, seat.number)
    canvas.plate(plate.move(1.5, 3), "#00000070")
    canvas.plate(plate, PAPER, INK, 2)
    if not seat.character:
        canvas.text(ui.say(f"bang.role.{seat.role}"), plate.inflate(-8, -4), 17, INK, "display", "centre")
        return
    canvas.text(pieces.seat_name(ui.say, seat), part(plate, 4, 1, plate.w - 8, 20), 15, INK, "display", "centre")
    colour = LAW_BLUE if seat.law else RUST if seat.role == "outlaw" else "#62309a"
    canvas.text(
        ui.say(f"bang.role.{seat.role}"),
        part(plate, 4, 21, plate.w - 10 - 11.5 * seat.full_life, 18),
        13,
        colour,
        "bold",
        "centre",
    )
    if seat.ghost:
        room = bullet_boxes(view, seat)
        canvas.sprite("bang/events/ghost-town", square(room[0].unionall(room).center, 19))
        return
    for n, bullet in enumerate(bullet_boxes(view, seat)):
        if n < seat.life:
            canvas.sprite("tokens/bullet", bullet)
        else:
            canvas.sprite("tokens/bullet-spent", part(bullet, 1, 6, 7, 13), 0.4)


def draw_distance(ui: Ui, view: BangView, seat: Seat, is_target: bool | None) -> None:
    """A tab under the plate. A crosshair marks one of the gang who is within the acting lawman's reach.

    `is_target` is None unless a card is being aimed. The gun's reach is not spoken of where that card's differs.
    """
    lawman = layout.fan_seat(view)
    if seat.number == lawman.number or not (seat.alive and lawman.alive and all(s.character for s in view.seats)):
        return
    distance = explain.distance(view, lawman.number, seat.number)
    plain = seat.law or is_target not in (None, distance <= lawman.reach)
    in_reach = distance <= lawman.reach and not plain
    words = ui.say("bang.distance" if plain else "bang.in-reach" if in_reach else "bang.too-far", count=distance)
    inputs = words, layout.tab_room(view, seat.number), in_reach, seat.number == view.sheriff.number
    ui.steady(("distance", seat.number), inputs, lambda: _draw_tab(ui, *inputs))


def _draw_tab(ui: Ui, words: str, room: FRect, in_reach: bool, is_sheriff: bool) -> None:
    icon = 18 * in_reach
    tab = around(room.center, min(room.w, ui.canvas.text_width(words, 13, "bold") + 14 + icon), room.h)
    if is_sheriff:
        tab.right = room.right
    ui.canvas.plate(tab, GOLD if in_reach else INK, INK if in_reach else SEPIA, 1.5, 7)
    if in_reach:
        ui.canvas.plate(part(tab, 3, 2, 16, 16), INK, radius=8)
        ui.canvas.sprite("tokens/crosshair", part(tab, 3, 2, 16, 16))
    ui.canvas.text(
        words, part(tab, 3 + icon, 1, tab.w - 6 - icon, 18), 13, INK if in_reach else FADED, "bold", "centre"
    )


def draw_direction(ui: Ui, view: BangView) -> None:
    """Chevrons on the wood, between the seats."""
    way = -1 if view.sheriff.traits.anticlockwise else 1
    ui.steady("direction", way, lambda: _draw_chevrons(ui, way))


def _draw_chevrons(ui: Ui, way: int) -> None:
    for degrees in (3, 58, 122, 177, 238, 302):
        for step in (-1.6, 1.6):
            spoke = Vector2(1, 0).rotate(degrees + step)
            centre = spoke.elementwise() * layout.RIM + layout.CENTRE
            ahead = (spoke.rotate(90).elementwise() * layout.RIM).normalize() * 5 * way
            side = ahead.rotate(90) * 1.5
            ui.canvas.polygon(
                [centre + ahead, centre - ahead + side, centre - ahead * 0.3, centre - ahead - side], GOLD, INK
            )


def _displaced(view: BangView, seat: Seat, moment: Moment) -> Point:
    """A shooter recoils, one who is hit flinches, and one who dodges ducks aside."""
    if moment.since(seat.number, "shot", "wound", "dodge", "explode") is None:
        return layout.face(view, seat.number)
    home = Vector2(layout.face(view, seat.number))
    outwards = (home - layout.CENTRE).normalize()
    kick = _RECOIL * jolt(moment.since(seat.number, "shot")) + _FLINCH * jolt(moment.since(seat.number, "wound"))
    x, y = home + outwards * kick + Vector2(_DUCK * jolt(moment.since(seat.number, "dodge")), 0)
    return round(x + moment.shake(seat.number, "wound", "explode"), 1), round(y, 1)


def _draw_portrait(ui: Ui, view: BangView, seat: Seat, box: FRect, shaded: bool) -> None:
    canvas, rim = ui.canvas, pieces.ROLE_COLOURS[seat.role] if seat.alive else SEPIA
    if not seat.character:
        canvas.plate(box, PARCHMENT, rim, 5, box.w)
        ui.icon("help", square(box.center, 48), SEPIA)
    else:
        side = layout.PORTRAIT if seat.alive or box.w > layout.DEAD_PORTRAIT + 1 else layout.DEAD_PORTRAIT
        picture = shapes.disc(canvas, pieces.seat_picture(seat), side, rim, grey=not seat.alive)
        canvas.stretch(picture, box, 0.6 if seat.ghost else 1)
    if shaded or not seat.alive:
        canvas.plate(square(box.center, round(box.w)), "#1a120b78", radius=box.w)
    if any(view.rules.card[card].detains for card in seat.table):
        for n in range(-2, 3):
            canvas.plate(around((box.centerx + 18 * n, box.centery), 6, box.h - 6 * n * n - 4), "#a9b0b8", INK, 1.5, 3)
    if seat.alive and seat.copied:
        copied = square((box.right - 8, box.bottom - 30), 36)
        canvas.put(shapes.disc(canvas, f"bang/characters/{seat.copied}", copied.w, GOLD, 1), copied)
    if seat.alive:
        canvas.sprite(f"bang/roles/{seat.role}", layout.badge_box(box.center))


def _tooltip(say: Words, view: BangView, seat: Seat) -> Tooltip:
    lines = [f"{say(f'bang.role.{seat.role}')}. {say(f'bang.aim.{seat.role}')}"]
    lines += [say(f"bang.ability.{character}") for character in (seat.character, seat.copied) if character]
    if seat.traits.mutes_characters:
        lines.append(
            say("bang.no-abilities", source=pieces.source_name(say, seat.traits.source_of("mutes_characters")))
        )
    if seat.ghost:
        lines.append(say("bang.a-ghost"))
    elif seat.character and seat.alive:
        lines.append(say("bang.standing", life=seat.life, full=seat.full_life, reach=seat.reach))
    elif seat.character:
        lines.append(say("bang.dead"))
    return Tooltip(pieces.seat_name(say, seat), "\n".join(lines), f"bang/roles/{seat.role}")
