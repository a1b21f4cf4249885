"""The third call: the alarm, and the notice that stays up to say what would stop the cop."""

from dataclasses import dataclass
from functools import partial
from math import pi, sin

from pygame import FRect

from game.cash.raid import coming_raid
from game.cash.state import Round
from game.cash.view import CashView
from game.ui.games.cash import layout
from game.ui.games.cash.narrator import CashNarrator
from game.ui.kit.canvas import Point, around, part, row, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import BLOOD, GOLD, INK, PAPER, PARCHMENT, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Cue, Motion

POLICE_BLUE = "#16294d"
_SECONDS = 6.5
_SIREN = 3  # seconds, for which the lights turn too
_TURN = 0.75  # of the lights; slow, since fast flashes can make people ill


@dataclass
class Beacon(Motion):
    """Red and blue light, by turns, to either side of a point."""

    centre: Point
    reach: float
    start: float
    end: float
    flashy = True

    def draw(self, ui: Ui, time: float) -> None:
        swing = sin(2 * pi * (time - self.start) / _TURN)
        fading = min(1, (self.end - time) / 0.5)
        for sprite, side in (("effects/beam-red", -1), ("effects/beam-blue", 1)):
            box = around((self.centre[0] + side * self.reach / 2, self.centre[1]), self.reach, self.reach * 0.75)
            ui.canvas.sprite(sprite, box, fading * (0.55 + 0.45 * side * swing))


def alarm_cue() -> Cue:
    lights = Beacon(layout.ALARM_LAMP.center, 620, 0, _SIREN + 1)
    return Cue(_SECONDS, 0, [lights], [(0, "siren")], unhurried=_SIREN, covers=True)


def draw_alarm(ui: Ui, narrator: CashNarrator, view: CashView) -> None:
    canvas, raid, box = ui.canvas, coming_raid(view), layout.ALARM
    assert raid
    ui.veil()
    canvas.plate(box, POLICE_BLUE, INK, 4, 16)
    canvas.plate(box.inflate(-14, -14), None, BLOOD, 4, 11)
    canvas.sprite("tokens/siren", layout.ALARM_LAMP)
    canvas.text(ui.say("alarm.third-call"), part(box, 24, 40, box.w - 48, 52), 38, WHITE, "display", "centre")
    canvas.text(ui.say(f"alarm.{raid.remedy}"), part(box, 44, 96, box.w - 88, 84), 23, GOLD, "bold", "centre")
    canvas.text(ui.say("alarm.who"), part(box, 24, 186, box.w - 48, 26), 17, PAPER, align="centre")
    for seat, cell in zip(raid.at_large, row((box.centerx, box.y + 290), len(raid.at_large), 124, 144, 6), strict=True):
        canvas.plate(cell, PARCHMENT, INK, 2, 8)
        canvas.sprite(narrator.portrait(view, seat), part(cell, 8, 5, 108, 108))
        canvas.text(narrator.name(view, seat), part(cell, 4, 113, 116, 28), 18, INK, "display", "centre")


def count_box(view: CashView) -> FRect:
    """The notice matters most during a count, so the godfather's word gives way to it."""
    return layout.COUNT_ASIDE if coming_raid(view) else layout.COUNT


def draw_notice(ui: Ui, narrator: CashNarrator, view: CashView) -> None:
    """It hangs over the table from the alarm to the end."""
    canvas, raid, box = ui.canvas, coming_raid(view), layout.NOTICE
    if not raid or view.stage == "over":
        return
    title = ui.say("alarm.title")
    ui.controls.add(Hotspot("alarm", box, tooltip=partial(Tooltip, title, narrator.raid(view), "tokens/siren")))
    canvas.plate(box, POLICE_BLUE, BLOOD if raid.at_large else ui.room.edge, 3, 10)
    canvas.sprite("tokens/siren", part(box, 8, 5, 34, 34))
    faces = 27 * len(raid.at_large)
    canvas.text(title, part(box, 46, 5, box.w - 60 - faces, 34), 19, WHITE, "display")
    for n, seat in enumerate(raid.at_large):
        canvas.sprite(narrator.portrait(view, seat), part(box, box.w - 14 - faces + 27 * n, 4, 33, 36))
    canvas.text(ui.say(f"alarm.{raid.remedy}"), part(box, 10, 40, box.w - 20, box.h - 45), 15, GOLD, "bold", "centre")


def draw_telephone_news(ui: Ui, narrator: CashNarrator, view: CashView, past: Round, box: FRect) -> None:
    """A line at the head of a round's recap."""
    raid = coming_raid(view)
    if not (raid or past.telephone):
        return
    calls = ui.say("event.cash.call" if past.called else "event.cash.no-call", count=view.calls)
    held = ui.say("recap.held", seats=ui.say.listed(narrator.name(view, seat) for seat in past.telephone))
    ui.canvas.plate(box, POLICE_BLUE if raid else PARCHMENT, BLOOD if raid else None, 2.5, 9)
    ui.canvas.sprite("tokens/siren" if raid else "tokens/telephone", square((box.x + 28, box.centery), 36))
    words, colour = (narrator.raid(view), GOLD) if raid else (f"{calls} {held}", INK)
    ui.canvas.text(words, part(box, 54, 2, box.w - 62, box.h - 4), 16, colour, "bold")
