"""What the tray shows while several people share the screen: the curtain, the count of three and the pause."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame.event import Event

from game.ui.canvas import around, part, row, square
from game.ui.controls import Action
from game.ui.tables.board import TRAY
from game.ui.theme import FADED, GOLD, INK, PAPER
from game.ui.widgets import Ui

# Two neighbouring keys for each seat, spread out so that six hands fit on one keyboard.
SEAT_KEYS = ("QW", "XC", "RT", "BN", "UI", "KL")


class Person(NamedTuple):
    seat: int
    name: str
    portrait: str


def tapped(event: Event) -> tuple[int, int] | None:
    """The seat whose key this is, and which of its two."""
    for seat, pair in enumerate(SEAT_KEYS, 1):
        for which, letter in enumerate(pair):
            if event.key == ord(letter.lower()):
                return seat, which
    return None


def draw_curtain(ui: Ui, person: Person, lift: Action) -> None:
    ui.canvas.sprite("curtain", TRAY)
    ui.canvas.sprite(person.portrait, part(TRAY, 70, 14, 130, 130))
    board = part(TRAY, 220, 34, 430, 96)
    ui.canvas.plate(board, INK, GOLD, radius=12)
    ui.canvas.text(ui.say("curtain.pass-to"), part(board, 10, 6, 410, 28), 19, PAPER, "bold", "centre")
    ui.canvas.text(person.name, part(board, 10, 34, 410, 54), 40, GOLD, "display", "centre")
    ui.button("lift", part(TRAY, 680, 52, 280, 60), ui.say("curtain.lift"), lift, "main", "eye", lead=True, size=20)


def draw_gathering(ui: Ui, go_on: Action) -> None:
    ui.canvas.sprite("curtain", TRAY)
    board = part(TRAY, 70, 34, 580, 96)
    ui.canvas.plate(board, INK, GOLD, radius=12)
    ui.canvas.text(ui.say("curtain.all-look"), board.inflate(-20, -20), 40, GOLD, "display", "centre")
    label = ui.say("curtain.watching")
    ui.button("watching", part(TRAY, 680, 52, 280, 60), label, go_on, "main", "play", lead=True, size=20)


def draw_count(ui: Ui, people: Sequence[Person], labels: Sequence[str], waiting: Sequence[int]) -> None:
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


def draw_pause(ui: Ui, people: Sequence[Person], speak: Callable[[int], object]) -> None:
    ui.canvas.text(ui.say("pause.who"), part(TRAY, 16, 6, TRAY.w - 32, 28), 16, FADED, align="centre")
    for person, box in zip(people, row((TRAY.centerx, TRAY.y + 122), len(people), 160, 42, 7), strict=True):
        ui.canvas.sprite(person.portrait, around((box.centerx, box.y - 31), 60, 66))
        ui.button(f"speak:{person.seat}", box, person.name, partial(speak, person.seat))
