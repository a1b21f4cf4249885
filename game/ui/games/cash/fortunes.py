"""The money round by round, as a chart."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil

from pygame import FRect, Vector2

from game.cash.story import fortunes, rounds
from game.cash.view import CashView
from game.ui.games.cash import layout, pieces
from game.ui.games.cash.narrator import CashNarrator
from game.ui.kit.canvas import around, part, square
from game.ui.kit.theme import FADED, INK, MINT, PAPER
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Cue, Moment

_A_ROUND = 0.45  # seconds
_LABEL_W, _LABEL_H = 176, 42
_GRID = "#3b3a40"
_MOST_RULES = 5
_APART = 3.5  # lines that are level run side by side


def race_cue(view: CashView) -> Cue:
    count = len(rounds(view))
    sounds = [(_A_ROUND * n, "bid") for n in range(count)]
    return Cue(_A_ROUND * count + 2, 0, sounds=sounds, unhurried=0.8, covers=True)


def draw_race(ui: Ui, narrator: CashNarrator, view: CashView, moment: Moment) -> None:
    """The chart draws itself."""
    sheet = layout.FINALE
    ui.veil()
    ui.paper(sheet)
    ui.canvas.text(ui.say("story.money"), part(sheet, 20, 12, sheet.w - 40, 46), 30, INK, "display", "centre")
    reached = None if moment.calm else moment.time / _A_ROUND
    draw_fortunes(ui, narrator, view, part(sheet, 20, 62, sheet.w - 40, sheet.h - 82), reached)


def draw_fortunes(ui: Ui, narrator: CashNarrator, view: CashView, box: FRect, reached: float | None = None) -> None:
    """`reached` is how many rounds to draw, if not all."""
    canvas, played, money = ui.canvas, rounds(view), fortunes(view)
    reached = len(played) if reached is None else min(reached, len(played))
    richest = max(5, *map(max, money.values()))
    step = 10 * ceil(richest / _MOST_RULES / 10)
    top = step * ceil(richest / step)
    plot = part(box, 92, 26, box.w - 92 - _LABEL_W - 44, box.h - 74)

    def at(done: float, amount: float) -> Vector2:
        return Vector2(plot.x + plot.w * done / len(played), plot.bottom - plot.h * amount / top)

    canvas.plate(box, ui.room.panel, INK, 2, 10)
    for amount in range(0, top + 1, step):
        y = at(0, amount).y
        canvas.fill(FRect(plot.x, y, plot.w, 1.5), _GRID)
        canvas.text(ui.say.money(amount), FRect(box.x + 4, y - 11, 78, 22), 14, FADED, align="right")
    canvas.text(ui.say("story.round"), FRect(box.x + 4, plot.bottom + 18, 78, 24), 14, FADED, align="right")
    for done, (number, past) in enumerate(played.items(), 1):
        foot = at(done, 0).x, plot.bottom + 30
        canvas.text(str(number), around(foot, 20, 24), 16, PAPER, "bold", "centre")
        if past.called:
            canvas.sprite("tokens/telephone", square((foot[0] + 21, foot[1]), 24))
    lines = {
        seat: [at(*point) + Vector2(0, _APART * (seat - (len(money) + 1) / 2)) for point in _so_far(amounts, reached)]
        for seat, amounts in money.items()
    }
    for seat, line in lines.items():
        for colour, width in ((INK, 6.5), (pieces.COLOURS[seat - 1], 4)):
            for start, end in pairwise(line):
                canvas.line(start, end, colour, width)
    now = {seat: amounts[min(int(reached), len(amounts) - 1)] for seat, amounts in money.items()}
    for seat, y in _spread({seat: line[-1].y for seat, line in lines.items()}, box.inflate(0, -10)).items():
        dead = not view.seats[seat - 1].alive and reached >= len(money[seat]) - 1
        label, tip = around((box.right - 8 - _LABEL_W / 2, y), _LABEL_W, _LABEL_H - 2), lines[seat][-1]
        colour = pieces.COLOURS[seat - 1]
        if dead:
            canvas.sprite("tokens/tombstone", square((tip.x, tip.y - 10), 30))
        else:
            if reached == len(played):  # any sooner, it would look like more of the chart
                canvas.line(tip, label.midleft, colour, 1.5)
            canvas.plate(square((tip.x, tip.y), 12), colour, INK, 1.5, 6)
        canvas.plate(label, INK, colour, 2, 8)
        canvas.sprite("tokens/tombstone" if dead else narrator.portrait(view, seat), part(label, 4, 2, 34, 36))
        canvas.text(narrator.name(view, seat), part(label, 42, 1, label.w - 46, 20), 15, PAPER, "display")
        canvas.text(ui.say.money(now[seat]), part(label, 42, 20, label.w - 46, 19), 15, FADED if dead else MINT, "bold")


def _so_far(amounts: Sequence[int], reached: float) -> list[tuple[float, float]]:
    whole = int(reached)
    points: list[tuple[float, float]] = list(enumerate(amounts[: whole + 1]))
    if whole + 1 < len(amounts):
        points.append((reached, amounts[whole] + (amounts[whole + 1] - amounts[whole]) * (reached - whole)))
    return points


def _spread(wanted: Mapping[int, float], box: FRect) -> dict[int, float]:
    """The heights of labels, as near to those wanted as they can be without touching."""
    placed, least = {}, box.top + _LABEL_H / 2
    for place, seat in enumerate(sorted(wanted, key=wanted.__getitem__)):
        placed[seat] = min(max(wanted[seat], least), box.bottom - _LABEL_H * (len(wanted) - place - 0.5))
        least = placed[seat] + _LABEL_H
    return placed
