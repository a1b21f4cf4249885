"""Which cards the law may play in its turn. A play is legal exactly when nothing here objects to it."""

from game.bang.facts import KIND, KINDS, NAME
from game.bang.seat import Seat
from game.bang.state import State
from game.core.events import Reason


def card_objection(game: State, seat: Seat, name: str) -> Reason | None:
    """Why no card of this name can be played now, at any target."""
    if name == "missed":
        return Reason("only-an-answer", {})
    if name == "bang" and not game.may_bang(seat):
        return Reason("one-bang", {})
    if KINDS[name].blue and not KINDS[name].aim and seat.laid(name):
        return Reason("already-laid", {"card": name})
    return None


def target_objection(game: State, seat: Seat, name: str, target: Seat) -> Reason | None:
    if not target.alive:
        return Reason("dead", {})
    if KINDS[name].aim == "card":
        if name == "panic" and target is not seat and (distance := game.distance(seat, target)) > 1:
            return Reason("panic-too-far", {"distance": distance})
        return None if _takings(seat, target) else Reason("nothing-to-take", {})
    if target is seat:
        return Reason("not-yourself", {})
    if name == "bang" and (distance := game.distance(seat, target)) > seat.reach():
        return Reason("out-of-reach", {"distance": distance, "reach": seat.reach()})
    if name == "jail" and target is game.sheriff:
        return Reason("not-the-sheriff", {})
    if name == "jail" and target.laid("jail"):
        return Reason("already-jailed", {})
    return None


def plays(game: State, seat: Seat) -> list[str]:
    moves = ["end"]
    endings: dict[str, list[str]] = {}
    for card in seat.hand:
        name = NAME[card]
        if name not in endings:
            endings[name] = [] if card_objection(game, seat, name) else _endings(game, seat, card)
        moves += [f"play {card}{ending}" for ending in endings[name]]
    return moves


def _endings(game: State, seat: Seat, card: str) -> list[str]:
    aim = KIND[card].aim
    if aim is None:
        return [""]
    targets = [target for target in game.seats if not target_objection(game, seat, NAME[card], target)]
    if aim == "seat":
        return [f" at {target.number}" for target in targets]
    return [f" at {target.number} take {what}" for target in targets for what in _takings(seat, target)]


def _takings(seat: Seat, target: Seat) -> list[str]:
    return [*target.table, "hand"] if target.hand and target is not seat else target.table
