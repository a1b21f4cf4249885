"""Which acts are legal, and carrying one out. An act is legal exactly when nothing here objects to it."""

from collections.abc import Iterable

from game.bang.engine import credits
from game.bang.engine.acts import Act
from game.bang.engine.moves import Move, at_each, move
from game.bang.engine.public import Public
from game.bang.engine.requests import Pay
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Resolve, Step
from game.bang.engine.wounds import check_win
from game.core.events import Reason


class Finish(Step, frozen=True):
    """The end of a card or of another act."""

    def run(self, game: State, seat: Seat) -> None:
        game.resolving = None
        if not check_win(game):
            game.look_at_hands()


def before_finish(game: State, step: Step) -> None:
    """Put off a step until all else that the resolving card does is over."""
    place = max(place for place, other in enumerate(game.stack) if isinstance(other, Finish))
    game.stack.insert(place + 1, step)


def objection(game: Public, seat: Seat, act: Act, card: str) -> Reason | None:
    """Why the seat cannot do this now, at any target. `card` is empty for an ability."""
    reason = act.effect.objection(game, seat, card)
    if reason or (act.unconditional and not seat.traits.bans):
        return reason
    return _unmet_condition(game, seat, act, card)


def _unmet_condition(game: Public, seat: Seat, act: Act, card: str) -> Reason | None:
    if act.verb == "use":
        if seat.traits.mutes_table:
            return Reason("muted", {"source": seat.traits.source_of("mutes_table")})
        if not game.ready(seat, card):
            return Reason("not-ready", {})
    elif card and (reason := game.ban(seat, card, "play")):
        return reason
    if act.times and game.acts.count(act.verb) >= act.times:
        return Reason("used-up", {})
    means = game.payable(seat, act.price)
    return Reason("cannot-pay", {}) if len(means) - (card in means) < act.price.count else None


def target_objection(game: Public, seat: Seat, act: Act, card: str, target: Seat) -> Reason | None:
    if not target.alive:
        return Reason("dead", {})
    if target is not seat and (distance := game.distance(seat, target)) > (reach := act.effect.reach(seat)):
        return Reason(act.effect.too_far, {"distance": distance, "reach": reach})
    return near_objection(game, seat, act, card, target)


def near_objection(game: Public, seat: Seat, act: Act, card: str, target: Seat) -> Reason | None:
    """The same, for a seat that is known to be alive and within reach."""
    if target.traits.immune_to and target is not seat and game.immune(target, card):
        return Reason("immune", {"source": target.traits.source_of("immune_to")})
    return act.effect.target_objection(game, seat, target, card)


def moves_of(game: Public, seat: Seat, offers: Iterable[tuple[Act, str]]) -> list[Move]:
    """The legal moves of these acts, each with its card. Search lives on this, so like cards share their targets."""
    moves: list[Move] = []
    known: dict[Act, tuple[int, ...]] = {}
    unbanned = not seat.traits.bans
    for act, card in offers:
        if act.effect.objection(game, seat, card):
            continue
        if not (act.unconditional and unbanned) and _unmet_condition(game, seat, act, card):
            continue
        if act.aim is None:
            moves.append(move(act.verb, card))
            continue
        targets = known.get(act)
        if targets is None:
            targets = _targets(game, seat, act, card)
            if not game.rules.suits_matter:
                known[act] = targets
        if act.aim == "seat":
            moves += at_each(act.verb, card, targets)
            continue
        for number in targets:
            for what in act.effect.takings(seat, game.seats[number - 1], card):
                moves.append(move(act.verb, card, number, what))
    return moves


def all_moves(game: Public, seat: Seat) -> list[Move]:
    """All that the seat may do in its play step, apart from ending it."""
    rules = game.rules
    offers = list(map(rules.plays.__getitem__, seat.hand))
    if rules.uses:
        offers += [rules.uses[card] for card in seat.table if card in rules.uses]
    for act in seat.traits.acts:
        offers.append((act, ""))
    return moves_of(game, seat, offers)


def _targets(game: Public, seat: Seat, act: Act, card: str) -> tuple[int, ...]:
    """The seats to which there is no `target_objection`, found without wording one."""
    effect, targets = act.effect, []
    for target in game.within(seat, effect.reach(seat)):
        if not effect.target_objection(game, seat, target, card) and not (
            target.traits.immune_to and target is not seat and game.immune(target, card)
        ):
            targets.append(target.number)
    return tuple(targets)


def act_of(game: Public, seat: Seat, chosen: Move) -> Act:
    if not chosen.card:
        return next(act for act in seat.traits.acts + seat.traits.draw_acts if act.verb == chosen.verb)
    kind = game.rules.card[chosen.card]
    return kind.use if kind.use and chosen.verb == "use" else kind.play


def perform(game: State, seat: Seat, chosen: Move) -> None:
    card = chosen.card
    target = game.seats[chosen.target - 1] if chosen.target else seat
    game.stack.append(Finish(seat.number))
    if game.watcher and target is not seat:
        credits.for_aim(game, seat, act_of(game, seat, chosen), target)
    if card:
        act = _put_down(game, seat, target, chosen)
    else:
        act = act_of(game, seat, chosen)
        game.resolving = act.verb
        game.acts += (act.verb,)
        announce_act(game, seat, chosen)
    if act.price.count:
        game.stack += Resolve(seat.number, act.effect, target.number, card, chosen.what), Pay(seat.number, act.price)
    else:
        act.effect.apply(game, seat, target, card, chosen.what)


def announce_act(game: State, seat: Seat, chosen: Move) -> None:
    """For an act that is not a card."""
    if game.watcher:
        source = seat.traits.source_of_act(chosen.verb)
        game.announce(seat, source)
        game.emit("act", seat=seat.number, source=source, target=chosen.target or None, card=chosen.what or None)


def _put_down(game: State, seat: Seat, target: Seat, chosen: Move) -> Act:
    card = chosen.card
    kind = game.rules.card[card]
    use = kind.use if chosen.verb == "use" else None
    if use:
        game.lift(seat, card)
    else:
        if kind.reach and (old := game.gun(seat)):
            game.scrap(seat, old, "scrap")
        seat.give_up(card)
    game.resolving = card
    game.played += (card,)
    if use or kind.border == "brown":
        game.discards += (card,)
    else:
        game.lay(target, card)
    if game.watcher and chosen.target:
        game.emit("use-at" if use else "play-at", seat=seat.number, card=card, target=target.number)
    elif game.watcher:
        game.emit("use" if use else "play", seat=seat.number, card=card)
    return use or kind.play
