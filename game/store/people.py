"""Knowing a person again by name: whose result a game is, and which portrait is theirs."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from game.core.cast import PORTRAITS
from game.core.table import Player
from game.store.settings import Settings
from game.store.summary import Summary

_ACCENTS = re.compile("[\u0300-\u0305\u0307-\u036f]")  # all but the breve, since й is no kind of и
_MOST_REGULARS = 100


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for two names that differ only in capitals, accents, spaces or invisible marks."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return " ".join("".join(c for c in _ACCENTS.sub("", letters) if unicodedata.category(c) != "Cf").split())


def person_key(player: Player) -> str:
    """Empty for a bot, and for a person with no name."""
    return "" if player.bot else name_key(player.name)


def credited(game: Summary) -> list[Player]:
    """Whose result each seat's is: whoever sat there for the most moves, and of equals the later."""
    if not game.changes:
        return game.players
    holders = []
    for seat, last in enumerate(game.players, 1):
        spells = [(change.was, change.after) for change in game.changes if change.seat == seat]
        sitters: dict[tuple[bool, str], Player] = {}
        moves: Counter[tuple[bool, str]] = Counter()
        since = 0
        for player, until in [*spells, (last, game.moves)]:
            key = player.bot is None, person_key(player)
            sitters.pop(key, None)
            sitters[key], moves[key], since = player, moves[key] + until - since, until
        holders.append(sitters[max(reversed(sitters), key=moves.__getitem__)])
    return holders


def portrait_of(settings: Settings, name: str) -> str:
    """Empty unless they have chosen one that this release has."""
    key = name_key(name)
    chosen = (regular.portrait for regular in settings.regulars if key and name_key(regular.name) == key)
    return next((portrait for portrait in chosen if portrait in PORTRAITS), "")


def keep_portraits(settings: Settings, people: Iterable[Player]) -> None:
    """One with no portrait goes back to the seat's own."""
    chosen = {key: person for person in people if (key := person_key(person))}
    others = [regular for regular in settings.regulars if name_key(regular.name) not in chosen]
    settings.regulars = [*others, *(person for person in chosen.values() if person.portrait)][-_MOST_REGULARS:]
