"""Moves that throw a card away for nothing, which `hard` never considers."""

from collections.abc import Sequence

from game.bang.bots.moves import distinct
from game.bang.bots.purposes import Purpose, purpose
from game.bang.engine.moves import END, Move, parse
from game.bang.engine.public import Public
from game.bang.engine.seat import Seat
from game.bang.engine.turn import Play


def sensible(game: Public, moves: Sequence[str]) -> list[str]:
    """The distinct moves, less the wasteful ones."""
    seat = game.seats[game.turn - 1]
    if not moves or not isinstance(game.stack[-1], Play) or seat.traits.on_empty_hand:
        return distinct(moves)
    kept = [text for text in moves if not _wasteful(game, seat, parse(text))]
    if END.text in moves:
        return distinct(kept)
    # A card must be played. Of two with one name `distinct` keeps the last, which has to be that one.
    duty = [text for text in moves if parse(text).card in game.drawn[1:2]]
    return distinct(kept + ([text for text in duty if text in kept] or duty))


def _wasteful(game: Public, seat: Seat, move: Move) -> bool:
    kinds = game.rules.card
    kind = kinds.get(move.card)
    if kind is None or (kind.use and move.verb == "play"):
        return False
    if move.what:
        return move.target == seat.number and not kinds[move.what].burden
    match purpose(kind):
        case Purpose.DRINK:
            return not (seat.wounded and game.drinks_work)
        case Purpose.HEAL:
            healed = game.seats[(move.target or seat.number) - 1]
            return not (healed.law and healed.wounded)
        case Purpose.HEAL_ALL:
            return not (game.sheriff.wounded or game.deputy.wounded)
        case Purpose.GUN:
            old = game.gun(seat)
            return old is not None and not kind.rapid and kind.reach < kinds[old].reach
    return False
