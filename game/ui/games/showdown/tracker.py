"""The tracker: where the viewer can work out that each unseen card is, with the rival or in the river."""

from fractions import Fraction
from functools import lru_cache, partial

from msgspec.structs import replace
from pygame import FRect

from game.showdown.catalog import CARD_ORDER
from game.showdown.odds import CardCount
from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown import layout, pieces
from game.ui.games.showdown.reading import face_down
from game.ui.kit import faces
from game.ui.kit.canvas import part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import FADED, INK, PAPER, WHITE
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words

_BAR = "#34507f"
_count = lru_cache(maxsize=4)(CardCount)


class Tracker:
    def __init__(self) -> None:
        self._gathered: tuple[ShowdownView, ShowdownView] | None = None

    def hold(self, before: ShowdownView, after: ShowdownView) -> None:
        """The stacks have gone home, but the loser has yet to pay. That cannot be counted, so the last count stands."""
        self._gathered = before, after

    def draw(self, ui: Ui, view: ShowdownView, rival: str) -> None:
        if self._gathered and view == self._gathered[1]:
            view = self._gathered[0]
        count = _count(_evidence(view))
        about = Tooltip(ui.say("tracker.title"), ui.say("tracker.rule"))
        ui.controls.add(Hotspot("tracker", layout.TRACKER, tooltip=lambda: about))
        for place, card in enumerate(CARD_ORDER):
            column = layout.tracker_cell(0, place).union(layout.tracker_cell(2, place))
            tooltip = partial(_tooltip, ui.say, count, card, rival)
            ui.controls.add(Hotspot(f"tracker:{card}", column, tooltip=tooltip, about=layout.TRACKER))
        ui.steady("tracker", (count.view, rival), partial(_draw_table, ui, count, rival))


def _evidence(view: ShowdownView) -> ShowdownView:
    """The view less what says nothing of where the cards are, so that a stack or a bid needs no new count."""
    seats = tuple(replace(robot, hand=(), stack=()) for robot in view.seats)
    return replace(view, seats=seats, legal=(), to_act=None, calls=(), bid=0, bidder=None, flipping=False)


def _draw_table(ui: Ui, count: CardCount, rival: str) -> None:
    canvas, seat = ui.canvas, 3 - count.view.viewer
    canvas.plate(layout.TRACKER.move(2, 3), "#00000070", radius=10)
    canvas.plate(layout.TRACKER, ui.room.panel, ui.room.edge, 2, 10)
    canvas.text(ui.say("tracker.corner"), layout.tracker_label(0), 14, FADED, "bold")
    for place, card in enumerate(CARD_ORDER):
        faces.tile(canvas, pieces.card_face(ui.say, card), layout.tracker_cell(0, place))
        canvas.plate(layout.tracker_cell(0, place), None, INK, 1.5, 4)
    rows = (seat, rival, pieces.COLOURS[seat - 1]), (RIVER, ui.say("showdown.river"), PAPER)
    for line, (pile, label, colour) in enumerate(rows, 1):
        canvas.text(label, layout.tracker_label(line), 15, colour, "bold")
        for place, card in enumerate(CARD_ORDER):
            cell = layout.tracker_cell(line, place)
            if _is_face_up(count, pile, card):
                _draw_face_up(ui, cell)
            else:
                _draw_chance(ui, cell, count.chance_among(pile, card))


def _is_face_up(count: CardCount, pile: int, card: str) -> bool:
    """A cross would say that it is not there. If the river may hide a second, the chance of that matters more."""
    return (pile, card) in count.view.flips and not count.chance_among(pile, card)


def _draw_face_up(ui: Ui, cell: FRect) -> None:
    ui.canvas.plate(cell, _BAR, radius=4)
    ui.icon("eye", square(cell.center, cell.h - 2), WHITE)


def _draw_chance(ui: Ui, cell: FRect, chance: Fraction) -> None:
    ui.canvas.plate(cell, _BAR if chance == 1 else pieces.NIGHT, radius=4)
    if chance == 1:
        ui.canvas.sprite("tokens/check", square(cell.center, cell.h))
    elif chance:
        ui.canvas.fill(part(cell, 1, 1, (cell.w - 2) * float(chance), cell.h - 2), _BAR)
        ui.canvas.text(pieces.percent(ui.say, chance), cell, 15, WHITE, "bold", "centre")
    else:
        ui.icon("close", square(cell.center, 11), pieces.STEEL)


def _tooltip(say: Words, count: CardCount, card: str, rival: str) -> Tooltip:
    lines = [
        say(f"tracker.{key}-up", seat=rival)
        if _is_face_up(count, pile, card)
        else say(f"tracker.{key}", seat=rival, chance=pieces.percent(say, count.chance_among(pile, card)))
        for key, pile in (("held", 3 - count.view.viewer), ("sunk", RIVER))
    ]
    if count.chance_among(RIVER, card) and len(face_down(count.view, RIVER)) > 1:
        lines.append(say("tracker.on-top", chance=pieces.percent(say, count.chance_on_top(RIVER, card))))
    return Tooltip(say(f"showdown.card.{card}"), "\n".join(lines), pieces.card_face(say, card))
