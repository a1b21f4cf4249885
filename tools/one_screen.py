"""The screens that a group meets in Ca$h 'n Gun$, some of which pass by themselves, for the tour."""

from collections.abc import Iterator, Sequence

import pygame

from game.cash.catalog import POWERS
from game.core.table import Player, Table
from game.games import new_match
from tools.simulated_user import SimulatedUser


def stops(you: SimulatedUser, names: Sequence[str]) -> Iterator[str]:
    """It leaves the keys as it found them."""
    players = [Player(name) for name in names]
    for first, boxed in ((0, False), (len(POWERS) - len(names), True)):
        seats = [{"power": power, "cop": not n} for n, power in enumerate(POWERS[first : first + len(names)])]
        table = Table(game="cash", options={"boxed": boxed}, position={"seats": seats}, players=players)
        you.sit(new_match(table))
        for seat in range(1, len(names) + 1):
            you.table.hand_over.behind_curtain = seat
            you.wait(0)
            yield "briefing"
    you.table.cover()
    you.app.draw(always=True)
    yield "welcome"
    yield from _keys(you)
    yield from _lesson(you)
    you.choose("try-keys", "usual-keys")


def _keys(you: SimulatedUser) -> Iterator[str]:
    you.choose("try-keys")
    yield "keys"
    you.choose("key:1:0")
    you.tap(2, 0)
    yield "keys-clash"
    you.press(pygame.K_KP_8)
    you.tap(1, 1)
    yield "keys-tried"
    you.choose("done")


def _lesson(you: SimulatedUser) -> Iterator[str]:
    you.choose("group-lesson")
    yield "group-curtain"
    you.choose("lift")
    yield "group-visit"
    you.choose("load click")
    you.choose("seat:3", settle=False)
    you.wait(0.25)
    yield "leaving"
    you.choose("done", settle=False)
    you.wait(0.25)
    yield "gather"
    you.settle()
    you.tap(1, 0)
    you.idle(4)
    yield "group-keys"
    for seat in you.table.hand_over.counted():
        you.tap(seat, seat == 2)
    you.settle()
    yield "group-powers"
    you.choose("speak:1")
    yield "group-powers-curtain"
    you.choose("lift")
    you.choose("share", settle=False)
    yield "leaving-tough"
    you.settle()
    yield "heard"
    you.choose("carry-on")
    yield "group-telephone"
    you.take_turn(lambda moves: moves[0])
    yield "group-early"
    you.choose("next")
    yield "group-boxed"
    you.choose("next", "ok")
