"""Games in which the network plays the law, one card ahead, and the TD(λ) targets that they yield."""

from typing import NamedTuple

import numpy as np

from game.bang.script import MOST_CARDS_A_TURN
from tools.train_bang import cards
from tools.train_bang import state as s
from tools.train_bang.cards import FROM_HAND
from tools.train_bang.features import WIDTH, describe
from tools.train_bang.network import Net, forward
from tools.train_bang.state import NAME, NOBODY, SEATS, SHERIFF, Array, Game, compiled

_END = -1  # in place of a card's name
_LONGEST = 1000  # positions in one game, far above any that has been seen
_REAL, _TRIAL, _BLANK = range(3)


class Workspace(NamedTuple):
    """Working space, and the trail of the game in hand."""

    games: Array
    scratch: Array
    store: Array
    moves: Array
    trail: Array
    values: Array  # of each position on the trail
    promises: Array  # the value of the best choice that there was just before it
    length: Array


def new_workspace() -> Workspace:
    return Workspace(
        *(np.zeros(3, s.GAME), np.zeros(WIDTH, np.int8), np.zeros(SEATS, np.int64), np.zeros((400, 3), np.int64)),
        *(np.zeros((_LONGEST, WIDTH), np.int8), np.zeros(_LONGEST), np.zeros(_LONGEST), np.zeros(1, np.int64)),
    )


@compiled
def seed_games(seed: int) -> None:
    np.random.seed(seed)


@compiled
def _value(game: Game, net: Net, row: Array) -> float:
    if s.over(game):
        return 0.0 if s.lost(game) else 1.0
    describe(game, row)
    return forward(net, row)


@compiled
def _note(space: Workspace, net: Net, promise: float) -> None:
    """Add the position to the trail. A promise below 0 says that no choice led to it."""
    at = min(space.length[0], _LONGEST - 1)
    space.values[at] = _value(space.games[_REAL], net, space.trail[at])
    space.promises[at] = promise if promise >= 0 else space.values[at]
    space.length[0] = at + 1


@compiled
def _trial(space: Workspace) -> Game:
    space.games[_TRIAL] = space.games[_REAL]
    game = space.games[_TRIAL]
    game.owing = game.foreseen = True
    game.odds, game.forks, game.path = 1.0, 0, 0
    return game


@compiled
def _make(game: Game, name: int, target: int, what: int) -> None:
    if name == _END:
        game.playing = False
    elif game.playing:
        cards.play(game, name, target, what)
    else:
        s.discard(game, s.give_up(game, game.turn, name))


@compiled
def _foresee(space: Workspace, net: Net, name: int, target: int, what: int) -> float:
    blind = name in (s.PANIC, s.CAT_BALOU) and what == FROM_HAND
    paths, path, total = space.games[_REAL].cards[target] + 0 if blind else 1, 0, 0.0
    while path < paths:
        game = _trial(space)
        game.path = path
        _make(game, name, target, what)
        paths = max(paths, 1 << game.forks)
        if blind or path >> game.forks == 0:
            total += (1 / paths if blind else game.odds) * _value(game, net, space.scratch)
        path += 1
    return total


@compiled
def _offer(moves: Array, count: int, name: int, target: int, what: int) -> int:
    moves[count, 0], moves[count, 1], moves[count, 2] = name, target, what
    return count + 1


@compiled
def _list_moves(game: Game, moves: Array) -> int:
    seat = int(game.turn)
    count = _offer(moves, 0, _END, seat, 0) if game.playing else 0
    for name in range(s.NAMES):
        if not game.held[seat, name]:
            continue
        if not game.playing or name not in (s.BANG, s.MISSED, s.DUEL, s.JAIL, s.PANIC, s.CAT_BALOU):
            if not (game.playing and game.laid[seat, name]):
                count = _offer(moves, count, name, seat, 0)
            continue
        for target in range(SEATS):
            if game.life[target] <= 0:
                continue
            away = s.distance(game, seat, target)
            if name == s.CAT_BALOU or (name == s.PANIC and away == 1):
                for what in range(FROM_HAND, s.NAMES):
                    if (target != seat and game.cards[target] > 0) if what < 0 else game.laid[target, what] > 0:
                        count = _offer(moves, count, name, target, what)
            elif target != seat and (
                name == s.DUEL
                or (name == s.BANG and away <= game.reach[seat] and s.may_bang(game, seat))
                or (name == s.JAIL and target != SHERIFF and not game.laid[target, s.JAIL])
            ):
                count = _offer(moves, count, name, target, 0)
    return count


@compiled
def _shop(game: Game, store: Array, count: int, seat: int, first: int) -> None:
    """From this seat on, it takes the card at `first` and the others the earliest."""
    s.gain(game, seat, store[first])
    for index in range(count):
        if index != first:
            seat = s.next_living(game, seat)
            s.gain(game, seat, store[index])


@compiled
def _settle(space: Workspace, net: Net) -> None:
    """Hand out the cards that are owed."""
    game, store, count = space.games[_REAL], space.store, 0
    game.owing = False
    for seat in range(SEATS):
        owed, game.owed[seat] = game.owed[seat], 0
        if not game.shopping:
            s.draw(game, seat, owed)
        elif owed and game.deck_size + game.discard_count:
            store[count] = s.take(game)
            count += 1
    game.shopping = False
    seat = int(game.turn)
    while count:
        best, choice = -1.0, 0
        for index in range(count if s.is_law(game, seat) else 0):
            trial = _trial(space)
            _shop(trial, store, count, seat, index)
            value = _value(trial, net, space.scratch)
            if value > best:
                best, choice = value, index
        s.gain(game, seat, store[choice])
        count -= 1
        for index in range(choice, count):
            store[index] = store[index + 1]
        seat = s.next_living(game, seat)


