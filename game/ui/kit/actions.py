"""What the keys mean. Scenes and controls are given these, and never a key."""

import sys
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.store.seat_keys import NAMES
from game.ui.kit.keyboard import MODIFIER_PLACES, place_of

COMMAND_KEY = "Cmd" if sys.platform == "darwin" else "Ctrl"


class Action(Enum):
    CHOOSE = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    STEP_BACK = auto()
    STEP_FORWARD = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    END_TURN = auto()
    TAP = auto()
    HELP = auto()
    FULL_SCREEN = auto()
    TYPE = auto()
    ERASE = auto()
    ERASE_ALL = auto()
    PASTE = auto()


class Command(NamedTuple):
    action: Action
    text: str = ""  # what is typed; for CHOOSE a space, if it came from the space bar
    place: int = 0  # for TAP, where the key is on the keyboard


DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
# Holding any other key is one press.
REPEATING = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.PAGE_UP, Action.PAGE_DOWN, Action.ERASE}
REPEATING |= {Action.STEP_BACK, Action.STEP_FORWARD, Action.UNDO, Action.REDO}

_MODIFIERS = {
    "command": pygame.KMOD_CTRL | pygame.KMOD_GUI,
    "alt": pygame.KMOD_ALT | pygame.KMOD_MODE,  # Windows reports AltGr as Ctrl+Alt, and AltGr+V is how Czechs type @
    "shift": pygame.KMOD_SHIFT,
}
_BINDINGS = {
    "": {
        pygame.K_RETURN: Action.CHOOSE,
        pygame.K_KP_ENTER: Action.CHOOSE,
        pygame.K_SPACE: Action.CHOOSE,
        pygame.K_ESCAPE: Action.BACK,
        pygame.K_LEFT: Action.LEFT,
        pygame.K_RIGHT: Action.RIGHT,
        pygame.K_UP: Action.UP,
        pygame.K_DOWN: Action.DOWN,
        pygame.K_TAB: Action.NEXT,
        pygame.K_PAGEUP: Action.PAGE_UP,
        pygame.K_PAGEDOWN: Action.PAGE_DOWN,
        pygame.K_HOME: Action.FIRST,
        pygame.K_END: Action.LAST,
        pygame.K_COMMA: Action.STEP_BACK,
        pygame.K_PERIOD: Action.STEP_FORWARD,
        pygame.K_h: Action.HINT,
        pygame.K_e: Action.END_TURN,
        pygame.K_F1: Action.HELP,
        pygame.K_F11: Action.FULL_SCREEN,
        pygame.K_BACKSPACE: Action.ERASE,
    },
    "shift": {pygame.K_TAB: Action.PREVIOUS, pygame.K_INSERT: Action.PASTE, pygame.K_BACKSPACE: Action.ERASE},
    "alt": {pygame.K_RETURN: Action.FULL_SCREEN, pygame.K_KP_ENTER: Action.FULL_SCREEN},
    "command": {
        pygame.K_z: Action.UNDO,
        pygame.K_y: Action.REDO,
        pygame.K_v: Action.PASTE,
        pygame.K_BACKSPACE: Action.ERASE_ALL,
    },
    "command+shift": {pygame.K_z: Action.REDO, pygame.K_v: Action.PASTE},
}
_STEPS_BY_SYMBOL = {",": Action.STEP_BACK, ".": Action.STEP_FORWARD}
_STEPS_BY_PLACE = {pygame.KSCAN_COMMA: Action.STEP_BACK, pygame.KSCAN_PERIOD: Action.STEP_FORWARD}


def command_for(event: Event, taken: bool = False) -> Command | None:
    """A key with another modifier is not that key. One that a scene has `taken` is a tap, whatever else it means."""
    held = "+".join(name for name, mask in _MODIFIERS.items() if event.mod & mask)
    key, place = _latin_key(event), place_of(event)
    if taken and (not held or place in MODIFIER_PLACES):
        return Command(Action.TAP, place=place)
    if held in ("", "shift") and (step := _STEPS_BY_SYMBOL.get(getattr(event, "unicode", ""))):
        return Command(step)  # on a French keyboard the full stop needs Shift
    if action := _BINDINGS.get(held, {}).get(key):
        return Command(action, " " if key == pygame.K_SPACE else "")
    if held:
        return None
    step = None if pygame.K_a <= key <= pygame.K_z else _STEPS_BY_PLACE.get(getattr(event, "scancode", 0))
    if step:
        return Command(step)
    return Command(Action.TAP, place=place) if place in NAMES else None


def _latin_key(event: Event) -> int:
    """A Cyrillic layout gives other letters, so there a key's place counts."""
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    if event.key == pygame.K_KP0 and not event.mod & pygame.KMOD_NUM:
        return pygame.K_INSERT
    return int(pygame.K_a + place if not 0 < event.key <= 127 and 0 <= place < 26 else event.key)
