"""The games on offer."""

from game.bang.setup import RULES as BANG
from game.cash.setup import RULES as CASH
from game.core.rules import Rules
from game.showdown.setup import RULES as SHOWDOWN

GAMES: dict[str, Rules] = {rules.name: rules for rules in (BANG, SHOWDOWN, CASH)}
