"""People's names, as a table can show them."""

from functools import lru_cache

from game.ui.kit.glyphs import can_draw
from game.ui.kit.text_entry import one_line
from game.ui.kit.words import Words

LONGEST_NAME = 12


@lru_cache(maxsize=32)
def short_name(name: str) -> str:
    """Or "" if it cannot be drawn. One from a file may be any length, and hold anything."""
    name = one_line(name)
    if not can_draw(name):
        return ""
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def name_objection(say: Words, name: str) -> str:
    """Why a field may not hold it."""
    if not can_draw(name):
        return say("typing.cannot-draw")
    return say("typing.too-long", most=LONGEST_NAME) if len(name) > LONGEST_NAME else ""
