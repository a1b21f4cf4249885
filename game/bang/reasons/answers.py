"""Facts about an answer to any question but the play step's."""

from collections.abc import Iterator

from game.bang.engine.moves import Move
from game.bang.engine.opening import Pick
from game.bang.engine.pieces import RED
from game.bang.engine.requests import Defence, Dodge, Fight, Plunder, Shop
from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.bang.engine.wounds import Wound
from game.bang.reasons import attacks, plays, threats
from game.core.events import Reason


def facts(view: BangView, seat: Seat, move: Move) -> list[Reason]:
    return list(_facts(view, seat, move)) or [Reason("hand-left", {"seat": seat.number, "count": len(seat.hand)})]


def _facts(view: BangView, seat: Seat, move: Move) -> Iterator[Reason]:
    request, args = view.stack[-1], {"seat": seat.number}
    target = view.seats[(move.target or seat.number) - 1]
    if isinstance(request, Defence):
        yield from _defending(view, request, seat, move)
    elif isinstance(request, Plunder):
        yield from plays.taking(view, view.seats[request.victim - 1], move.card)
    elif isinstance(request, Shop):
        yield from _shopping(view, seat, move.card)
    elif move.what:
        yield from plays.taking(view, target, move.what)
    elif isinstance(request, Pick):
        life = view.rules.characters[move.card].full_life(request.chosen_for == view.sheriff.number)
        yield Reason("pick", {"character": move.card, "count": life})
    elif move.verb == "copy":
        yield Reason("copies", args | {"character": target.character})
    elif move.verb == "guess":
        yield _guessing(view, move.card)
    elif move.card in seat.table:
        yield from plays.taking(view, seat, move.card)
    elif move.card:
        yield from _parting(view, seat, move.card)
    elif move.verb in ("heal", "drink"):
        yield Reason("heals", {"target": target.number, "count": target.life + 1})
        if target is not seat:
            yield Reason("drops", {"target": seat.number, "count": seat.life - 1})
        yield from threats.facing(view, target)
    elif move.verb == "pass":
        yield Reason("stays", args | {"count": seat.life})
        yield from threats.facing(view, seat)
    elif question := view.question:
        count = question.needed if question.kind == "ranch" else view.draw_count(seat)
        if count and not (seat.traits.draws_discards or seat.traits.on_draw):
            yield from plays.drawing(view, seat, count)


def _defending(view: BangView, request: Defence, seat: Seat, move: Move) -> Iterator[Reason]:
    args, needed = {"seat": seat.number}, request.needed if isinstance(request, Dodge) else 1
    hit = request.shot.hit if isinstance(request, Dodge) else Wound(seat.number)
    if isinstance(request, Fight) and request.returns:
        yield attacks.duel_count(view, seat, view.seats[request.rival - 1], request.name)
    if not isinstance(hit, Wound):
        stake = {"target": seat.number, "card": view.question.stake if view.question else ""}
        yield Reason("saves-card" if move.card else "loses", stake)
    elif seat.ghost:
        yield Reason("ghost-unhurt", args)
    elif move.card and needed > 1:
        yield Reason("first-answer", args | {"count": needed, "own": len(request.answers(view, seat))})
    elif move.card:
        yield Reason("saves-last" if _is_fatal(view, seat, hit.amount) else "stays", args | {"count": seat.life})
        if move.card in seat.hand and len(seat.hand) > (limit := view.hand_limit(seat)):
            yield Reason("over-limit", args | {"count": len(seat.hand), "limit": limit})
    elif seat.life > hit.amount:
        yield Reason("drops", {"target": seat.number, "count": seat.life - hit.amount})
        if 0 < len(answers := request.answers(view, seat)) <= plays.MOST_LISTED:
            yield Reason("keeps", args | {"cards": answers})
    elif _is_fatal(view, seat, hit.amount):
        yield Reason("dies", {"target": seat.number})
    else:
        yield Reason("drinks", {"target": seat.number, "card": view.saving_drinks(seat)[0]})
    if not (view.seats[view.turn - 1].law or _is_fatal(view, seat, getattr(hit, "amount", 0))):
        yield from threats.facing(view, seat)


def _is_fatal(view: BangView, seat: Seat, wounds: int) -> bool:
    return view.wounds_to_kill(seat) <= wounds


def _shopping(view: BangView, seat: Seat, card: str) -> Iterator[Reason]:
    kind = view.rules.card[card]
    held = len(view.held(seat, kind.name))
    yield Reason("holds" if held else "lacks", {"seat": seat.number, "card": card, "count": held + 1})
    following = view.stack[-2]
    if isinstance(following, Shop) and not view.seats[following.seat - 1].law and view.store[0] == card:
        yield Reason("denies", {"target": following.seat, "card": card})
    if kind.stops_shots or kind.saves_life:
        yield from threats.facing(view, seat)


def _parting(view: BangView, seat: Seat, card: str) -> Iterator[Reason]:
    """Giving up a card of the hand."""
    args, kind, gun = {"seat": seat.number, "card": card}, view.rules.card[card], view.gun(seat)
    left = list(seat.hand)
    left.remove(card)
    if kind.border == "blue" and not kind.detains and view.laid(seat, kind.name):
        yield Reason("already-laid", args)
    elif kind.reach and gun and not kind.rapid and kind.reach < view.rules.card[gun].reach:
        yield Reason("shorter", args)
    elif kind.effect.does == "heal" and not (view.sheriff.wounded or view.deputy.wounded):
        yield Reason("nobody-hurt", args)
    elif len(view.held(seat, kind.name)) > 1:
        yield Reason("has-another", args)
    if 0 < len(left) <= plays.MOST_LISTED:
        yield Reason("leaves", {"cards": left})
    else:
        yield Reason("hand-left", {"seat": seat.number, "count": len(left)})


def _guessing(view: BangView, colour: str) -> Reason:
    cards = view.known_top[-1:] or view.unseen() or view.discards
    count = sum((view.suit_of(card) in RED) == (colour == "red") for card in cards)
    return Reason("guess-red" if colour == "red" else "guess-black", {"count": count, "total": len(cards)})
