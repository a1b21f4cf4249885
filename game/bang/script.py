"""The gang's script: how a gang seat answers each request. It reads what a card does, and never its name."""

from collections.abc import Callable
from functools import cache
from typing import Any

from game.bang.engine import plays
from game.bang.engine.acts import Act, Effect
from game.bang.engine.effects import Everyone, Heal, Rob, Shoot, SpendLife
from game.bang.engine.moves import DRAW, END, PASS, Move, lowest, move
from game.bang.engine.pieces import Card
from game.bang.engine.public import Public
from game.bang.engine.requests import Dodge, Fight, Plunder
from game.bang.engine.seat import DEPUTY, RENEGADE, Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request
from game.bang.engine.turn import ChooseDraw, Play

MOST_CARDS_A_TURN = 100

_Wish = Callable[[Public, Seat, Any], bool]


def gang_move(game: State, request: Request, seat: Seat) -> Move:
    """With no rule for a request, the gang makes its first move: the earliest or lowest card that will do."""
    rule = _RULES.get(type(request))
    return rule(game, request, seat) if rule else lowest(request.moves(game, seat)[0])


def enemies(game: Public, seat: Seat) -> tuple[Seat, ...]:
    sheriff, deputy = game.seats[game.lawmen[0] - 1], game.seats[game.lawmen[1] - 1]
    if not deputy.alive:
        return (sheriff,)
    if seat.role == RENEGADE:
        return (deputy,)
    return (deputy, sheriff) if game.grudge else (sheriff, deputy)


def mark(game: Public, seat: Seat) -> Seat | None:
    for enemy in enemies(game, seat):
        if game.distance(seat, enemy) <= seat.reach:
            return enemy
    return None


def _play(game: State, request: Play, seat: Seat) -> Move:
    if len(game.played) + len(game.acts) >= MOST_CARDS_A_TURN:
        return END
    kinds = game.rules.card
    for card in seat.table if game.rules.uses else ():
        if (use := kinds[card].use) and (chosen := _try(game, seat, use, card)):
            return chosen
    for card in seat.hand[::-1]:
        kind = kinds[card]
        if (kind.stops_shots and not kind.use) or (kind.reach and not _wants_gun(game, seat, kind)):
            continue
        if chosen := _try(game, seat, kind.play, card):
            return chosen
    # An event's acts come before the character's.
    for act in seat.traits.acts[::-1]:
        if chosen := _try(game, seat, act, ""):
            return chosen
    return END


def _try(game: State, seat: Seat, act: Act, card: str) -> Move | None:
    """The move, if the gang does this now. It takes any immediate advantage, whoever else gets hurt."""
    for wants, part in _conditions(act):
        if not wants(game, seat, part):
            return None
    if plays.objection(game, seat, act, card):
        return None
    aim, effect = act.aim, act.effect
    if aim is None:
        return move(act.verb, card)
    if isinstance(effect, Heal):
        return move(act.verb, card, seat.number)
    reach = effect.reach(seat)
    for enemy in enemies(game, seat):
        if game.distance(seat, enemy) > reach or plays.near_objection(game, seat, act, card, enemy):
            continue
        if aim == "table":
            if prize := next((laid for laid in enemy.table if not game.rules.card[laid].burden), None):
                return move(act.verb, card, enemy.number, prize)
        elif aim == "seat" or game.givable(enemy):
            if enemy.role == DEPUTY and _turns_on_deputy(game, seat, effect.parts[-1]):
                game.grudge = True
            return move(act.verb, card, enemy.number)
    return None


@cache
def _conditions(act: Act) -> list[tuple[_Wish, Effect]]:
    return [(_WANTS[type(part)], part) for part in act.effect.parts if type(part) in _WANTS]


def _turns_on_deputy(game: Public, seat: Seat, effect: Effect) -> bool:
    if isinstance(effect, Rob):
        return game.distance(seat, game.sheriff) > effect.within
    return isinstance(effect, Shoot)


def _wants_gun(game: Public, seat: Seat, gun: Card) -> bool:
    if gun.rapid:
        target = mark(game, seat)
        return target is not None and game.distance(seat, target) == 1
    old = game.gun(seat)
    if old is None:
        return gun.reach > 1
    kind = game.rules.card[old]
    return gun.reach > kind.reach and not (kind.rapid and game.distance(seat, enemies(game, seat)[0]) == 1)


def _wants_healing(game: Public, seat: Seat, effect: Heal) -> bool:
    return seat.wounded and (game.drinks_work or not effect.drink)


def _wants_for_everyone(game: Public, seat: Seat, effect: Everyone) -> bool:
    if isinstance(effect.effect, Rob):
        return any(game.givable(enemy) for enemy in enemies(game, seat))
    return seat.wounded or not isinstance(effect.effect, Heal)


def _choose_draw(game: State, request: ChooseDraw, seat: Seat) -> Move:
    for act in reversed(seat.traits.draw_acts):
        if (seat.life == 1 or act.effect.does != "heal") and (chosen := _try(game, seat, act, "")):
            return chosen
    return DRAW


def _dodge(game: State, request: Dodge, seat: Seat) -> Move:
    answers = request.answers(game, seat)
    return move("answer", answers[-1]) if len(answers) >= request.needed else PASS


def _fight(game: State, request: Fight, seat: Seat) -> Move:
    answers = request.answers(game, seat)
    return move("answer", answers[-1]) if answers else PASS


# The effects that the gang does not use whenever it can.
_WANTS: dict[type[Effect], _Wish] = {
    Effect: lambda game, seat, effect: False,
    Heal: _wants_healing,
    Everyone: _wants_for_everyone,
    SpendLife: lambda game, seat, effect: not seat.wounded,
}
_RULES: dict[type[Request], Callable[[State, Any, Seat], Move]] = {
    Play: _play,
    ChooseDraw: _choose_draw,
    Dodge: _dodge,
    Fight: _fight,
    Plunder: lambda game, request, seat: move("take"),  # the victim chooses
}
