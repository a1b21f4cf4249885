"""Why a move is refused. Where an event or an ability is behind it, the Reason names that as `source`."""

from game.bang.engine import plays
from game.bang.engine.acts import Act
from game.bang.engine.public import Public
from game.bang.engine.requests import Dodge, Fight
from game.bang.engine.view import BangView
from game.bang.rules import Bang
from game.core.events import Reason


def objection(view: BangView, card: str, target: int | None = None) -> Reason | None:
    """Why the seat whose turn it is cannot play this card, or use it from its table, at all or at this target."""
    kind = view.rules.card[card]
    act = kind.use if kind.use and card in view.seats[view.turn - 1].table else kind.play
    return _traced(view, act, card, target)


def why_not(view: BangView, card: str) -> Reason:
    """For a card that has no play at all: what is wrong with it, or with its likeliest target."""
    if reason := objection(view, card):
        return reason
    return _likeliest(view, [objection(view, card, seat.number) for seat in view.seats]) or Reason("no-target", {})


def act_objection(view: BangView, verb: str, target: int | None = None) -> Reason | None:
    """As `objection`, for an act that is not a card."""
    traits = view.seats[view.turn - 1].traits
    act = next((act for act in traits.acts + traits.draw_acts if act.verb == verb), None)
    if act is None:
        muted = view.event and _without_event(view).seats[view.turn - 1].traits.source_of_act(verb)
        return Reason("no-ability", {"source": view.event} if muted else {})
    reason = _traced(view, act, "", target)
    return reason and Reason(reason.key, {"source": traits.source_of_act(verb)} | reason.args)


def why_not_act(view: BangView, verb: str) -> Reason:
    """As `why_not`, for an act that is not a card."""
    if reason := act_objection(view, verb):
        return reason
    source = view.seats[view.turn - 1].traits.source_of_act(verb)
    reasons = [act_objection(view, verb, seat.number) for seat in view.seats]
    return _likeliest(view, reasons) or Reason("no-target", {"source": source})


def answer_objection(view: BangView, card: str) -> Reason | None:
    """What bars a card that would otherwise answer the attack that the law now faces."""
    request, kind = view.stack[-1] if view.legal else None, view.rules.card[card]
    if not isinstance(request, Dodge | Fight):
        return None
    seat = view.seats[request.seat - 1]
    if isinstance(request, Fight):
        return view.ban(seat, card, request.kind) if kind.name == request.name else None
    if not (kind.stops_shots and kind.use) or card in request.answers(view, seat):
        return None
    if seat.traits.mutes_table and card in seat.table:
        return Reason("muted", {"source": seat.traits.source_of("mutes_table")})
    return Reason("not-ready", {})


def end_objection(view: BangView) -> Reason | None:
    """Why the seat whose turn it is cannot end it yet."""
    seat = view.seats[view.turn - 1]
    return next(filter(None, (duty(view, seat, plays.all_moves(view, seat)) for duty in seat.traits.duties)), None)


def _refusal(game: Public, act: Act, card: str, target: int | None) -> Reason | None:
    seat = game.seats[game.turn - 1]
    reason = plays.objection(game, seat, act, card)
    if reason or target is None:
        return reason
    return plays.target_objection(game, seat, act, card, game.seats[target - 1])


def _traced(view: BangView, act: Act, card: str, target: int | None) -> Reason | None:
    """An everyday refusal is put down to the event, or to the target's ability, if it would not stand without that."""
    reason = _refusal(view, act, card, target)
    if reason is None or "source" in reason.args:
        return reason
    if view.event and not _refusal(_without_event(view), act, card, target):
        return Reason(reason.key, reason.args | {"source": view.event})
    if target and "distance" in reason.args:
        for source in view.seats[target - 1].traits.sources:
            if source.name in view.rules.characters and reason.args["distance"] - source.cover <= reason.args["reach"]:
                return Reason(reason.key, reason.args | {"source": source.name})
    return reason


def _without_event(view: BangView) -> Bang:
    game = Bang.from_view(view)
    game.event = None
    game.refresh_all()
    return game


def _likeliest(view: BangView, refusals: list[Reason | None]) -> Reason | None:
    """Of the refusals for each target: one that only a suit or the event causes, or else that of the nearest shot."""
    reasons = list(filter(None, refusals))
    for reason in reasons:
        if reason.key == "immune" or ("distance" in reason.args and reason.args.get("source", "") == view.event):
            return reason
    far = [reason for reason in reasons if reason.key == "out-of-reach"]
    return min(far, key=lambda reason: reason.args["distance"], default=None)
