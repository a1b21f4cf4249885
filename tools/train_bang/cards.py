"""What the cards do and what the gang plays, for training only.

It is a sketch of the rules in game/bang/: the law always answers when it can, and Suzy draws only between cards.
No published figure is measured on it.
"""

import numpy as np

from tools.train_bang import state as s
from tools.train_bang.state import NAME, NOBODY, SEATS, SHERIFF, Game, compiled

FROM_HAND = -1  # what to take, where it is not a name on the table


@compiled
def _strip(game: Game, seat: int, heir: int) -> None:
    for name in range(s.NAMES):
        if game.laid[seat, name]:
            s.gain(game, seat, s.lift(game, seat, name))
    while game.cards[seat]:
        card = s.pull(game, seat, 0)
        if heir == NOBODY:
            s.discard(game, card)
        else:
            s.gain(game, heir, card)


@compiled
def wound(game: Game, seat: int, amount: int, killer: int) -> None:
    game.life[seat] -= amount
    while game.life[seat] <= 0 and game.living > 2 and game.held[seat, s.BEER]:
        s.discard(game, s.give_up(game, seat, s.BEER))
        game.life[seat] += 1
    if game.life[seat] > 0:
        if s.traits(game, seat).draws_for_wounds:
            s.draw(game, seat, amount)
        return
    game.life[seat] = game.owed[seat] = 0
    game.living -= 1
    heir = NOBODY
    for other in range(SEATS):
        if game.life[other] > 0 and s.traits(game, other).robs_the_dead:
            heir = other
    _strip(game, seat, heir)
    if seat == game.deputy and killer == SHERIFF:
        _strip(game, killer, NOBODY)
    outlaw = not s.is_law(game, seat) and seat != game.renegade
    if outlaw and killer != NOBODY and killer != seat and not s.is_law(game, killer):
        s.draw(game, killer, 3)


@compiled
def _answer(game: Game, seat: int, name: int, needed: int) -> bool:
    if game.held[seat, name] < needed:
        wound(game, seat, 1, game.turn)
        return False
    for _ in range(needed):
        s.discard(game, s.give_up(game, seat, name))
    return True


@compiled
def _shoot(game: Game, seat: int, needed: int) -> None:
    for _ in range(s.traits(game, seat).barrels + (game.laid[seat, s.BARREL] > 0)):
        if needed and s.test(game, seat, s.HEART):
            needed -= 1
    _answer(game, seat, s.MISSED, needed)


@compiled
def _rob(game: Game, target: int, what: int) -> int:
    if what != FROM_HAND:
        return s.lift(game, target, what) if game.laid[target, what] else s.give_up(game, target, what)
    return s.pull(game, target, game.path if game.foreseen else np.random.randint(0, game.cards[target]))


@compiled
def _lay(game: Game, seat: int, card: int) -> None:
    name = NAME[card]
    if s.REACH[name]:
        for old in range(s.NAMES):
            if s.REACH[old] and game.laid[seat, old]:
                s.discard(game, s.lift(game, seat, old))
        game.reach[seat] = s.REACH[name]
    game.laid[seat, name] = card + 1


@compiled
def _play_on_all(game: Game, seat: int, name: int) -> None:
    for step in range(SEATS):
        other = (seat + step) % SEATS
        if game.life[other] <= 0 or s.lost(game):
            continue
        if name == s.SALOON:
            s.heal(game, other)
        elif name == s.STORE:
            game.shopping = True
            game.owed[other] += 1
        elif step and name == s.INDIANS:
            _answer(game, other, s.BANG, 1)
        elif step:
            _shoot(game, other, 1)


