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
from game.ui.table.layout import TRAY
from game.ui.table.narrator import Narrator
from game.ui.table.offer import Choice


class Person(NamedTuple):
    seat: int
    name: str
    portrait: str


def draw_hand_over(
    ui: Ui, hand_over: HandOver, narrator: Narrator[Any], view: View, lift: Callable[[int], object], carry_on: Callback
) -> tuple[str, list[Choice], bool]:
    """Returns the prompt that goes with it, its buttons, and whether it is a question."""
    ask, say = hand_over.ask(), ui.say
    people = [Person(seat, narrator.name(view, seat), narrator.portrait(view, seat)) for seat in hand_over.people(view)]
    if ask.how == "curtain":
        person = next(person for person in people if person.seat == ask.seat)
        _draw_curtain(ui, person, partial(lift, ask.seat))
        return say("curtain.prompt", seat=person.name), [], False
    if ask.how == "gather":
        _draw_gathering(ui, partial(setattr, hand_over, "looking_away", False))
        return say("curtain.gather"), [], False
    if ask.how == "count":
        count = hand_over.count()
        asked = [person for person in people if person.seat in count.seats]
        waiting = [seat for seat in count.seats if not hand_over.has_tapped(seat)]
        _draw_count(ui, asked, [say(f"move.{move}") for move in count.moves], waiting)
        mouse = Choice("by-curtain", say("count.mouse"), partial(setattr, hand_over, "by_curtain", True), "plain")
        return say(f"count.{count.moves[0]}"), [mouse], True
    if ask.how == "pause":
        _draw_pause(ui, people, partial(setattr, hand_over, "speaker"))
        return say("pause.prompt"), [Choice("carry-on", say("pause.carry-on"), carry_on)], True
    ui.canvas.text(say("pause.nothing"), TRAY.inflate(-40, -20), 20, PAPER, align="centre")
    return say("pause.prompt"), [Choice("done", say("button.ok"), hand_over.close)], True


def _draw_curtain(ui: Ui, person: Person, lift: Callback) -> None:
    ui.canvas.sprite("curtain", TRAY)
    ui.canvas.sprite(person.portrait, part(TRAY, 70, 14, 130, 130))
    board = part(TRAY, 220, 34, 430, 96)
    ui.canvas.plate(board, INK, GOLD, radius=12)
    ui.canvas.text(ui.say("curtain.pass-to"), part(board, 10, 6, 410, 28), 19, PAPER, "bold", "centre")
    ui.canvas.text(person.name, part(board, 10, 34, 410, 54), 40, GOLD, "display", "centre")
    ui.button("lift", part(TRAY, 680, 52, 280, 60), ui.say("curtain.lift"), lift, "main", "eye", lead=True, size=20)


def _draw_gathering(ui: Ui, go_on: Callback) -> None:
    ui.canvas.sprite("curtain", TRAY)
    board = part(TRAY, 70, 34, 580, 96)
    ui.canvas.plate(board, INK, GOLD, radius=12)
    ui.canvas.text(ui.say("curtain.all-look"), board.inflate(-20, -20), 40, GOLD, "display", "centre")
    label = ui.say("curtain.watching")
    ui.button("watching", part(TRAY, 680, 52, 280, 60), label, go_on, "main", "play", lead=True, size=20)


def _draw_count(ui: Ui, people: Sequence[Person], labels: Sequence[str], waiting: Sequence[int]) -> None:
    for person, box in zip(people, row(TRAY.center, len(people), 160, TRAY.h - 14, 7), strict=True):
        ui.canvas.plate(box, "#00000055", ui.room.edge)
        ui.canvas.sprite(person.portrait, part(box, 4, 4, 36, 40))
        ui.canvas.text(person.name, part(box, 42, 4, box.w - 46, 40), 17, ui.room.accent, "display")
        if person.seat not in waiting:
            ui.canvas.sprite("tokens/check", square((box.centerx, box.y + 76), 52))
            ui.canvas.text(ui.say("count.tapped"), part(box, 6, 106, box.w - 12, 26), 16, FADED, "bold", "centre")
            continue
        for line, (letter, label) in enumerate(zip(SEAT_KEYS[person.seat - 1], labels, strict=True)):
            cap = part(box, 10, 50 + 43 * line, 36, 36)
            ui.canvas.plate(cap.move(0, 3), "#8a7a5c", radius=6)
            ui.canvas.plate(cap, PAPER, INK, 1.5, 6)
            ui.canvas.text(letter, cap, 20, INK, "display", "centre")
            ui.canvas.text(label, FRect(cap.right + 8, cap.y, box.w - 58, cap.h), 17, PAPER, "bold")


def _draw_pause(ui: Ui, people: Sequence[Person], speak: Callable[[int], object]) -> None:
    ui.canvas.text(ui.say("pause.who"), part(TRAY, 16, 6, TRAY.w - 32, 28), 16, FADED, align="centre")
    for person, box in zip(people, row((TRAY.centerx, TRAY.y + 122), len(people), 160, 42, 7), strict=True):
        ui.canvas.sprite(person.portrait, around((box.centerx, box.y - 31), 60, 66))
        ui.button(f"speak:{person.seat}", box, person.name, partial(speak, person.seat))
