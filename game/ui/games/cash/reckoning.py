"""The final reckoning: every score explained, every secret shown, the titles, and the money round by round."""

from functools import partial

from pygame import FRect

from game.cash.story import Title, awards
from game.cash.view import CashView, GangsterView
from game.ui.games.cash import pieces
from game.ui.games.cash.fortunes import draw_fortunes
from game.ui.games.cash.narrator import CashNarrator
from game.ui.kit import faces
from game.ui.kit.canvas import part, row
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import BRASS, GOLD, INK, PAPER, PARCHMENT, RUST, SEPIA, WHITE
from game.ui.kit.typeset import Typeface
from game.ui.kit.widgets import Ui

_COLUMNS = (("money", 346, 88), ("shame", 436, 128), ("burials", 566, 96), ("total", 664, 110))
_HEAD, _TITLES = 32, 88  # heights
_MOST_TITLES = 3
_EMBLEMS = {"bluff": "effects/smoke", "coward": "tokens/shame", "nerve": "tokens/rosette"}
_EMBLEMS |= {"deadeye": "tokens/wound", "haul": "cash/notes/20", "wanted": "tokens/crosshair"}


class Reckoning:
    def __init__(self, narrator: CashNarrator) -> None:
        self._narrator = narrator
        self.page = "scores"

    def draw(self, ui: Ui, view: CashView, box: FRect) -> None:
        pages = {page: ui.say(f"story.page.{page}") for page in ("scores", "rounds")}
        ui.choice("page", part(box, 0, -4, 310, _HEAD - 2), pages, self.page, partial(setattr, self, "page"))
        body = part(box, 0, _HEAD, box.w, box.h - _HEAD + 8)
        if self.page == "rounds":
            draw_fortunes(ui, self._narrator, view, body)
            return
        for key, x, width in _COLUMNS:
            if key != "burials" or any(score and score.burials for score in view.scores):
                ui.canvas.text(ui.say(f"reckoning.{key}"), part(box, x, 6, width, 24), 15, SEPIA, "bold", "right")
        titles = awards(view, _MOST_TITLES, [change.seat for change in self._narrator.changes])
        pitch = min(52, (body.h - _TITLES * bool(titles)) / len(view.seats))
        for place, seat in enumerate(sorted(view.seats, key=partial(_standing, view), reverse=True)):
            self._draw_line(ui, view, seat, part(body, 0, pitch * place, box.w, pitch - 2))
        plaques = row((body.centerx, body.bottom - _TITLES / 2 + 1), len(titles), 258, _TITLES - 2, 5)
        for title, plaque in zip(titles, plaques, strict=True):
            self._draw_title(ui, view, title, plaque)

    def _draw_line(self, ui: Ui, view: CashView, seat: GangsterView, line: FRect) -> None:
        canvas, say, won = ui.canvas, ui.say, seat.number in (view.winners or ())
        canvas.plate(line, "#f6d77e" if won else PARCHMENT, INK if won else None)
        canvas.sprite(self._narrator.portrait(view, seat.number), part(line, 8, 1, 42, line.h - 2))
        if won:
            canvas.sprite("tokens/crown", part(line, -16, -4, 32, 32))
        canvas.text(
            self._narrator.name(view, seat.number), part(line, 54, line.h / 2 - 14, 124, 28), 19, INK, "display"
        )
        secrets = [pieces.secret_tooltip(say, cop=True)] * (view.cop == seat.number)
        secrets += [pieces.power_tooltip(say, power) for power in [seat.power] if power]
        for n, tooltip in enumerate(secrets):
            assert isinstance(tooltip.picture, faces.Face)
            tile = part(line, 182 + 32 * n, line.h / 2 - 15, 30, 30)
            faces.tile(canvas, tooltip.picture, tile)
            ui.controls.add(Hotspot(f"shown:{seat.number}:{n}", tile, tooltip=partial(Tooltip, *tooltip)))
        notes = [say("reckoning.cop")] * (view.cop == seat.number) + [say(f"cash.power.{p}") for p in [seat.power] if p]
        beside = part(line, 185 + 32 * len(secrets), 0, 160 - 32 * len(secrets), line.h)
        canvas.text("\n".join(notes), beside, 14, "#8f2410" if view.cop == seat.number else SEPIA, "bold")
        score = view.scores[seat.number - 1]
        if score is None:
            canvas.text(say("reckoning.dead"), part(line, 350, 0, line.w - 360, line.h), 17, SEPIA, "bold", "right")
            return
        shame = f"{'+' * (score.shame > 0)}{say.money(score.shame)} ({seat.shame})" if seat.shame else "–"
        burials = f"+{say.money(score.burials)}" if score.burials else ""
        cells = say.money(score.money), shame, burials, say.money(score.total)
        for text, (key, x, width) in zip(cells, _COLUMNS, strict=True):
            colour = RUST if key == "shame" and score.shame < 0 else INK
            face: Typeface = "display" if key == "total" else "bold"
            canvas.text(text, part(line, x, 0, width, line.h), 18, colour, face, "right")

    def _draw_title(self, ui: Ui, view: CashView, title: Title, box: FRect) -> None:
        canvas, say, narrator = ui.canvas, ui.say, self._narrator
        canvas.plate(box, ui.room.panel, BRASS, 2, 9)
        for n, seat in enumerate(title.seats):
            figure = narrator.portrait(view, seat) + "-duck" * (title.key == "coward")
            canvas.sprite(
                figure, part(box, 2 + 18 * n, 4 + 24 * n, 44, 52) if title.seats[1:] else part(box, 3, 4, 60, 72)
            )
        canvas.sprite(_EMBLEMS[title.key], part(box, 3, box.h - 31, 28, 28))
        words = part(box, 66, 3, box.w - 71, 21)
        canvas.text(say(f"story.title.{title.key}"), words, 17, GOLD, "display")
        names = say.listed(narrator.name(view, seat) for seat in title.seats)
        canvas.text(names, words.move(0, 21), 15, WHITE, "bold")
        deed = say(f"story.deed.{title.key}", **narrator.blanks(view, title.facts))
        canvas.text(deed, part(words, 0, 42, words.w, 38), 14, PAPER, at="top")


def _standing(view: CashView, seat: GangsterView) -> tuple[bool, bool, int]:
    score = view.scores[seat.number - 1]
    return seat.number in (view.winners or ()), seat.alive, score.total if score else 0
