"""Every word on the screen, from the language files."""

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from game.core.resources import load_yaml
from game.ui.kit.folders import language_files

# Each under its own name, so that it can be found from any other.
LANGUAGES = {"en": "English", "cs": "Čeština", "it": "Italiano", "ru": "Русский"}
PLURAL_FORMS = {"one", "few", "many", "other"}

Phrase = str | dict[str, str]


def phrases(language: str) -> dict[str, Phrase]:
    return _read(tuple(language_files(language)))


@cache
def _read(files: tuple[Path, ...]) -> dict[str, Phrase]:
    flat: dict[str, Phrase] = {}

    def gather(prefix: str, section: dict[Any, Any]) -> None:
        for key, value in section.items():
            if isinstance(value, dict) and not value.keys() <= PLURAL_FORMS:
                gather(f"{prefix}{key}.", value)
            else:
                flat[f"{prefix}{key}"] = value

    for path in files:
        gather("", load_yaml(path))
    return flat


def plural_form(language: str, count: int) -> str:
    if language == "ru":
        last = 0 if 11 <= count % 100 <= 14 else count % 10
        return "one" if last == 1 else "few" if 2 <= last <= 4 else "many"
    if count == 1:
        return "one"
    return "few" if language == "cs" and 2 <= count <= 4 else "other"


def system_language() -> str:
    """The first of the user's languages that we have."""
    for name in _system_locales():
        if (code := re.split("[-_.@]", name)[0].lower()) in LANGUAGES:
            return code
    return "en"


def _system_locales() -> list[str]:
    names = os.environ.get("LANGUAGE", "").split(":")
    names += [os.environ[key] for key in ("LC_ALL", "LC_MESSAGES", "LANG") if os.environ.get(key)][:1]
    if not any(names):
        # Windows and a macOS shell set no such variables.
        from pygame.system import get_pref_locales

        names = [entry["language"] for entry in get_pref_locales()]
    return names


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._phrases = phrases(language)

    def __call__(self, key: str, /, **args: Any) -> str:
        """The phrase with its blanks filled. `count` picks the plural. What fills a blank is never read as markup."""
        phrase = self._phrases[key]
        if isinstance(phrase, dict):
            phrase = phrase[plural_form(self.language, args["count"])]
        text = phrase.format_map(args)
        # A name such as BANG! ends a sentence by itself.
        return text[:-1] if phrase.endswith("}.") and text.endswith("!.") else text

    def has(self, key: str) -> bool:
        return key in self._phrases

    def sections(self, prefix: str) -> list[str]:
        """The keys under a heading, in the file's order."""
        return [key for key in self._phrases if key.startswith(f"{prefix}.")]

    def money(self, thousands: int) -> str:
        amount = self("money.thousands", amount=abs(thousands)) if thousands else self("money.none")
        return f"−{amount}" if thousands < 0 else amount

    def percent(self, share: float) -> str:
        return self("percent", amount=round(share * 100))

    def listed(self, items: Iterable[str]) -> str:
        *most, last = list(items) or [""]
        return self("and", most=", ".join(most), last=last) if most else last
