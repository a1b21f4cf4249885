"""The sets that a table can play with. Each is one module here and one file in data/bang/."""

from collections.abc import Iterable
from functools import cache

from game.bang.engine.ruleset import CardSet, RuleSet
from game.bang.sets.base import BASE
from game.bang.sets.dodge_city import DODGE_CITY
from game.bang.sets.fistful import FISTFUL
from game.bang.sets.high_noon import HIGH_NOON

# By the name of the option that switches each on, in the order that their cards join the deck.
EXPANSIONS: dict[str, CardSet] = {box.name: box for box in (DODGE_CITY, HIGH_NOON, FISTFUL)}


def rule_set(expansions: Iterable[str] = ()) -> RuleSet:
    return _rule_set(frozenset(expansions))


@cache
def _rule_set(expansions: frozenset[str]) -> RuleSet:
    return RuleSet(BASE, *(box for name, box in EXPANSIONS.items() if name in expansions))


# Every piece there is, for what shows pieces with no table, as the rule book does.
CATALOG = rule_set(EXPANSIONS)
