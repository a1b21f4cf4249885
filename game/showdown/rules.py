"""Stacking, bidding, flipping and the river."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import ALL_SEEING
from game.core.rules import Game
from game.showdown.catalog import CARDS, charged, in_order
from game.showdown.view import RIVER, Pile, RobotView, Round, ShowdownView


class Robot(Struct, gc=False):
    energy: int
    hand: tuple[str, ...]
    lost: tuple[str, ...]
    stack: tuple[str, ...] = ()  # top first
    flipped: int = 0


class Showdown(Game):
    __slots__ = (
        *("chance", "seats", "river", "river_flipped", "turn"),
        *("bid", "bidder", "flipping", "calls", "flips", "past"),
    )

    def __init__(self, chance: Chance, seats: list[Robot], river: tuple[str, ...], turn: int) -> None:
        super().__init__()
        self.chance, self.seats, self.river, self.turn = chance, seats, river, turn
        self.past: tuple[Round, ...] = ()
        self.bidder: int | None = None
        self._clear_round()

    @property
    def seat_count(self) -> int:
        return 2

    def copy(self) -> Self:
        twin = self.blank_copy()
        for name in Showdown.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.chance, twin.seats = self.chance.copy(), [replace(robot) for robot in self.seats]
        return twin

    def begin(self) -> None:
        self.emit("round", seat=self.turn, number=len(self.past) + 1)
        self._ask_call(self.turn)

    def apply(self, seat: int, move: str) -> None:
        verb, _, what = move.partition(" ")
        if verb == "flip":
            if self._flip(seat, RIVER if what == "river" else 3 - seat):
                self._flip_on(seat)
            return
        self.calls += ("stack" if verb == "stack" else move,)
        if verb == "stack":
            robot = self.seats[seat - 1]
            robot.hand = tuple(card for card in robot.hand if card != what)
            robot.stack = (what, *robot.stack)
            self.emit("stack", seat=seat)
            self.whisper(seat, "stacked", card=what)
        elif verb == "bid":
            self.bid, self.bidder = int(what), seat
            self.emit("bid", seat=seat, count=self.bid)
        else:
            self.emit("fold", seat=seat)
        if self.bidder and (verb == "fold" or self.bid == self._cards_down()):
            self.flipping = True
            self.emit("must-flip", seat=self.bidder, count=self.bid)
            self._flip_on(self.bidder)
        else:
            self._ask_call(3 - seat)

    def view(self, viewer: int) -> ShowdownView:
        seats = []
        for number, robot in enumerate(self.seats, 1):
            if viewer in (number, ALL_SEEING):
                seats.append(RobotView(robot.energy, robot.hand, robot.stack, robot.flipped, robot.lost))
            else:
                hand, stack, lost = _top(robot.hand, 0), _top(robot.stack, robot.flipped), _top(robot.lost, 0)
                seats.append(RobotView(robot.energy, hand, stack, robot.flipped, lost))
        return ShowdownView(
            viewer,
            self.legal if viewer == self.to_act else (),
            self.winners,
            self.to_act,
            self.turn,
            tuple(seats),
            self.river if viewer == ALL_SEEING else _top(self.river, self.river_flipped),
            self.river_flipped,
            self.bid,
            self.bidder,
            self.flipping,
            self.calls,
            self.flips,
            self.past,
        )

    def details(self) -> dict[str, Any]:
        seats = [{"energy": s.energy, "hand": list(s.hand), "stack": list(s.stack)} for s in self.seats]
        return {"turn": self.turn, "seats": seats, "river": list(self.river), "bid": self.bid}

    def _clear_round(self) -> None:
        self.bid = self.river_flipped = 0
        self.bidder = None
        self.flipping = False
        self.calls: tuple[str, ...] = ()
        self.flips: tuple[tuple[int, str], ...] = ()

    def _cards_down(self) -> int:
        return len(self.seats[0].stack) + len(self.seats[1].stack) + len(self.river)

    def _ask_call(self, seat: int) -> None:
        moves = ["fold"] if self.bid else [f"stack {card}" for card in self.seats[seat - 1].hand]
        if self.seats[0].stack and self.seats[1].stack:
            moves += [f"bid {count}" for count in range(self.bid + 1, self._cards_down() + 1)]
        self.ask(seat, moves)

    def _flip_on(self, seat: int) -> None:
        """Make the flips that need no choice."""
        own, other = self.seats[seat - 1], self.seats[2 - seat]
        while True:
            if own.flipped < len(own.stack):
                pile = seat
            elif other.flipped == len(other.stack):
                pile = RIVER
            elif self.river_flipped == len(self.river):
                pile = 3 - seat
            else:
                self.ask(seat, ["flip opponent", "flip river"])
                return
            if not self._flip(seat, pile):
                return

    def _flip(self, seat: int, pile: int) -> bool:
        """Whether there is more to flip."""
        if pile == RIVER:
            card = self.river[self.river_flipped]
            self.river_flipped += 1
        else:
            owner = self.seats[pile - 1]
            card = owner.stack[owner.flipped]
            owner.flipped += 1
        self.flips += ((pile, card),)
        self.emit("flip", seat=seat, pile=pile, card=card)
        robot = self.seats[seat - 1]
        if change := charged(robot.energy, card) - robot.energy:
            robot.energy += change
            self.emit("charge" if change > 0 else "drain", seat=seat, count=abs(change))
        if robot.energy == 0:
            self.finish([3 - seat], "no-energy")
        elif CARDS[card].stops:
            self.emit("hit", seat=seat)
            self._end_round(seat, loser=seat)
        elif len(self.flips) == self.bid:
            self.emit("made", seat=seat)
            self._end_round(seat, loser=3 - seat)
        else:
            return True
        return False

    def _end_round(self, flipper: int, loser: int) -> None:
        self.past += (Round(self.turn, self.calls, flipper, self.flips, loser),)
        for robot in self.seats:
            robot.hand, robot.stack, robot.flipped = in_order(robot.hand + robot.stack), (), 0
        self._clear_round()
        self.emit("gather")
        robot = self.seats[loser - 1]
        lost = robot.hand[self.chance.below(len(robot.hand))]
        robot.hand = tuple(card for card in robot.hand if card != lost)
        robot.lost += (lost,)
        river = list(in_order((*self.river, lost)))
        self.chance.shuffle(river)
        self.river = tuple(river)
        self.emit("sink", seat=loser)
        self.whisper(loser, "lost", card=lost)
        if robot.hand:
            self.turn = 3 - self.turn
            self.begin()
        else:
            self.finish([3 - loser], "no-cards")


def _top(cards: tuple[str, ...], count: int) -> Pile:
    """The pile with only its first `count` cards known."""
    return cards[:count] + (None,) * (len(cards) - count)