@compiled
def play(game: Game, name: int, target: int, what: int) -> None:
    """Play a card of the seat whose turn it is. A General Store is left owed."""
    seat = int(game.turn)
    card = s.give_up(game, seat, name)
    game.played += 1
    if s.BLUE[name]:
        _lay(game, target, card)
    else:
        s.discard(game, card)
    if name == s.BANG:
        game.banged = True
        _shoot(game, target, int(s.traits(game, seat).missed_needed))
    elif name == s.BEER and game.living > 2:
        s.heal(game, seat)
    elif s.DRAWS[name]:
        s.draw(game, seat, s.DRAWS[name])
    elif name == s.PANIC:
        s.gain(game, seat, _rob(game, target, what))
    elif name == s.CAT_BALOU:
        s.discard(game, _rob(game, target, what))
    elif name == s.DUEL:
        rival = seat
        while _answer(game, target, s.BANG, 1):
            target, rival = rival, target
    elif name in (s.SALOON, s.STORE, s.INDIANS, s.GATLING):
        _play_on_all(game, seat, name)
    for other in range(SEATS):
        s.look_at_suzy(game, other)
    game.playing = game.life[seat] > 0


@compiled
def begin_turn(game: Game) -> None:
    game.turn = seat = s.next_living(game, game.turn)
    game.banged = game.grudge = game.playing = False
    game.played = 0
    if game.laid[seat, s.DYNAMITE]:
        dynamite = s.lift(game, seat, s.DYNAMITE)
        if s.test(game, seat, s.NO_SPARK):
            _lay(game, s.next_living(game, seat), dynamite)
        else:
            s.discard(game, dynamite)
            wound(game, seat, 3, NOBODY)
    if s.over(game) or game.life[seat] <= 0:
        return
    if game.laid[seat, s.JAIL]:
        s.discard(game, s.lift(game, seat, s.JAIL))
        if not s.test(game, seat, s.HEART):
            return
    s.draw(game, seat, 2)
    if s.traits(game, seat).draws_on_red and game.cards[seat] and s.RED[game.hand[seat, game.cards[seat] - 1]]:
        s.draw(game, seat, 1)
    game.playing = True


@compiled
def can_give(game: Game, seat: int, name: int) -> bool:
    """Whether a lawman who is robbed by the gang may give a card of this name."""
    laid = blue_held = False
    for other in range(s.NAMES):
        laid = laid or (other != s.JAIL and game.laid[seat, other] > 0)
        blue_held = blue_held or (s.BLUE[other] and game.held[seat, other] > 0)
    if laid:
        return bool(name != s.JAIL and game.laid[seat, name] > 0)
    return bool(game.held[seat, name] > 0 and (s.BLUE[name] or not blue_held))


@compiled
def _victim(game: Game, name: int, first: int, second: int) -> int:
    for enemy in (first, second):
        if name == s.CAT_BALOU or s.distance(game, game.turn, enemy) == 1:
            for gift in range(s.NAMES):
                if can_give(game, enemy, gift):
                    return enemy
    return NOBODY


@compiled
def scripted_target(game: Game, name: int) -> int:
    """At whom the gang seat whose turn it is plays a card of this name: NOBODY if it keeps the card."""
    seat = int(game.turn)
    partner = int(game.deputy) if game.life[game.deputy] > 0 else SHERIFF
    first = partner if seat == game.renegade or game.grudge else SHERIFF
    second = SHERIFF if game.grudge and seat != game.renegade else partner
    if name == s.MISSED or (name != s.JAIL and game.laid[seat, name]):
        return NOBODY
    if name in (s.BANG, s.VOLCANIC):
        for enemy in (first, second):
            away = s.distance(game, seat, enemy)
            if away <= game.reach[seat]:
                if name == s.BANG:
                    return enemy if s.may_bang(game, seat) else NOBODY
                return seat if away == 1 else NOBODY
        return NOBODY
    if name in (s.BEER, s.SALOON):
        return seat if game.life[seat] < game.full_life[seat] and (name == s.SALOON or game.living > 2) else NOBODY
    if name in (s.PANIC, s.CAT_BALOU):
        return _victim(game, name, first, second)
    if name == s.JAIL:
        return partner if partner != SHERIFF and not game.laid[partner, s.JAIL] else NOBODY
    if s.REACH[name]:
        content = game.laid[seat, s.VOLCANIC] > 0 and s.distance(game, seat, first) == 1
        return seat if s.REACH[name] > game.reach[seat] and not content else NOBODY
    return first if name == s.DUEL else seat
