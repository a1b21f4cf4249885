"""`easy`: rules of thumb, with no looking ahead."""

from collections.abc import Sequence
from functools import cache
from random import Random

from game.bang.bots.moves import way_out
from game.bang.bots.purposes import Purpose, holds, purpose, purpose_of_move, wins_duel
from game.bang.engine.effects import Draw
from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.opening import Pick
from game.bang.engine.pieces import RED, Card
from game.bang.engine.plays import act_of
from game.bang.engine.public import Public
from game.bang.engine.requests import Dodge, Plunder
from game.bang.engine.seat import OUTLAW, Seat
from game.bang.engine.steps import Step
from game.bang.engine.turn import Play
from game.bang.engine.view import BangView

# From the least wanted to the most. Any other counts as middling.
_LAWMEN = (
    *("vulture-sam", "rose-doolan", "suzy-lafayette", "lucky-duke", "paul-regret", "black-jack", "willy-the-kid"),
    *("bart-cassidy", "jourdonnais", "slab-the-killer"),
)
_RAPID_GUN = 2.5  # it is wanted as much as a gun of this reach
_NEVER = -1.0  # `end` and `pass` score 0
_HARMFUL = -2.0  # for when the turn cannot be ended
_LOW_LIFE = 2


def easy(view: BangView, luck: Random) -> str:
    return rule_of_thumb(view, view.stack[-1], [parse(text) for text in view.legal]).text


def rule_of_thumb(game: Public, request: Step, moves: Sequence[Move]) -> Move:
    if leaving := way_out(game, moves):
        return leaving
    seat = game.seats[request.seat - 1]
    return max(moves, key=lambda move: _score(game, request, seat, move))


def liking(seat: Seat, character: str) -> float:
    """How glad the law is to see this character in this seat."""
    return (_LAWMEN.index(character) if character in _LAWMEN else len(_LAWMEN) / 2) * (1 if seat.law else -1)


@cache
def worth_of(kind: Card) -> float:
    size = _RAPID_GUN if kind.rapid else kind.effect.count if isinstance(kind.effect, Draw) else kind.reach
    return 1 + purpose(kind) + size / 10


def _score(game: Public, request: Step, seat: Seat, move: Move) -> float:
    if isinstance(request, Play):
        return 0 if move.verb == "end" else _play(game, seat, move)
    if isinstance(request, Pick):
        return liking(game.seats[request.chosen_for - 1], move.card)
    kind = game.rules.card.get(move.card)
    if isinstance(request, Plunder):
        return _plunder(game.seats[request.victim - 1], kind)
    if kind is None:
        return _before_play(game, seat, move)
    if move.verb == "answer":
        hopeless = isinstance(request, Dodge) and len(request.answers(game, seat)) < request.needed
        return _NEVER if hopeless else 2 if kind.stops_shots else 1 / worth_of(kind)
    if move.verb == "give" and kind.detains and move.card in seat.table:
        return 0
    return worth_of(kind) if move.verb == "take" else -worth_of(kind)


def _plunder(victim: Seat, kind: Card | None) -> float:
    """With no kind, the card is one of the hand."""
    loss = float(Purpose.LIMITED_SHOT) if kind is None else -worth_of(kind) if kind.burden else worth_of(kind)
    return -loss if victim.law else loss


def _before_play(game: Public, seat: Seat, move: Move) -> float:
    """The moves that name no card of the seat's. The plain `draw` scores 1."""
    target = game.seats[(move.target or seat.number) - 1]
    match move.verb:
        case "draw":
            return 1
        case "drink":
            return 2 * (seat.life <= _LOW_LIFE)
        case "heal":
            return 1 if target is game.sheriff and target.life <= seat.life else _NEVER
        case "copy":
            return liking(seat, target.character or "")
        case "guess":
            return _reds_ahead(game) * (1 if move.card == "red" else -1)
    taken = game.rules.card.get(move.what)
    return 2 * bool(taken and taken.detains and target.law)


def _reds_ahead(game: Public) -> int:
    """By how many the red cards outnumber the black, of those that may be the deck's top card."""
    held = [card for seat in game.seats for card in seat.hand + seat.table]
    cards = game.known_top[-1:] or game.rules.unplaced([*held, *game.discards]) or game.discards
    return sum(1 if game.suit_of(card) in RED else -1 for card in cards)


def _play(game: Public, seat: Seat, move: Move) -> float:
    if move.verb == "play" and game.rules.card[move.card].use:
        return 90
    wanted = purpose_of_move(game, seat, move)
    if not move.card and move.target and len(seat.hand) - act_of(game, seat, move).price.count < seat.life - 1:
        return _NEVER  # an act is paid for only with cards to spare
    return _aimed(game, seat, move, wanted) if move.target else _unaimed(game, seat, move, wanted)


def _unaimed(game: Public, seat: Seat, move: Move, wanted: Purpose) -> float:
    if wanted in (Purpose.DRAW, Purpose.SHIELD, Purpose.COVER, Purpose.SIGHT):
        # An ability that draws has a price, so it waits for full life.
        return 90 if move.card or not seat.wounded else _NEVER
    if wanted is Purpose.GUN:
        gun = game.rules.card[move.card]
        if not gun.rapid:
            old = game.gun(seat)
            return 80 if gun.reach > (game.rules.card[old].reach if old else 1) else _NEVER
        near = any(not other.law and game.distance(seat, other) == 1 for other in game.others(seat))
        return 20 if near and game.shots and holds(game, seat, Purpose.LIMITED_SHOT) else _NEVER
    if wanted in (Purpose.DRINK, Purpose.HEAL, Purpose.HEAL_ALL):
        return 70 if seat.wounded and (wanted is not Purpose.DRINK or game.drinks_work) else _NEVER
    if wanted in (Purpose.DEMAND_ALL, Purpose.SHOOT_ALL):
        return 50 if seat is game.sheriff or game.sheriff.life > 2 else _NEVER
    if wanted is Purpose.BURN:
        return 55 if sum(not other.law and bool(other.hand + other.table) for other in game.seats) > 2 else _NEVER
    return 85 if wanted is Purpose.STORE else _NEVER


def _aimed(game: Public, seat: Seat, move: Move, wanted: Purpose) -> float:
    target, taken = game.seats[move.target - 1], game.rules.card.get(move.what)
    if wanted is Purpose.HEAL:
        return 70 if target.law and target.wounded else _NEVER
    if target.law:
        return 65 if taken and taken.detains else _HARMFUL
    urgency = 3 * (target.role == OUTLAW) - target.life
    if move.what == HAND:
        return 55 + urgency
    if taken:
        return _NEVER if taken.burden else 60 + urgency
    if wanted is Purpose.DUEL:
        return 40 + urgency if wins_duel(game, seat, target) else _NEVER
    if wanted is Purpose.DETAIN:
        return 10 + 3 * (target.role == OUTLAW) + len(target.hand)
    return 30 + urgency - 2 * bool(holds(game, target, Purpose.ANSWER))