@compiled
def _law_turn(space: Workspace, net: Net, daring: float) -> None:
    game, moves = space.games[_REAL], space.moves
    while not s.over(game) and (game.playing or game.cards[game.turn] > game.life[game.turn]):
        count = _list_moves(game, moves)
        best, liked, choice = 0.0, -np.inf, 0
        # Slips are small ones as a rule, and now and then blind, so that the network also knows bad positions.
        slip = 100.0 if np.random.random() < daring else 2 * daring
        for index in range(count):
            value = _foresee(space, net, moves[index, 0], moves[index, 1], moves[index, 2])
            best = max(best, value)
            liking = value + slip * (value * (1 - value) + 1e-6) * np.random.normal()
            if index == 0 or liking > liked:
                liked, choice = liking, index
        game.owing = True
        _make(game, moves[choice, 0], moves[choice, 1], moves[choice, 2])
        _note(space, net, best)
        _settle(space, net)


@compiled
def _best_gift(space: Workspace, net: Net, name: int, target: int) -> int:
    best, choice = -1.0, 0
    for gift in range(s.NAMES):
        if cards.can_give(space.games[_REAL], target, gift):
            value = _foresee(space, net, name, target, gift)
            if value > best:
                best, choice = value, gift
    return choice


@compiled
def _gang_turn(space: Workspace, net: Net) -> None:
    game = space.games[_REAL]
    seat = int(game.turn)
    index = game.cards[seat] - 1
    while index >= 0 and game.playing and game.played < MOST_CARDS_A_TURN and not s.over(game):
        name = NAME[game.hand[seat, index]]
        target = cards.scripted_target(game, name)
        if target == NOBODY:
            index -= 1
            continue
        if target == game.deputy and (name == s.BANG or (name == s.PANIC and s.distance(game, seat, SHERIFF) > 1)):
            game.grudge = True
        what = _best_gift(space, net, name, target) if name in (s.PANIC, s.CAT_BALOU) else 0
        game.owing = True
        cards.play(game, name, target, what)
        # These are the positions that the law compares when it answers, gives or takes.
        if name != s.STORE and (target != seat or name in (s.INDIANS, s.GATLING)):
            _note(space, net, -1.0)
        _settle(space, net)
        if name == s.STORE:
            _note(space, net, -1.0)
        index = game.cards[seat] - 1
    while game.cards[seat] > game.life[seat]:
        s.discard(game, s.pull(game, seat, 0))


@compiled
def _deal(space: Workspace, level: int, night: bool, wanted: bool) -> None:
    space.games[_REAL] = space.games[_BLANK]
    game = space.games[_REAL]
    game.deputy = np.random.randint(1, SEATS)
    game.renegade = 1 + (game.deputy + np.random.randint(0, SEATS - 2)) % (SEATS - 1)
    game.living, game.turn, game.night = SEATS, SEATS - 1, night
    taken = 0
    for seat in range(SEATS):
        law = s.is_law(game, seat)
        while game.life[seat] == 0:
            character = np.random.randint(0, len(s.TRAITS))
            if not (taken >> character) & 1 and not (wanted and s.TRAITS[character].wanted == law):
                taken |= 1 << character
                game.character[seat], game.reach[seat] = character, 1
                game.life[seat] = game.full_life[seat] = s.TRAITS[character].life + (seat == SHERIFF)
        game.owed[seat] = game.life[seat] if law else min(level, game.life[seat])
        game.owing = True
        s.look_at_suzy(game, seat)
    for card in range(s.CARDS):
        s.discard(game, card)
    s.reshuffle(game)


@compiled
def play_game(space: Workspace, net: Net, level: int, night: bool, wanted: bool, daring: float) -> bool:
    """Whether the law won. The game's trail is left in the workspace."""
    _deal(space, level, night, wanted)
    game = space.games[_REAL]
    space.length[0] = 0
    _note(space, net, -1.0)
    _settle(space, net)
    while not s.over(game):
        cards.begin_turn(game)
        if game.playing and s.is_law(game, game.turn):
            _law_turn(space, net, daring)
        elif game.playing:
            _gang_turn(space, net)
        # This is where `hard` stops and judges, once it has played out the gang's replies.
        if not s.over(game) and not s.is_law(game, game.turn) and s.is_law(game, s.next_living(game, game.turn)):
            game.playing = False
            _note(space, net, -1.0)
    return not s.lost(game)


@compiled
def keep_trail(space: Workspace, won: bool, trace: float, positions: Array, targets: Array, count: int) -> int:
    """Write the trail and its targets into a ring that has had `count` positions, and return the new count.

    Each target leans on the best choice that there was, so neither a slip nor a Barrel's luck is held against it.
    """
    target = 1.0 if won else 0.0
    for step in range(space.length[0] - 1, -1, -1):
        value = space.values[step]
        if 0 < value < 1:
            at = count % len(targets)
            targets[at] = target
            for slot in range(WIDTH):
                positions[at, slot] = space.trail[step, slot]
            count += 1
        target = space.promises[step] + trace * (target - value)
    return count
