"""The final reckoning: every score explained, and the cop unmasked."""

from pygame import FRect

from game.cash.view import CashView, GangsterView
from game.ui.games.cash import pieces
from game.ui.kit import faces
from game.ui.kit.canvas import part
from game.ui.kit.theme import INK, PARCHMENT, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.table.narrator import Narrator

_COLUMNS = (("money", 290, 100), ("shame", 394, 140), ("burials", 538, 116), ("total", 658, 116))


def draw_reckoning(ui: Ui, view: CashView, narrator: Narrator[CashView], box: FRect) -> None:
    def standing(seat: GangsterView) -> tuple[bool, bool, int]:
        score = view.scores[seat.number - 1]
        return seat.number in (view.winners or ()), seat.alive, score.total if score else 0

    burials = any(score and score.burials for score in view.scores)
    for key, x, width in _COLUMNS:
        if burials or key != "burials":
            ui.canvas.text(ui.say(f"reckoning.{key}"), part(box, x, 0, width, 24), 15, SEPIA, "bold", "right")
    for place, seat in enumerate(sorted(view.seats, key=standing, reverse=True)):
        _draw_line(ui, view, seat, narrator, part(box, 0, 26 + 52 * place, box.w, 49))


def _draw_line(ui: Ui, view: CashView, seat: GangsterView, narrator: Narrator[CashView], line: FRect) -> None:
    canvas, say, won = ui.canvas, ui.say, seat.number in (view.winners or ())
    canvas.plate(line, "#f6d77e" if won else PARCHMENT, INK if won else None)
    canvas.sprite(narrator.portrait(view, seat.number), part(line, 6, 2, 44, 46))
    if won:
        canvas.sprite("tokens/crown", part(line, -16, -8, 34, 34))
    notes = [say("reckoning.cop")] * (view.cop == seat.number) + [say(f"cash.power.{p}") for p in [seat.power] if p]
    canvas.text(narrator.name(view, seat.number), part(line, 56, 2, 190, 26 if notes else 45), 19, INK, "display")
    canvas.text(
        ", ".join(notes), part(line, 56, 27, 196, 19), 14, "#8f2410" if view.cop == seat.number else SEPIA, "bold"
    )
    if view.cop == seat.number:
        faces.tile(canvas, pieces.secret_face(say, cop=True), part(line, 252, 4, 41, 41))
    score = view.scores[seat.number - 1]
    if score is None:
        canvas.text(say("reckoning.dead"), part(line, 300, 0, line.w - 310, line.h), 17, SEPIA, "bold", "right")
        return
    shame = f"{'+' * (score.shame > 0)}{say.money(score.shame)} ({seat.shame})" if seat.shame else "–"
    cells = (
        say.money(score.money),
        shame,
        f"+{say.money(score.burials)}" if score.burials else "",
        say.money(score.total),
    )
    for text, (key, x, width) in zip(cells, _COLUMNS, strict=True):
        colour = RUST if key == "shame" and score.shame < 0 else INK
        canvas.text(text, part(line, x, 0, width, line.h), 18, colour, "display" if key == "total" else "bold", "right")
