"""Facts about a move of the play step."""

from collections.abc import Iterator
from itertools import takewhile

from game.bang import explain
from game.bang.bots.purposes import Purpose, holds, purpose, purpose_of_move
from game.bang.engine.acts import Effect
from game.bang.engine.effects import Draw, Duel, Everyone
from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.pieces import Card
from game.bang.engine.plays import act_of
from game.bang.engine.public import Public
from game.bang.engine.requests import ready_answers, shot_answers
from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.bang.reasons import attacks, threats
from game.bang.reasons.aftermath import Aftermath, Outcome
from game.core.events import Reason

MOST_LISTED = 4  # cards; more are only counted


def facts(view: BangView, seat: Seat, move: Move) -> list[Reason]:
    if move.verb == "end":
        return list(_ending(view, seat))
    act, aftermath = act_of(view, seat, move), Aftermath.of(view, move)
    if aftermath.always(lambda outcome: outcome.game.winners is not None):
        return [*_direct(view, seat, move, aftermath)][:2] + _game_over(aftermath)
    found = list(_direct(view, seat, move, aftermath))
    if not act.price.count:  # what is paid may change what the gang can rob
        found += threats.prevented(view, aftermath)
    found += _newly_in_reach(view, seat, aftermath)
    laid = move.verb == "play" and view.rules.card[move.card].border != "brown"
    if laid and len(found) < 2 and len(seat.hand) > (limit := view.hand_limit(seat)):
        found.append(Reason("over-limit", {"seat": seat.number, "count": len(seat.hand), "limit": limit}))
    refills = seat.traits.source_of("on_empty_hand")
    if refills and view.deck and aftermath.always(lambda outcome: outcome.credits(seat.number, refills)):
        found.insert(0, Reason("empty-hand", {"seat": seat.number}))
    return found or [Reason("hand-left", {"seat": seat.number, "count": _left_in_hand(seat, move, act.price.count)})]


def taking(view: BangView, target: Seat, what: str) -> Iterator[Reason]:
    args = {"target": target.number}
    if what != HAND:
        kind = view.rules.card[what]
        yield Reason("rid-of" if kind.burden else "loses", args | {"card": what})
        if kind.reach == target.reach > 1:
            yield Reason("reach-falls", args | {"before": kind.reach, "count": 1})
        if kind.detains and not target.traits.mutes_table:
            yield Reason("would-miss", args | {"share": 1 - explain.odds(view, target.number, kind.name)})
    elif len(names := {view.rules.card[card].name for card in target.hand}) == 1:
        yield Reason("only-card", args | {"card": names.pop()})
    elif len(target.hand) <= MOST_LISTED:
        yield Reason("one-of", args | {"cards": list(target.hand)})
    else:
        yield Reason("one-of-many", args | {"count": len(target.hand)})


def drawing(view: BangView, seat: Seat, count: int) -> Iterator[Reason]:
    """With the odds of what the hand lacks."""
    if count > view.deck + len(view.discards):
        return
    yield Reason("draws", {"seat": seat.number, "count": count})
    wanted = Purpose.ANSWER if holds(view, seat, Purpose.LIMITED_SHOT) else Purpose.LIMITED_SHOT
    deck = [view.rules.card[card] for card in view.unseen()]
    if len(deck) >= count and not view.known_top and not holds(view, seat, wanted):
        good = sum(purpose(kind) is wanted and not kind.use for kind in deck)
        yield Reason("deck-answers" if wanted is Purpose.ANSWER else "deck-shots", {"count": good, "total": len(deck)})


def _ending(view: BangView, seat: Seat) -> Iterator[Reason]:
    args, over = {"seat": seat.number}, len(seat.hand) - view.hand_limit(seat)
    if len(view.legal) == 1:
        yield Reason("nothing-to-play", {})
    if seat.ghost:
        yield Reason("ghost-leaves", args)
        return
    if over > 0:
        playable = [card for card in seat.hand if any(parse(move).card == card for move in view.legal)]
        yield from [Reason("unplayed", {"cards": playable})] if 0 < len(playable) <= MOST_LISTED else ()
        yield Reason("must-discard", args | {"count": over, "total": len(seat.hand)})
    elif len(view.legal) > 1 and 0 < len(seat.hand) <= MOST_LISTED:
        yield Reason("keeps", args | {"cards": list(seat.hand)})
    elif len(view.legal) > 1:
        yield Reason("hand-left", args | {"count": len(seat.hand)})
    for fact in threats.facing(view, seat):
        yield fact
        if over <= 0 and (answers := ready_answers(view, seat)):
            yield Reason("braced", args | {"count": len(answers)})


