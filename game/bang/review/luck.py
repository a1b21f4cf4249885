"""The biggest strokes of luck, each named after what happened."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.bang.engine.view import BangView
from game.bang.review.stretches import Stretch, is_blind_theft
from game.core.events import Event, Reason

NOTABLE = 0.06
MOST_STROKES = 3
_MOST_CARDS = 4  # that are named of a draw


class Swing(NamedTuple):
    """A change in the chance of winning that no move's worth explains."""

    before: BangView
    stretch: Stretch
    amount: float
    of_draw: float | None  # if an event began in it: the part that is owed to the cards drawn


class Stroke(NamedTuple):
    begins: int  # how many moves had been made before it
    ends: int
    turn: int
    round: int
    view: BangView
    what: Reason
    amount: float


def strokes(swings: Sequence[Swing]) -> list[Stroke]:
    """In the order of play. A swing that nothing accounts for is the coach changing its mind, and is left out."""
    found = []
    for _, group in groupby(swings, key=_occasion):
        parts = list(group)
        amount, last = sum(part.amount for part in parts), parts[-1].stretch
        events = [event for part in parts for event in part.stretch.events]
        what = next(_causes(parts[0].before, last.view, events, amount > 0), None)
        if what and what.key == "draw" and (of_draw := parts[-1].of_draw) is not None:
            # The event was announced a round ahead, so what it did is no luck.
            amount = min(amount, of_draw, key=abs) if amount * of_draw > 0 else 0
        if what and abs(amount) >= NOTABLE:
            found.append(Stroke(parts[0].stretch.place - 1, last.place, last.turn, last.round, last.view, what, amount))
    biggest = sorted(found, key=lambda stroke: -abs(stroke.amount))[:MOST_STROKES]
    return [stroke for stroke in found if any(stroke is big for big in biggest)]


def _occasion(swing: Swing) -> tuple[int, int]:
    """A gang seat's turn is one stroke, however many answers it asks for. A lawman's has one for each move."""
    stretch = swing.stretch
    return stretch.turn, stretch.place if stretch.view.seats[stretch.view.turn - 1].law else -1


def _causes(before: BangView, after: BangView, events: Sequence[Event], good: bool) -> Iterator[Reason]:
    """What happened that was good for the law, or else bad, the weightiest first."""
    player = after.seats[after.turn - 1]

    def of(key: str, law: bool) -> list[Event]:
        return [event for event in events if event.key == key and after.seats[event.args["seat"] - 1].law == law]

    def tests(what: str, passed: bool) -> list[Event]:
        """Passing is good for the side that passes."""
        turned = of("test", law=passed == good)
        return [event for event in turned if (event.args["what"], event.args["passed"]) == (what, passed)]

    drawn = [card for event in of("draw", player.law) if event.args["seat"] == player.number for card in _cards(event)]
    draw = {"seat": player.number, "cards": drawn[:_MOST_CARDS]}
    lives = sum(event.args["count"] for event in of("wound", law=True))
    yield from (Reason("dynamite", {"seat": event.args["seat"]}) for event in of("explode", law=not good))
    for passed, key in ((True, "barrel-saves"), (False, "barrel-fails")):
        # A Barrel usually fails, so a gang's shot that hits says more than the test does.
        if passed or player.law:
            yield from (Reason(key, {"seat": event.args["seat"]}) for event in tests("barrel", passed))
    yield from (Reason("jailed", {"seat": event.args["seat"]}) for event in tests("jail", False))
    yield from (Reason("freed", {"seat": event.args["seat"]}) for event in tests("jail", True))
    if not good and any(event.key == "night" for event in events):
        yield Reason("night", {})
    if drawn and not player.law:
        for event in of("death", law=not good):
            if event.args["seat"] != player.number:
                yield Reason("death", draw | {"target": event.args["seat"]})
        if lives and not good:
            yield Reason("wounds", draw | {"count": lives})
    for event in events:
        if event.key == "store" and (player.law or not drawn):
            yield Reason("store", {"cards": _cards(event)})
        elif is_blind_theft(before, event):
            yield Reason("blind", event.args)
        elif event.key == "guess" and not event.args["right"] and player.law != good:
            yield Reason("wrong-guess", {"seat": player.number})
        elif event.key == "pick":
            yield Reason("gang", {})
    if drawn and good and not player.law:
        yield Reason("mild", draw | {"count": lives}) if lives else Reason("harmless", draw)
    if drawn:
        yield Reason("draw", draw)
    for law in (True, False):
        for event in of("draw", law):
            yield Reason("draw", {"seat": event.args["seat"], "cards": _cards(event)})


def _cards(event: Event) -> list[str]:
    return list(event.args["cards"])
