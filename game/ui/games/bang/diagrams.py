"""Pictures for the rule book."""

from pygame import FRect, Vector2

from game.ui.games.bang import pieces
from game.ui.games.bang.intents import THREAT
from game.ui.kit import cards, shapes
from game.ui.kit.canvas import Point, around, part, row, square
from game.ui.kit.cards import Pose
from game.ui.kit.theme import BRASS, FELT, GOLD, INK, LAW_BLUE, PAPER, RUST, SEPIA, WHITE
from game.ui.kit.widgets import Ui

_PORTRAIT, _TOKEN, _BADGE = 54, 34, 28
_REACH = 2
# Clockwise from the Sheriff: where on the rim, who, the card in play, and the steps from the Sheriff.
_SEATS = (
    ((0, 1), "black-jack", "schofield", 0),
    ((-0.86, 0.55), "bart-cassidy", "", 1),
    ((-0.86, -0.55), "vulture-sam", "", 2),
    ((0, -1), "lucky-duke", "", 3),
    ((0.86, -0.55), "slab-the-killer", "mustang", 2),
    ((0.86, 0.55), "suzy-lafayette", "", 1),
)
# From the bottom of the pile, each with its place in the order of play.
_PILE = (("beer", 3), ("schofield", 1), ("missed", 0), ("bang", 2))
_CARD, _CARD_GAP = 92, 12
_ARROW_ROOM = 30


def draw_distance(ui: Ui, box: FRect) -> None:
    """Each seat's distance from a Sheriff with a Schofield. A Mustang takes one of them out of reach."""
    canvas = ui.canvas
    table = around(box.center, box.w * 0.6, box.h - _PORTRAIT)
    rim = Vector2(table.size) / 2
    for radii, colour in ((rim + Vector2(8), "#8a5a2b"), (rim - Vector2(5), FELT)):
        outline = [Vector2(1, 0).rotate(degrees).elementwise() * radii + table.center for degrees in range(0, 360, 5)]
        canvas.polygon(outline, colour, INK)
    for (across, down), character, card, steps in _SEATS:
        face = square((table.centerx + rim.x * across, table.centery + rim.y * down), _PORTRAIT)
        canvas.put(shapes.disc(canvas, f"bang/characters/{character}", _PORTRAIT, RUST if steps else LAW_BLUE), face)
        if card:
            x, y = Vector2(face.center).move_towards(table.center, _PORTRAIT - 4)
            token = square((x, y), _TOKEN)
            canvas.put(shapes.disc(canvas, pieces.card_face(ui.say, card).picture, _TOKEN, PAPER, 1.6), token)
        if steps:
            _draw_steps(ui, face, steps, card == "mustang", on_the_left=across < 0)
        else:
            canvas.sprite("bang/roles/sheriff", square(face.move(2, 8).topleft, _BADGE))


def draw_script(ui: Ui, box: FRect) -> None:
    """A pile that is not played in the order it lies, since the gun must come before the shot."""
    canvas, say = ui.canvas, ui.say
    lane, pile = part(box, 0, 0, box.w, _ARROW_ROOM), part(box, 0, _ARROW_ROOM, box.w, box.h - _ARROW_ROOM)
    slots = row(pile.center, len(_PILE), _CARD, Pose(0, 0, _CARD).box.h, _CARD_GAP)
    for (card, order), slot in zip(_PILE, slots, strict=True):
        cards.draw(canvas, pieces.card_face(say, card), Pose.filling(slot))
        if order:
            _draw_badge(ui, slot.move(0, 2).midbottom, str(order), THREAT if card == "bang" else INK)
    bottom, top = (around((slot.centerx, lane.centery), _CARD, lane.h) for slot in (slots[0], slots[-1]))
    canvas.text(say("diagram.bang.bottom"), bottom, 15, SEPIA, "bold", "centre")
    canvas.text(say("diagram.bang.top"), top, 15, SEPIA, "bold", "centre")
    shapes.arrow(canvas, shapes.curve(top.midleft, bottom.midright, bow=0), RUST, 6)


def _draw_steps(ui: Ui, face: FRect, steps: int, mounted: bool, on_the_left: bool) -> None:
    in_reach = steps + mounted <= _REACH
    tab = around(face.center, 84 if mounted else 34, 26)
    tab = tab.move_to(right=face.left - 2) if on_the_left else tab.move_to(left=face.right + 2)
    ui.canvas.plate(tab, GOLD if in_reach else INK, INK, 1.5, 7)
    words = f"{steps}+1 = {steps + 1}" if mounted else str(steps)
    ui.canvas.text(words, tab, 16 / ui.canvas.text_scale, INK if in_reach else PAPER, "bold", "centre")
    if in_reach:
        sight = square(face.move(-4, 8).topright, 22)
        ui.canvas.plate(sight, INK, radius=sight.w)
        ui.canvas.sprite("tokens/crosshair", sight)


def _draw_badge(ui: Ui, centre: Point, number: str, colour: str) -> None:
    badge = square(centre, _BADGE)
    ui.canvas.plate(badge, colour, BRASS, 2, badge.w / 2)
    ui.canvas.text(number, badge, 17 / ui.canvas.text_scale, WHITE, "bold", "centre")