def _direct(view: BangView, seat: Seat, move: Move, aftermath: Aftermath) -> Iterator[Reason]:
    """What the card or the ability itself does."""
    kind, wanted = view.rules.card.get(move.card), purpose_of_move(view, seat, move)
    effect, target = act_of(view, seat, move).effect.parts[-1], view.seats[(move.target or seat.number) - 1]
    if kind and kind.border != "brown" and move.verb == "play":
        yield from _laying(view, seat, target, kind, move.card)
    elif move.what:
        yield from _robbing(view, seat, target, move, effect, aftermath)
    elif isinstance(effect, Duel):
        yield from attacks.duel(view, seat, target, effect, aftermath)
    elif wanted in (Purpose.SHOT, Purpose.LIMITED_SHOT):
        yield from attacks.shot(view, seat, target, effect, aftermath)
    elif wanted in (Purpose.SHOOT_ALL, Purpose.DEMAND_ALL):
        yield from attacks.on_everyone(view, seat, aftermath)
    elif effect.does == "heal":
        yield from _healing(view, aftermath)
    elif isinstance(effect, Draw):
        yield from drawing(view, seat, effect.count)
    elif wanted is Purpose.STORE and view.deck + len(view.discards) >= view.ring.size:
        yield Reason("store", {"seat": seat.number, "count": view.ring.size})
    elif isinstance(effect, Everyone) and wanted is Purpose.BURN:
        robbed = [each.number for each in effect.targets(view, seat, move.card) if each.hand or each.table]
        yield from [Reason("sweep", {"seats": robbed})] if robbed else ()


def _robbing(
    view: BangView, seat: Seat, target: Seat, move: Move, effect: Effect, aftermath: Aftermath
) -> Iterator[Reason]:
    def is_bare(outcome: Outcome) -> bool:
        robbed = outcome.game.seats[target.number - 1]
        return not (robbed.traits.shields or shot_answers(outcome.game, robbed))

    if effect.needed(seat) and not aftermath.always(lambda outcome: bool(outcome.told(target.number, "forfeit"))):
        # It is a shot at the card, which may be stopped.
        yield from attacks.fate(view, target, aftermath)
        return
    yield from taking(view, target, move.what)
    if not target.law and (target.traits.shields or shot_answers(view, target)):
        yield from [Reason("bare", {"target": target.number})] if aftermath.always(is_bare) else ()


def _healing(view: BangView, aftermath: Aftermath) -> Iterator[Reason]:
    lives = aftermath.always(lambda outcome: tuple(seat.life for seat in outcome.game.seats))
    if lives is None:
        return
    healed = [seat for seat, life in zip(view.seats, lives, strict=True) if life > seat.life]
    lawmen, gang = [seat for seat in healed if seat.law], [seat.number for seat in healed if not seat.law]
    yield from (Reason("heals", {"target": seat.number, "count": lives[seat.number - 1]}) for seat in lawmen)
    if not lawmen:
        yield Reason("heals-no-lawman", {})
    if gang:
        yield Reason("heals-gang", {"seats": gang})
    for seat in lawmen[:1]:
        yield from threats.facing(view, seat)


def _laying(view: BangView, seat: Seat, target: Seat, kind: Card, card: str) -> Iterator[Reason]:
    args, wanted = {"seat": seat.number, "card": card}, purpose(kind)
    if seat.ghost and target is seat and wanted not in (Purpose.GUN, Purpose.SIGHT):
        yield Reason("ghost-leaves", args)
    elif seat.traits.mutes_table:
        yield Reason("muted", args | {"source": seat.traits.source_of("mutes_table")})
    elif kind.use:
        yield Reason("guards" if kind.stops_shots else "ready-later", args)
        yield from threats.facing(view, seat) if kind.stops_shots else ()
    elif wanted is Purpose.GUN:
        if kind.rapid and not seat.traits.any_shots:
            yield Reason("rapid-fire", args | {"count": holds(view, seat, Purpose.LIMITED_SHOT)})
        if kind.reach != seat.reach:
            yield Reason("reach", args | {"before": seat.reach, "count": kind.reach})
    elif wanted in (Purpose.SIGHT, Purpose.COVER):
        yield Reason("sight" if wanted is Purpose.SIGHT else "cover", args)
    elif wanted is Purpose.SHIELD and kind.modifier:
        share = explain.odds(view, seat.number, kind.modifier.shields[0].name)
        yield Reason("shield", args | {"share": share})
        yield from threats.facing(view, seat)
    elif wanted is Purpose.DETAIN:
        yield Reason("jails", {"target": target.number, "share": 1 - explain.odds(view, target.number, kind.name)})
        yield from threats.planned_by(view, target)
    elif wanted is Purpose.HAZARD:
        yield Reason("explodes", args | {"share": 1 - explain.odds(view, seat.number, kind.name)})
        if count := len(list(takewhile(lambda other: not other.law, view.others(seat)))):
            yield Reason("passes-gang", {"count": count})


def _newly_in_reach(view: BangView, seat: Seat, aftermath: Aftermath) -> Iterator[Reason]:
    def in_reach(table: Public) -> set[int]:
        me = table.seats[seat.number - 1]
        return {other.number for other in table.within(me, me.reach) if not other.law} if me.alive else set()

    if gained := aftermath.always(lambda outcome: tuple(sorted(in_reach(outcome.game) - in_reach(view)))):
        yield Reason("in-reach", {"seats": list(gained)})


def _game_over(aftermath: Aftermath) -> list[Reason]:
    won = aftermath.always(lambda outcome: outcome.game.sheriff.alive)
    return [] if won is None else [Reason("wins" if won else "loses-game", {})]


def _left_in_hand(seat: Seat, move: Move, price: int) -> int:
    return len(seat.hand) - price - (move.verb == "play")
