"""A gangster at the table: the figure, the plate beneath it, the guns and the cards."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from game.cash.catalog import BULLETS, FATAL_WOUND, GANGSTERS
from game.cash.view import CashView, GangsterView
from game.ui.games.cash import pieces
from game.ui.games.cash.cues import SWING
from game.ui.kit import faces
from game.ui.kit.canvas import part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import FADED, INK, MINT, PAPER, SALMON
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.motion import Moment, ease

# Each gangster's line of fire has the colour of their plate.
COLOURS = ("#ff9ad5", "#ff6a4a", "#b9a8ff", "#b5e061", "#ffd24a", "#5fd8e8")


def draw_figure(ui: Ui, view: CashView, seat: GangsterView, moment: Moment) -> None:
    canvas, figure = ui.canvas, pieces.figure_box(len(view.seats), seat.number)
    if seat.alive:
        shake = moment.shake() if moment.concerns(seat.number, "wound") else 0
        canvas.sprite(pieces.figure(seat.number) + "-duck" * seat.shown.withdrew, figure.move(shake, 0))
    else:
        canvas.sprite(pieces.figure(seat.number), figure, 0.25)
        canvas.sprite("tokens/tombstone", figure.inflate(-36, -36).move(0, 10))


def draw_plate(ui: Ui, view: CashView, seat: GangsterView, name: str) -> None:
    canvas, box = ui.canvas, pieces.seat_box(len(view.seats), seat.number)
    plate = pieces.plate_box(len(view.seats), seat.number)
    canvas.plate(plate, ui.room.panel, COLOURS[seat.number - 1] if seat.alive else ui.room.edge)
    canvas.text(name, part(plate, 5, 2, plate.w - 10, 23), 17, PAPER if seat.alive else FADED, "display", "centre")
    canvas.text(ui.say.money(seat.money), part(plate, 8, 25, 76, 22), 16, MINT, "bold")
    for n in range(FATAL_WOUND + (seat.power == "unbreakable")):
        slot = part(plate, plate.w - 22 - 17 * n, 27, 17, 17)
        if n < seat.wounds:
            canvas.sprite("tokens/wound", slot.inflate(6, 6))
        else:
            canvas.plate(slot.inflate(-5, -5), None, "#8a8078", 1.5, 6)
    if seat.shame:
        canvas.sprite("tokens/shame", part(box, 0, 84, 32, 32))
        ui.tag(str(seat.shame), (box.x + 14, box.y + 76), size=13)
    if seat.shown.grenade:
        canvas.sprite("tokens/grenade", part(box, -4, 16, 46, 46))


def draw_badges(ui: Ui, view: CashView, seat: GangsterView, unmask: bool) -> None:
    """The power once it has shown, and with `unmask` whatever secrets the view holds."""
    box, secrets = pieces.seat_box(len(view.seats), seat.number), seat.secrets if unmask else None
    badges = []
    if power := seat.power or (secrets and secrets.power):
        badges.append(pieces.power_tooltip(ui.say, power))
    if view.cop == seat.number or (secrets and secrets.cop):
        badges.append(pieces.secret_tooltip(ui.say, cop=True))
    for n, tooltip in enumerate(badges):
        assert isinstance(tooltip.picture, faces.Face)
        cell = part(box, box.w - 36, 80 - 40 * n, 36, 36)
        faces.tile(ui.canvas, tooltip.picture, cell)
        ui.controls.add(Hotspot(f"badge:{seat.number}:{n}", cell, tooltip=partial(Tooltip, *tooltip)))


def draw_threat(ui: Ui, view: CashView, seat: GangsterView) -> None:
    """How many guns are on this gangster."""
    if guns := sum(other.shown.aims.count(seat.number) for other in view.seats):
        badge = part(pieces.seat_box(len(view.seats), seat.number), 112, 4, 48, 26)
        ui.canvas.plate(badge, INK, SALMON, 1.5, 13)
        ui.canvas.sprite("tokens/crosshair", part(badge, 3, 2, 22, 22))
        ui.canvas.text(str(guns), part(badge, 25, 1, 18, 24), 17, PAPER, "display", "centre")


def draw_lines(ui: Ui, view: CashView, seat: GangsterView, moment: Moment) -> None:
    if seat.alive and not seat.shown.withdrew:
        for gun, target in enumerate(_aims(seat)):
            muzzle, mark = pieces.sight_line(len(view.seats), seat.number, target, gun)
            tip = Vector2(muzzle).lerp(mark, _swung(seat, moment, SWING))
            ui.canvas.arrow(muzzle, tip, COLOURS[seat.number - 1], 6)


def draw_guns(ui: Ui, view: CashView, seat: GangsterView, moment: Moment) -> None:
    count, aims = len(view.seats), _aims(seat)
    for gun in range(seat.guns if seat.alive and not seat.shown.withdrew else 0):
        point = pieces.gun_point(count, seat.number, gun)
        angle = -65.0 if point.x < pieces.CENTRE[0] else -115.0
        if gun < len(aims):
            goal = (pieces.figure_box(count, aims[gun]).center - point).as_polar()[1]
            angle += ((goal - angle + 180) % 360 - 180) * _swung(seat, moment, 0)
        _draw_gun(ui, point, angle)
    loaded = seat.secrets.loaded if seat.secrets else ()
    for gun in range(max(len(seat.shown.cards), len(loaded))):
        box = pieces.card_box(count, seat.number, gun)
        shown = seat.shown.cards[gun] if gun < len(seat.shown.cards) else None
        card = shown or (loaded[gun] if gun < len(loaded) else None)
        if not card:
            ui.canvas.sprite(pieces.BACK, box)
            continue
        faces.laid(ui.canvas, pieces.bullet_face(ui.say, card), box)
        ui.controls.add(
            Hotspot(f"loaded:{seat.number}:{gun}", box, tooltip=partial(pieces.bullet_tooltip, ui.say, card))
        )
        if not shown:
            ui.canvas.sprite("tokens/lock", square(box.bottomright, 22))


def gangster_tooltip(say: Words, view: CashView, seat: GangsterView, name: str, billing: str, bot: bool) -> Tooltip:
    rounds = [past.seats[seat.number - 1] for past in view.past] + [seat.shown]
    seen = Counter(card for showing in rounds for card in showing.cards)
    cards = ", ".join(f"{say(f'cash.card.{card}')} × {seen[card]}" for card in BULLETS if seen[card])
    lines = [
        billing,
        say(f"cash.temper.{GANGSTERS[seat.number - 1]}") if bot else "",
        say("cash.standing", money=say.money(seat.money), wounds=seat.wounds, shame=seat.shame),
        say("cash.seen", cards=cards) if cards else say("cash.none-seen"),
    ]
    return Tooltip(name, "\n".join(filter(None, lines)), pieces.figure(seat.number))


def _aims(seat: GangsterView) -> tuple[int, ...]:
    """A replay with the secrets face up shows aims before the count. So does a gangster's own view."""
    return seat.shown.aims or (seat.secrets.aims if seat.secrets else ())


