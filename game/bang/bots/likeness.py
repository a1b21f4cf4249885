"""The network knows only the base game, so it is shown any other card or character as the one most like it."""

from functools import cache

from game.bang.bots.purposes import Purpose, purpose
from game.bang.engine.pieces import Card
from game.bang.sets import rule_set

KNOWN = rule_set()

_CARDS = {
    Purpose.HAZARD: "dynamite",
    Purpose.GUN: "remington",
    Purpose.SIGHT: "scope",
    Purpose.STORE: "general-store",
    Purpose.HEAL_ALL: "saloon",
    Purpose.DUEL: "duel",
    Purpose.LIMITED_SHOT: "bang",
    Purpose.SHOT: "bang",
    Purpose.DETAIN: "jail",
    Purpose.BURN: "cat-balou",
    Purpose.STEAL: "panic",
    Purpose.DEMAND_ALL: "indians",
    Purpose.SHOOT_ALL: "gatling",
    Purpose.ANSWER: "missed",
    Purpose.HEAL: "beer",
    Purpose.DRINK: "beer",
    Purpose.COVER: "mustang",
    Purpose.SHIELD: "barrel",
    Purpose.DRAW: "stagecoach",
}
_CHARACTERS = {
    "bill-noface": "black-jack",
    "pixie-pete": "black-jack",
    "greg-digger": "vulture-sam",
    "herb-hunter": "vulture-sam",
}
_PLAIN = "lucky-duke"  # whose ability changes the least
_NUMBERS = {name: number for number, name in enumerate(KNOWN.characters, 1)}


def character_like(character: str, copied: str | None) -> int:
    """As a value of the network's `character` slot."""
    name = copied or character
    return _NUMBERS.get(name) or _NUMBERS[_CHARACTERS.get(name, _PLAIN)]


@cache
def card_like(kind: Card, law: bool, dry: bool) -> str | None:
    """`dry` is for when no drink may save a life."""
    wanted = purpose(kind)
    if law and kind.use and not kind.stops_shots:
        # The network would count on playing it at once, and so think better of any move than of ending the turn.
        return None
    if law and (wanted is Purpose.HEAL or (dry and kind.saves_life)):
        # A lawman who took it for a Beer would keep it for his last life.
        return _CARDS[Purpose.HEAL_ALL]
    return kind.name if kind.name in KNOWN.kinds else _CARDS.get(wanted)
