"""Losing life, dying, and the end of the game."""

from game.bang.engine import credits
from game.bang.engine.seat import OUTLAW, Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Step


class Wound(Step, frozen=True):
    amount: int = 1
    killer: int | None = None

    def run(self, game: State, seat: Seat) -> None:
        wound(game, seat, self.amount, game.seats[self.killer - 1] if self.killer else None)


def wound(game: State, seat: Seat, amount: int, killer: Seat | None) -> None:
    if seat.ghost:
        game.credit(seat, "on_rise")
        return
    seat.life -= amount
    if game.watcher:
        game.emit("wound", seat=seat.number, count=amount)
    while seat.life <= 0 and (drinks := game.saving_drinks(seat)):
        card = drinks[-1]
        game.credit(seat, "extra_drink")
        seat.life += 1 + seat.traits.extra_drink
        game.discard(seat, card, "drink")
        # The drink counts first, so that a night which a draw brings finds the seat on its feet.
        for trigger in seat.traits.on_answer:
            trigger(game, seat, card)
        game.look_at_hands()
    if seat.life <= 0:
        if game.watcher and game.drinks_work:
            credits.for_bans(game, seat, seat.hand, "rescue")
        die(game, seat, killer)
    else:
        for trigger in seat.traits.on_wound:
            trigger(game, seat, amount)


def die(game: State, seat: Seat, killer: Seat | None) -> None:
    _fall(game, seat)
    game.emit("death", seat=seat.number)
    _settle(game, seat, killer)


def leave(game: State, ghost: Seat) -> None:
    """A ghost's hand goes to the discards, and it dies again."""
    cards, ghost.hand = ghost.hand, ()
    game.discards += cards
    _fall(game, ghost)
    game.emit("ghost-leaves", seat=ghost.number, cards=list(cards))
    _settle(game, ghost, None)
    check_win(game)


def _fall(game: State, seat: Seat) -> None:
    seat.life, seat.alive, seat.ghost, seat.copied = 0, False, False, None
    game.deaths += (seat.number,)
    game.reseat(seat)


def _settle(game: State, seat: Seat, killer: Seat | None) -> None:
    """All that follows from a death."""
    others = game.others(seat)
    strip(game, seat, next((other for other in others if other.traits.inherits), None))
    if seat is game.sheriff:
        game.finish([other.number for other in game.seats if not other.law], "sheriff-dead")
        return
    for other in others:
        for trigger in other.traits.on_death:
            trigger(game, other, seat)
    if seat.role == OUTLAW and killer and killer.law:
        game.remark("no-reward", seat=killer.number)
    elif seat.role == OUTLAW and killer and killer is not seat:
        game.emit("reward", seat=killer.number)
        game.draw(killer, 3)
    elif seat is game.deputy and killer is game.sheriff:
        game.emit("penalty", seat=killer.number)
        strip(game, killer, None)


def rise(game: State, seat: Seat, life: int) -> None:
    """Bring a dead seat back: with no life, as a ghost."""
    game.credit(seat, "on_rise")
    seat.life, seat.alive, seat.ghost = life, True, life == 0
    game.reseat(seat)
    if seat.ghost:
        game.emit("ghost-rises", seat=seat.number)
    else:
        game.emit("rise", seat=seat.number, life=life)


def strip(game: State, seat: Seat, heir: Seat | None) -> None:
    """The seat's hand and table go to the heir, or else to the discards."""
    cards = seat.hand + seat.table
    if not cards:
        return
    if heir:
        game.credit(heir, "inherits")
    seat.hand = seat.table = ()
    game.refresh(seat)
    if heir:
        heir.hand += cards
        game.emit("inherit", seat=heir.number, target=seat.number, cards=list(cards))
    else:
        game.discards += cards
        game.emit("strip", seat=seat.number, cards=list(cards))


def check_win(game: State) -> bool:
    """End the game if the gang is dead."""
    if game.ring.size > len(game.lawmen) or not all(seat.law for seat in game.living()):
        return False
    game.finish(sorted(game.lawmen), "gang-dead")
    return True
