"""The picture that ends a round: a panel for each gangster's shot and takings, and the split beneath."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.cash.catalog import ROUNDS
from game.cash.recap import Shot, shots
from game.cash.split import split
from game.cash.state import Round
from game.cash.view import CashView
from game.ui.games.cash import layout, pieces
from game.ui.games.cash.alarm import draw_telephone_news
from game.ui.games.cash.narrator import CashNarrator
from game.ui.games.cash.notes import draw_small_stack
from game.ui.kit import cards
from game.ui.kit.canvas import around, part, row, square
from game.ui.kit.cards import Pose
from game.ui.kit.theme import FELT, GOLD, INK, MINT, PAPER, SALMON, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.layout import TRAY

_HEADING, _GAP = 60, 10
_PANEL_W, _PANEL_H = 388, 208
_SCENE = 130  # the height of a panel's picture
_GROUNDS = {"hit": "#f2b866", "bluff": "#cfe0b4"}
_QUIET = "#d9cba9"


def covers_the_table(past: Round) -> bool:
    """Whether it has two rows of panels."""
    return len({shot.seat for shot in shots(past)}) > 3


def draw_recap(ui: Ui, narrator: CashNarrator, view: CashView, past: Round) -> None:
    fired = shots(past)
    seats = sorted({shot.seat for shot in fired})
    across = 2 if len(seats) == 4 else 3
    height = _HEADING + ceil(len(seats) / across) * (_PANEL_H + _GAP) + 8
    sheet = layout.RECAP.move_to(height=height, centery=layout.RECAP.centery)
    ui.veil()
    ui.paper(sheet)
    heading = part(sheet, 22, 12, 250, _HEADING - 18)
    ui.canvas.text(ui.say("cash.round", number=view.round, total=ROUNDS), heading, 28, INK, "display")
    for line, first in enumerate(range(0, len(seats), across)):
        some, middle = seats[first : first + across], sheet.y + _HEADING + line * (_PANEL_H + _GAP) + _PANEL_H / 2
        for seat, box in zip(some, row((sheet.centerx, middle), len(some), _PANEL_W, _PANEL_H, _GAP), strict=True):
            _Panel(ui, narrator, view, past, box).draw(seat, [shot for shot in fired if shot.seat == seat])
    draw_telephone_news(ui, narrator, view, past, part(heading, heading.w, 0, sheet.w - heading.w - 38, heading.h))


class _Panel:
    def __init__(self, ui: Ui, narrator: CashNarrator, view: CashView, past: Round, box: FRect) -> None:
        self.ui, self.narrator, self.view, self.past, self.box = ui, narrator, view, past, box

    def draw(self, seat: int, fired: Sequence[Shot]) -> None:
        canvas, box, colour = self.ui.canvas, self.box, pieces.COLOURS[seat - 1]
        ground = next((ground for kind, ground in _GROUNDS.items() if kind in [s.verdict for s in fired]), _QUIET)
        canvas.plate(box, self.ui.room.panel, INK, 3, 10)
        canvas.plate(part(box, 3, 3, box.w - 6, _SCENE + 32), ground, radius=8)
        canvas.plate(part(box, 3, 3, 126, _SCENE + 32), colour, radius=8)
        self._draw_gangster(seat, part(box, 8, 8, 116, 126))
        name = part(box, 7, _SCENE, 118, 30)
        canvas.plate(name, INK, radius=7)
        canvas.text(self.narrator.name(self.view, seat), name.inflate(-6, 0), 18, PAPER, "display", "centre")
        height = (_SCENE + 30) / len(fired)
        for n, shot in enumerate(fired):
            self._draw_shot(shot, part(box, 134, 4 + n * height, box.w - 142, height))
        self._draw_takings(seat, part(box, 10, _SCENE + 37, box.w - 20, box.h - _SCENE - 41))

    def _draw_gangster(self, seat: int, box: FRect) -> None:
        canvas, shown = self.ui.canvas, self.past.seats[seat - 1]
        if not self.view.seats[seat - 1].alive:
            canvas.sprite("tokens/tombstone", box.scale_by(0.9))
            return
        canvas.sprite(self.narrator.portrait(self.view, seat) + "-duck" * shown.withdrew, box)
        if shown.wounded or shown.withdrew:
            mark = square((box.x + box.w * 0.18, box.y + box.h * 0.76), box.w * 0.38)
            canvas.sprite("tokens/wound" if shown.wounded else "tokens/shame", mark)

    def _draw_shot(self, shot: Shot, box: FRect) -> None:
        """The card, the gun and the target, over a few words. It is half as high for one of two guns."""
        ui, canvas = self.ui, self.ui.canvas
        words = part(box, 0, 0, box.w, 22 if box.h < _SCENE else 44).move_to(bottom=box.bottom)
        scene = part(box, 0, 3, box.w, box.h - words.h - 3)
        size = min(scene.h, 96)
        card = Pose(scene.x + 35, scene.centery, size * 0.66)
        if shot.card:
            cards.draw(canvas, pieces.bullet_face(ui.say, shot.card), card)
        else:
            cards.draw(canvas, pieces.BACK, card, shaded=True)
        gun, target = (
            square((scene.x + 108, scene.centery + 4), size * 0.74),
            square((scene.right - 40, scene.centery), size),
        )
        self._draw_gangster(shot.target, target.inflate(-size * 0.16, 0))
        canvas.sprite("cash/gun", gun, 0.4 if shot.verdict in ("dropped", "stopped") else 1)
        muzzle = gun.right + size * 0.12, gun.centery - size * 0.12
        if shot.verdict == "hit":
            canvas.sprite("effects/flash", square(muzzle, size * 0.62))
        elif shot.card == "click":
            canvas.sprite("effects/smoke", square(muzzle, size * 0.32))
        verdict = ui.say(f"recap.shot.{shot.verdict}", target=self.narrator.name(self.view, shot.target))
        canvas.text(verdict, words, 17, INK, "bold", "centre")

    def _draw_takings(self, seat: int, box: FRect) -> None:
        canvas, say, past = self.ui.canvas, self.ui.say, self.past
        shown, now = past.seats[seat - 1], self.view.seats[seat - 1]
        if not now.alive:
            canvas.text(say("recap.dead"), box, 19, SALMON, "bold", "centre")
            return
        paid = past.share if seat in past.sharers else 0
        harm = say("recap.wounds", count=shown.wounds) if shown.wounded else say("recap.shame") * shown.withdrew
        colour = SALMON if shown.wounded else GOLD if shown.withdrew else PAPER
        canvas.text(harm or say("recap.unhurt"), part(box, 0, 0, 140, box.h), 17, colour, "bold")
        gain = f"+{say.money(paid)}" if paid else "–"
        canvas.text(gain, part(box, 142, 0, 112, box.h), 22, MINT if paid else PAPER, "display", "centre")
        canvas.text(
            say("recap.total", money=say.money(now.money)), part(box, 256, 0, 112, box.h), 15, PAPER, align="right"
        )


def draw_split(ui: Ui, narrator: CashNarrator, view: CashView, past: Round) -> None:
    """In the place of the hand: the notes that there were, who shared them, and what is left."""
    canvas, say = ui.canvas, ui.say
    ui.panel(TRAY)
    felt = part(TRAY, 10, 10, TRAY.w - 20, 76)
    canvas.plate(felt, FELT, INK, 2, 12)
    _draw_notes(ui, past.loot, say("recap.loot", money=say.money(sum(past.loot))), part(felt, 4, 0, 196, felt.h))
    if left := split(past.loot, len(past.sharers))[1]:
        _draw_notes(ui, left, say("recap.left", money=say.money(sum(left))), part(felt, 388, 0, 196, felt.h))
    middle = around(felt.center, 176, felt.h)
    for seat, box in zip(past.sharers, row((middle.centerx, felt.y + 27), len(past.sharers), 40, 44, -13), strict=True):
        canvas.sprite(narrator.portrait(view, seat), box)
    if not past.sharers:
        ui.icon("close", square((middle.centerx, felt.y + 27), 34), SALMON)
    each = f"{len(past.sharers)} × {say.money(past.share)}" if past.share else say("recap.no-shares")
    canvas.text(each, part(middle, 0, 49, middle.w, 24), 18, WHITE, "display", "centre")
    canvas.text(narrator.why_split(view, past), part(TRAY, 16, 90, TRAY.w - 32, 52), 16, PAPER, align="centre")


def _draw_notes(ui: Ui, notes: Sequence[int], caption: str, box: FRect) -> None:
    counts = Counter(notes)
    slots = row((box.centerx, box.y + 24), len(counts), layout.SMALL_NOTE_W, 1, 3)
    for (note, count), slot in zip(counts.items(), slots, strict=True):
        draw_small_stack(ui, note, count, slot.center)
    ui.canvas.text(caption, part(box, 0, 51, box.w, 22), 16, WHITE, "bold", "centre")
