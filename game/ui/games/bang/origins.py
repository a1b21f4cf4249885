"""The name of the set that each piece comes from, in the rule book's order."""

from game.bang.sets import CATALOG
from game.ui.kit.words import Words


def of_cards(say: Words) -> list[str]:
    return [say(f"set.{box.name}") for box in CATALOG.sets for _ in box.kinds]


def of_characters(say: Words) -> list[str]:
    return [say(f"set.{box.name}") for box in CATALOG.sets for _ in box.characters]


def of_events(say: Words) -> list[str]:
    return [say(f"set.{box.name}") for box in CATALOG.sets for _ in box.events]
