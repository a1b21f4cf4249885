"""Putting a move into one line: the plainest true thing that can be said for it."""

from game.bang.bots.moves import Move, read
from game.bang.facts import KIND, NAME
from game.bang.rules import lay_out
from game.bang.seat import Seat
from game.bang.state import State
from game.bang.view import BangView
from game.core.events import Reason

REASONS = (
    *("pick", "nothing-to-play", "hold", "spare", "take", "answer", "save-answers"),
    *("finish-off", "sure-hit", "wear-down", "win-duel", "drain", "crowd", "jail", "disarm", "raid", "relieve"),
    *("heal", "draw", "reach", "rapid-fire", "cover", "dynamite", "empty-hand", "long-game"),
)


def reason_for(view: BangView, words: str) -> Reason:
    game, move = lay_out(view), read(words)
    seat = game.seats[view.steps[-1][1] - 1]
    match move.verb:
        case "pick":
            return Reason("pick", {})
        case "end":
            return Reason("hold" if len(view.legal) > 1 else "nothing-to-play", {})
        case "pass":
            return Reason("save-answers", {"seat": seat.number})
        case "discard" | "give":
            return Reason("spare", {"card": move.card})
        case "take" | "answer":
            return Reason(move.verb, {"card": move.card})
    reason = _aimed(game, seat, move) if move.target else _unaimed(game, seat, move)
    if reason is None and seat.traits.draws_when_empty and len(seat.hand) == 1:
        return Reason("empty-hand", {"seat": seat.number})
    return reason or Reason("long-game", {"card": move.card})


def _aimed(game: State, seat: Seat, move: Move) -> Reason | None:
    target = game.seats[move.target - 1]
    args = {"target": target.number}
    burden = NAME.get(move.what) in ("jail", "dynamite")
    if target.law:
        return Reason("relieve", {**args, "card": move.what}) if burden else None
    if move.what == "hand":
        return Reason("raid", args)
    if move.what:
        return None if burden else Reason("disarm", {**args, "card": move.what})
    if move.name == "jail":
        return Reason("jail", args)
    if move.name == "duel":
        if len(seat.held("bang")) >= len(target.held("bang")):
            return Reason("finish-off" if target.life == 1 else "win-duel", args)
        return Reason("drain", args)
    can_dodge = len(target.held("missed")) >= seat.traits.missed_needed
    if target.life == 1 and not can_dodge:
        return Reason("finish-off", args)
    return Reason("wear-down" if can_dodge or target.traits.barrels or target.laid("barrel") else "sure-hit", args)


def _unaimed(game: State, seat: Seat, move: Move) -> Reason | None:
    card = {"card": move.card}
    gang = [other for other in game.others(seat) if not other.law]
    if KIND[move.card].draws or move.name == "general-store":
        return Reason("draw", card)
    if move.name in ("indians", "gatling"):
        return Reason("crowd", card)
    if move.name in ("beer", "saloon"):
        healed = (game.sheriff, game.deputy) if move.name == "saloon" else (seat,) if game.beer_works() else ()
        hurt = [other for other in healed if 0 < other.life < other.full_life]
        return Reason("heal", {"target": hurt[0].number}) if hurt else None
    if move.name in ("barrel", "mustang"):
        return Reason("cover", card)
    if move.name == "dynamite":
        return Reason("dynamite", {"count": len(gang)})
    if move.name == "volcanic" and not seat.traits.any_number_of_bangs:
        return Reason("rapid-fire", card)
    if move.name == "scope" or KIND[move.card].reach > seat.reach():
        return Reason("reach", card)
    return None
