"""The dial that shows the bid, and the line under it that says what is at stake."""

from functools import partial

from pygame import Vector2

from game.showdown.view import ShowdownView
from game.ui.games.showdown import layout, pieces
from game.ui.games.showdown.reading import cards_down
from game.ui.kit.canvas import Canvas, Point, around
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import FADED, INK, PAPER, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.narrator import Narrator

_SWEEP = 280  # degrees, from no bid to the highest
_TICKS = 60, 84  # from the middle
_NEEDLE = 48, 76


def _towards(bid: float) -> Vector2:
    return Vector2(0, -1).rotate(_SWEEP * (bid / layout.MOST_CARDS - 0.5))


def draw_dial(ui: Ui, view: ShowdownView) -> None:
    say, canvas = ui.say, ui.canvas
    home = layout.DIAL_ASIDE if view.flipping else layout.DIAL
    # In hundredths, since a spring stops when it is within a fraction of a unit.
    x, needle = ui.springs.follow("dial", (home.centerx, 100.0 * view.bid))
    box, colour = home.move_to(centerx=x), pieces.COLOURS[view.bidder - 1] if view.bidder else FADED
    centre = Vector2(box.center)
    canvas.sprite("showdown/dial", box)
    ui.controls.add(Hotspot("dial", home, tooltip=partial(Tooltip, say("showdown.bid"), say("showdown.bid-rule"))))
    inputs = box.center, view.bid, cards_down(view), colour
    ui.steady("ticks", inputs, partial(_draw_ticks, canvas, *inputs))
    way = _towards(needle / 100)
    root, side = centre + way * _NEEDLE[0], way.rotate(90) * 9
    canvas.polygon([centre + way * _NEEDLE[1], root + side, root - side], WHITE, INK)
    canvas.text(say("showdown.bid"), around((x, centre.y - 30), 72, 20), 14, FADED, "bold", "centre")
    canvas.text(str(view.bid or "–"), around((x, centre.y + 14), 80, 68), 56, colour, "display", "centre")


def _draw_ticks(canvas: Canvas, centre: Point, bid: int, most: int, colour: str) -> None:
    with canvas.standing_still():
        for tick in range(1, layout.MOST_CARDS + 1):
            way, possible = _towards(tick), tick <= most
            lit = colour if tick <= bid else PAPER if possible else "#33405e"
            width = 20 if tick <= bid else 7 if possible else 3
            canvas.line(centre + way * _TICKS[0], centre + way * _TICKS[1], lit, width)


def draw_stakes(ui: Ui, narrator: Narrator[ShowdownView], view: ShowdownView) -> None:
    words, colour = ui.say("showdown.stakes"), FADED
    if view.bidder:
        words = ui.say("showdown.stakes-bid", seat=narrator.name(view, view.bidder), count=view.bid)
        colour = pieces.COLOURS[view.bidder - 1]
    width = min(layout.STAKES.w, ui.canvas.text_width(words, 16, "bold") + 32)
    box = around(layout.STAKES.center, width, layout.STAKES.h)
    ui.canvas.plate(box, ui.room.panel, colour if view.bidder else ui.room.edge, 2, box.h / 2)
    ui.canvas.text(words, box.inflate(-24, -2), 16, colour, "bold", "centre")
