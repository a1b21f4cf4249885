"""Text that comes from outside: typed, pasted or read from a file."""

import unicodedata

import pygame
from pygame.event import Event

_LONGEST_PASTE = 10_000  # far more than any field takes, so the rest need not be looked at


def is_paste(event: Event) -> bool:
    """Ctrl+V, Cmd+V or Shift+Insert, of a key that has been through `in_latin`."""
    if event.type != pygame.KEYDOWN or event.mod & pygame.KMOD_ALT:
        return False  # Windows reports AltGr as Ctrl+Alt, and AltGr+V is how Czechs type @
    if event.key == pygame.K_INSERT or (event.key == pygame.K_KP0 and not event.mod & pygame.KMOD_NUM):
        return bool(event.mod & pygame.KMOD_SHIFT)
    return event.key == pygame.K_v and bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))


def clipboard_text() -> str:
    """Nothing if it holds no text."""
    try:
        return one_line(pygame.scrap.get_text()[:_LONGEST_PASTE])
    except (pygame.error, UnicodeError):
        return ""


def one_line(text: str) -> str:
    """With accents joined to their letters, no invisible marks, and single spaces between the words."""
    stand_ins = {"Cc": " ", "Cf": ""}  # for control and formatting characters
    visible = "".join(stand_ins.get(unicodedata.category(letter), letter) for letter in text)
    return " ".join(unicodedata.normalize("NFC", visible).split())
