"""A police line-up, in which the secret cards are turned one by one and the cop's last."""

from math import cos, pi

from pygame import FRect

from game.cash.story import unmasking
from game.cash.view import CashView
from game.ui.games.cash import layout, pieces
from game.ui.games.cash.alarm import POLICE_BLUE, Beacon
from game.ui.games.cash.narrator import CashNarrator
from game.ui.kit import cards
from game.ui.kit.canvas import part, row, square
from game.ui.kit.cards import Pose
from game.ui.kit.theme import FADED, GOLD, INK, PAPER, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Cue, Moment, ease

_FIRST, _EACH, _SUSPENSE, _AFTER = 1.5, 1.05, 2.4, 2.8  # seconds
_FLIP = 0.36
_WALL, _RULE, _LIT = "#3a4150", "#566073", "#f4d58d"


def turning_times(view: CashView, cop: int) -> dict[int, float]:
    """When each seat's card begins to turn."""
    *cleared, last = unmasking(view, cop)
    times = {seat: _FIRST + _EACH * place for place, (seat,) in enumerate(cleared)}
    return times | dict.fromkeys(last, max(times.values()) + _FLIP + _SUSPENSE)


def unmasking_cue(view: CashView, cop: int) -> Cue:
    *earlier, last = sorted(set(turning_times(view, cop).values()))
    seen = last + _FLIP / 2
    sounds = [*((at, "flip") for at in earlier), (last - _SUSPENSE, "drum-roll"), (seen, "siren")]
    lights = Beacon(_lamp(_places(view)[cop - 1]).center, 330, seen, last + _AFTER)
    return Cue(last + _AFTER, 0, [lights], sounds, unhurried=_FIRST, covers=True)


def draw_line_up(ui: Ui, narrator: CashNarrator, view: CashView, moment: Moment) -> None:
    canvas, sheet, cop, time = ui.canvas, layout.FINALE, moment.args["seat"], moment.time
    times = turning_times(view, cop)
    known = time >= times[cop] + _FLIP / 2
    ui.veil()
    canvas.plate(sheet, _WALL, INK, 4, 14)
    for line in range(7):
        canvas.fill(part(sheet, 4, 104 + 28 * line, sheet.w - 8, 3 if line % 2 else 1.5), _RULE)
    sign = part(sheet, 120, 14, sheet.w - 240, 56)
    canvas.plate(sign, POLICE_BLUE if known else INK, GOLD, 2, 12)
    heading = ui.say("story.the-cop", seat=narrator.name(view, cop)) if known else ui.say("event.cash.unmask")
    canvas.text(heading, sign.inflate(-20, -6), 34, WHITE if known else GOLD, "display", "centre")
    next_up = min((at for at in times.values() if time < at + _FLIP), default=None)
    for seat, place in zip(view.seats, _places(view), strict=True):
        turn = ease((time - times[seat.number]) / _FLIP)
        is_cop, cleared = seat.number == cop and known, seat.number != cop and turn == 1
        lit = is_cop or (times[seat.number] == next_up and time > _FIRST - _EACH / 2)
        if lit:
            canvas.plate(place, f"{_LIT}55", _LIT, 3, 14)
        figure = part(place, 6, 22, place.w - 12, 170)
        canvas.sprite(narrator.portrait(view, seat.number), figure, 1 - 0.55 * cleared)
        if is_cop:
            canvas.sprite("tokens/siren", _lamp(place))
        if not seat.alive:
            canvas.sprite("tokens/tombstone", part(figure, 0, 116, 50, 54))
        plate = part(place, 5, 190, place.w - 10, 34)
        canvas.plate(plate, INK, pieces.COLOURS[seat.number - 1], 2, 8)
        name = narrator.name(view, seat.number)
        canvas.text(name, plate.inflate(-10, -4), 19, FADED if cleared else PAPER, "display", "centre")
        card = pieces.secret_face(ui.say, seat.number == cop) if turn > 0.5 else pieces.BACK
        pose = Pose(place.centerx, place.y + 316, 120)
        cards.draw(canvas, card, pose, moving=0 < turn < 1, turned=abs(cos(pi * turn)))


def _places(view: CashView) -> list[FRect]:
    sheet = layout.FINALE
    return row((sheet.centerx, sheet.y + 286), len(view.seats), 164, 410, 8)


def _lamp(place: FRect) -> FRect:
    return square((place.centerx, place.y + 12), 52)
