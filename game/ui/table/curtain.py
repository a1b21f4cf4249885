"""What the tray shows while several people share the screen: the curtain, the count of three and the pause."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.rules import View
from game.ui.kit.actions import SEAT_KEYS
from game.ui.kit.canvas import around, part, row, square
from game.ui.kit.controls import Callback
from game.ui.kit.theme import FADED, GOLD, INK, PAPER
from game.ui.kit.widgets import Ui
from game.ui.table.hand_over import HandOver
from game.ui.table.layout import WIDE_TRAY
from game.ui.table.narrator import Narrator
from game.ui.table.offer import Choice
from game.ui.table.prompt import Prompt

_PORTRAIT = part(WIDE_TRAY, 50, 12, 126, 126)
_SIGN = part(WIDE_TRAY, 190, 30, 400, 96)
_GO_ON = part(WIDE_TRAY, 616, 48, 280, 60)
_PERSON = 149


class Person(NamedTuple):
    seat: int
    name: str
    portrait: str


def draw_hand_over(ui: Ui, hand_over: HandOver, narrator: Narrator[Any], view: View, carry_on: Callback) -> Prompt:
    """Returns the prompt that goes with it."""
    ask, say = hand_over.ask(), ui.say
    people = [Person(seat, narrator.name(view, seat), narrator.portrait(view, seat)) for seat in hand_over.people(view)]
    everyone = say("table.everyone")
    ui.cover_text(WIDE_TRAY)
    ui.panel(WIDE_TRAY)
    if ask.how == "curtain":
        person = next(person for person in people if person.seat == ask.seat)
        _draw_curtain(ui, person, partial(setattr, hand_over, "behind_curtain", ask.seat))
        back = [Choice("no-peek", say("button.cancel"), hand_over.close, "plain")] * hand_over.peeking
        return Prompt(say("table.move-of", seat=person.name), say("curtain.prompt", seat=person.name), back)
    if ask.how == "gather":
        _draw_gathering(ui, partial(setattr, hand_over, "looking_away", False))
        return Prompt(everyone, say("curtain.gather"))
    if ask.how == "count":
        count = hand_over.count()
        asked = [person for person in people if person.seat in count.seats]
        waiting = [seat for seat in count.seats if not hand_over.has_tapped(seat)]
        _draw_count(ui, asked, [say(f"move.{move}") for move in count.moves], waiting)
        mouse = Choice("by-curtain", say("count.mouse"), partial(setattr, hand_over, "by_curtain", True), "plain")
        return Prompt(everyone, say(f"count.{count.moves[0]}"), [mouse], asking=True)
    if ask.how == "pause":
        _draw_pause(ui, people, partial(setattr, hand_over, "speaker"))
        return Prompt(everyone, say("pause.prompt"), [Choice("carry-on", say("pause.carry-on"), carry_on)], True)
    ui.canvas.text(say("pause.nothing"), WIDE_TRAY.inflate(-40, -20), 20, PAPER, align="centre")
    return Prompt(everyone, say("pause.prompt"), [Choice("done", say("button.ok"), hand_over.close)], asking=True)


def _draw_curtain(ui: Ui, person: Person, lift: Callback) -> None:
    ui.canvas.sprite("curtain", WIDE_TRAY)
    ui.canvas.sprite(person.portrait, _PORTRAIT)
    ui.canvas.plate(_SIGN, INK, GOLD, radius=12)
    ui.canvas.text(ui.say("curtain.pass-to"), part(_SIGN, 10, 6, _SIGN.w - 20, 28), 19, PAPER, "bold", "centre")
    ui.canvas.text(person.name, part(_SIGN, 10, 34, _SIGN.w - 20, 54), 40, GOLD, "display", "centre")
    ui.button("lift", _GO_ON, ui.say("curtain.lift"), lift, "main", "eye", lead=True, size=20)


def _draw_gathering(ui: Ui, go_on: Callback) -> None:
    sign = _SIGN.move_to(left=_PORTRAIT.left, width=_SIGN.right - _PORTRAIT.left)
    ui.canvas.sprite("curtain", WIDE_TRAY)
    ui.canvas.plate(sign, INK, GOLD, radius=12)
    ui.canvas.text(ui.say("curtain.all-look"), sign.inflate(-20, -20), 40, GOLD, "display", "centre")
    ui.button("watching", _GO_ON, ui.say("curtain.watching"), go_on, "main", "play", lead=True, size=20)


def _draw_count(ui: Ui, people: Sequence[Person], labels: Sequence[str], waiting: Sequence[int]) -> None:
    for person, box in zip(people, row(WIDE_TRAY.center, len(people), _PERSON, WIDE_TRAY.h - 14, 5), strict=True):
        ui.canvas.plate(box, "#00000055", ui.room.edge)
        ui.canvas.sprite(person.portrait, part(box, 3, 4, 30, 38))
        ui.canvas.text(person.name, part(box, 35, 4, box.w - 38, 38), 17, ui.room.accent, "display")
        if person.seat not in waiting:
            ui.canvas.sprite("tokens/check", square((box.centerx, box.y + 72), 52))
            ui.canvas.text(ui.say("count.tapped"), part(box, 6, 102, box.w - 12, 26), 16, FADED, "bold", "centre")
            continue
        for line, (letter, label) in enumerate(zip(SEAT_KEYS[person.seat - 1], labels, strict=True)):
            cap = part(box, 8, 47 + 42 * line, 35, 35)
            ui.canvas.plate(cap.move(0, 3), "#8a7a5c", radius=6)
            ui.canvas.plate(cap, PAPER, INK, 1.5, 6)
            ui.canvas.text(letter, cap, 20, INK, "display", "centre")
            ui.canvas.text(label, FRect(cap.right + 7, cap.y, box.w - 54, cap.h), 17, PAPER, "bold")


def _draw_pause(ui: Ui, people: Sequence[Person], speak: Callable[[int], object]) -> None:
    ui.canvas.text(ui.say("pause.who"), part(WIDE_TRAY, 16, 6, WIDE_TRAY.w - 32, 28), 16, FADED, align="centre")
    boxes = row((WIDE_TRAY.centerx, WIDE_TRAY.y + 118), len(people), _PERSON, 40, 5)
    for person, box in zip(people, boxes, strict=True):
        ui.canvas.sprite(person.portrait, around((box.centerx, box.y - 30), 58, 62))
        ui.button(f"speak:{person.seat}", box, person.name, partial(speak, person.seat))
