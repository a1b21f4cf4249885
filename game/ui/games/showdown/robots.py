"""A robot: its figure, what it has said, its plate, and its small cards."""

from functools import partial

from pygame import Vector2

from game.showdown.catalog import CARD_ORDER, FULL_ENERGY
from game.showdown.view import ShowdownView
from game.ui.games.showdown import layout, pieces
from game.ui.games.showdown.cues import IMPACT, REVEAL
from game.ui.games.showdown.reading import cards_left, last_call, mover
from game.ui.kit import cards
from game.ui.kit.canvas import around
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import FADED, INK, PAPER, SALMON
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment, jolt
from game.ui.table.narrator import Narrator


def draw_halo(ui: Ui, view: ShowdownView, seat: int) -> None:
    """The neon is on behind the robot whose move it is."""
    lit = seat == mover(view) or seat in (view.winners or ())
    ui.canvas.sprite(pieces.halo(seat), layout.halo(seat), 1 if lit else 0.22)


def draw_robot(ui: Ui, narrator: Narrator[ShowdownView], view: ShowdownView, seat: int, moment: Moment) -> None:
    say, box, stung = ui.say, layout.robot(seat), _stung(seat, moment)
    beaten = view.winners is not None and seat not in view.winners
    hurt = beaten or stung is not None or moment.concerns(seat, "hit", "drain", "sink", "lost")
    back = 38 * jolt((moment.since(seat, "hit") or 0) - IMPACT) + 14 * jolt(None if moment.calm else stung)
    back -= 14 * jolt(moment.since(seat, "bid", "stack"))
    down = 12 * jolt(moment.since(seat, "fold")) - 20 * jolt(moment.since(seat, "made", "charge"))
    figure = box.move(layout.outwards(seat) * back + moment.shake(seat, "drain"), down)
    ui.canvas.sprite(narrator.portrait(view, seat) + "-hurt" * hurt, figure)
    if seat in (view.winners or ()) and "crown" not in moment.lifted:
        ui.canvas.sprite("tokens/crown", layout.crown(seat))
    standing = say("showdown.standing", energy=view.seats[seat - 1].energy, cards=cards_left(view, seat))
    rule = "\n".join([narrator.billing(seat), standing, say("showdown.energy-rule")])
    tooltip = partial(Tooltip, narrator.name(view, seat), rule)
    ui.controls.add(Hotspot(f"seat:{seat}", layout.seat_box(seat), tooltip=tooltip))
    inputs = view, narrator.name(view, seat), narrator.who(view, seat)
    ui.steady(("robot", seat), inputs, partial(_draw_plate, ui, narrator, view, seat))


def _stung(seat: int, moment: Moment) -> float | None:
    """How long the robot has been looking at a card that hurts."""
    if moment.concerns(seat, "flip") and moment.time >= REVEAL and moment.args["card"] in ("hit", "beartrap"):
        return moment.time - REVEAL
    return None


def _draw_plate(ui: Ui, narrator: Narrator[ShowdownView], view: ShowdownView, seat: int) -> None:
    canvas, colour, plate = ui.canvas, pieces.COLOURS[seat - 1], layout.plate(seat)
    energy, left, moving = view.seats[seat - 1].energy, cards_left(view, seat), seat == mover(view)
    canvas.plate(plate.move(2, 4), "#00000070", radius=10)
    canvas.plate(plate, ui.room.panel, colour if moving else ui.room.edge, 4 if moving else 2, 10)
    canvas.text(narrator.name(view, seat), layout.name(seat), 22, colour, "display")
    for place in range(len(CARD_ORDER)):
        box = layout.life(seat, place)
        if place < left:
            canvas.sprite(pieces.BACK, box)
        else:
            canvas.plate(box, pieces.NIGHT, ui.room.edge, 1.5, 3)
            ui.icon("close", box.inflate(-7, -7), pieces.STEEL)
    for place in range(FULL_ENERGY):
        canvas.sprite("tokens/cell" if place < energy else "tokens/cell-empty", layout.cell(seat, place))
    canvas.text(str(energy), layout.energy(seat), 26, PAPER if energy > 3 else SALMON, "display", "right")
    if who := narrator.who(view, seat):
        ui.tag(who, layout.badge(seat), ui.room.panel, FADED, 13)
    if left == 1 and view.winners is None:
        ui.tag(ui.say("showdown.last-card"), layout.warning(seat), SALMON, INK, 13)


def draw_speech(ui: Ui, view: ShowdownView, seat: int, moment: Moment) -> None:
    """A call stays up for as long as it stands."""
    verb, _, count = last_call(view, seat).partition(" ")
    if view.flipping or not (verb == "fold" or seat == view.bidder):
        return
    words, way = ui.say(f"showdown.shout.{verb}", count=count), layout.outwards(seat)
    x, y = layout.speech(seat)
    y -= 12 * jolt(moment.since(seat, "bid", "fold"))
    box = around((x, y), min(190, ui.canvas.text_width(words, 26, "display") + 32), 52)
    root = Vector2(x + way * (box.w / 2 - 6), y + 6)
    tail = [root + Vector2(0, -12), root + Vector2(way * 34, 20), root + Vector2(0, 10)]
    ui.canvas.plate(box, PAPER, INK, 3, 16)
    ui.canvas.polygon(tail, PAPER)
    ui.canvas.text(words, box.inflate(-20, -8), 26, INK, "display", "centre")


def draw_held(ui: Ui, view: ShowdownView, seat: int, moment: Moment, has_tray: bool) -> None:
    """A hand that is not the fan."""
    hand = view.seats[seat - 1].hand
    shown = [place for place in range(len(hand)) if ("hand", seat, place) not in moment.lifted]
    for place in shown:
        cards.draw(ui.canvas, pieces.seen(ui.say, hand[place]), layout.held(seat, place, has_tray))
    words = ui.say("showdown.in-hand", count=len(shown))
    if has_tray:
        ui.tag(words, layout.held_label(seat), ui.room.panel, PAPER, 13)
    else:
        ui.canvas.text(words, layout.beside_label(seat, len(hand)), 15, PAPER, "bold", "centre")


def draw_lost(ui: Ui, view: ShowdownView, seat: int) -> None:
    """What the viewer knows to be in the river."""
    lost = [card for card in view.seats[seat - 1].lost if card]
    for place, card in enumerate(lost):
        pose, tooltip = layout.lost(place), pieces.card_tooltip(ui.say, card)
        cards.draw(ui.canvas, pieces.card_face(ui.say, card), pose)
        ui.canvas.sprite("showdown/sunk", layout.water(pose))
        rule = f"{ui.say('why.in-the-river')}\n{tooltip.rule}"
        ui.controls.add(
            Hotspot(f"lost:{card}", pose.box, tooltip=partial(Tooltip, tooltip.title, rule, tooltip.picture))
        )
    if lost:
        ui.canvas.text(ui.say("showdown.lost"), layout.LOST_LABEL, 15, PAPER, "bold")
