"""Putting a move into one line: the plainest true thing that can be said for it."""

from game.bang.bots.purposes import Purpose, holds, purpose_of_move
from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.plays import act_of
from game.bang.engine.requests import shot_answers
from game.bang.engine.seat import Seat
from game.bang.engine.turn import Play
from game.bang.engine.view import BangView
from game.core.events import Reason

REASONS = (
    *("pick", "nothing-to-play", "hold", "spare", "take", "answer", "save-answers"),
    *("finish-off", "sure-hit", "wear-down", "win-duel", "drain", "crowd", "jail", "disarm", "raid", "relieve"),
    *("heal", "draw", "reach", "rapid-fire", "cover", "dynamite", "empty-hand", "long-game", "best-chance"),
)


def reason_for(view: BangView, words: str) -> Reason:
    move, request = parse(words), view.stack[-1]
    seat = view.seats[request.seat - 1]
    match move.verb:
        case "pick":
            return Reason("pick", {})
        case "end":
            return Reason("hold" if len(view.legal) > 1 else "nothing-to-play", {})
        case "pass":
            return Reason("save-answers", {"seat": seat.number})
        case "discard" | "give" | "pay":
            return Reason("spare", {"card": move.card})
        case "take" | "answer" if move.card != HAND:
            return Reason(move.verb, {"card": move.card})
    if not isinstance(request, Play):
        return Reason("best-chance", {})
    reason = None
    if move.target:
        reason = _aimed(view, seat, move, purpose_of_move(view, seat, move))
    elif move.card and not (move.verb == "play" and view.rules.card[move.card].use):
        reason = _unaimed(view, seat, move, purpose_of_move(view, seat, move))
    if reason is None and seat.traits.on_empty_hand and seat.hand == (move.card,):
        return Reason("empty-hand", {"seat": seat.number})
    return reason or (Reason("long-game", {"card": move.card}) if move.card else Reason("best-chance", {}))


def _aimed(view: BangView, seat: Seat, move: Move, wanted: Purpose) -> Reason | None:
    target, taken = view.seats[move.target - 1], view.rules.card.get(move.what)
    args = {"target": target.number}
    if wanted is Purpose.HEAL:
        return Reason("heal", args) if target.law and target.wounded else None
    if target.law:
        return Reason("relieve", {**args, "card": move.what}) if taken and taken.burden else None
    if move.what == HAND:
        return Reason("raid", args)
    if taken:
        return None if taken.burden else Reason("disarm", {**args, "card": move.what})
    if wanted is Purpose.DETAIN:
        return Reason("jail", args)
    if wanted is Purpose.DUEL:
        if holds(view, seat, Purpose.LIMITED_SHOT) >= holds(view, target, Purpose.LIMITED_SHOT):
            return Reason("finish-off" if target.life == 1 else "win-duel", args)
        return Reason("drain", args)
    effect = act_of(view, seat, move).effect
    if effect.does != "shoot":
        return None
    can_dodge = len(shot_answers(view, target)) >= effect.needed(seat)
    if target.life == 1 and not can_dodge:
        return Reason("finish-off", args)
    return Reason("wear-down" if can_dodge or target.traits.shields else "sure-hit", args)


def _unaimed(view: BangView, seat: Seat, move: Move, wanted: Purpose) -> Reason | None:
    card, kind = {"card": move.card}, view.rules.card[move.card]
    if wanted in (Purpose.DRAW, Purpose.STORE):
        return Reason("draw", card)
    if wanted in (Purpose.DEMAND_ALL, Purpose.SHOOT_ALL):
        return Reason("crowd", card)
    if wanted in (Purpose.DRINK, Purpose.HEAL, Purpose.HEAL_ALL):
        healed = (view.sheriff, view.deputy) if wanted is Purpose.HEAL_ALL else (seat,)
        hurt = [other for other in healed if other.wounded and (wanted is not Purpose.DRINK or view.drinks_work)]
        return Reason("heal", {"target": hurt[0].number}) if hurt else None
    if wanted in (Purpose.SHIELD, Purpose.COVER):
        return Reason("cover", card)
    if wanted is Purpose.HAZARD:
        return Reason("dynamite", {"count": sum(not other.law for other in view.others(seat))})
    if kind.rapid and not seat.traits.any_shots:
        return Reason("rapid-fire", card)
    if wanted is Purpose.SIGHT or kind.reach > seat.reach:
        return Reason("reach", card)
    return None