def _swung(seat: GangsterView, moment: Moment, delay: float) -> float:
    swinging = moment.key == "aims" and not seat.secrets and any(seat.number == aim[0] for aim in moment.args["aims"])
    return ease((moment.time - delay) / SWING) if swinging else 1


def _draw_gun(ui: Ui, point: Vector2, angle: float) -> None:
    canvas, step = ui.canvas, round(angle / 4) * 4 % 360
    mirrored = 90 < step < 270  # so that it is never upside down
    # The barrel lies on the line of fire, and the grip hangs below it.
    middle = point + Vector2(0, -13 if mirrored else 13).rotate(step)
    box = square((middle.x, middle.y), 92)

    def turn() -> pygame.Surface:
        gun = canvas.sprites.picture("cash/gun", canvas.pixels(box.inflate(92, 92)).size)
        # Turned at twice the size, for smooth edges.
        return pygame.transform.rotozoom(pygame.transform.flip(gun, False, mirrored), -step, 0.5)

    canvas.put(canvas.sprites.keep(("gun", step), turn), box)


def draw_telephone(ui: Ui, view: CashView, name: Callable[[int], str]) -> None:
    box, say = pieces.TELEPHONE, ui.say
    rule = say("cash.telephone-rule") + ("\n" + say("cash.telephone-boxed")) * view.boxed
    for number, past in enumerate(view.past if view.winners is None else (), view.round - len(view.past)):
        if past.called:
            rule += "\n" + say("cash.called", number=number, seats=say.listed(map(name, past.telephone)))
    ui.controls.add(
        Hotspot("telephone", box, tooltip=partial(Tooltip, say("cash.telephone"), rule, "tokens/telephone"))
    )
    ui.canvas.sprite("tokens/telephone", part(box, 0, 0, box.w, 84))
    ui.tag(say("cash.calls", count=view.calls), (box.centerx, box.y + 96), INK, PAPER, 14)
    for number in view.choosing if view.stage == "telephone" else ():
        ui.canvas.sprite("tokens/telephone", part(pieces.seat_box(len(view.seats), number), -2, 14, 40, 40))
