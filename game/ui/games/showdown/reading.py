"""What the table reads off a view."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.showdown.view import RIVER, Pile, ShowdownView


def face_down(view: ShowdownView, pile: int) -> Pile:
    """The cards that are still to be flipped, from the bottom up."""
    if pile == RIVER:
        return view.river[view.river_flipped :][::-1]
    robot = view.seats[pile - 1]
    return robot.stack[robot.flipped :][::-1]


def forced_pile(view: ShowdownView) -> int | None:
    """The pile that the next flip must come from, unless the flipper has a choice."""
    if not (view.flipping and view.bidder):
        return None
    if face_down(view, view.bidder):
        return view.bidder
    others = [pile for pile in (RIVER, 3 - view.bidder) if face_down(view, pile)]
    return others[0] if len(others) == 1 else None


def cards_down(view: ShowdownView) -> int:
    return len(view.river) + sum(len(robot.stack) for robot in view.seats)


def cards_left(view: ShowdownView, seat: int) -> int:
    robot = view.seats[seat - 1]
    return len(robot.hand) + len(robot.stack)


def between_rounds(view: ShowdownView) -> bool:
    return bool(view.past) and view.past[-1].starter == view.turn


def mover(view: ShowdownView) -> int | None:
    """Whose move it is. Unlike `to_act`, it is right in the middle of a move's events too."""
    if view.winners is not None or between_rounds(view):
        return None
    if view.bid and (view.calls[-1:] == ("fold",) or view.bid == cards_down(view)):
        return view.bidder
    return 3 - view.turn if len(view.calls) % 2 else view.turn


def last_call(view: ShowdownView, seat: int) -> str:
    """The seat's latest bid or fold of this round, if it has made one."""
    calls = view.calls[seat != view.turn :: 2]
    return calls[-1] if calls and calls[-1] != "stack" else ""


def with_promised_card(view: ShowdownView, promised: Sequence[str]) -> ShowdownView:
    """A card that the viewer may yet take back already lies on their stack."""
    cards = [move.split()[1] for move in promised if move.startswith("stack")]
    if not cards:
        return view
    seats, own = list(view.seats), view.seats[view.viewer - 1]
    hand = tuple(card for card in own.hand if card not in cards)
    seats[view.viewer - 1] = replace(own, hand=hand, stack=(*cards, *own.stack))
    return replace(view, seats=tuple(seats))
