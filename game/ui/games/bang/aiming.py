"""Turning clicks into a move: a card, then the seat, the pile or the card in play that it is aimed at."""

from collections.abc import Callable

from game.bang import explain
from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.view import BangView
from game.core.events import Reason
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Hotspot
from game.ui.table.layout import FELT
from game.ui.table.offer import Chooser, Offer


def source_of(view: BangView, move: Move) -> str:
    """The hotspot at which a move begins."""
    question = view.question
    seat = view.seats[question.seat - 1] if question else view.sheriff
    if question and question.kind == "store":
        return f"store:{move.card}"
    if move.card in seat.table and not (move.verb == "play" and move.card in seat.hand):
        return f"laid:{seat.number}:{move.card}"
    return f"card:{move.card}" if move.card in seat.hand else move.text


def target_of(move: Move) -> str:
    """The hotspot at which an aimed move ends."""
    if not move.what:
        return f"seat:{move.target}"
    return f"pile:{move.target}" if move.what == HAND else f"laid:{move.target}:{move.what}"


class Aiming(Chooser[BangView]):
    def __init__(self, put_in_words: Callable[[BangView, Reason], str]) -> None:
        self._put_in_words = put_in_words
        self.card: str | None = None  # the one that is held

    @property
    def hides_tooltips(self) -> bool:
        return self.card is not None

    def back(self) -> bool:
        held, self.card = self.card is not None, None
        return held

    def progress(self) -> object:
        return self.card

    def path(self, view: BangView, move: str) -> list[str]:
        parsed = parse(move)
        if parsed.target and parsed.card == self.card:
            return [target_of(parsed)]
        steps = [source_of(view, parsed), *[target_of(parsed)] * bool(parsed.target)]
        return ["cancel"] if self.card and parsed.verb != "play" else steps

    def targets(self, view: BangView) -> dict[str, Move]:
        """The held card's moves, by the hotspot that makes each."""
        moves = view.question.matching(self.card) if view.question and self.card else []
        return {target_of(move): move for move in moves}

    def pick_up(self, offer: Offer, move: Move) -> None:
        """`move` is any of the card's."""
        if move.target:
            self.card = None if move.card == self.card else move.card
            offer.refuse("")
        else:
            offer.choose(move.text)

    def hold(self, move: Move) -> None:
        self.card = move.card if move.target else None

    def aim_at_seat(self, view: BangView, offer: Offer, target: int) -> None:
        assert self.card and view.question
        moves = view.question.matching(self.card, target)
        if len(moves) == 1:
            offer.choose(moves[0].text)
        else:
            reason = Reason("which-card", {"target": target}) if moves else explain.objection(view, self.card, target)
            offer.refuse(self._put_in_words(view, reason or Reason("no-target", {})))

    def drop(self, offer: Offer, move: Move, spot: Hotspot | None, point: Point) -> None:
        if not FELT.collidepoint(point):
            self.clear()
        elif not move.target:
            offer.choose(move.text)
        elif spot and spot.act and spot.name.startswith(("seat:", "pile:", "hand:", "laid:")):
            spot.act()
