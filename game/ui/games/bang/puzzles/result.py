"""The poster at the end of a try: the puzzle's title, or who is left and which move let the win go."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.bang.attempts import Attempt, Mistake
from game.bang.engine.moves import parse
from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.ui.games.bang import pieces
from game.ui.games.bang.puzzles import portraits
from game.ui.games.bang.puzzles.shelf import Task
from game.ui.kit import faces, shapes
from game.ui.kit.canvas import around, part, row, square
from game.ui.kit.theme import BLOOD, INK, PAPER, RUST, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.ending import draw_headline
from game.ui.table.layout import POSTER
from game.ui.table.narrator import Narrator

_PAGE = part(POSTER, 30, 84, POSTER.w - 60, POSTER.h - 100)
_RULE = "#b99d68"
_MOST_MOVES = 11  # in the row
_MOST_TOLD = 3
_TOLD = ("play", "play-at", "use", "use-at", "act", "pay", "take", "steal", "burn", "answer", "defend", "drink")
_TOLD_TOO = ("test", "wound", "death", "heal", "draw", "inherit", "forfeit", "spend-life", "discard")


class Verdict(NamedTuple):
    mistake: Mistake | None = None
    lucky: bool = False


def judge(attempt: Attempt) -> Verdict:
    return Verdict(lucky=attempt.needed_luck()) if attempt.won else Verdict(attempt.mistake())


@dataclass
class Result:
    task: Task
    moves: list[str]
    won: bool
    gave_up: bool  # by ending the turn
    unaided: bool
    verdict: Verdict | None = None  # it comes a moment later

    def draw(self, ui: Ui, view: BangView, narrator: Narrator[BangView]) -> None:
        draw_headline(ui, ui.say("puzzle.solved" if self.won else "puzzle.failed"), self.won)
        self._draw_win(ui, view) if self.won else self._draw_loss(ui, view, narrator)

    def _draw_win(self, ui: Ui, view: BangView) -> None:
        canvas, say, task = ui.canvas, ui.say, self.task
        canvas.sprite(portraits.badge(self.unaided), around((_PAGE.centerx, _PAGE.y + 70), 120, 120))
        title = task.words(say, "title") or say("bang.law-wins")
        canvas.text(title, part(_PAGE, 0, 134, _PAGE.w, 48), 36, INK, "display", "centre")
        how = say("puzzle.won-unaided" if self.unaided else "puzzle.won-hinted", count=len(self.moves))
        canvas.text(how, part(_PAGE, 0, 182, _PAGE.w, 30), 19, SEPIA, align="centre")
        canvas.fill(part(_PAGE, 60, 228, _PAGE.w - 120, 1.5), _RULE)
        self._draw_moves(ui, view, _PAGE.y + 288, None)
        if self.verdict and self.verdict.lucky:
            canvas.sprite("tokens/horseshoe", part(_PAGE, 40, 342, 44, 44))
            canvas.text(say("puzzle.lucky"), part(_PAGE, 96, 338, _PAGE.w - 130, 52), 19, RUST, "bold")

    def _draw_loss(self, ui: Ui, view: BangView, narrator: Narrator[BangView]) -> None:
        canvas, say = ui.canvas, ui.say
        gang = [seat for seat in view.living() if not seat.law]
        heading = f"{self._how_it_ended(ui, view)} {say('puzzle.standing') if gang else ''}".strip()
        canvas.text(heading, part(_PAGE, 0, 0, _PAGE.w, 30), 19, INK, align="centre")
        cells = row((_PAGE.centerx, _PAGE.y + 96), len(gang), min(250, _PAGE.w / (len(gang) or 1) - 8), 116, 8)
        for seat, cell in zip(gang, cells, strict=True):
            _draw_survivor(ui, seat, cell)
        canvas.fill(part(_PAGE, 0, 164, _PAGE.w, 1.5), _RULE)
        mistake = self.verdict.mistake if self.verdict else None
        self._draw_moves(ui, view, _PAGE.y + 218, mistake.made if mistake else None)
        words = part(_PAGE, 0, 268 if self.moves else 200, _PAGE.w, 120)
        if mistake is None:
            note = say("puzzle.still-there" if self.verdict else "hint.thinking")
            canvas.text(note, words, 21, RUST if self.verdict else SEPIA, "bold", "centre")
            return
        told = [event for event in mistake.events if event.key in _TOLD + _TOLD_TOO][:_MOST_TOLD]
        gone = say("puzzle.gone", number=mistake.made + 1)
        canvas.text(gone, part(words, 0, 0, words.w, 28), 21, RUST, "display", "centre")
        story = " ".join(narrator.phrase(view, event) for event in told)
        canvas.text(story, part(words, 0, 28, words.w, 46), 18, INK, align="centre")
        why = narrator.reason("puzzle.why", view, mistake.why)
        canvas.text(why, part(words, 0, 74, words.w, 44), 19, INK, "bold", "centre", "top")

    def _how_it_ended(self, ui: Ui, view: BangView) -> str:
        if not view.sheriff.alive:
            return ui.say("event.bang.over-sheriff-dead")
        if not view.seats[self.task.view.turn - 1].alive:
            return ui.say("puzzle.deputy-dead")
        return ui.say("puzzle.gave-up" if self.gave_up else "puzzle.stuck")

    def _draw_moves(self, ui: Ui, view: BangView, middle: float, wrong: int | None) -> None:
        """Each as its card, or else as the one who made it, with its target in the corner."""
        canvas, count = ui.canvas, min(len(self.moves), _MOST_MOVES)
        first = min(len(self.moves) - count, max(0, (wrong or 0) - count // 2))
        player = view.seats[self.task.view.turn - 1]
        for made, box in enumerate(row((_PAGE.centerx, middle), count, 58, 66, 13), first):
            move = parse(self.moves[made])
            if made == wrong:
                canvas.plate(box.inflate(16, 18), BLOOD, INK, 1.5, 10)
            faded = wrong is not None and made > wrong
            known = move.card in view.rules.card
            faces.tile(canvas, pieces.card_face(ui.say, move.card) if known else portraits.face(player), box)
            if faded:
                canvas.plate(box, f"{PAPER}90", radius=4)
            if move.target:
                picture = pieces.seat_picture(view.seats[move.target - 1])
                canvas.put(shapes.disc(canvas, picture, 32, PAPER, 1.5), square(box.move(-9, -5).bottomright, 32))
            number = square(box.move(4, 2).topleft, 24)
            canvas.plate(number, BLOOD if made == wrong else SEPIA if faded else INK, WHITE, 1.5, 12)
            canvas.text(str(made + 1), number, 14 / canvas.text_scale, WHITE, "bold", "centre")


def _draw_survivor(ui: Ui, seat: Seat, cell: FRect) -> None:
    canvas, say = ui.canvas, ui.say
    canvas.plate(cell, "#e6d2a6", _RULE, 1.5)
    portrait = part(cell, 8, 8, 56, 56)
    canvas.put(shapes.disc(canvas, pieces.seat_picture(seat), portrait.w, RUST, 2), portrait)
    canvas.text(pieces.seat_name(say, seat), part(cell, 70, 4, cell.w - 74, 36), 16, INK, "display")
    portraits.draw_life(ui, seat, (cell.x + 70 + 7 * seat.life, cell.y + 52), 14)
    names = [pieces.card_face(say, card).title for card in (*seat.hand, *seat.table)]
    if len(names) > 4:
        names[3:] = [say("puzzle.more-cards", count=len(names) - 3)]
    held = ", ".join(names) or say("puzzle.no-cards")
    canvas.text(held, part(cell, 8, 66, cell.w - 16, 48), 15, SEPIA, "bold" if names else "text")
