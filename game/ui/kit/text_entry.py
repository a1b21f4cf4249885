"""Text that comes from outside: typed, pasted or read from a file. Also the way out by the clipboard."""

import unicodedata

import pygame

_LONGEST_PASTE = 10_000  # far more than any field takes, so the rest need not be looked at


def clipboard_text() -> str:
    """Nothing if it holds no text."""
    try:
        return one_line(pygame.scrap.get_text()[:_LONGEST_PASTE])
    except (pygame.error, UnicodeError):
        return ""


def copy_to_clipboard(text: str) -> bool:
    """Returns whether the clipboard now holds it."""
    try:
        pygame.scrap.put_text(text)
        return pygame.scrap.get_text() == text
    except (pygame.error, UnicodeError):
        return False


def one_line(text: str) -> str:
    """With accents joined to their letters, no invisible marks, and single spaces between the words."""
    stand_ins = {"Cc": " ", "Cf": ""}  # for control and formatting characters
    visible = "".join(stand_ins.get(unicodedata.category(letter), letter) for letter in text)
    return " ".join(unicodedata.normalize("NFC", visible).split())
