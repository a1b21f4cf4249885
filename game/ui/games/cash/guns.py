"""Guns, their lines of fire, and the cards that they are loaded with."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from math import cos, inf, pi

from pygame import Surface, Vector2
from pygame.transform import flip, rotate, rotozoom

from game.cash.view import CashView, GangsterView
from game.ui.games.cash import pieces, rhythm
from game.ui.games.cash.layout import GUN, Seat
from game.ui.games.cash.routes import FACE, Aim, Path, places_for_faces
from game.ui.kit import cards, shapes
from game.ui.kit.canvas import Canvas, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.theme import INK, PAPER
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment, ease, jolt, overshoot

_RAISED, _LOWERED = -62, 38  # degrees, for a gun that points right
_SPENT = "#8d857c"
_WIDTH = 9.5
_GROWING, _NEXT_LINE = 0.16, 0.07  # seconds; the lines go out one after another, so that the eye can follow each


def draw_lines(ui: Ui, view: CashView, lines: dict[Aim, Path], moment: Moment, faces: Sequence[str]) -> None:
    """A line that can no longer do harm is thin and grey, and goes once the shooting is over.

    Lines cross, so each carries its shooter's face. Pointing at a gangster leaves only that one's, out and in.
    """
    over = view.stage in ("powers", "telephone", "over") or moment.key in ("split", "no-split")
    pointed = ui.controls.pointed.name if ui.controls.pointed and not (ui.controls.lying or moment.key) else ""
    picked = [aim for aim in lines if pointed in (f"seat:{aim.seat}", f"seat:{aim.target}")]
    signed, swinging = [], [aim for aim in lines if _since_aiming(aim.seat, moment) < inf]
    for aim, path in lines.items():
        if picked and aim not in picked and view.stage == "nerve":
            continue
        seat, target = view.seats[aim.seat - 1], view.seats[aim.target - 1]
        if not seat.alive or seat.shown.withdrew or over:
            continue
        card = seat.shown.cards[aim.gun] if seat.shown.cards else None
        harmless = target.shown.withdrew or card == "click" or (seat.shown.wounded and not card)
        turn = swinging.index(aim) if aim in swinging else 0
        grown = ease((_since_aiming(aim.seat, moment) - rhythm.SWING * 0.6 - turn * _NEXT_LINE) / _GROWING)
        colour = _SPENT if harmless else pieces.COLOURS[aim.seat - 1]
        inputs = path, colour, 5 if harmless else _WIDTH, grown
        ui.steady(("line", aim.seat, aim.gun), inputs, partial(_draw_line, ui.canvas, *inputs))
        if aim in picked:
            ui.pointed_out += shapes.room_for(path)
        if seat.shown.aims and not harmless:
            signed.append((aim.seat, path, grown == 1))
    ui.steady("faces", (signed, faces), partial(_draw_heads_and_faces, ui, signed, faces))


def _draw_line(canvas: Canvas, path: Path, colour: str, width: float, grown: float) -> None:
    with canvas.standing_still() if grown == 1 else nullcontext():
        shapes.arrow(canvas, path, colour, width, grown)


def _draw_heads_and_faces(ui: Ui, lines: Sequence[tuple[int, Path, bool]], faces: Sequence[str]) -> None:
    """Over all of the shafts, for each line that has grown."""
    places = places_for_faces([path for _, path, _ in lines])
    arrived = [(seat, path, place) for (seat, path, grown), place in zip(lines, places, strict=True) if grown]
    for seat, path, _ in arrived:
        shapes.arrow_head(ui.canvas, path, pieces.COLOURS[seat - 1], _WIDTH)
    for seat, _, (x, y) in arrived:
        ui.canvas.plate(square((x, y), FACE - 2), PAPER, radius=FACE)
        ui.canvas.put(shapes.disc(ui.canvas, faces[seat - 1], FACE, pieces.COLOURS[seat - 1], 2), square((x, y), FACE))


def draw_guns(ui: Ui, view: CashView, seat: GangsterView, lines: dict[Aim, Path], moment: Moment) -> None:
    place = Seat(len(view.seats), seat.number)
    for gun in range(seat.guns if seat.alive else 0):
        pivot = place.gun(gun)
        aim = next((aim for aim in lines if aim[:2] == (seat.number, gun)), None)
        angle = _inwards(place, _RAISED + 12 * jolt(rhythm.beat(moment)))
        if aim:
            swung = overshoot(_since_aiming(seat.number, moment) / rhythm.SWING)
            angle = _turned(angle, (lines[aim][0] - pivot).as_polar()[1], swung)
        if seat.shown.withdrew:
            since = rhythm.since_among(moment, seat.number, "withdraw")
            angle = _turned(angle, _inwards(place, _LOWERED), 1 if since is None else overshoot(since / 0.35))
        kick = sum(
            jolt(time) * (0.2 if volley == "clicks" else 1)
            for shooter, target, volley, time in rhythm.shots(moment)
            if aim and (shooter, target) == (aim.seat, aim.target)
        )
        colour = _SPENT if seat.shown.withdrew else pieces.COLOURS[seat.number - 1]
        ui.canvas.plate(square((pivot.x, pivot.y), 58), f"{colour}99", INK, 2, 29)
        _draw_gun(ui, pivot, angle, kick, 0.55 if seat.shown.withdrew else 1)


def draw_cards(ui: Ui, view: CashView, seat: GangsterView, loaded: list[str], moment: Moment) -> None:
    """`loaded` is what the viewer knows to be there."""
    for gun in range(max(len(seat.shown.cards), len(loaded))):
        pose = Seat(len(view.seats), seat.number).card(gun)
        shown = seat.shown.cards[gun] if gun < len(seat.shown.cards) else None
        card = shown or (loaded[gun] if gun < len(loaded) else None)
        lost = not shown and (seat.shown.withdrew or seat.shown.wounded)
        if not card:
            cards.draw(ui.canvas, pieces.BACK, pose, shaded=lost)
            continue
        face, turn = pieces.bullet_face(ui.say, card), _turn(seat.number, shown, moment)
        if turn < 1:
            lifted = pose._replace(width=pose.width * (1.15 - 0.15 * abs(2 * turn - 1)))
            side = face if turn > 0.5 or loaded else pieces.BACK
            cards.draw(ui.canvas, side, lifted, moving=True, turned=abs(cos(pi * turn)))
        else:
            cards.draw(ui.canvas, face, pose, shaded=lost)
        tooltip = partial(pieces.bullet_tooltip, ui.say, card)
        ui.controls.add(Hotspot(f"loaded:{seat.number}:{gun}", pose.box, tooltip=tooltip))
        if not shown:
            ui.canvas.sprite("tokens/lock", square(pose.at(0.4, -0.44), 28))


def _turn(seat: int, card: str | None, moment: Moment) -> float:
    turning = moment.key in rhythm.PULLS and any((shot[0], shot[2]) == (seat, card) for shot in moment.args["shots"])
    return ease(moment.time / rhythm.FLIP) if turning else 1


def _since_aiming(seat: int, moment: Moment) -> float:
    aiming = moment.key == "aims" and any(seat == aim[0] for aim in moment.args["aims"])
    return moment.time - rhythm.STEADYING if aiming else inf


def _inwards(place: Seat, angle: float) -> float:
    return angle if place.side < 0 else 180 - angle


def _turned(angle: float, goal: float, share: float) -> float:
    return angle + ((goal - angle + 180) % 360 - 180) * share


def _draw_gun(ui: Ui, pivot: Vector2, angle: float, kick: float, opacity: float) -> None:
    canvas = ui.canvas
    mirrored = 90 < angle % 360 < 270  # so that it is never upside down
    up = 1 if mirrored else -1
    step = round((angle + up * 26 * kick) / 3) * 3 % 360
    # The barrel lies on the line of fire, and the grip hangs below it.
    middle = pivot + Vector2(-20 * kick, 0).rotate(angle) + Vector2(0, -up * GUN * 0.14).rotate(step)
    box = square((middle.x, middle.y), GUN)

    def turn() -> Surface:
        gun = canvas.sprites.picture("cash/gun", canvas.pixels(box.scale_by(2)).size)
        # Turned at twice the size, for smooth edges.
        return rotozoom(flip(gun, False, mirrored), -step, 0.5)

    def turn_in_haste() -> Surface:
        return rotate(flip(canvas.sprites.picture("cash/gun", canvas.pixels(box).size), False, mirrored), -step)

    sprites, key = canvas.sprites, ("gun", step, mirrored)
    canvas.put(turn_in_haste() if sprites.hurries(key) else sprites.keep(key, turn), box, opacity)
