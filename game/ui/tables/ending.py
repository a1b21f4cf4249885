"""The end of a game: who won, why, and what next."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.core.rules import View
from game.ui.canvas import around, part, row
from game.ui.tables.board import FELT, TRAY, Board, Choice
from game.ui.theme import FADED, INK, PAPER
from game.ui.widgets import Ui

POSTER = FRect(92, 14, 840, 486)


def draw_poster(ui: Ui, board: Board[Any], view: View, why: str, won: bool) -> None:
    ui.cover(FELT)
    ui.canvas.plate(FELT.inflate(-8, -6), "#000000a8", radius=14)
    ui.paper(POSTER)
    ribbon = around((POSTER.centerx, POSTER.y + 42), 720, 78)
    ui.canvas.sprite("frames/ribbon-won" if won else "frames/ribbon-lost", ribbon)
    headline = around((ribbon.centerx, ribbon.centery - 5), 500, 54)
    ui.canvas.text(board.headline(view), headline, 38, INK if won else PAPER, "display", "centre")
    ui.canvas.text(why, part(POSTER, 30, 80, POSTER.w - 60, 42), 19, INK, align="centre")
    board.draw_result(ui, view, part(POSTER, 28, 124, POSTER.w - 56, POSTER.h - 146))


def draw_next_steps(ui: Ui, steps: Sequence[Choice], footnote: str) -> None:
    boxes = row((TRAY.centerx, TRAY.y + 60), len(steps), min(230, 990 / len(steps) - 8), 60, 8)
    for step, box in zip(steps, boxes, strict=True):
        ui.button(step.name, box, step.label, step.act, step.look, lead=True, size=20)
    ui.canvas.text(footnote, part(TRAY, 20, 106, TRAY.w - 40, 36), 16, FADED, align="centre")
