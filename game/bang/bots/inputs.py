"""The value network's inputs. Each is a small whole number, and is listed with the most that the network tells apart.

features.py fills them in this order. The network's file names its rows, so a new input counts for nothing until it has
been trained.
"""

from game.bang.bots.purposes import Purpose
from game.bang.engine.ruleset import RuleSet

CHARACTER = "character"
_MOST_HELD = {"bang": 6, "missed": 4, "beer": 3, "panic": 2, "cat-balou": 2, "duel": 2, "indians": 2, "jail": 2}

# One seat's own cards and life. Its character comes before these, and how many it holds of each name after them.
_KIT = {
    "life": 5,
    "wounds": 4,
    "cards": 10,
    "cards over the limit": 5,
    "cards owed": 5,
    "reach over 1": 4,
    "volcanic": 1,
    "barrels": 2,
    "mustangs": 2,
    "scopes": 2,
    "jail": 1,
    "dynamite": 1,
    "cards laid": 4,
    "shots": 5,
}

_TO_A_LAWMAN = {
    "place": 5,
    "plays first": 1,
    "distance": 4,
    "in his reach": 1,
    "in reach of a gun he holds": 1,
    "falls short by": 3,
    "can rob him": 1,
    "shots at him": 5,
    "loses his duel": 1,
}
# How a gang seat stands to the Sheriff, to the Deputy, and to whichever of them plays now or next.
STANCE = {
    "renegade": 1,
    "wait": 7,
    **{f"{slot} ({lawman})": most for lawman in ("sheriff", "deputy") for slot, most in _TO_A_LAWMAN.items()},
    "shots coming": 4,
    "wounds coming": 4,
    "doomed": 1,
}

_OF_A_LAWMAN = {"wait": 7, "shots faced": 6, "wounds faced": 5, "peril": 7}
SCENE = {
    "phase": 9,
    "shopping": 1,
    "outlaws": 3,
    "renegade": 1,
    "place": 5,
    "sheriff first": 1,
    **{f"{slot} ({lawman})": most for lawman in ("sheriff", "deputy") for slot, most in _OF_A_LAWMAN.items()},
}

# What is left in the deck, which anyone can count. The last six are shares, in 24ths.
DECK_GROUPS = (
    (Purpose.LIMITED_SHOT,),
    (Purpose.ANSWER,),
    (Purpose.DRINK, Purpose.HEAL, Purpose.HEAL_ALL),
    (Purpose.STEAL, Purpose.BURN),
    (Purpose.DUEL, Purpose.SHOT, Purpose.DEMAND_ALL, Purpose.SHOOT_ALL),
    (Purpose.DRAW,),
)
OUTLOOK = {"deck": 14, "night in": 15, "bangs": 10, "misses": 6, "drinks": 4, "thefts": 5, "fights": 4, "draws": 3}


def parts(rules: RuleSet) -> dict[str, dict[str, int]]:
    """The first four are what every gang seat is seen against; the last two are read once for each gang seat."""
    held = {f"{name} held": _MOST_HELD.get(name, 1) for name in rules.kinds}
    kit = {CHARACTER: len(rules.characters), **_KIT, **held}
    return {"scene": SCENE, "outlook": OUTLOOK, "sheriff": kit, "deputy": kit, "gang": kit, "stance": STANCE}


def row_names(rules: RuleSet, part: str, slot: str) -> list[str]:
    """As the network's file has them, for the values from 1 up. A value of 0 has no row."""
    values = rules.characters if slot == CHARACTER else range(1, parts(rules)[part][slot] + 1)
    return [f"{part}/{slot}/{value}" for value in values]
