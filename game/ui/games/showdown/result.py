"""The ending's poster: both robots, every round with its cards face up, the bluffs, and a rival's habit."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.showdown.bluffs import OpenRound, Play
from game.showdown.catalog import CARDS
from game.showdown.view import ShowdownView
from game.ui.games.showdown import pieces
from game.ui.games.showdown.narrator import ShowdownNarrator
from game.ui.games.showdown.reading import cards_left
from game.ui.kit import faces
from game.ui.kit.canvas import around, part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import BLOOD, GOLD, INK, PAPER, PARCHMENT, RUST, SEPIA, WHITE
from game.ui.kit.widgets import Ui

_SEATS = (1, 2)
_NIGHT = "#141b2d"
_ROBOT_W, _HEADING, _SUMMARY, _HABIT = 150, 22, 40, 54
_TALLEST_ROW, _TILE, _CALL = 46, 28, 78


def draw_result(
    ui: Ui, narrator: ShowdownNarrator, view: ShowdownView, rounds: Sequence[OpenRound], box: FRect
) -> None:
    habit = _habit(narrator, view)
    if habit:
        _draw_habit(ui, part(box, 0, box.h - _HABIT, box.w, _HABIT), *habit)
        box = box.move_to(height=box.h - _HABIT - 2)
    for seat in _SEATS:
        _draw_robot(ui, narrator, view, seat, part(box, (box.w - _ROBOT_W) * (seat - 1), 0, _ROBOT_W, box.h))
    middle = box.inflate(-2 * (_ROBOT_W + 8), 0)
    ui.canvas.text(ui.say("bluffs.heading"), middle.move_to(height=_HEADING), 14, SEPIA, "bold", "centre")
    step = min(_TALLEST_ROW, (middle.h - _HEADING - _SUMMARY) / max(1, len(rounds)))
    for number, played in enumerate(rounds, 1):
        line = part(middle, 0, _HEADING + step * (number - 1), middle.w, step - 2)
        _draw_round(ui, line, number, played)
        tooltip = partial(_story, narrator, view, number, played)
        ui.controls.add(Hotspot(f"round:{number}", line, tooltip=tooltip, about=middle))
    summary = part(middle, 0, _HEADING + step * len(rounds), middle.w, _SUMMARY)
    ui.canvas.text(_summary(narrator, view, rounds), summary, 16, RUST, "bold", "centre")


def _draw_robot(ui: Ui, narrator: ShowdownNarrator, view: ShowdownView, seat: int, box: FRect) -> None:
    canvas, won, picture = ui.canvas, seat in (view.winners or ()), part(box, 0, _HEADING, box.w, 186)
    canvas.plate(picture, _NIGHT, INK, radius=12)
    canvas.sprite(narrator.portrait(view, seat) + ("" if won else "-hurt"), picture.inflate(-6, -6).move(0, 4))
    if won:
        canvas.sprite("tokens/crown", square((picture.x + 16, picture.y + 6), 52))
    canvas.text(narrator.name(view, seat), part(picture, 0, picture.h + 2, box.w, 30), 21, INK, "display", "centre")
    left = ui.say("showdown.standing", energy=view.seats[seat - 1].energy, cards=cards_left(view, seat))
    canvas.text(left, part(picture, 0, picture.h + 32, box.w, 40), 15, SEPIA, align="centre", at="top")


def _draw_round(ui: Ui, line: FRect, number: int, played: OpenRound) -> None:
    canvas = ui.canvas
    canvas.plate(line, PARCHMENT, radius=6)
    canvas.plate(square(line.center, 24), INK, radius=12)
    canvas.text(str(number), square(line.center, 24), 15, PAPER, "display", "centre")
    for seat, play in enumerate(played.plays, 1):
        way = 2 * seat - 3
        for place, card in enumerate(play.stack):
            tile = around((line.centerx + way * (31 + (_TILE + 2) * place), line.centery), _TILE, min(36, line.h - 4))
            faces.tile(canvas, pieces.card_face(ui.say, card), tile)
            canvas.plate(tile, None, *((BLOOD, 3) if CARDS[card].stops else (INK, 1)), 4)
        _draw_call(ui, around((line.centerx + way * (line.w / 2 - 20 - _CALL / 2), line.centery), _CALL, 22), play)
        if seat != played.loser:
            canvas.sprite("tokens/crown", square((line.centerx + way * (line.w / 2 - 11), line.centery), 20))


def _draw_call(ui: Ui, box: FRect, play: Play) -> None:
    if play.is_bluff:
        ui.canvas.plate(box, RUST, INK, 1.5, box.h / 2)
        ui.canvas.text(ui.say("bluffs.bluff", bid=play.bid), box, 15, WHITE, "bold", "centre")
    elif play.bid:
        ui.canvas.text(ui.say("bluffs.bid", bid=play.bid), box, 15, INK, align="centre")


def _story(narrator: ShowdownNarrator, view: ShowdownView, number: int, played: OpenRound) -> Tooltip:
    say, lines = narrator.say, []
    for seat, play in enumerate(played.plays, 1):
        name = narrator.name(view, seat)
        lines.append(say("bluffs.stack", seat=name, cards=", ".join(map(narrator.card_name, play.stack))))
        if play.is_bluff:
            lines.append(f"{say('bluffs.why', bid=play.bid)} {say(f'bluffs.{played.outcome(seat)}')}")
    lines.append(say("bluffs.winner", seat=narrator.name(view, 3 - played.loser)))
    return Tooltip(say("bluffs.round", number=number), "\n".join(lines))


def _summary(narrator: ShowdownNarrator, view: ShowdownView, rounds: Sequence[OpenRound]) -> str:
    """One who played alone knows of their own bluffs."""
    say, sentences = narrator.say, []
    for seat in _SEATS:
        if seat != view.viewer:
            bluffed = [str(number) for number, played in enumerate(rounds, 1) if played.plays[seat - 1].is_bluff]
            key = "bluffs.in-rounds" if bluffed[1:] else "bluffs.in-round" if bluffed else "bluffs.never"
            sentences.append(say(key, seat=narrator.name(view, seat), rounds=say.listed(bluffed) if bluffed else ""))
    return "\n".join(sentences)


def _habit(narrator: ShowdownNarrator, view: ShowdownView) -> tuple[str, str] | None:
    """An icon and the words: the habit of a rival that is beaten, or else the hint of it."""
    seat = 3 - view.viewer
    if seat not in _SEATS or not (rival := narrator.rival(seat)):
        return None
    beaten = seat not in (view.winners or ())
    return "eye" if beaten else "hint", narrator.say(f"rivals.{rival}.{'habit' if beaten else 'hint'}")


def _draw_habit(ui: Ui, box: FRect, icon: str, words: str) -> None:
    ui.canvas.plate(box, _NIGHT, INK, radius=10)
    ui.icon(icon, square((box.x + 28, box.centery), 28), GOLD)
    ui.canvas.text(words, part(box, 54, 3, box.w - 66, box.h - 6), 17, PAPER)
