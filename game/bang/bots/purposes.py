"""What an effect is good for, as the bots and their reasons tell cards apart."""

from enum import IntEnum, auto
from functools import cache

from game.bang.engine.acts import Effect
from game.bang.engine.effects import Everyone, Heal, Shoot
from game.bang.engine.moves import Move
from game.bang.engine.pieces import Card
from game.bang.engine.plays import act_of
from game.bang.engine.public import Public
from game.bang.engine.seat import Seat


class Purpose(IntEnum):
    """From the least wanted in a hand to the most."""

    HAZARD = 0
    OTHER = auto()
    GUN = auto()
    SIGHT = auto()
    STORE = auto()
    HEAL_ALL = auto()
    DUEL = auto()
    LIMITED_SHOT = auto()
    SHOT = auto()
    DETAIN = auto()
    BURN = auto()
    STEAL = auto()
    DEMAND_ALL = auto()
    SHOOT_ALL = auto()
    ANSWER = auto()
    HEAL = auto()
    DRINK = auto()
    COVER = auto()
    SHIELD = auto()
    DRAW = auto()


_ON_EVERYONE = {"heal": Purpose.HEAL_ALL, "demand": Purpose.DEMAND_ALL, "shoot": Purpose.SHOOT_ALL}
_PLAIN = {"shoot": Purpose.SHOT, "demand": Purpose.SHOT, "duel": Purpose.DUEL, "heal": Purpose.HEAL}
_PLAIN |= {"steal": Purpose.STEAL, "burn": Purpose.BURN, "draw": Purpose.DRAW, "store": Purpose.STORE}
_PLAIN |= {"answer": Purpose.ANSWER}
_LAID = {"detentions": Purpose.DETAIN, "hazards": Purpose.HAZARD, "shields": Purpose.SHIELD}
_LAID |= {"cover": Purpose.COVER, "sight": Purpose.SIGHT}


@cache
def purpose(kind: Card) -> Purpose:
    if kind.reach:
        return Purpose.GUN
    if kind.modifier:
        return next((laid for field, laid in _LAID.items() if getattr(kind.modifier, field)), Purpose.OTHER)
    return purpose_of(kind.effect)


def purpose_of(effect: Effect) -> Purpose:
    main = effect.parts[-1]
    if isinstance(main, Everyone) and main.does in _ON_EVERYONE:
        return _ON_EVERYONE[main.does]
    if isinstance(main, Shoot) and main.limit:
        return Purpose.LIMITED_SHOT
    if isinstance(main, Heal) and main.drink:
        return Purpose.DRINK
    return _PLAIN.get(main.does, Purpose.OTHER)


def purpose_of_move(game: Public, seat: Seat, move: Move) -> Purpose:
    """For a move of the play step."""
    return purpose(game.rules.card[move.card]) if move.card else purpose_of(act_of(game, seat, move).effect)


def holds(game: Public, seat: Seat, wanted: Purpose) -> int:
    return sum(purpose(game.rules.card[card]) is wanted for card in seat.hand)


def wins_duel(game: Public, seat: Seat, target: Seat) -> bool:
    """Whether the seat that starts a duel has an answer for each of its target's."""

    def answers(rival: Seat) -> int:
        shots = [card for card in rival.hand if purpose(game.rules.card[card]) is Purpose.LIMITED_SHOT]
        return sum(not game.ban(rival, card, "duel") for card in shots)

    return answers(seat) >= answers(target)
