"""The chance of winning: a meter at the table, and a chart in the replay."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from game.ui.canvas import part
from game.ui.controls import Spot
from game.ui.faces import Zoom
from game.ui.theme import FADED, INK, MINT, PAPER, SALMON
from game.ui.widgets import Ui

METER = FRect(8, 452, 230, 52)


def draw_meter(ui: Ui, chance: float) -> None:
    ui.controls.add(
        Spot("meter", METER, zoom=lambda: Zoom(ui.say("meter.title"), ui.say("meter.rule"), "tokens/horseshoe"))
    )
    ui.panel(METER)
    ui.canvas.text(ui.say("meter.title"), part(METER, 10, 3, 160, 26), 15, PAPER, "bold")
    ui.canvas.text(ui.say.percent(chance), part(METER, 168, 3, 52, 26), 17, ui.room.accent, "display", "right")
    bar = part(METER, 10, 32, METER.w - 20, 12)
    ui.canvas.plate(bar, INK, FADED, 1, 3)
    ui.canvas.fill(part(bar, 2, 2, (bar.w - 4) * chance, 8), ui.room.accent)


def draw_chart(ui: Ui, box: FRect, chances: Sequence[float], costliest: Sequence[int]) -> None:
    """`chances` has one figure before each move and one at the end. `costliest` holds places in it, worst first."""
    last = max(1, len(chances) - 1)

    def at(place: int) -> tuple[float, float]:
        return box.x + box.w * place / last, box.bottom - box.h * chances[place]

    ui.canvas.fill(part(box, 0, box.h / 2, box.w, 1), "#5a4a36")
    places = sorted({*range(0, len(chances), 1 + len(chances) // 150), *costliest, len(chances) - 1})
    for place, following in pairwise(places):
        ui.canvas.line(at(place), at(following), MINT, 2.5)
    for place in costliest:
        x, y = at(place)
        ui.canvas.polygon([(x, y - 8), (x + 7, y), (x, y + 8), (x - 7, y)], SALMON, INK)
