"""Turning clicks into a move: a card, then a seat, then what to take."""

from collections.abc import Callable, Sequence

from game.bang import insight
from game.bang.facts import KIND
from game.bang.view import BangView
from game.core.events import Reason
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Hotspot
from game.ui.table.layout import FELT
from game.ui.table.offer import Chooser, Offer


class Aiming(Chooser[BangView]):
    def __init__(self, explain: Callable[[BangView, Reason], str]) -> None:
        self._explain = explain
        self.card: str | None = None
        self.target: int | None = None

    def back(self) -> bool:
        held = self.card is not None
        self.card, self.target = self.card if self.target else None, None
        return held

    def clear(self) -> None:
        self.card = self.target = None

    def plays(self, offer: Offer, card: str, target: int | None = None) -> list[str]:
        """The moves that begin with this card, and this target."""
        start = f"play {card} " if target is None else f"play {card} at {target} "
        return [move for move in offer.moves if f"{move} ".startswith(start)]

    def pick_up(self, offer: Offer, card: str) -> None:
        if not KIND[card].aim:
            offer.choose(f"play {card}")
        else:
            self.card, self.target = None if card == self.card else card, None
            offer.refuse("")

    def hold(self, card: str) -> None:
        self.card, self.target = card if KIND[card].aim else None, None

    def aim(self, view: BangView, offer: Offer, target: int) -> None:
        assert self.card
        moves = self.plays(offer, self.card, target)
        if len(moves) == 1:
            offer.choose(moves[0])
        elif moves:
            self.target = target
            offer.refuse("")
        elif reason := insight.objection(view, self.card, target):
            offer.refuse(self._explain(view, reason))

    def drop(self, view: BangView, offer: Offer, card: str, spot: Hotspot | None, point: Point) -> None:
        if not FELT.collidepoint(point):
            self.clear()
        elif not KIND[card].aim:
            offer.choose(f"play {card}")
        elif spot and spot.act:
            spot.act()

    def why_not(self, view: BangView, card: str) -> str:
        """For a card that has no play at all."""
        if reason := insight.objection(view, card):
            return self._explain(view, reason)
        reasons = [insight.objection(view, card, seat.number) for seat in view.seats]
        far = [reason for reason in reasons if reason and reason.key == "out-of-reach"]
        return self._explain(view, min(far, key=lambda r: r.args["distance"]) if far else Reason("no-target", {}))

    def progress(self) -> object:
        return self.card, self.target

    def path(self, view: BangView, move: str) -> list[str]:
        verb, *words = move.split()
        if verb == "play":
            return self._path_to_play(move.split())
        return ["cancel"] if self.card else [f"card:{words[0]}" if words and verb != "pick" else move]

    def _path_to_play(self, words: Sequence[str]) -> list[str]:
        """What is still to choose for `play CARD at SEAT take WHAT`, or a shorter play."""
        steps = [f"card:{words[1]}", *(f"seat:{seat}" for seat in words[3:4]), *(f"what:{what}" for what in words[5:])]
        if self.card != words[1]:
            return steps if self.target is None else ["cancel"]
        return steps[1:] if self.target is None else steps[2:] if str(self.target) == words[3] else ["cancel"]
