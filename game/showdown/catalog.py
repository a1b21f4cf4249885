"""The four cards, read from data/."""

from collections.abc import Iterable

import msgspec

from game.core.resources import load_data

FULL_ENERGY = 10
ROBOTS = ("teal", "magenta")
# The ladder, from the weakest. Each is a bot of its own, which stored games name.
RIVALS = ("pail", "brisket", "widow", "grudge", "undertaker")


class Card(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    energy: int = 0
    stops: bool = False


CARDS = msgspec.convert(load_data("showdown/cards"), dict[str, Card])
CARD_ORDER = tuple(CARDS)


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=CARD_ORDER.index))


def charged(energy: int, card: str) -> int:
    """The flipper's energy after a card. Nothing revives a robot that has none."""
    return energy and max(0, min(FULL_ENERGY, energy + CARDS[card].energy))
