"""Text that comes from outside: typed, pasted or read from a file."""

import unicodedata

import pygame

_LONGEST_PASTE = 10_000  # far more than any field takes, so the rest need not be looked at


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
