"""Turns the system's keys, mouse and wheel into named actions, and tells which presses belong to one run."""

from collections.abc import Callable
from itertools import count
from math import dist
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.ui.kit.actions import DIRECTIONS, REPEATING, Action, Command, command_for
from game.ui.kit.canvas import Point
from game.ui.kit.controls import DOUBLE_CLICK
from game.ui.kit.keyboard import layout, place_of

RUN_GAP = 0.8  # presses of one key, or clicks in one place, are a run if each comes this soon after the last
ONE_PLACE = 40
_GESTURE_GAP = 0.3  # a touchpad sends dozens of events for one swipe
_RETURNING = 0.3  # the click that brings the window back may arrive just after the focus does
_AIMING = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS}
_Pressed = Action | int | Point  # a key by its meaning, a seat's key by its place, or where the pointer is


class Key(NamedTuple):
    command: Command
    run: int = 0


class PointerMove(NamedTuple):
    point: Point


class PointerDown(NamedTuple):
    point: Point
    run: int


class PointerUp(NamedTuple):
    point: Point


class Scroll(NamedTuple):
    lines: int  # up is positive
    begins: bool  # whether it is the first of a swipe, or of a turn of the wheel


class FocusLost(NamedTuple):
    pass


Signal = Key | PointerMove | PointerDown | PointerUp | Scroll | FocusLost


class Input:
    def __init__(self, to_stage: Callable[[Point], Point], takes_key: Callable[[int], bool]) -> None:
        self._to_stage, self._takes_key = to_stage, takes_key
        self.away = False  # another window has the focus
        self._held: set[int] = set()
        self._pasting = False
        self._returned = self._clicked_back = self._scrolled = float("-inf")
        self._runs = count(1)
        self._presses: dict[_Pressed, tuple[float, int]] = {}  # when each was last, and in which run

    def read(self, event: Event, now: float) -> Signal | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return PointerMove(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN:
                return self._button(event, now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return PointerUp(self._to_stage(event.pos))
            case pygame.MOUSEWHEEL if abs(event.y) > abs(getattr(event, "x", 0)):
                begins, self._scrolled = now - self._scrolled > _GESTURE_GAP, now
                return Scroll(event.y, begins)
            case pygame.KEYDOWN:
                return self._key(event, now)
            case pygame.KEYUP:
                self._held.discard(_place(event))
                self._pasting = False
            case pygame.TEXTINPUT if event.text and not self._pasting:
                return Key(Command(Action.TYPE, event.text))
            case pygame.KEYMAPCHANGED:
                layout.cache_clear()
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._pasting, self.away = False, True
                return FocusLost()
            case pygame.WINDOWFOCUSGAINED if self.away:
                self.away, self._returned = False, now
        return None

    def _button(self, event: Event, now: float) -> Signal | None:
        if self.away or now - self._returned < _RETURNING:
            self.away, self._returned, self._clicked_back = False, float("-inf"), now
            return None
        if now - self._clicked_back < DOUBLE_CLICK:
            return None
        if event.button == pygame.BUTTON_RIGHT:
            return Key(Command(Action.BACK))
        point = self._to_stage(event.pos)
        return PointerDown(point, self._run_of(point, now)) if event.button == pygame.BUTTON_LEFT else None

    def _key(self, event: Event, now: float) -> Key | None:
        held = _place(event) in self._held
        self._held.add(_place(event))
        command = command_for(event, self._takes_key(place_of(event)))
        self._pasting = bool(command and command.action == Action.PASTE)  # X11 may send the V as text too
        if command is None or (held and command.action not in REPEATING):
            return None
        if command.action in _AIMING:
            self._presses.pop(Action.CHOOSE, None)  # the next Enter is meant for something else
        return Key(command, self._run_of(command.place if command.action == Action.TAP else command.action, now))

    def _run_of(self, what: _Pressed, now: float) -> int:
        """Each key and each place has its own run, which goes on whatever else is pressed meanwhile."""
        self._presses = {other: last for other, last in self._presses.items() if now - last[0] <= RUN_GAP}
        same = [self._presses.pop(other) for other in list(self._presses) if _is_same(what, other)]
        run = same[0][1] if same else next(self._runs)
        self._presses[what] = now, run
        return run


def _is_same(one: _Pressed, other: _Pressed) -> bool:
    return dist(one, other) <= ONE_PLACE if isinstance(one, tuple) and isinstance(other, tuple) else one == other


def _place(event: Event) -> int:
    """The same for a key's press and its release, whatever the layout or the modifiers do meanwhile."""
    return int(getattr(event, "scancode", 0) or -event.key)
