"""What the network cannot see of a game with expansions. Each term adds its own weight to the log odds.

A term is a name, such as `law/laid/knife`, and is listed as often as it counts. One with no weight counts for nothing.
"""

from collections.abc import Sequence
from functools import lru_cache

from game.bang.bots.likeness import KNOWN
from game.bang.engine.ruleset import RuleSet
from game.bang.engine.seat import DEPUTY, SHERIFF
from game.bang.sets import EXPANSIONS

Terms = tuple[str, ...]
# Not a term: what the votes of the network's last units are multiplied by. `trust/N` adds to it for one unit.
TRUST = "trust"
WHOLE = 1000  # a weight of 1, in the file
_MOST_CARDS = 8
_LATE = 10  # with fewer events to come, each one brings the last nearer


@lru_cache(maxsize=16)
def apply_to(rules: RuleSet) -> bool:
    """They are learnt from the expansions, and say nothing of a game that has none of them."""
    return any(box in rules.sets for box in EXPANSIONS.values())


def of_seat(
    rules: RuleSet, role: str, character: str, life: int, hand: Sequence[str], table: Sequence[str], owed: int
) -> Terms:
    side, part = ("law", role) if role in (SHERIFF, DEPUTY) else ("gang", "gang")
    cards = min(len(hand) + owed + sum(card in rules.uses for card in table), _MOST_CARDS)
    return (
        *(f"{part}/life/{life}", f"{side}/is/{character}", f"{role}/as/{character}"),
        *(f"{part}/life", f"{side}/life of/{character}") * life,
        *(f"{part}/card", f"{side}/card of/{character}") * cards,
        *(f"{side}/owed",) * min(owed, _MOST_CARDS),
        *(f"{side}/holds/{rules.card[card].name}" for card in hand),
        *(f"{side}/laid/{rules.card[card].name}" for card in table),
    )


def of_player(rules: RuleSet, cards: Sequence[str], ready: Sequence[str]) -> Terms:
    """A lawman's new cards are worth more while he may still play them than once he has ended his turn with them."""
    names = [rules.card[card].name for card in cards]
    return (
        *(f"law/may play/{name}" for name in names if name not in KNOWN.kinds),
        *(f"law/may use/{rules.card[card].name}" for card in ready),
    )


@lru_cache(maxsize=256)
def of_scene(rules: RuleSet, phase: int, gang: int, events_left: int, ghost_owed: int) -> Terms:
    sets = [box.name for box in rules.sets]
    return (
        *(f"phase/{phase}", f"gang/size/{gang}", *(f"set/{name}" for name in sets)),
        *[f"set/{name}/gang" for name in sets] * gang,
        *[f"events left/{count}" for count in range(events_left, _LATE)] * bool(rules.events),
        *("ghost/owed",) * ghost_owed,
    )


@lru_cache(maxsize=1024)
def of_event(when: str, event: str | None, dead: int, answers: int, others: int, life: int) -> Terms:
    """`dead` counts the gang's dead. The rest are the Sheriff's answers, other cards and life."""
    if event is None:
        return ()
    name = f"{when}/{event}"
    return (
        name,
        *(f"{name}/dead",) * dead,
        *(f"{name}/answer",) * min(answers, 3),
        *(f"{name}/other card",) * min(others, _MOST_CARDS),
        *(f"{name}/peril",) * max(3 - life, 0),
    )
