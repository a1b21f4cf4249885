"""What a card can ask of a seat while it resolves."""

from typing import Any

from msgspec.structs import replace

from game.bang.engine import credits
from game.bang.engine.acts import Price
from game.bang.engine.moves import HAND, PASS, Move, move
from game.bang.engine.public import Public
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request, Step
from game.bang.engine.wounds import wound


class Forfeit(Step, frozen=True):
    """The seat loses a card from its table to an event."""

    card: str
    source: str

    def run(self, game: State, seat: Seat) -> None:
        game.lift(seat, self.card)
        game.discards += (self.card,)
        game.emit("forfeit", seat=seat.number, card=self.card, source=self.source)


class Shot(Step, frozen=True):
    """A shot at the seat. If it is not stopped, `hit` is run for that seat; if it is, `miss` follows."""

    attacker: int | None  # None for the event in force
    needed: int
    hit: Step
    miss: Step | None = None

    def run(self, game: State, seat: Seat) -> None:
        if not seat.alive:
            return
        if game.watcher:
            if self.attacker:
                game.emit("shot", seat=self.attacker, target=seat.number)
            else:
                game.emit("event-shot", seat=seat.number, source=game.event)
            credits.for_shot(game, seat)
        needed = self.needed
        if shields := seat.traits.shields:
            game.credit(seat, "shields")
            for shield in shields:
                if needed and game.test(seat, shield):
                    needed -= 1
        self.go_on(game, needed)

    def go_on(self, game: State, needed: int) -> None:
        if needed:
            game.stack.append(Dodge(self.seat, self, needed))
            return
        game.emit("dodge", seat=self.seat)
        if self.miss:
            game.stack.append(self.miss)


class Defence(Request, frozen=True):
    """Spend a card, or pass and suffer."""

    def answers(self, game: Public, seat: Seat) -> list[str]:
        raise NotImplementedError

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        moves = [PASS]
        for card in self.answers(game, seat):
            moves.append(move("answer", card))
        return moves


class Dodge(Defence, frozen=True):
    shot: Shot
    needed: int

    @property
    def kind(self) -> str:
        return "dodge"

    def answers(self, game: Public, seat: Seat) -> list[str]:
        return shot_answers(game, seat)

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        if move.verb == "pass":
            self.shot.hit.run(game, seat)
            return
        kind, laid = game.rules.card[move.card], move.card in seat.table
        proper = kind.stops_shots and (laid or not kind.use)
        if laid:
            game.scrap(seat, move.card, "defend")
        else:
            if not proper:
                game.credit(seat, "any_card_answers")
            game.discard(seat, move.card, "answer")
        if proper:
            kind.effect.apply(game, seat, seat, move.card, "")
        _answered(game, seat, "" if laid else move.card)
        self.shot.go_on(game, self.needed - 1)

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        shot = self.shot
        details: dict[str, Any] = {"attacker": shot.attacker, "needed": self.needed}
        if shot.attacker is None:
            details["source"] = game.event
        if isinstance(shot.hit, Forfeit):
            details["stake"] = shot.hit.card
        return details


class Fight(Defence, frozen=True):
    """Discard a card of this name or lose a life. With `returns`, an answer puts the same to the rival."""

    question: str  # the kind of question
    name: str
    rival: int
    killer: int
    returns: bool = False

    @property
    def kind(self) -> str:
        return self.question

    def answers(self, game: Public, seat: Seat) -> list[str]:
        return _allowed(game, seat, game.held(seat, self.name), self.question)

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        if move.verb == "pass":
            if game.watcher:
                credits.for_bans(game, seat, game.held(seat, self.name), self.question)
            wound(game, seat, 1, game.seats[self.killer - 1])
            return
        game.discard(seat, move.card, "answer")
        _answered(game, seat, move.card)
        if self.returns:
            game.stack.append(replace(self, seat=self.rival, rival=self.seat))

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"attacker": self.rival, "needed": 1}


