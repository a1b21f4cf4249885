"""A move, parsed once: `VERB CARD at SEAT take WHAT`, of which only the verb is always there.

Only legal moves come here, so the caches stay small.
"""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

HAND = "hand"  # as WHAT: a card of the target's hand, picked by chance


class Move(Struct, frozen=True, gc=False):
    text: str
    verb: str
    card: str = ""  # or whatever else the verb names, such as the character of a pick
    target: int = 0
    what: str = ""
    lowest: bool = False  # of two identical cards in a hand. Words always mean the upper one.


@cache
def parse(text: str) -> Move:
    verb, *words = text.split()
    card = words.pop(0) if words and words[0] != "at" and not words[0].isdigit() else ""
    target = next((int(word) for word in words if word.isdigit()), 0)
    return Move(text, verb, card, target, words[-1] if "take" in words else "")


@cache
def move(verb: str, card: str = "", target: int = 0, what: str = "") -> Move:
    return parse(" ".join(filter(None, (verb, card, f"at {target}" if target else "", what and f"take {what}"))))


@cache
def at_each(verb: str, card: str, targets: tuple[int, ...]) -> tuple[Move, ...]:
    return tuple(move(verb, card, target) for target in targets)


def lowest(chosen: Move) -> Move:
    return replace(chosen, lowest=True)


END, PASS, DRAW = parse("end"), parse("pass"), parse("draw")
