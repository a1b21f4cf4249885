"""Keys by their place on the keyboard, and what the layout in use prints there."""

from functools import cache

import pygame
from pygame.event import Event

from game.store.seat_keys import NAMES

MODIFIER_PLACES = {*range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1), pygame.KSCAN_CAPSLOCK, pygame.KSCAN_NUMLOCK}
_US_SIGNS = {"Minus": "-", "Equals": "=", "LeftBracket": "[", "RightBracket": "]", "Backslash": "\\", "Semicolon": ";"}
_US_SIGNS |= {"Quote": "'", "Backquote": "`", "Comma": ",", "Period": ".", "Slash": "/", "Star": "*", "Plus": "+"}
_US_SIGNS |= {"ExtraBackslash": "\\"}
_LATIN = [*range(0x21, 0x7F), *range(0xA1, 0x180)]
# pygame has no other way from a symbol to its place: indexed by a key, this gives the item at that key's place.
_PLACE_BY_SYMBOL = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]


def place_of(event: Event) -> int:
    """An on-screen keyboard may give only the symbol."""
    return int(getattr(event, "scancode", 0) or _PLACE_BY_SYMBOL[event.key])


def key_label(place: int) -> str:
    """Where a layout is not Latin, and on the digits, the key bears its US sign as well, and that is the one given."""
    name = NAMES[place]
    if name.startswith("Num"):
        return f"Num {_US_SIGNS.get(name[3:], name[3:])}"
    printed = "" if name.isdigit() else layout().get(place, "")
    return printed.upper() if len(printed.upper()) == 1 else printed or _US_SIGNS.get(name, name)


@cache
def layout() -> dict[int, str]:
    """The Latin sign at each place. The cache is cleared when the layout changes."""
    return {_PLACE_BY_SYMBOL[code]: chr(code) for code in _LATIN}
