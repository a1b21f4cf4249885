"""A date that is set by hand, and the tour's walk through the deal of the day."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import cache
from random import Random
from types import ModuleType
from typing import Self

import pygame

from game.bang.ladder import DAILY
from game.core.match import Match
from game.core.table import Record, Table
from game.games import new_match
from game.store import identity
from tools.simulated_user import SimulatedUser

_MAY = date(2021, 5, 1)  # its calendar has six rows


@dataclass
class WallClock:
    now: datetime


@contextmanager
def wall_clock(now: datetime) -> Iterator[WallClock]:
    """The program's date and time are the clock's, which stands still until it is set."""
    clock = WallClock(now)

    class Stopped(datetime):
        @classmethod
        def now(cls, tz: tzinfo | None = None) -> Self:
            return cls.combine(clock.now.date(), clock.now.time())

    with _replaced(identity, "datetime", Stopped):
        yield clock


@cache
def easy_moves(day: date) -> tuple[str, ...]:
    """The `easy` bot's whole game of the day's deal."""
    match, luck = new_match(DAILY.table(day)), Random(0)
    while (seat := match.game.to_act) is not None:
        match.play(match.rules.bot("easy")(match.game.view(seat), luck))
    return tuple(match.table.moves)


def walk(you: SimulatedUser) -> Iterator[str]:
    app, home = you.app, you.app.home

    def look_at(number: int) -> None:
        app.go.deal_of_the_day("bang", _MAY.replace(day=number))
        you.settle()

    with wall_clock(datetime(2021, 5, 29, 20)):
        look_at(29)
        yield "daily-new"
        for number in (17, 18, 19, 25, 26):
            home.finish(_played(number))
        home.finish(_played(27, helped=True))
        home.finish(_played(24, on=28, helped=True))
        home.finish(_played(24, on=29))
        home.give_up_match(new_match(_begun(20)))
        old = _begun(28)
        old.options = dict(DAILY.plain.options)
        home.save(begun := new_match(old))
        stops = {29: "today", 28: "begun-before-the-twists", 30: "to-come", 21: "missed", 24: "practice", 18: "won"}
        for number, stop in {**dict.fromkeys((10, 11, 12, 13), "twist"), **stops}.items():
            look_at(number)
            yield f"daily-{stop}"
        you.choose("copy")
        yield "daily-copied"
        with _replaced(pygame.scrap, "put_text", _no_clipboard):
            you.choose("copy")
        yield "daily-not-copied"
        you.choose("watch-coach", "last", settle=False)  # to settle would be to wait for its review
        yield "daily-coach"
        you.sit(new_match(_begun(29)))
        you.choose("hint")
        yield "daily-first-help"
        app.go.saloon()
        home.give_up_saved(next(save for save in home.on_offer if save.id == begun.table.record.id))


def _begun(number: int, on: int = 0, helped: bool = False) -> Table:
    table, started = DAILY.table(_MAY.replace(day=number)), f"{_MAY.replace(day=on or number)}T12:00:00"
    table.record = Record(started=started, daily=table.record.daily, undone=helped, hinted=helped, seen=helped)
    return table


def _played(number: int, on: int = 0, helped: bool = False) -> Match:
    table = _begun(number, on, helped)
    table.moves = list(easy_moves(_MAY.replace(day=number)))
    return new_match(table)


def _no_clipboard(_: str) -> None:
    raise pygame.error


@contextmanager
def _replaced(module: ModuleType, name: str, stand_in: object) -> Iterator[None]:
    """Importing unittest.mock for this would add 4 MiB to what the memory benchmark reads."""
    real = getattr(module, name)
    setattr(module, name, stand_in)
    try:
        yield
    finally:
        setattr(module, name, real)
