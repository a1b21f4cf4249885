"""Building a set from its data and from what its pieces do."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.bang.engine.acts import Act, Effect, Price
from game.bang.engine.effects import Answer, Heal, Lay
from game.bang.engine.modifiers import NOTHING, CardTest, Modifier
from game.bang.engine.pieces import Border, Card, Character, EventCard
from game.bang.engine.ruleset import CardSet


class _CardData(Struct, forbid_unknown_fields=True):
    faces: str
    border: Border = "brown"
    reach: int = 0
    price: int = 0


class _CharacterData(Struct, forbid_unknown_fields=True):
    life: int = 4
    wanted: bool = False


class _EventData(Struct, forbid_unknown_fields=True):
    last: bool = False


class _SetData(Struct, forbid_unknown_fields=True):
    cards: dict[str, _CardData] = {}
    characters: dict[str, _CharacterData] = {}
    events: dict[str, _EventData] = {}


def build_set(
    name: str,
    data: Any,
    cards: Mapping[str, Effect] = {},
    characters: Mapping[str, Modifier] = {},
    events: Mapping[str, Modifier] = {},
    tests: Iterable[CardTest] = (),
) -> CardSet:
    """`data` is what the set's data file holds. A card there with no effect here is more of an earlier set's kind."""
    facts = msgspec.convert(data, _SetData)
    return CardSet(
        name,
        tuple(f"{key}-{face}" for key, card in facts.cards.items() for face in card.faces.split()),
        tuple(_card(key, card, cards[key]) for key, card in facts.cards.items() if key in cards),
        tuple(Character(k, c.life, c.wanted, replace(characters[k], name=k)) for k, c in facts.characters.items()),
        tuple(EventCard(key, event.last, replace(events[key], name=key)) for key, event in facts.events.items()),
        tuple(tests),
    )


def _card(name: str, data: _CardData, effect: Effect) -> Card:
    price, green = Price(data.price), data.border == "green"
    modifier = None
    if isinstance(effect, Lay):
        modifier = replace(effect.modifier or NOTHING, name=name, extra_reach=max(data.reach - 1, 0))
    return Card(
        name=name,
        border=data.border,
        effect=effect,
        play=Act("play", Lay()) if green else Act("play", effect, price),
        use=Act("use", effect, price) if green else None,
        modifier=modifier,
        reach=data.reach,
        stops_shots=isinstance(effect, Answer),
        saves_life=isinstance(effect, Heal) and effect.drink,
        detains=bool(modifier and modifier.detentions),
        burden=bool(modifier and (modifier.detentions or modifier.hazards)),
    )
