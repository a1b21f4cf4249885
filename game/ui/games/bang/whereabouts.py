"""Where a card flies from and to. Some cards have a twin, with the same suit and rank, which must stay where it is."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bang.engine.view import BangView
from game.ui.games.bang import layout
from game.ui.kit.cards import Pose
from game.ui.table.hand import fan
from game.ui.table.motion import Moment

Place = tuple[str, int]  # what, and whose
STORE, DISCARDS = ("store", 0), ("discards", 0)


class Lifted(NamedTuple):
    """A card in the air."""

    card: str
    twins: frozenset[Place] = frozenset()  # where one like it lies all the while


def lift(before: BangView, after: BangView, card: str) -> Lifted:
    then, now = _places(before, 1), _places(after, 1)
    same = frozenset(place for place, cards in now.items() if 0 < cards.count(card) == then[place].count(card))
    moved = any(cards.count(card) != then[place].count(card) for place, cards in now.items())
    return Lifted(card, same if moved else frozenset())


def is_lifted(moment: Moment, card: str, place: Place) -> bool:
    return any(isinstance(each, Lifted) and each.card == card and place not in each.twins for each in moment.lifted)


def find(view: BangView, lifted: Lifted, first: int, has_fan: bool) -> Pose:
    """Where the card lies, looking at the seat `first` before the others."""
    card = lifted.card
    holding = (place for place, cards in _places(view, first).items() if card in cards and place not in lifted.twins)
    what, number = next(holding, ("deck", 0))
    seat = view.seats[number - 1]
    if what == "hand":
        fanned = has_fan and number == layout.fan_seat(view).number
        poses = fan(len(seat.hand)) if fanned else layout.pile_poses(view, seat)
        return poses[len(seat.hand) - 1 - seat.hand[::-1].index(card)]
    if what == "table":
        box = layout.token_boxes(view, seat)[seat.table.index(card)]
        return Pose(box.centerx, box.y + box.w / 2, box.w * 0.8)
    if what == "store":
        return layout.store_poses(len(view.store))[view.store.index(card)]
    return layout.DISCARDS if what == "discards" else layout.DECK


def _places(view: BangView, first: int) -> dict[Place, Sequence[str]]:
    places: dict[Place, Sequence[str]] = {}
    for seat in (view.seats[first - 1], *view.seats):
        places["hand", seat.number], places["table", seat.number] = seat.hand, seat.table
    return places | {STORE: view.store, DISCARDS: view.discards}
