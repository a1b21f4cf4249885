"""A gangster at the table: the figure, the plate beneath it, and the markers."""

from collections import Counter
from functools import partial
from math import pi, sin

from pygame.transform import rotozoom

from game.cash import bullets
from game.cash.catalog import BULLETS, FATAL_WOUND
from game.cash.view import CashView, GangsterView
from game.ui.games.cash import pieces, rhythm
from game.ui.games.cash.layout import Seat
from game.ui.kit import faces
from game.ui.kit.canvas import part
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import BLOOD, FADED, INK, MINT, PAPER, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment, jolt, overshoot
from game.ui.table.narrator import Narrator

_DUCK = 24  # how far a coward sinks behind the plate


def draw_figure(ui: Ui, view: CashView, seat: GangsterView, sprite: str, moment: Moment) -> None:
    canvas, number = ui.canvas, seat.number
    place = Seat(len(view.seats), number)
    if ("body", number) in moment.lifted:
        return
    if not seat.alive:
        canvas.sprite("tokens/tombstone", place.tombstone)
        return
    if seat.shown.withdrew:
        since = rhythm.since_among(moment, number, "withdraw")
        sunk = _DUCK if since is None else _DUCK * overshoot(since / 0.3) - 26 * sin(pi * min(1, since / 0.16))
        canvas.sprite(f"{sprite}-duck", place.figure.move(0, sunk))
        return
    hits = [
        time - rhythm.FLIGHT for _, hit, volley, time in rhythm.shots(moment) if hit == number and volley != "clicks"
    ]
    flinch = max(map(jolt, hits), key=abs) if hits else jolt(moment.since(number, "wound"))
    if abs(flinch) < 0.04:
        canvas.sprite(sprite, place.figure)
        return
    picture = canvas.sprites.picture(sprite + "-duck" * (flinch > 0.25), canvas.pixels(place.figure).size)
    away = place.side * flinch
    canvas.put(rotozoom(picture, -13 * away, 1), place.figure.move(20 * away, 0))


def draw_plate(ui: Ui, view: CashView, seat: GangsterView, name: str, moment: Moment) -> None:
    place, swell = Seat(len(view.seats), seat.number), 4 * round(5 * jolt(moment.since(seat.number, "wound")))
    inputs = place, seat, name, swell, seat.shame - (("shame", seat.number) in moment.lifted)
    ui.steady(("gangster", seat.number), inputs, partial(_draw_plate, ui, *inputs))


def _draw_plate(ui: Ui, place: Seat, seat: GangsterView, name: str, swell: int, shame: int) -> None:
    canvas = ui.canvas
    canvas.plate(place.plate.move(2, 4), "#00000070", radius=10)
    canvas.plate(place.plate, ui.room.panel, pieces.COLOURS[seat.number - 1] if seat.alive else ui.room.edge, 3, 10)
    canvas.text(name, place.name, 20, PAPER if seat.alive else FADED, "display", "centre")
    canvas.text(ui.say.money(seat.money), place.money, 18, MINT if seat.alive else FADED, "bold")
    for n in range(FATAL_WOUND + (seat.power == "unbreakable")):
        if n < seat.wounds:
            more = 8 + swell * (n == seat.wounds - 1)
            canvas.sprite("tokens/wound", place.wound(n).inflate(more, more))
        else:
            canvas.plate(place.wound(n).inflate(-5, -5), None, "#9a9088", 2, 8)
    if shame:
        canvas.sprite("tokens/shame", place.shame)
        ui.tag(str(shame), place.shame_count, size=14)


def draw_badges(ui: Ui, view: CashView, seat: GangsterView, unmask: bool) -> None:
    """The power once it has shown, and with `unmask` whatever secrets the view holds."""
    secrets, badges = seat.secrets if unmask else None, []
    if power := seat.power or (secrets and secrets.power):
        badges.append(pieces.power_tooltip(ui.say, power))
    if view.cop == seat.number or (secrets and secrets.cop):
        badges.append(pieces.secret_tooltip(ui.say, cop=True))
    for n, tooltip in enumerate(badges):
        assert isinstance(tooltip.picture, faces.Face)
        cell = Seat(len(view.seats), seat.number).badge(n)
        faces.tile(ui.canvas, tooltip.picture, cell)
        ui.controls.add(Hotspot(f"badge:{seat.number}:{n}", cell, tooltip=partial(Tooltip, *tooltip)))


def draw_threat(ui: Ui, view: CashView, seat: GangsterView) -> None:
    """How many guns are on this gangster."""
    if guns := sum(other.shown.aims.count(seat.number) for other in view.seats):
        badge = Seat(len(view.seats), seat.number).threat
        ui.canvas.plate(badge, INK, BLOOD, 2.5, 15)
        ui.canvas.sprite("tokens/crosshair", part(badge, 4, 3, 24, 24))
        ui.canvas.text(str(guns), part(badge, 28, 2, 20, 26), 20, WHITE, "display", "centre")


def gangster_tooltip(narrator: Narrator[CashView], view: CashView, seat: GangsterView) -> Tooltip:
    say, number = narrator.say, seat.number
    seen, unseen = Counter(bullets.shown(view, seat.number)), bullets.unseen(view, seat.number)
    cards = ", ".join(f"{say(f'cash.card.{card}')} × {seen[card]}" for card in BULLETS if seen[card])
    lines = [
        narrator.billing(number),
        say(f"cash.temper.{narrator.cast.face(number)}") if narrator.bot(number) else "",
        say("cash.standing", money=say.money(seat.money), wounds=seat.wounds, shame=seat.shame),
        say("cash.seen", cards=cards) if cards else say("cash.none-seen"),
        say("story.unseen", live=bullets.live(unseen), total=len(unseen)) if seat.alive and unseen else "",
    ]
    return Tooltip(narrator.name(view, number), "\n".join(filter(None, lines)), narrator.portrait(view, number))
