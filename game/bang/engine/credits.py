"""Announcing the abilities and events that have no trigger, at the moments when they make a difference.

Nothing here changes the game, so it is called only when somebody watches.
"""

from collections.abc import Iterable

from game.bang.engine.acts import Act
from game.bang.engine.seat import OUTLAW, Seat
from game.bang.engine.state import State


def for_turn(game: State, seat: Seat) -> None:
    if seat.traits.mutes_characters:
        game.credit(seat, "mutes_characters")
    if seat.traits.mutes_table and any(game.rules.card[card].burden for card in seat.table):
        _muted(game, seat)


def for_draw(game: State, seat: Seat, count: int) -> None:
    """`count` is the usual number of cards."""
    for source in seat.traits.sources:
        if seat.ghost and source.name in game.rules.characters:
            continue  # every ghost draws the same
        for change in source.draw_count:
            before, count = count, change(game, seat, count)
            if count != before:
                game.announce(seat, source.name)


def for_aim(game: State, seat: Seat, act: Act, target: Seat) -> None:
    """Whatever has brought the target within reach."""
    spare = act.effect.reach(seat) + seat.traits.sight - target.traits.cover
    steps = game.ring.steps[seat.number][target.number]
    if (1 if seat.traits.all_adjacent else steps) == spare and (keen := _innate(game, seat, "sight")):
        game.announce(seat, keen)
    if seat.traits.all_adjacent:
        if steps > spare:
            game.credit(seat, "all_adjacent")
    elif target.traits.mutes_table:
        modifiers = [game.rules.card[card].modifier for card in target.table]
        if steps + sum(modifier.cover for modifier in modifiers if modifier) > spare:
            _muted(game, target)


def for_shot(game: State, target: Seat) -> None:
    kinds = [game.rules.card[card] for card in target.table] if target.traits.mutes_table else []
    if any(kind.stops_shots or (kind.modifier and kind.modifier.shields) for kind in kinds):
        _muted(game, target)


def for_bans(game: State, seat: Seat, cards: Iterable[str], use: str) -> None:
    """Whatever has kept the seat from using one of these cards."""
    if seat.traits.bans and any(game.ban(seat, card, use) for card in cards):
        game.credit(seat, "bans")


def for_end_of_play(game: State, seat: Seat) -> None:
    for_bans(game, seat, seat.hand, "play")
    if not seat.law:
        for target in game.others(seat):
            if target.law:
                _spared(game, seat, target)
    if len(seat.hand) > seat.life and not seat.ghost and game.hand_limit(seat) > seat.life:
        game.credit(seat, "hand_limit")


def _spared(game: State, seat: Seat, target: Seat) -> None:
    """The ability that has kept one of a gang seat's cards from being aimed at this lawman."""
    far = _innate(game, target, "cover")
    if not (far or target.traits.immune_to) or (seat.role != OUTLAW and target is game.sheriff and game.deputy.alive):
        return
    for card in seat.hand:
        effect = game.rules.card[card].play.effect
        if effect.aim is None or effect.does == "heal" or game.ban(seat, card, "play"):
            continue
        if effect.objection(game, seat, card) or effect.target_objection(game, seat, target, card):
            continue
        beyond = game.distance(seat, target) - effect.reach(seat)
        if beyond <= 0 and game.immune(target, card):
            game.credit(target, "immune_to")
            return
        if beyond == 1 and far:
            game.announce(target, far)
            return


def _innate(game: State, seat: Seat, field: str) -> str:
    """The character that sets this field of the seat's traits, if one does."""
    return next((s.name for s in seat.traits.sources if getattr(s, field) and s.name in game.rules.characters), "")


def _muted(game: State, seat: Seat) -> None:
    source = seat.traits.source_of("mutes_table")
    game.announce(seat if source == game.event else game.seats[game.turn - 1], source)
