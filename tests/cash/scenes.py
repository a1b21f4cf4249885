"""Setting a scene: a position, and rounds in which only what matters is spelled out."""

from game.cash.setup import RULES
from game.core.match import deal
from game.core.table import Table


def scene(seats=None, count=4, boxed=False, **position):
    """A game that has begun. `seats` maps a seat's number to what is special about it."""
    position["seats"] = [(seats or {}).get(number, {}) for number in range(1, count + 1)]
    game = deal(RULES, Table(game="cash", options={"boxed": boxed}, position=position))
    game.begin()
    return game


def play_round(game, script=None, until=None):
    """Play to the round's end, or until a seat is offered a move, such as `(1, "stay")`. Gives who was asked what.

    `script` maps a seat to its moves, such as "load bang, aim 3". For the rest a gangster loads a click, aims at the
    next living seat, stays and passes.
    """
    moves = {seat: line.split(", ") for seat, line in (script or {}).items()}
    asked, this_round = [], game.round
    while game.legal and game.round == this_round:
        seat = game.to_act
        if until and seat == until[0] and any(move.startswith(until[1]) for move in game.legal):
            return asked
        asked.append((game.steps[0][0], seat))
        if moves.get(seat) and moves[seat][0] in game.legal:
            game.play(moves[seat].pop(0))
            continue
        onward = [f"aim {(seat + step) % game.seat_count + 1}" for step in range(game.seat_count)]
        game.play(next(move for move in ("load click", *onward, "stay", "pass", *game.legal) if move in game.legal))
    assert until is None, f"{until} was never offered"
    assert not any(moves.values()), f"never legal: {moves}"
    return asked
