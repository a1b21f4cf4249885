"""The review's first page: the verdict, the chart, the sum of moves and luck, and the moments that mattered."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui.kit.canvas import around, part, square
from game.ui.kit.controls import Callback, Hotspot
from game.ui.kit.theme import FADED, INK, LAW_BLUE, PARCHMENT, RUST, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.prompt import ADVICE
from game.ui.table.review import layout
from game.ui.table.review.chart import draw_chart, draw_pin, draw_pins, spot
from game.ui.table.reviewer import Bar, Review

_COLOURS = {True: ADVICE, False: RUST, None: LAW_BLUE}
_TALLEST_BAR = 44


def draw_summary(ui: Ui, review: Review, turn_to: Callable[[int], object], watch: Callable[[int], object]) -> None:
    """`turn_to` is given a turning point's number, and `watch` a place in the replay."""
    ui.canvas.text(review.story, layout.STORY, 19, INK, align="centre")
    if review.chances:
        _draw_chances(ui, review)
    box = layout.BARS_BESIDE_CHART if review.chances else layout.BARS_ALONE
    if review.bars:
        _draw_bars(ui, _under_heading(ui, box, review.bars_title), review.bars)
    elif review.in_place_of_bars:
        words = _under_heading(ui, box, review.bars_title).inflate(0, -12)
        ui.canvas.text(review.in_place_of_bars, words, 17, INK, at="top")
    if review.turning_points:
        onwards = partial(turn_to, 1)
        ui.button("next", layout.ONWARDS, ui.say(f"review.{review.kind}.onwards"), onwards, "main", lead=True, size=20)
    heading = ui.say(f"review.{review.kind}.title")
    rows = _rows(ui, layout.TURNING_POINTS, heading, len(review.turning_points), review.if_clean)
    for number, (point, box) in enumerate(zip(review.turning_points, rows, strict=True), 1):
        text = ui.say("review.instead", made=point.made.name, better=point.better.name)
        sign = _draw_row(ui, f"point:{number}", box, partial(turn_to, number), point.when, text, point.cost, False)
        draw_pin(ui, sign, number)
    rows = _rows(ui, layout.STROKES, ui.say("review.strokes"), len(review.strokes), review.if_calm)
    for number, (stroke, box) in enumerate(zip(review.strokes, rows, strict=True), 1):
        act = partial(watch, stroke.begins)
        sign = _draw_row(ui, f"luck:{number}", box, act, stroke.when, stroke.what, stroke.figure, stroke.good)
        _draw_horseshoe(ui, sign, stroke.good)
    ui.canvas.text(review.footnote, layout.FOOTNOTE, 15, SEPIA)


def _under_heading(ui: Ui, box: FRect, heading: str) -> FRect:
    ui.canvas.text(heading, part(box, 0, 0, box.w, layout.HEADING - 2), 18, INK, "display")
    return part(box, 0, layout.HEADING, box.w, box.h - layout.HEADING)


def _draw_chances(ui: Ui, review: Review) -> None:
    frame = _under_heading(ui, layout.CHART, ui.say("review.chart"))
    ui.canvas.plate(frame, ui.room.panel, INK, 2, 8)
    box = part(frame, 62, 16, frame.w - 82, frame.h - 32)
    for share in (0, 0.5, 1):
        y = box.bottom - box.h * share
        ui.canvas.fill(FRect(box.x, y, box.w, 1), "#5a4a36")
        ui.canvas.text(ui.say.percent(share), around((frame.x + 26, y), 46, 20), 13, FADED, align="right")
    draw_chart(ui, box, review)
    for stroke in review.strokes:
        _draw_horseshoe(ui, square(spot(box, review, stroke.ends), 24), stroke.good)
    draw_pins(ui, box, review)


def _draw_horseshoe(ui: Ui, box: FRect, good: bool) -> None:
    ui.canvas.plate(box, _COLOURS[good], INK, 1.5, box.w / 2)
    ui.canvas.sprite("tokens/horseshoe", box.inflate(-box.w / 4, -box.w / 4))


def _draw_bars(ui: Ui, box: FRect, bars: Sequence[Bar]) -> None:
    """They grow from one line, to the left for what was lost."""
    low, high = min(0, *(bar.amount for bar in bars)), max(1, *(bar.amount for bar in bars))
    height, label = min(_TALLEST_BAR, box.h / len(bars)), box.w * 0.36
    track = part(box, label + 6, 0, box.w - label - 76, height * len(bars))
    scale = track.w / (high - low)
    zero = track.x - low * scale
    for place, bar in enumerate(bars):
        line, colour = part(box, 0, height * place, box.w, height), _COLOURS[bar.good]
        ui.canvas.text(bar.label, part(line, 0, 0, label, height), 17, INK)
        length = FRect(zero + min(0, bar.amount) * scale, 0, abs(bar.amount) * scale, height * 0.56)
        if length.w >= 1:
            ui.canvas.fill(length.move_to(centery=line.centery), colour)
        ui.canvas.text(bar.figure, part(line, line.w - 66, 0, 66, height), 19, colour, "display", "right")
    ui.canvas.fill(FRect(zero - 1, track.y, 2, track.h), INK)


def _rows(ui: Ui, column: FRect, heading: str, count: int, if_none: str) -> list[FRect]:
    if not (count or if_none):
        return []
    box = _under_heading(ui, column, heading)
    if not count:
        ui.canvas.text(if_none, box.inflate(0, -12), 17, SEPIA, at="top")
    return [part(box, 0, layout.ROW * place, box.w, layout.ROW - 4) for place in range(count)]


def _draw_row(ui: Ui, name: str, box: FRect, act: Callback, when: str, text: str, figure: str, good: bool) -> FRect:
    """Returns the place for its sign."""
    hot = ui.controls.add(Hotspot(name, box, act))
    ui.canvas.plate(box, WHITE if hot else PARCHMENT, INK if hot else None)
    ui.canvas.text(f"{when} · {text}", part(box, 46, 1, box.w - (112 if figure else 54), box.h - 2), 16, INK)
    ui.canvas.text(figure, part(box, box.w - 64, 0, 56, box.h), 19, _COLOURS[good], "display", "right")
    return square((box.x + 23, box.centery), 28)
