"""Putting a move into one line: the plainest true thing that can be said for it."""

from game.bang.bots.purposes import Purpose, purpose_of_move, wins_duel
from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.plays import act_of
from game.bang.engine.requests import Defence, Dodge, Plunder, shot_answers
from game.bang.engine.seat import Seat
from game.bang.engine.steps import Step
from game.bang.engine.turn import Play
from game.bang.engine.view import BangView
from game.bang.engine.wounds import Wound
from game.core.events import Reason

REASONS = (
    *("pick", "nothing-to-play", "hold", "spare", "take", "answer", "save-answers"),
    *("finish-off", "sure-hit", "wear-down", "win-duel", "drain", "crowd", "jail", "disarm", "raid", "relieve"),
    *("heal", "draw", "reach", "rapid-fire", "cover", "dynamite", "empty-hand", "long-game", "best-chance"),
)


def reason_for(view: BangView, words: str) -> Reason:
    move, request = parse(words), view.stack[-1]
    seat = view.seats[request.seat - 1]
    if not isinstance(request, Play):
        return _asked(view, request, seat, move) or Reason("best-chance", {})
    if move.verb == "end":
        if len(view.legal) == 1:
            return Reason("nothing-to-play", {})
        keeps_cards = not seat.ghost and any(parse(other).card for other in view.legal)
        return Reason("hold" if keeps_cards else "best-chance", {})
    reason = None
    if move.target:
        reason = _aimed(view, seat, move, purpose_of_move(view, seat, move))
    elif move.verb == "play" and (kind := view.rules.card[move.card]).use:
        reason = Reason("cover", {"card": move.card}) if kind.stops_shots and _lasts(seat) else None
    elif move.card:
        reason = _unaimed(view, seat, move, purpose_of_move(view, seat, move))
    if reason is None and seat.traits.on_empty_hand and seat.hand == (move.card,):
        return Reason("empty-hand", {"seat": seat.number})
    return reason or (Reason("long-game", {"card": move.card}) if move.card else Reason("best-chance", {}))


def _asked(view: BangView, request: Step, seat: Seat, move: Move) -> Reason | None:
    """For a move outside the play step."""
    if isinstance(request, Plunder):
        return _taking(view, view.seats[request.victim - 1], move.card)
    if isinstance(request, Defence):
        if seat.ghost or (isinstance(request, Dodge) and not isinstance(request.shot.hit, Wound)):
            return None  # no life is at stake
        if move.verb == "pass":
            return Reason("save-answers", {"seat": seat.number})
    match move.verb:
        case "pick":
            return Reason("pick", {})
        case "give" if move.card in seat.table and view.rules.card[move.card].detains:
            return _taking(view, seat, move.card)
        case "discard" | "give" | "pay":
            return Reason("spare", {"card": move.card})
        case "take" | "answer":
            return Reason(move.verb, {"card": move.card})
        case "drink" | "heal":
            return Reason("heal", {"target": move.target or seat.number})
    return _taking(view, view.seats[move.target - 1], move.what) if move.what else None


def _taking(view: BangView, target: Seat, what: str) -> Reason | None:
    args = {"target": target.number}
    if what == HAND:
        return None if target.law else Reason("raid", args)
    if view.rules.card[what].burden != target.law:
        return None
    return Reason("relieve" if target.law else "disarm", {**args, "card": what})


def _lasts(seat: Seat) -> bool:
    """Whether a card that this seat lays will work in the turns that follow."""
    return not (seat.ghost or seat.traits.mutes_table)


def _left_to_luck(seat: Seat) -> bool:
    """Whether the cards on the tables are tested, and a test can go either way."""
    return not (seat.traits.mutes_table or seat.traits.suit)


def _aimed(view: BangView, seat: Seat, move: Move, wanted: Purpose) -> Reason | None:
    target = view.seats[move.target - 1]
    args = {"target": target.number}
    if wanted is Purpose.HEAL:
        return Reason("heal", args) if target.law and target.wounded else None
    if move.what:
        return _taking(view, target, move.what)
    if target.law:
        return None
    if wanted is Purpose.DETAIN:
        return Reason("jail", args) if _left_to_luck(seat) else None
    if wanted is Purpose.DUEL:
        if wins_duel(view, seat, target):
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
    if seat.traits.mutes_table:
        return None
    if _lasts(seat) and (wanted is Purpose.COVER or (wanted is Purpose.SHIELD and _left_to_luck(seat))):
        return Reason("cover", card)
    if wanted is Purpose.HAZARD and _lasts(seat) and _left_to_luck(seat):
        return Reason("dynamite", {"count": sum(not other.law for other in view.others(seat))})
    if kind.rapid and not seat.traits.any_shots:
        return Reason("rapid-fire", card)
    if wanted is Purpose.SIGHT or kind.reach > seat.reach:
        return Reason("reach", card)
    return None