class Shop(Request, frozen=True):
    @property
    def kind(self) -> str:
        return "store"

    def due(self, game: Public, seat: Seat) -> bool:
        return bool(game.store)

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        return [move("take", card) for card in game.store]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        place = game.store.index(move.card)
        game.store = game.store[:place] + game.store[place + 1 :]
        seat.hand += (move.card,)
        game.emit("take", seat=seat.number, card=move.card)


class Plunder(Request, frozen=True):
    """A robber that has not yet said what it takes. A move that names nothing leaves the choice to the victim."""

    victim: int
    keeps: bool

    @property
    def kind(self) -> str:
        return "plunder"

    def due(self, game: Public, seat: Seat) -> bool:
        victim = game.seats[self.victim - 1]
        return bool(victim.hand or victim.table)

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        victim = game.seats[self.victim - 1]
        return [move("take", what) for what in victim.table + (HAND,) * bool(victim.hand)]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        if move.card:
            rob(game, seat, game.seats[self.victim - 1], move.card, self.keeps)
        else:
            game.stack.append(Give(self.victim, seat.number, self.keeps))

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"seat": self.victim, "attacker": seat.number}


class Give(Request, frozen=True):
    robber: int
    keeps: bool

    @property
    def kind(self) -> str:
        return "give"

    def due(self, game: Public, seat: Seat) -> bool:
        return bool(seat.hand or game.givable(seat))

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        return [move("give", card) for card in game.givable(seat)]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        rob(game, game.seats[self.robber - 1], seat, move.card, self.keeps, move.lowest)

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"attacker": self.robber}


class Pay(Request, frozen=True):
    price: Price  # what is still to pay

    @property
    def kind(self) -> str:
        return "pay"

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        return [move("pay", card) for card in game.payable(seat, self.price)]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        game.discard(seat, move.card, "pay", move.lowest)
        if self.price.count > 1:
            game.stack.append(Pay(self.seat, replace(self.price, count=self.price.count - 1)))

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"needed": self.price.count}


def shot_answers(game: Public, seat: Seat) -> list[str]:
    """From the least fitting to the most: any card, those on the table, and those that are played for this."""
    kinds = game.rules.card
    cards = [card for card in seat.hand if kinds[card].stops_shots and not kinds[card].use]
    if not (game.rules.uses or seat.traits.any_card_answers or seat.traits.bans):
        return cards
    spare = [card for card in seat.hand if card not in cards] if seat.traits.any_card_answers else []
    laid = [card for card in seat.table[::-1] if kinds[card].stops_shots and game.ready(seat, card)]
    return _allowed(game, seat, spare + laid + cards, "dodge")


def ready_answers(game: Public, seat: Seat) -> list[str]:
    """Those that it will have on the others' turns, when a card that it has just laid is ready too."""
    laid = [card for card in seat.table if game.rules.card[card].stops_shots and not seat.traits.mutes_table]
    return laid + [card for card in shot_answers(game, seat) if card in seat.hand]


def rob(game: State, robber: Seat, victim: Seat, what: str, keeps: bool, lowest: bool = False) -> None:
    card = what
    if what == HAND:
        place = game.chance.below(len(victim.hand))
        card, victim.hand = victim.hand[place], victim.hand[:place] + victim.hand[place + 1 :]
    elif what in victim.table:
        game.lift(victim, card)
    else:
        victim.give_up(card, lowest)
    if keeps:
        robber.hand += (card,)
    else:
        game.discards += (card,)
    game.emit("steal" if keeps else "burn", seat=robber.number, target=victim.number, card=card)


def _allowed(game: Public, seat: Seat, cards: list[str], use: str) -> list[str]:
    return [card for card in cards if not game.ban(seat, card, use)] if seat.traits.bans else cards


def _answered(game: State, seat: Seat, from_hand: str) -> None:
    if from_hand:
        for trigger in seat.traits.on_answer:
            trigger(game, seat, from_hand)
    game.look_at_hands()
