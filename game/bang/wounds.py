"""Losing life, dying, and the end of the game."""

from game.bang.facts import OUTLAW
from game.bang.seat import Seat
from game.bang.state import State


def wound(game: State, seat: Seat, amount: int, killer: Seat | None) -> None:
    seat.life -= amount
    game.emit("wound", seat=seat.number, count=amount)
    if seat.life <= 0 and game.beer_works():
        while seat.life <= 0 and (beers := seat.held("beer")):
            seat.give_up(beers[-1])
            game.discards.append(beers[-1])
            seat.life += 1
            game.emit("drink", seat=seat.number, card=beers[-1])
            # The Beer counts first, so that a night which her draw brings finds her on her feet.
            game.look_at_suzy()
    if seat.life <= 0:
        _die(game, seat, killer)
    elif seat.traits.draws_for_wounds:
        game.draw(seat, amount)


def check_win(game: State) -> bool:
    """End the game if the gang is dead."""
    for seat in game.seats:
        if seat.alive and not seat.law:
            return False
    game.finish([seat.number for seat in game.seats if seat.law], "gang-dead")
    return True


def _die(game: State, seat: Seat, killer: Seat | None) -> None:
    seat.life, seat.alive = 0, False
    game.emit("death", seat=seat.number)
    _strip(game, seat, next((other for other in game.others(seat) if other.traits.robs_the_dead), None))
    if seat is game.sheriff:
        game.finish([other.number for other in game.seats if not other.law], "sheriff-dead")
    elif seat.role == OUTLAW and killer and killer is not seat and not killer.law:
        game.emit("reward", seat=killer.number)
        game.draw(killer, 3)
    elif seat is game.deputy and killer is game.sheriff:
        game.emit("penalty", seat=killer.number)
        _strip(game, killer, None)


def _strip(game: State, seat: Seat, heir: Seat | None) -> None:
    cards = seat.hand + seat.table
    if not cards:
        return
    seat.hand, seat.table = [], []
    if heir:
        heir.hand += cards
        game.emit("inherit", seat=heir.number, target=seat.number, cards=cards)
    else:
        game.discards += cards
        game.emit("strip", seat=seat.number, cards=cards)
