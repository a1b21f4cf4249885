"""Turning clicks into a move: a card, then the seat, the pile or the card in play that it is aimed at."""

from collections.abc import Callable, Sequence
from functools import partial

from game.bang import explain
from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.steps import Question
from game.bang.engine.view import BangView
from game.bang.prices import Bill, bill_for, open_bill
from game.core.events import Reason
from game.ui.games.bang import layout
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Drag, Hotspot
from game.ui.kit.faces import Face
from game.ui.table.layout import FELT
from game.ui.table.offer import Chooser, Offer

GAP = ""  # in a hand, where a card was


def handle_of(move: Move) -> str:
    """What is held while a move is aimed: its card, or the verb of an ability."""
    return move.card or move.verb


def is_direct(question: Question, move: Move) -> bool:
    """Whether the move is one click on what it is aimed at, with nothing to pick up first."""
    return question.kind == "plunder" or (question.kind in ("copy", "draw") and bool(move.target))


def source_of(view: BangView, move: Move) -> str:
    """The hotspot at which a move begins."""
    question = view.question
    seat = view.seats[question.seat - 1] if question else view.sheriff
    if question and question.kind == "store":
        return f"store:{move.card}"
    if question and question.kind == "play" and not move.card and move.verb != "end":
        return f"act:{move.verb}"
    if move.card in seat.table and not (move.verb == "play" and move.card in seat.hand):
        return f"laid:{seat.number}:{move.card}"
    return f"card:{move.card}" if move.card in seat.hand else move.text


def target_of(question: Question, move: Move) -> str:
    """The hotspot at which an aimed move ends."""
    seat, what = (question.seat, move.card) if question.kind == "plunder" else (move.target, move.what)
    return f"seat:{seat}" if not what else f"pile:{seat}" if what == HAND else f"laid:{seat}:{what}"


def _forced_payment(view: BangView, move: Move) -> list[str]:
    """The hotspot that agrees to the move's price, if there is only one way to pay it."""
    bill = bill_for(view, move)
    return [f"card:{bill.means[0]}"] if bill and not bill.has_choice else []


class Aiming(Chooser[BangView]):
    def __init__(self, put_in_words: Callable[[BangView, Reason], str]) -> None:
        self._put_in_words = put_in_words
        self.card: str | None = None  # the one that is held
        self.unpaid: Move | None = None  # one whose price the rules would take without asking
        self._before_paying: Sequence[str] = ()  # the hand, as the last move with a price began
        self._most_gaps = 0

    @property
    def hides_tooltips(self) -> bool:
        return self.card is not None

    @property
    def half_made(self) -> bool:
        return bool(self.card or self.unpaid)

    def holds_back(self, view: BangView, move: str) -> bool:
        parsed = parse(move)
        if parsed.verb != "pay":
            bill, hand = bill_for(view, parsed), view.seats[view.turn - 1].hand
            self._before_paying = hand
            self._most_gaps = bill.price - (parsed.verb != "play") if bill else 0
        if parsed == self.unpaid or not _forced_payment(view, parsed):
            return False
        self.card, self.unpaid = None, parsed
        return True

    def with_gaps(self, view: BangView, hand: Sequence[str]) -> Sequence[str]:
        """Until a price is paid in full, a card that has gone leaves a gap, so none slides under the pointer."""
        if not (view.resolving and 0 < len(self._before_paying) - len(hand) <= self._most_gaps):
            return hand
        left = list(hand)
        places = [left.pop(0) if left[:1] == [card] else GAP for card in self._before_paying]
        return hand if left else places

    def back(self) -> bool:
        held = self.half_made
        self.card = self.unpaid = None
        return held

    def progress(self) -> object:
        return self.card or self.unpaid

    def path(self, view: BangView, move: str) -> list[str]:
        parsed, question = parse(move), view.question
        if question is None:
            return [move]
        paying = _forced_payment(view, parsed)
        if self.unpaid:
            return paying if parsed == self.unpaid else ["cancel"]
        aimed = question.kind == "play" and bool(parsed.target)
        if is_direct(question, parsed) or (aimed and handle_of(parsed) == self.card):
            return [target_of(question, parsed), *paying]
        steps = [source_of(view, parsed), *[target_of(question, parsed)] * aimed, *paying]
        return ["cancel"] if self.card and parsed.verb != "play" else steps

    def bill(self, view: BangView) -> Bill | None:
        """The price that is wanted now, by the table or by the rules."""
        return bill_for(view, self.unpaid) if self.unpaid else open_bill(view)

    def targets(self, view: BangView) -> dict[str, Move]:
        """The moves that one more click would make, by the hotspot that makes each."""
        question = view.question
        if question is None:
            return {}
        moves = [move for move in question.moves if is_direct(question, move) or handle_of(move) == self.card]
        return {target_of(question, move): move for move in moves}

    def pick_up(self, offer: Offer, move: Move) -> None:
        """`move` is any of the card's."""
        if move.target:
            self.card = None if handle_of(move) == self.card else handle_of(move)
            offer.refuse("")
        else:
            offer.choose(move.text)

    def hold(self, move: Move) -> None:
        self.card = handle_of(move) if move.target else None

    def moves_at(self, view: BangView, target: int) -> list[Move]:
        return [move for name, move in self.targets(view).items() if name.split(":")[1] == str(target)]

    def aim_at_seat(self, view: BangView, offer: Offer, target: int) -> None:
        moves = self.moves_at(view, target)
        if len(moves) == 1:
            offer.choose(moves[0].text)
        elif moves:
            offer.refuse(self._put_in_words(view, Reason("which-card", {"target": target})))
        else:
            objection = explain.objection if self.card in view.rules.card else explain.act_objection
            reason = objection(view, self.card, target) if self.card else None
            offer.refuse(self._put_in_words(view, reason or Reason("not-marked", {})))

    def drag(self, offer: Offer, move: Move, face: Face) -> Drag:
        return Drag(face, partial(self.drop, offer, move), partial(self.hold, move), follows=not move.target)

    def drop(self, offer: Offer, move: Move, spot: Hotspot | None, point: Point) -> None:
        if not (FELT if move.target else layout.TABLE).collidepoint(point):
            self.clear()
        elif not move.target:
            offer.choose(move.text)
        elif spot and spot.act and spot.name.startswith(("seat:", "pile:", "hand:", "laid:")):
            spot.act()
