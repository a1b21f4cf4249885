"""A card in the hand of the person at the screen."""

from functools import partial

from pygame import FRect

from game.ui.kit import faces
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Callback, Drag, Hotspot
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.widgets import Ui
from game.ui.table.layout import FELT


def hand_card(
    ui: Ui,
    name: str,
    face: Face,
    box: FRect,
    tooltip: Tooltip,
    act: Callback | None = None,
    refusal: Callback | None = None,
    drag: Drag | None = None,
    quiet: bool = False,
    shaded: bool = True,
) -> None:
    """A card in the tray. One that can be chosen has a rim; one that cannot is in the shade, and says why.

    A `quiet` one can be chosen, but is not what is being asked for. None is `shaded` unless a card is asked for.
    """
    if act and not drag:
        drag = Drag(face, partial(_drop_on_felt, act))
    spot = Hotspot(name, box, act or refusal, lambda: tooltip, refuses=not act, lead=bool(act) and not quiet, drag=drag)
    if ui.controls.add(spot) and act:
        box = box.move(0, -5)
    if act and not quiet:
        ui.glow(box.inflate(-1, -3))
    faces.best_fit(ui.canvas, face, box)
    if refusal and shaded and not act:
        ui.canvas.plate(box, "#1a120b62", radius=7)


def _drop_on_felt(act: Callback, _: Hotspot | None, point: Point) -> None:
    if FELT.collidepoint(point):
        act()
