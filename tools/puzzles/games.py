"""The games that are mined: their lawmen hoard attacks, since a full hand makes a long win."""

from collections.abc import Iterator
from random import Random

from game.bang.bots.heuristics import rule_of_thumb
from game.bang.bots.purposes import Purpose, purpose
from game.bang.engine.moves import END, Move, parse
from game.bang.engine.seat import Seat
from game.bang.engine.turn import Discard, Play
from game.bang.rules import Bang
from game.bang.setup import ANY, SEATS, Options, Position, start

_LONGEST_GAME = 400  # moves
_WHIM = 0.05  # the share of random moves
_RICH = 8.0
# How much a card adds to the choices of a turn. A second one of a purpose counts for less.
_PROMISE = {
    Purpose.STEAL: 2.5,
    Purpose.DUEL: 2.0,
    Purpose.DEMAND_ALL: 2.0,
    Purpose.SHOOT_ALL: 2.0,
    Purpose.BURN: 1.5,
    Purpose.SHOT: 1.5,
    Purpose.LIMITED_SHOT: 1.0,
    Purpose.GUN: 1.0,
    Purpose.SIGHT: 0.5,
}
_REPEAT = 0.7
_TWIST = 1.5


def rich_turns(seed: int) -> Iterator[Bang]:
    """The richest moment of each lawman in one game, if it is rich enough. The seed chooses the level and the sets."""
    luck = Random(seed)
    dodge_city, events = luck.choice([(False, False)] * 2 + [(True, False), (False, True), (True, True)])
    options = Options(level=luck.randrange(3), dodge_city=dodge_city, high_noon=events, fistful=events)
    # Two Sheriffs are dealt more often than by chance, since each brings an idea that no other has.
    sheriff = luck.choice([ANY] * 6 + ["vulture-sam", "doc-holyday" if dodge_city else ANY])
    game = start(seed, options, Position(characters=(sheriff, *[ANY] * (SEATS - 1))))
    game.begin()
    hoarding = luck.choice((0.5, 0.8, 1.0))
    best: dict[int, tuple[float, Bang]] = {}
    for _ in range(_LONGEST_GAME):
        if game.winners is not None:
            break
        seat = game.seats[game.turn - 1]
        if isinstance(game.stack[-1], Play) and not seat.ghost and not _draws(seat):
            promise = _promise(game, seat)
            if promise >= best.get(seat.number, (_RICH,))[0]:
                best[seat.number] = promise, game.copy()
        game.play(_move(game, seat, luck, hoarding).text)
    return (turn for _, turn in best.values())


def _draws(seat: Seat) -> bool:
    """Whether its ability draws cards in its play step, so that luck could solve its puzzle."""
    return bool(seat.traits.on_empty_hand) or any(not act.aim for act in seat.traits.acts)


def _promise(game: Bang, seat: Seat) -> float:
    kinds = game.rules.card
    usable = [card for card in seat.hand if not kinds[card].use] + [c for c in seat.table if game.ready(seat, c)]
    aims = [purpose(kinds[card]) for card in usable]
    cards = sum(_PROMISE.get(aim, 0) * _REPEAT ** aims[:place].count(aim) for place, aim in enumerate(aims))
    traits = seat.traits
    rapid = any(kinds[card].rapid for card in seat.hand + seat.table) and Purpose.GUN in aims
    twists = traits.inherits, traits.extra_shots, rapid, any(act.aim for act in traits.acts)
    return cards + _TWIST * sum(map(bool, twists))


def _move(game: Bang, seat: Seat, luck: Random, hoarding: float) -> Move:
    moves, request, kinds = [parse(text) for text in game.legal], game.stack[-1], game.rules.card
    if luck.random() < _WHIM:
        return luck.choice(moves)
    if isinstance(request, Discard):
        return min(moves, key=lambda move: _PROMISE.get(purpose(kinds[move.card]), 0))
    if isinstance(request, Play) and END in moves and luck.random() < hoarding:
        kept = set(_PROMISE) - {Purpose.SIGHT}
        if len(seat.hand) > seat.life:
            kept -= {Purpose.LIMITED_SHOT, Purpose.GUN}
        moves = [m for m in moves if not m.card or purpose(kinds[m.card]) not in kept or _lays_green(game, m)]
    return rule_of_thumb(game, request, moves)


def _lays_green(game: Bang, move: Move) -> bool:
    return move.verb == "play" and game.rules.card[move.card].use is not None
