"""Turning clicks into a move: a card, then a seat, then what to take."""

from collections.abc import Callable

from game.bang import explain
from game.bang.engine.moves import Move, move, parse
from game.bang.engine.view import BangView
from game.core.events import Reason
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Hotspot
from game.ui.table.layout import FELT
from game.ui.table.offer import Chooser, Offer


class Aiming(Chooser[BangView]):
    def __init__(self, word: Callable[[BangView, Reason], str]) -> None:
        self._word = word
        self.card: str | None = None
        self.target: int | None = None

    def back(self) -> bool:
        held = self.card is not None
        self.card, self.target = self.card if self.target else None, None
        return held

    def clear(self) -> None:
        self.card = self.target = None

    def plays(self, offer: Offer, card: str, target: int | None = None) -> list[Move]:
        """The moves on offer with this card, and at this target."""
        return [each for each in map(parse, offer.moves) if each.card == card and target in (None, each.target)]

    def pick_up(self, view: BangView, offer: Offer, card: str) -> None:
        if not view.rules.card[card].aim:
            offer.choose(move("play", card).text)
        else:
            self.card, self.target = None if card == self.card else card, None
            offer.refuse("")

    def hold(self, view: BangView, card: str) -> None:
        self.card, self.target = card if view.rules.card[card].aim else None, None

    def aim(self, view: BangView, offer: Offer, target: int) -> None:
        assert self.card
        moves = self.plays(offer, self.card, target)
        if len(moves) == 1:
            offer.choose(moves[0].text)
        elif moves:
            self.target = target
            offer.refuse("")
        elif reason := explain.objection(view, self.card, target):
            offer.refuse(self._word(view, reason))

    def drop(self, view: BangView, offer: Offer, card: str, spot: Hotspot | None, point: Point) -> None:
        if not FELT.collidepoint(point):
            self.clear()
        elif not view.rules.card[card].aim:
            offer.choose(move("play", card).text)
        elif spot and spot.act:
            spot.act()

    def why_not(self, view: BangView, card: str) -> str:
        """For a card that has no play at all."""
        return self._word(view, explain.why_not(view, card))

    def progress(self) -> object:
        return self.card, self.target

    def path(self, view: BangView, move: str) -> list[str]:
        chosen = parse(move)
        if chosen.verb == "play":
            return self._path_to_play(chosen)
        return ["cancel"] if self.card else [f"card:{chosen.card}" if chosen.card in view.rules.card else move]

    def _path_to_play(self, play: Move) -> list[str]:
        """What is still to choose of its card, its target and what it takes."""
        parts = {"card": play.card, "seat": play.target, "what": play.what}
        steps = [f"{part}:{value}" for part, value in parts.items() if value]
        if self.card != play.card:
            return steps if self.target is None else ["cancel"]
        return steps[1:] if self.target is None else steps[2:] if self.target == play.target else ["cancel"]
